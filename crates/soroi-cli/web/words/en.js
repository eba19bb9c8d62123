import { counted, enPoints } from "./en-points.js";
import { enSessions } from "./en-sessions.js";

/** @param {number} names @param {number} places @param {string} noun */
const miscounted = (names, places, noun) =>
  `That is ${counted(names, "name")} for ${counted(places, noun)}. Give each ${noun} one word, or change the number of ${noun}s first.`;

/** @typedef {(name: string) => string} OfText @typedef {(count: number) => string} OfNumber */

export const en = {
  ...enPoints,
  ...enSessions,
  tagline: "Poker for any deck",
  start: "Press any key, or tap, to begin",
  play: "Play",
  lab: "Deck lab",
  close: "Close",
  preset: "Rules",
  ownDeck: "My deck",
  ownDecks: "My decks",
  presets: "Presets",
  standardDeck: "Standard deck",
  counting: "Counting…",
  badRules: "These rules do not work.",
  unreachable: "Soroi does not answer. Check that it is still running.",
  busy: "Soroi is busy with other work.",
  retry: "Try again",
  unkept: {
    game: "This browser will not keep the game, so a reload loses its score and its round.",
    lab: "This browser will not keep the deck. Save its rules, or copy its link.",
    calc: "This browser will not keep these cards. Copy their link.",
  },
  /** @type {(word: string, before?: string, after?: string) => string} */
  quoted: (word, before = "", after = "") => `${before}“${word}”${after}`,
  /** @type {(min: number, max: number) => string} */
  wholeNumber: (min, max) => `Enter a whole number from ${min} to ${max}.`,
  /** @type {OfNumber} */
  atLine: (line) => `line ${line}: `,
  /** @type {OfText} */
  badLink: (part) =>
    `This link is damaged, or comes from a newer Soroi: its “${part}” cannot be read. Here is the standard game instead.`,
  /** @type {OfText} */
  fewer: (label) => `${label}: one fewer`,
  /** @type {OfText} */
  more: (label) => `${label}: one more`,
  /** @type {OfNumber} */
  short: (value) => value.toLocaleString("en", { notation: "compact" }),
  stop: "Stop",
  stopped: "The count was stopped.",
  cannotCount: "This cannot be counted.",
  sides: { high: "High", low: "Low" },
  noLow: "No low",
  rate: "Rate",
  /** @type {OfText} */
  rateOf: (kind) => `Rate of ${kind}`,
  badPercent: "Enter a percentage from 0 to 100, such as 10 or 2.5.",
  ratesNote:
    "A deal scores as each hand that you set at just that rate. The others share the rest as they fairly would.",

  // Cards
  /** @type {Record<string, string>} */
  suitNames: {
    c: "clubs",
    d: "diamonds",
    h: "hearts",
    s: "spades",
    x: "stars",
    y: "moons",
    z: "drops",
    w: "blossoms",
    v: "peaks",
    u: "shells",
    r: "bolts",
    p: "fans",
    n: "crosses",
    m: "rings",
    l: "leaves",
    g: "drums",
    coin: "coins",
    cup: "cups",
    sword: "swords",
    wand: "wands",
  },
  /** @type {(rank: string, suit: string) => string} */
  cardName: (rank, suit) => `${rank} of ${suit}`,
  joker: "Joker",
  /** @type {OfText} */
  ofAnySuit: (rank) => `${rank} of any suit`,
  /** @type {OfText} */
  ofAnyRank: (suit) => `Any rank of ${suit}`,
  wild: "WILD",
  faceDown: "Face down",
  kicker: "kicker",
  drawn: "new",
  hold: "Hold",
  exchange: "Swap",

  // The table
  mode: "Game",
  modes: { computer: "Computer", friend: "Two players", solo: "Solo", video: "Video poker", points: "Points" },
  table: "Table",
  board: "Board",
  you: "You",
  computer: "Computer",
  /** @type {OfNumber} */
  player: (number) => `Player ${number}`,
  splits: "Split",
  hands: "Hands",
  reset: "Reset",
  undoReset: "Undo reset",
  reshuffle: "Reshuffle",
  /** @type {OfNumber} */
  stock: (count) => `Stock ${count}`,
  steps: {
    deal: "Deal",
    turn: "Turn over",
    pass: "Hide and pass",
    board: "Open the board",
    showdown: "Showdown",
    next: "Next round",
  },
  /** @type {OfNumber} */
  draw: (count) => (count === 0 ? "Stand pat" : `Draw ${count}`),
  skip: "Skip",
  replay: "Replay",
  replaying: "Replay: not scored",
  roundWaits: "Your round comes back next",
  noExchange: "Exchange off",
  /** @type {OfText} */
  tiebreakOn: (when) => `Suits break ties: ${when.toLowerCase()}`,
  fairUnlikeRules: "A fair deal, unlike the rules",
  hide: "Hide",
  lookAgain: "Look again",
  /** @type {OfText} */
  whoseTurn: (player) => `${player} to look`,
  click: "Click",
  tap: "Tap",
  /** @type {OfText} */
  dealPrompt: (press) => `${press} the deck to deal.`,
  /** @type {OfText} */
  turnPrompt: (press) => `${press} your hand to turn it over.`,
  hidePrompt: "Hide your hand before you both look at the table.",
  prompts: {
    draw: "Choose the cards to swap, then draw.",
    pass: "Hide your hand, and pass the screen.",
    board: "Open the next cards of the board.",
    showdown: "All set. Call the showdown.",
  },
  chooseHolds: "Choose the cards to hold, then draw.",
  drawing: "Drawing…",
  /** @type {OfText} */
  reshuffled: (press) => `The deck is whole again. ${press} it to deal.`,
  /** @type {(player: string, press: string, key: number | null) => string} */
  turnOf: (player, press, key) =>
    `${player}: ${press.toLowerCase()} your hand${key ? `, or press ${key},` : ""} when nobody is looking.`,
  /** @type {OfNumber} */
  atMost: (count) => `You may swap at most ${counted(count, "card")}.`,
  /** @type {OfNumber} */
  exchanged: (count) => (count === 0 ? "stood pat" : `drew ${count}`),
  /** @type {(counts: number[]) => string} */
  exchanges: (counts) => `drew ${counts.join(", ")}`,
  /** @type {(draw: number, draws: number) => string} */
  whichDraw: (draw, draws) => `Exchange ${draw} of ${draws}. `,
  unadvised: "stood pat: no best hold can be counted here",
  verdicts: { win: "", lose: "", split: "" },
  /** @type {OfText} */
  made: (kind) => `Your hand: ${kind}.`,
  theComputer: "The computer",
  /** @type {(winner: string | null, isLow: boolean) => string} No winner is the player. */
  won: (winner, isLow) => `${winner ? `${winner} wins` : "You win"}${isLow ? " with the lower hand" : ""}.`,
  /** @type {(winner: string | null, share: string) => string} */
  takesShare: (winner, share) => `${winner ? `${winner} takes` : "You take"} ${share}% of the pot.`,
  tied: "The pot is split evenly.",
  sortHand: "Sort the hand",
  sorts: { dealt: "As dealt", rank: "By rank", suit: "By suit" },
  cannotDeal: "This round cannot be played.",
  halfWon: "won",
  /** @type {OfText} */
  potShare: (share) => `${share}% of the pot`,

  // Help
  help: "How to play",
  rulesLine: {
    /** @type {(own: number, shared: number) => string} */
    cards: (own, shared) => counted(own, "card") + (shared > 0 ? ` and ${shared} shared` : ""),
    /** @type {OfNumber} */
    useHole: (count) => `use just ${count} of yours`,
    /** @type {OfNumber} */
    best: (count) => `the best ${count} count`,
    /** @type {OfNumber} */
    draws: (count) => (count === 1 ? "swap once" : `swap ${count} times`),
    /** @type {OfNumber} */
    wilds: (count) => `${count} wild in the deck`,
    duel: { high: "The highest hand wins.", low: "The lowest hand wins.", split: "Highest and lowest share the pot." },
    alone: { high: "Make the highest hand.", low: "Make the lowest hand.", split: "Make a high hand and a low one." },
    paid: "The table says what each hand pays.",
    /** @type {(facts: string[], goal: string) => string} */
    whole: (facts, goal) => `${facts.join(", ")}. ${goal}`,
  },
  handsHelp: "Hands, the best first",
  lowHandsHelp: "Low hands, the best first: low cards and no pairs are good",
  lampsHelp:
    "A lamp lights when your hand is close to a better one. Its mark shows on the cards to keep, and in the deck on the outs: the cards that would help.",
  /** @type {Record<string, string>} */
  lampMeanings: {
    "straight-flush": "one card from a straight or royal flush",
    flush: "one or two cards away",
    straight: "one or two cards away",
    "bigger-group": "one card from three, four or five of a kind",
    "second-group": "one card from two pair or a full house",
    other: "one card away",
  },
  finePrint: "Finer points",

  // Video poker
  credits: "Credits",
  bet: "Bet",
  payTable: "Pay table",
  /** @type {(kind: string, credits: string | null) => string} */
  paid: (kind, credits) => (credits ? `${kind} pays ${credits}.` : `${kind}. No pay this time.`),
  broke: "You have too few credits for this bet.",
  refill: "Refill",
  noPays: "These rules have no pays. Price the hands in the deck lab, or take a ready machine.",
  useMachine: "Play Jacks or Better",

  // Hints
  hints: "Hints",
  reachLamps: "Reach lamps",
  lamps: {
    "straight-flush": "Straight flush",
    flush: "Flush",
    straight: "Straight",
    "bigger-group": "Three of a kind",
    "second-group": "Two pair",
    pair: "Pair",
  },
  /** @type {OfNumber} */
  outs: (count) => counted(count, "out"),
  outsHeading: "Outs",
  withinReach: "Within reach",
  reachNote: "at least this hand, holding for it",
  atLeastNote: "at least this hand",
  nextDrawNote: "at least this hand, in one draw",
  endsAfterDraws: "after all the draws, it ends as",
  endingsSampled: "Figures marked ≈ are sampled, each with its 95% interval.",
  holdsSampled:
    "Figures marked ≈ are sampled from good play, each with its 95% interval. Best play can only do better.",
  atLeast: "At least",
  endsAs: "your hand ends as",
  noReach: "No stronger hand is within two cards.",
  holdFor: "Keep the best cards for this hand",
  handKind: "Hand",
  need: "Need",
  ways: "Ways",
  chance: "Chance",
  fair: "Fair",
  withLuck: "With luck",
  deckMap: "The deck",
  cardStates: { out: "out", held: "in hand", gone: "gone", unseen: "unseen", wild: "wild" },
  /** @type {OfNumber} */
  copiesLeft: (count) => `${count} left`,
  /** @type {OfNumber} */
  ifYouDraw: (count) => (count === 0 ? "If you stand pat" : `If you draw ${count}`),
  byTheEnd: "By the last card",
  bestHold: "Best hold",
  keepNothing: "Swap them all",
  goals: { pay: "Expected pay", pot: "Pot share", bothHalves: "Pot share, both halves" },
  rivalDraws: "The pot share is against one rival who draws well.",
  rivalIsDealt: "The pot share is against one rival with any hand.",
  dealOdds: "Chances of a deal",
  dealOddsNote: "Exact, from the full deck, before any exchange.",
  hintOverBudget: "This is too much to count exactly, so there is no hint. The game plays on.",
  hintRefused: "These rules have no exact hint. The game plays on.",
  withRates: "At the rates",
  hintsFor: "Hints for",
  lowIsFair: "The chances of a low are those of a fair deal.",

  // Switches
  houseRules: "House rules",
  allowExchange: "Exchange",
  quickDeal: "Quick deal",
  suitTiebreak: "Suits break ties",
  tiebreaks: ["Never", "After kickers", "Before kickers"],
  /** @type {OfText} */
  luck: (value) => `Luck: ${value}`,
  fairDeal: "0, a fair deal",
  /** @type {OfText} */
  luckOn: (value) => `Luck ${value}: not a fair deal`,
  /** @type {OfNumber} */
  luckNote: (luck) =>
    `For every hand and draw, the dealer makes ${1 + Math.abs(luck)} tries${luck % 1 ? " on average" : ""} and gives the ${luck > 0 ? "best" : "worst"}.`,
  seed: "Seed of this round",
  badSeed: "A seed is a whole number from 0 to 18446744073709551615.",
  seedKeptBack: "shown after the showdown",
  playItOut: "This round is under way. Play it out before you replay it.",
  fromNextRound: "Your changes start with the next round.",
  linkSwitches: "These are the link's house rules. Your own return with the next round.",
  keyboard: "Keys",
  keys: [
    ["Enter", "next step"],
    ["1–9", "mark a card"],
    ["B", "best hold"],
    ["S", "skip"],
    ["O", "sort"],
    ["H", "hints"],
    ["R", "replay"],
    ["?", "how to play"],
  ],
  setRates: "Set rates in place of luck",
  /** @type {(rates: string[]) => string} */
  ratesOn: (rates) => `${rates.join(", ")}: not a fair deal`,

  // The lab
  undo: "Undo",
  redo: "Redo",
  openRules: "Open rules",
  saveRules: "Save rules",
  saveOdds: "Odds as CSV",
  copyLink: "Copy link",
  copied: "Copied",
  cannotCopy: "The browser would not copy. The address above is the link, so copy it from there.",
  cannotOpen: "These rules cannot be opened.",
  fileTooLarge: "The file is larger than the limit of 1 MiB.",
  fileUnreadable: "The browser could not read the file.",
  playDeck: "Play this deck",
  deckName: "Name of the deck",
  deleteDeck: "Delete this deck",
  deck: "Deck",
  ranks: "Ranks",
  suits: "Suits",
  copies: "Copies of each card",
  jokers: "Jokers",
  cardGrid: "Cards in the deck",
  clickDoes: "What a click on a card does",
  tools: { toggle: "Add or remove", copy: "Add a copy", wild: "Make wild" },
  wildRanks: "Wild ranks",
  /** @type {OfText} */
  wildRank: (rank) => `Every ${rank} is wild`,
  oddCards: "Special cards",
  ownNames: "Names, symbols and colours",
  suitLooks: "Symbol and colour of each suit",
  /** @type {OfText} */
  symbolOf: (suit) => `Symbol of ${suit}`,
  /** @type {OfText} */
  ownSymbolOf: (suit) => `Any character as the symbol of ${suit}`,
  ownSymbol: "or type",
  /** @type {OfText} */
  colourOf: (suit) => `Colour of ${suit}`,
  oneCharacter: "A symbol is one character, such as 火 or ☀.",
  rankNames: "Ranks from low to high, with spaces between",
  suitNamesField: "Suits from low to high, with spaces between",
  /** @type {Record<"ranks" | "suits", (names: number, places: number) => string>} */
  miscounted: {
    ranks: (names, places) => miscounted(names, places, "rank"),
    suits: (names, places) => miscounted(names, places, "suit"),
  },
  theDeal: "Deal",
  dealt: "Cards dealt",
  scored: "Cards scored",
  shared: "Shared on the board",
  discards: "Most to exchange",
  /** @type {OfNumber} */
  discardsIn: (draw) => `Most to exchange, draw ${draw}`,
  draws: "Number of draws",
  useHole: "Own cards that play",
  anyNumber: "Any number",
  /** @type {OfNumber} */
  exactly: (count) => `Exactly ${count}`,
  aceLow: "The top rank also plays low (A-2-3)",
  wrap: "Runs go round the corner (K-A-2)",
  cookbook: "From the cookbook",
  pot: "The pot goes to",
  pots: { high: "The high hand", low: "The low hand", split: "High and low" },

  // Special cards and deck lists
  newCard: "Add a special card",
  changeCard: "Change a special card",
  cardSort: "Sort of card",
  cardSorts: { rank: "Any suit", suit: "Any rank", bug: "Part joker", blank: "Blank", own: "My own" },
  cardSortNotes: {
    rank: "A card of one rank, in whichever suit is best for the hand.",
    suit: "A card of one suit, with whichever rank is best for the hand.",
    bug: "The top rank in any suit, and wild in straights and flushes. Poker players call it the bug.",
    blank: "No rank and no suit. It only takes up a place in the hand.",
    own: "It plays as whichever of its ranks and suits is best for the hand.",
  },
  unnamedCard: "Special",
  cardCopies: "Copies",
  itsRank: "Its rank",
  itsSuit: "Its suit",
  mayBeRanks: "Ranks that it may be",
  mayBeSuits: "Suits that it may be",
  wildIn: "Fully wild in these hands",
  all: "All",
  none: "None",
  remove: "Remove",
  badCard: "This card does not work.",
  deckList: "Deck list",
  deckListNote: "The list replaces every card of the deck. Cards may have counts, or come straight from a spreadsheet.",
  listOfCards: "Paste the cards",
  openList: "Open a list",
  useList: "Use this list",
  badList: "This list cannot be read.",
  /** @type {OfNumber} */
  listHas: (count) => `The list has ${counted(count, "card")}.`,

  // Studies
  explore: "Explore",
  studies: {
    cards: "Try some cards",
    draws: "Draws",
    table: "A full table",
    evening: "An evening",
    prices: "Pay tables",
    strategy: "Strategy card",
    rates: "Rates",
    pity: "Pity",
    orders: "Deck sizes",
  },
  drawsNote: "The chance of holding at least each hand, for a player who draws for that hand as well as can be.",
  asDealt: "As dealt",
  /** @type {OfNumber} */
  afterDraw: (count) => counted(count, "draw"),
  priceNote: "Finds whole-number pays that come nearest to a payback under best play, without passing it.",
  varyOnly: "Change only these pays, or pick none for a new table",
  wantedReturn: "Wanted payback",
  findTables: "Find pay tables",
  /** @type {OfNumber} */
  badReturn: (most) => `Enter a percentage up to ${most}, such as 97 or 99.5.`,
  pricesRefused: "Pay tables are found for games with at most one draw and five cards, and no board.",
  /** @type {OfText} */
  outOfReach: (points) =>
    `Even with those pays as high as the ones above allow, it is ${points} points short. Change more pays.`,
  notAllTried: "These pays make too many tables to try them all, so a nearer one may exist.",
  /** @type {OfText} */
  coarsePays: (points) => `Whole numbers are coarse here: the nearest table found is ${points} points short.`,
  /** @type {OfText} */
  noDraws: (field) => `Nobody exchanges cards under these rules. Raise “${field}” to see the draws.`,
  dealerInRules: "Luck and rates are part of the rules, so the file, the link and the game all have them.",
  mapPurpose:
    "Would your hands still rank in the right order with a bigger or smaller deck? Rarer hands should rank higher, and this map tries many sizes at once.",
  mapNote:
    "Each cell is one size of deck, and ✓ means that your order is right for it. Its letter points to the right order below, where the hands that you rank otherwise are marked. Pick a cell to give your deck that size.",
  whichTable: "Which to take",
  merits: { nearest: "Nearest", steadiest: "Steadiest", wildest: "Big wins" },
  gamesThatPay: "Games that pay",
  swing: "Swing, in bets",
  pickingTables:
    "In doubt, take the nearest. The steadiest makes credits last longest, and big wins come with longer losing runs. ",
  swingNote: "The swing is how far one game usually lands from the average (its standard deviation).",
  tableNote: "Everyone is dealt from this deck, plays well and stays to the end.",
  players: "Players",
  tableHeadings: ["You get it", "It is the best hand", "It holds up"],
  /** @type {(players: number, kind: string) => string} */
  usualWinner: (players, kind) => `Among ${players} players, the best hand is most often: ${kind}. `,
  /** @type {OfText} */
  trustedFrom: (kind) => `The weakest hand that takes half the pot or more on average: ${kind}.`,
  /** @type {OfText} */
  tableKey: (split) =>
    `“Holds up” is your average share of the pot when you have that hand. The pot is shared at ${split} of tables.`,
  tooRare: "too rare to say",
  everyTable: "Exact: every table was counted.",
  /** @type {(tables: string, margin: string) => string} */
  sampledTables: (tables, margin) =>
    `From ${tables} tables dealt at random. Each chance is within ${margin} and each share within 5 points, with 95% confidence.`,
  use: "Use",
  inUse: "In use",
  axes: ["Down the map", "Across the map"],
  from: "From",
  to: "To",
  /** @type {(down: string, across: string) => string} */
  mapAxes: (down, across) => `↓ ${down} · → ${across}`,
  tryNote: "Pick any cards to see what these rules make of them.",
  /** @type {OfNumber} */
  tryOwnFirst: (count) => `Pick the player's ${counted(count, "card")}, and then the board.`,
  fairAgain: "Deal fairly again",

  // Odds
  cards: "Cards",
  /** @type {OfNumber} */
  wildCount: (count) => (count === 0 ? "none wild" : `${count} wild`),
  possibleDeals: "Possible deals",
  exact: "all counted exactly",
  sampledDeals: "Deals sampled",
  sampled: "an estimate, not exact",
  sampledNote:
    "These rules take too long to count exactly, so the odds come from deals made at random. The true figure very likely (95%) lies in the range under each.",
  countExactly: "Try an exact count",
  payback: "Payback",
  bestPlay: "of all bets comes back, under best play",
  setPays: "give a hand a pay to see it",
  /** @type {OfText} */
  goodPlay: (interval) => `sampled from good play, 95% interval ${interval}; best play can only do better`,
  /** @type {OfText} */
  ifFair: (share) => `; ${share} if dealt fairly`,
  paybackRefused: "only for up to five cards and no board",
  paybackOverBudget: "too much to count exactly",
  ladder: "Hands and their odds",
  example: "Example",
  deals: "Deals",
  inSample: "In sample",
  chanceInterval: "Chance, 95% interval",
  pay: "Pay",
  /** @type {OfText} */
  oneIn: (times) => `1 in ${times}`,
  /** @type {OfNumber} */
  inHundred: (times) => `${times} in 100`,
  always: "every time",
  nearlyAlways: "nearly always",
  countBy: "What counts as a hand",
  countsBy: { scores: "Scores as", contains: "Contains" },
  countByNotes: {
    scores: "Each deal counts once, for its best hand.",
    contains: "A deal counts for every hand in it: a full house is a pair too.",
  },
  containsNeedsCount: "“Contains” needs an exact count, so these are the chances of scoring as each hand.",
  placedByRarity: "Placed by how rare it is. The arrows move it.",
  atAGlance: "What the last edit did",
  allOdds: "Go to all the odds",
  /** @type {OfText} */
  wasChance: (chance) => `was ${chance}`,
  never: "No deal makes it",
  misfit: "Set aside until it fits",
  /** @type {OfText} */
  badPay: (most) => `A pay is a number, such as 4 or 2.5, of at most ${most}.`,
  tooCommon: "More common than the next",
  /** @type {(count: number) => string} */
  moreOutOfOrder: (count) => `The table flags ${count} more.`,
  /** @type {(upper: string, lower: string) => string} */
  outOfOrder: (upper, lower) => `${upper} ranks above ${lower}, but comes more often.`,
  /** @type {(upper: string, lower: string) => string} */
  paradox: (upper, lower) =>
    `${upper} and ${lower} are out of order either way: whichever ranks higher comes more often.`,
  paradoxCause: "A deal that holds both counts for the higher one, so no ranking cures this.",
  rankByRarity: "Rank by rarity",
  keepRarity: "Keep in rarity order",
  rankedBySample: "This order comes from a sample, as an exact count takes too long.",
  chart: "How common each hand is",
  chartNote: "A longer bar is a commoner hand. Each faint line to the left is ten times rarer.",
  thisDeck: "This deck",
  standardSameDeal: "Standard 52, same deal",

  // Hand kinds
  /** @type {OfText} */
  moveUp: (kind) => `Move ${kind} up`,
  /** @type {OfText} */
  moveDown: (kind) => `Move ${kind} down`,
  /** @type {OfText} */
  editKind: (kind) => `Edit ${kind}`,
  /** @type {OfText} */
  removeKind: (kind) => `Remove ${kind}`,

  newKind: "Invent a hand",
  addKnown: "Add a known hand…",
  unnamedKind: "New hand",
  nameTaken: "Another hand has this name.",
  name: "Name",
  shape: "Shape",
  shapes: { groups: "Groups", run: "Run", cards: "Any cards", parts: "Parts", all_of: "Both", wilds: "Wilds" },
  shapeNotes: {
    groups: "Cards of one rank in each group. A full house is 3 and 2.",
    run: "Ranks in a row. A straight is 5 ranks with 1 card each.",
    cards: "Any cards that meet the limits below. A flush is 5 of one suit.",
    parts: "Several shapes, each made of its own cards, such as a pair and a run.",
    all_of: "Several of your other hands at once. They may share cards, or not.",
    wilds: "So many wild cards, whatever the rest are.",
  },
  /** @type {OfNumber} */
  groupSize: (group) => `Cards in group ${group}`,
  /** @type {OfNumber} */
  removeGroup: (group) => `Remove group ${group}`,
  addGroup: "Add a group",
  runLength: "Ranks in a row",
  runWidth: "Cards of each rank",
  cardCount: "Cards",
  onlyRanks: "Only these ranks",
  /** @type {(ranks: string[]) => string} */
  ranksHint: (ranks) => `any, or as ${ranks.slice(-4)[0]}-${ranks.at(-1)}`,
  onlySuits: "Only these suits",
  /** @type {OfText} */
  suitsHint: (suits) => `any, or as ${suits}`,
  leastWilds: "Wilds, at least",
  suited: "All of one suit",
  natural: "Without wilds",
  topRun: "Ends at the top rank",
  oneColour: "All of one colour",
  colours: "Colours, with / between",
  rainbow: "All of different suits",
  runSteps: "Gaps in the run",
  stepChoices: { 1: "None", "1,2": "May skip a rank", "1,2,3": "May skip two", 2: "Every other rank" },
  /** @type {OfNumber} */
  part: (number) => `Part ${number}`,
  entryLists: { also: "Also has", unless: "Must not have" },
  addEntry: { parts: "Add a part", also: "Also has…", unless: "Must not have…" },
  inWords: "In words",
  halfOfPot: "Half of the pot",
  badKind: "This hand does not work.",
  cancel: "Cancel",
  save: "Save",

  // The calculator
  calc: "Calculator",
  clear: "Clear",
  overBudget: "It is too much to count exactly.",
  unsupported: "Under these rules, it has no exact answer.",
  theSpot: "On the table",
  yourHand: "Your hand",
  deadCards: "Dead cards",
  boardLetter: "B",
  addPlayer: "Add a player",
  /** @type {OfText} */
  typeFor: (pile) => `${pile}, typed`,
  typeCards: "pick below, or type",
  anyHand: "any hand, or type a range",
  /** @type {OfNumber} */
  roomFor: (count) => `There is room for ${counted(count, "card")} here.`,
  /** @type {OfText} */
  noneLeft: (card) => `The deck has no other ${card}.`,
  /** @type {OfText} */
  pickFor: (pile) => `Pick: ${pile}`,
  pickBy: "What to pick",
  byCards: "Cards",
  byRange: "Range",
  pickNote: "Pick a card again to take it back.",
  deadNote: "Pick any card to make it dead, even one that is held. Pick it again to take it back.",
  pileFull: "This place is full. Take a card back, or choose another place.",
  rangeGrid: "Starting hands in the range",
  paintNote:
    "Suited hands lie above the pairs, and offsuit below. Pick or drag over them, or type a range such as QQ+,AKs or 15%.",
  theHand: "The hand",
  /** @type {OfText} */
  handOf: (player) => `${player}'s hand`,
  /** @type {OfNumber} */
  calcIntro: (count) =>
    `Pick ${counted(count, "card")} to see the hand, its outs and its best holds. Add a player to see who is ahead.`,
  /** @type {OfNumber} */
  pickMore: (count) => `Pick ${count} more to see the outs and the best holds.`,
  bestHolds: "Best holds",
  keep: "Keep",
  discard: "Discard",
  keeps: "Keep",
  /** @type {OfNumber} */
  drawsCards: (count) => (count === 0 ? "Stands pat" : `Draws ${count}`),
  /** @type {(first: string, later: string[]) => string} */
  drawsOn: (first, later) => `Draws ${first}, then on average about ${later.join(", ")}`,
  /** @type {(player: string, most: number) => string} */
  keepMore: (player, most) => `${player} may swap at most ${counted(most, "card")}. Keep more to see the shares.`,
  aim: "Aim",
  drawsLeft: "Draws left",
  aimPay: "The best pay",
  aimWin: "The most of the pot",
  aimManner: "Counts if the hand",
  manners: { contains: "contains it", better: "is that or better", exactly: "is just that" },
  /** @type {(shown: number, all: number) => string} */
  bestOf: (shown, all) => `These are the best ${shown} of ${all.toLocaleString("en")}.`,
  equity: "Share of the pot",
  sharesAreFair: "Reaches and holds follow this dealer. Shares of the pot are those of a fair deal.",
  /** @type {OfText} */
  finishHand: (player) => `Finish ${player}'s hand, or clear it to mean any hand.`,
  /** @type {OfText} */
  combos: (count) => `${count} ${count === "1" ? "combination" : "combinations"}`,
  wins: "Wins",
  ties: "Ties",
  scoops: "Scoops",
  byHigh: "From the high",
  byLow: "From the low",
  splitOuts: "Outs to a split",
  /** @type {OfText} */
  exactOver: (deals) => `Exact. Deals counted: ${deals}.`,
  /** @type {(deals: string, margin: string) => string} */
  sampleOf: (deals, margin) =>
    `Sampled from ${deals} deals, with 95% intervals. Any figure marked ≈ is within ${margin}.`,
  inDetail: "In detail",
  byStartingHand: "Share with each starting hand",
  /** @type {OfText} */
  byStartingHandOf: (player) => `${player}'s share with each starting hand`,
  heatNote: "In percent. Blue is better than the whole range, and red is worse.",
  cellsSampled: " These are sampled: pick one to see its 95% interval.",
  byNextCard: "Share after each next card",
  nextNote: "In percent. Blue cards help, and red cards hurt.",
  /** @type {OfText} */
  points: (change) => `${change} points`,
  madeNow: "Made so far",
  lowMadeNow: "Low made so far",
  endsWith: "Ends as",
  lowEndsWith: "Low ends as",
};
