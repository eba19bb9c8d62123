// Generated from the JSON schema by bindings/generate; do not edit.

/** @import * as T from "./types.js" */
/** @typedef {string | readonly string[]} Cards Text in any notation, or a list of names. */

/** Every command, whether it is asked of some rules or of the rules that its options name. */
export class Questions {
  #ask;

  /** @param {(command: string, options?: object, subject?: object) => any} ask */
  constructor(ask) {
    this.#ask = ask;
  }

  /**
   * Counts how often each kind of hand comes, exactly.
   * @type {(options?: T.OddsRequest) => T.OddsReport}
   */
  odds = (options) => this.#ask("odds", options);

  /**
   * Deals at random and tallies the kinds. With `order: "rarity"`, the ladder is ranked from the sample.
   * @type {(options?: T.SimulateRequest) => T.SimulateReport}
   */
  simulate = (options) => this.#ask("simulate", options);

  /**
   * Finds the best hand among any number of cards.
   * @type {(cards: Cards, options?: Omit<T.EvalRequest, "cards">) => T.HandReport}
   */
  evaluate = (cards, options) => this.#ask("eval", options, { cards });

  /**
   * Compares hands: who wins, with what, and why.
   * @type {(hands: ReadonlyArray<Cards>, options?: Omit<T.ShowdownRequest, "hands">) => T.ShowdownReport}
   */
  showdown = (hands, options) => this.#ask("showdown", options, { hands });

  /**
   * Finds what a hand is close to, which cards help, and what to keep.
   * @type {(cards: Cards, options?: Omit<T.ReachRequest, "cards">) => T.ReachReport}
   */
  reach = (cards, options) => this.#ask("reach", options, { cards });

  /**
   * Ranks every way to hold a hand: by an aim; without one, by points or else by pay; without those, by the share of the pot.
   * With several draws, a hold is valued by best play through them all.
   * @type {(cards: Cards, options?: Omit<T.HoldRequest, "cards">) => T.HoldReport}
   */
  hold = (cards, options) => this.#ask("hold", options, { cards });

  /**
   * Finds what a video-poker game returns under best play. The rules must have pays.
   * @type {(options?: T.PaybackRequest) => T.PaybackReport}
   */
  payback = (options) => this.#ask("payback", options);

  /**
   * Deals hands, each from a full deck less any cards that are known.
   * @type {(options?: T.DealRequest) => T.DealReport}
   */
  deal = (options) => this.#ask("deal", options);

  /**
   * Finds the luck at which an aim has a wanted chance: after the draws if the request gives `draws` or `max_discards`,
   * and otherwise in the deal.
   * @type {(aim: string, chance: number | string, options?: Omit<T.TuneRequest, "aim" | "chance">) => T.TuneReport}
   */
  tune = (aim, chance, options) => this.#ask("tune", options, { aim, chance });

  /**
   * Finds each player's share of the pot: exactly, or by sampling where that is over budget.
   * @type {(ranges: ReadonlyArray<Cards>, options?: Omit<T.EquityRequest, "ranges">) => T.EquityReport}
   */
  equity = (ranges, options) => this.#ask("equity", options, { ranges });

  /**
   * Deals whole tables from one deck, at which everyone plays well and nobody folds: which hands win, and which are beaten.
   * @type {(options?: T.TableRequest) => T.TableReport}
   */
  table = (options) => this.#ask("table", options);

  /**
   * Describes the rules in force, and lists the presets.
   * @type {(options?: T.RulesRequest) => T.RulesReport}
   */
  describe = (options) => this.#ask("rules", options);

  /**
   * Replays a round of draw poker from its seed and the actions so far, and shows it as one seat sees it.
   * @type {(options?: T.RoundRequest) => T.RoundReport}
   */
  playRound = (options) => this.#ask("round", options);

  /**
   * Counts larger and smaller versions of a deck, and finds the order that the hands take in each.
   * @type {(options?: T.SweepRequest) => T.SweepReport}
   */
  sweep = (options) => this.#ask("sweep", options);

  /**
   * Finds whole-number pay tables that come nearest to a return without passing it.
   * @type {(options?: T.PriceRequest) => T.PriceReport}
   */
  price = (options) => this.#ask("price", options);

  /**
   * Follows many games in a row, each for one credit: where the credits end, and how long an aim stays away. The games are
   * played for the pays or, without any, for the aim.
   * @type {(options?: T.SessionRequest) => T.SessionReport}
   */
  session = (options) => this.#ask("session", options);

  /**
   * Makes a strategy card for a video-poker game, and says which of its lines applies to a hand. The rules must have pays.
   * The last few cards are remembered, so asking about hand after hand is quick.
   * @type {(options?: T.StrategyRequest) => T.StrategyReport}
   */
  strategy = (options) => this.#ask("strategy", options);

  /**
   * Lists the plays of a hand that score most, each with its arithmetic.
   * @type {(cards: Cards, options?: Omit<T.PointsRequest, "cards">) => T.PointsReport}
   */
  points = (cards, options) => this.#ask("points", options, { cards });

  /**
   * Plans a round of plays and discards: the next move, and the chance of a target or the points to expect.
   * @type {(options?: T.PlanRequest) => T.PlanReport}
   */
  plan = (options) => this.#ask("plan", options);

  /**
   * Replays a round of plays and discards from its seed and the moves so far.
   * @type {(options?: T.PointsRoundRequest) => T.PointsRoundReport}
   */
  pointsRound = (options) => this.#ask("points-round", options);
}
