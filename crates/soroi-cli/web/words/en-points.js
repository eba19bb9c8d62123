/** @typedef {(name: string) => string} OfText @typedef {(count: number) => string} OfNumber */

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** The words of points: in the game, the calculator and the lab. */
export const enPoints = {
  chips: "Chips",
  mult: "Mult",
  pointsHeading: "Points",
  bonuses: "Bonuses",
  actions: { play: "Play", discard: "Discard" },
  /** @type {OfText} */
  multGain: (gain) => `${gain} mult`,
  /** @type {OfNumber} */
  levelOf: (level) => `level ${level}`,
  whileHeld: "held",
  /** @type {OfNumber} */
  actsAgain: (acts) => (acts > 1 ? `${acts} more times` : "again"),
  stepHeading: "Step",
  adds: "Adds",
  chipsTimesMult: "Chips × mult",
  bestMoves: "Best moves",
  moveGoals: {
    target: "The chance of reaching the target after each move.",
    points: "The points to expect from each move to the round's end.",
  },
  outOfReachNow: "No move can reach the target.",
  anySuitBriefly: "any",
  movesSampled: "≈ comes from trial rounds, with its 95% range",

  // The game
  /** @type {(most: number, plays: number, discards: number) => string} */
  pointsRules: (most, plays, discards) =>
    `Play up to ${counted(most, "card")} at a time, and reach the target in ${counted(plays, "play")}${discards > 0 ? ` with ${counted(discards, "discard")}` : ""}.`,
  pointsHelp:
    "A play scores chips × mult. Its hand sets both, each card that makes the hand adds its chips, and bonuses add more. A discard swaps cards without using up a play. Each round has a higher target, and the run ends at the first that you miss.",
  stage: "Round",
  bestRun: "Most won",
  newRun: "New run",
  backToRun: "Back to your run",
  linkedRun: "From a link",
  setsNoRecord: "This run sets no record.",
  ofTarget: "of ",
  playsLeft: "Plays left",
  discardsLeft: "Discards left",
  /** @type {(most: number, canDiscard: boolean) => string} */
  pickCards: (most, canDiscard) => `Select up to ${counted(most, "card")} to play${canDiscard ? " or discard" : ""}.`,
  /** @type {OfNumber} */
  tooManyToPlay: (most) => `A play is at most ${counted(most, "card")}, but you can discard these.`,
  bestMove: "Best move",
  advised: { play: "Best: play these", discard: "Best: discard these" },
  roundWon: "Target reached!",
  /** @type {OfText} */
  nextTarget: (points) => `The next is ${points}.`,
  choosePrize: " Choose a prize.",
  prizes: "Prizes",
  takePrize: "Take it and go on",
  /** @type {(chips: string, mult: string) => string} */
  levelGives: (chips, mult) => `This hand gains ${chips} chips and ${mult} mult.`,
  runLost: "The run is over.",
  /** @type {(short: string, won: number) => string} */
  fellShort: (short, won) => `You fell ${short} short, after winning ${counted(won, "round")}.`,
  handWorths: "What hands start from",
  howItScores: "How this would score",
  howItScored: "How the last play scored",
  rankChips: "Chips of each rank",
  noPoints: "These rules have no points. Add them in the deck lab, or take a ready game.",
  usePointsPreset: "Play a ready game",
  pointsKeys: [
    ["1–9", "select a card"],
    ["Enter", "play"],
    ["D", "discard"],
    ["B", "best move"],
    ["O", "sort"],
    ["H", "hints"],
    ["?", "how to play"],
  ],

  // The calculator
  theRound: "The round",
  pointsNeeded: "Points still needed",
  noTarget: "as many as can be",
  addBonus: "Add a joker or bonus…",
  /** @type {(raised: string[]) => string} */
  levels: (raised) => (raised.length > 0 ? `Levels: ${raised.join(", ")}` : "Levels of the hands"),
  clickMakes: "A click on a card makes it this, and another undoes that",
  /** @type {OfText} */
  changeThis: (card) => `Change ${card}`,
  /** @type {OfNumber} */
  pointsIntro: (count) => `Pick up to ${counted(count, "card")} to see the best play and its score.`,
  /** @type {OfNumber} */
  pickMoreForMove: (count) => `Pick ${count} more to see whether to play or discard.`,
  bestPlayNow: "Best play",
  /** @type {OfText} */
  pointsOf: (points) => `${points} points`,
  layInOrder: "Lay them in this order.",
  otherPlays: "The next best plays",

  // The lab
  addPoints: "Add points",
  removePoints: "Take the points away",
  pointsPitch: "Give cards and hands chips and a multiplier, and play for rising targets.",
  playsInRound: "Plays in a round",
  targets: "Targets, round by round",
  badTargets: "Targets are numbers above 0, with spaces between.",
  handChipsNote: "Each hand's chips and mult are in the table of hands. The draws are the round's discards.",
  /** @type {Record<"pay" | "chips" | "mult", OfText>} */
  worthOf: {
    pay: (kind) => `Pay for ${kind}`,
    chips: (name) => `Chips for ${name}`,
    mult: (kind) => `Mult for ${kind}`,
  },
  /** @type {OfText} */
  badFigure: (most) => `Enter a number, such as 4 or 1.5, of at most ${most}.`,
  eachLevel: { level_chips: "Chips for each level", level_mult: "Mult for each level" },
  allOfThese: "It has all of these hands",
  newBonus: "Invent a bonus",
  unnamedBonus: "New bonus",
  /** @type {OfNumber} */
  otherBonuses: (count) => `Marks and prizes (${count})`,
  bonusActs: "When it acts",
  bonusTimes: { once: "Once a play", scored: "Each scored card", held: "Each held card" },
  bonusGives: { chips: "Adds chips", mult: "Adds mult", times: "Multiplies mult by" },
  onlyMark: "Only with this mark",
  markHint: "any, or as gold",
  actsMore: "The card acts again",
  onlyContaining: "Only if the play has",
  anyPlay: "Anything",
  mostPlayed: "Cards played, at most",
  onlyFirst: "Only the first such card",
  isPrize: "Off until it is won or added",
  badBonus: "This bonus does not work.",
  roundPoints: "Points in a round",
  averageRound: "Average round",
  pointsPlayedWell: "points, played well",
  spreadChart: "How often a round ends on each score",
  /** @type {(middle: string, low: string, high: string) => string} */
  usualRound: (middle, low, high) => `A typical round scores ${middle}, and 8 in 10 score between ${low} and ${high}.`,
  /** @type {OfText} */
  reaches: (target) => `Reaches ${target}`,
  /** @type {OfText} */
  sampledRounds: (games) => `From ${games} trial rounds; each range is 95% sure`,
};
