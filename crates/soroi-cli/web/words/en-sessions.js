/** @typedef {(name: string) => string} OfText @typedef {(count: number) => string} OfNumber */

/** The words of many games in a row: an evening, pity, the strategy card and the trainer. */
export const enSessions = {
  // An evening
  eveningNote: "A player bets one credit a game, plays as well as can be, and stops if the credits run out.",
  eveningWithoutPays: "A player draws for one hand, game after game. Give hands pays to follow the credits too.",
  games: "Games",
  bankroll: "Credits at the start",
  waitingFor: "Waiting for",
  /** @type {OfText} */
  orBetter: (kind) => `${kind} or better`,
  endsAhead: "Ends ahead",
  goesBroke: "Goes broke",
  averageResult: "Average result",
  safeBankroll: "Enough 19 times in 20",
  courseChart: "Credits, game by game",
  /** @type {OfText} */
  creditsOf: (credits) => `${credits} credits`,
  courseKey: ["Typical", "Half of evenings", "9 in 10"],
  /** @type {(middle: string, low: string, high: string) => string} */
  courseEnds: (middle, low, high) =>
    `A typical evening ends with ${middle} credits, and 9 in 10 end between ${low} and ${high}.`,
  endingChart: "Credits won or lost by the end",
  /** @type {(aim: string, usual: string, unlucky: string) => string} */
  droughtFinding: (aim, usual, unlucky) =>
    `${aim}: the longest wait is usually ${usual} games, and 1 evening in 20 it is over ${unlucky}.`,
  inOneGame: "Comes in one game",
  atLeastOnce: "Comes at least once",
  usualDrought: "Usual longest wait",
  droughtChart: "The chance of a wait longer than so many games",
  /** @type {OfText} */
  longerThan: (games) => `Over ${games} games`,
  exactEvenings: "Exact: every way that the evening can go was counted.",
  /** @type {(trials: string, margin: string) => string} */
  sampledEvenings: (trials, margin) => `From ${trials} trials. Each chance is within ${margin}, with 95% confidence.`,

  // Pity
  pityNote:
    "With pity, a player who has waited too long for a hand is dealt it. It is part of the rules, in place of luck or rates.",
  pityAim: "Promise this hand",
  noPity: "No pity",
  pityDeals: "Once in so many deals",
  /** @type {(aim: string, deals: number) => string} */
  pityOn: (aim, deals) => `Pity: ${aim}, at least once in ${deals} deals`,
  /** @type {OfNumber} */
  missedSoFar: (count) => `Missed so far: ${count}`,
  withPity: "With pity",
  dealtIt: "Deals that have it",
  /** @type {OfNumber} */
  usualWait: (deals) => `Usual longest wait in ${deals} deals`,
  unluckyWait: "For the unluckiest 1 in 20",
  withoutPity: "These figures leave out the pity, which goes by the deals before.",
  beforePity: ", without the pity",

  // The strategy card
  cardNote: "A list that a person can learn, and that plays almost as well as can be.",
  cardNeedsPays: "A strategy card says how to play for pays. Give a hand a pay to see one.",
  cardRefused: "Cards are made for games with one draw, at most five cards, and no board.",
  cardLength: "Lines, at most",
  fullCard: "The full card",
  print: "Print",
  /** @type {OfText} */
  cardFor: (rules) => `How to hold: ${rules}`,
  cardKey: "Beside each line are an example, with the cards to swap faint, and how often it is used.",
  /** @type {(own: string, best: string) => string} */
  cardReturns: (own, best) => `This card pays back ${own}. Perfect play pays back ${best}.`,
  cardSlips: "Where the card is not best",
  /** @type {OfNumber} */
  cardLine: (line) => `Line ${line}`,
  /** @type {OfText} */
  betsLost: (bets) => `−${bets} of a bet`,
  /** @type {(kept: string[], hand: string[]) => string} */
  keepOutOf: (kept, hand) => `Keep ${kept.join(", ") || "nothing"}, out of ${hand.join(", ")}`,

  // The trainer
  trainer: "Trainer",
  trainerWaits: "Each hold is checked against the best.",
  trainerWithHints: "Each hold is checked. Switch hints off to test yourself.",
  heldBest: "That was the best hold.",
  /** @type {OfText} */
  heldWorse: (credits) => `Not the best hold. On average it costs ${credits} credits.`,
  youHeld: "You held",
  lastSlip: "Your last slip",
  /** @type {OfNumber} */
  lineOfCard: (line) => `Strategy card, line ${line}:`,
  cardDiffers: "This is one of the few hands that the card does not play best.",
  /** @type {(share: string, best: number, holds: number) => string} */
  accuracy: (share, best, holds) => `${share} best (${best} of ${holds})`,
  /** @type {OfText} */
  slipsCost: (credits) => `Slips have cost ${credits} credits in all.`,
  startAfresh: "Clear",
};
