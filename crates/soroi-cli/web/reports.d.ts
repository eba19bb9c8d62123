// Generated from the JSON schema by bindings/generate; do not edit.

export interface Reports {
  odds: OddsReport;
  simulate: SimulateReport;
  eval: HandReport;
  showdown: ShowdownReport;
  reach: ReachReport;
  hold: HoldReport;
  payback: PaybackReport;
  deal: DealReport;
  tune: TuneReport;
  equity: EquityReport;
  table: TableReport;
  rules: RulesReport;
  round: RoundReport;
  sweep: SweepReport;
  price: PriceReport;
  session: SessionReport;
  strategy: StrategyReport;
  points: PointsReport;
  plan: PlanReport;
  "points-round": PointsRoundReport;
}

/**
 * Where rules come from. It is never a path.
 */
export type RulesSource =
  | string
  | {
      [k: string]: unknown;
    };

/**
 * What it takes for a deal to count towards a kind.
 */
export type CountBy = "scores" | "contains";

/**
 * How the rivals for a pot play. They draw from a full deck, and share any board.
 */
export type Rivals = "good" | "dealt";

/**
 * A step of a round.
 */
export type RoundAction =
  | {
      action: "deal";
    }
  | {
      action: "exchange";
      /**
       * The seat, from 0.
       */
      seat: number;
      /**
       * The cards that it throws away.
       */
      discard: string | string[] | null;
    }
  | {
      action: "computer";
      /**
       * The seat, from 0.
       */
      seat: number;
    }
  | {
      action: "first-computer";
      /**
       * The seat, from 0.
       */
      seat: number;
    }
  | {
      action: "showdown";
    };

/**
 * A move of a round of plays.
 */
export interface PointsAction {
  /**
   * What it does.
   */
  action: MoveKind;
  /**
   * The cards that leave the hand.
   */
  cards: string | string[] | null;
}

/**
 * What a move does with its cards.
 */
export type MoveKind = "play" | "discard";

/**
 * What every request may hold: the rules, changes to them, and how to answer. Changes apply in this order.
 */
export interface Settings {
  /**
   * A preset's name, or a rules file written as JSON.
   */
  rules?: RulesSource | null;
  /**
   * The text of a rules file, TOML or JSON, in place of `rules`.
   */
  rules_text?: string | null;
  /**
   * The ranks: a range such as `6-A`, names from low to high, or how many with the ace on top.
   */
  ranks?: string | number | (string | number)[] | null;
  /**
   * The suits: how many, or names from low to high.
   */
  suits?: string | number | (string | number)[] | null;
  /**
   * The whole deck, card by card.
   */
  deck?: string | number | (string | number)[] | null;
  /**
   * How many copies there are of each card.
   */
  decks?: number | string | null;
  /**
   * How many jokers there are.
   */
  jokers?: number | string | null;
  /**
   * Cards to add to the deck, odd ones such as `9_`, `_h`, `Bug` and `Blank` too.
   */
  add?: string | number | (string | number)[] | null;
  /**
   * Cards, or whole ranks, to take out of the deck.
   */
  remove?: string | number | (string | number)[] | null;
  /**
   * The ranks or cards that are wild.
   */
  wild?: string | number | (string | number)[] | null;
  /**
   * The cards that a player has in the end.
   */
  deal?: number | string | null;
  /**
   * The cards that count.
   */
  score?: number | string | null;
  /**
   * How many times a player may exchange cards; 0 is never.
   */
  draws?: number | string | null;
  /**
   * The most cards that a player may exchange at a draw. In JSON, a list here stands for `discard_limits`.
   */
  max_discards?: number | string | number[] | null;
  /**
   * The most cards that a player may exchange, draw by draw.
   */
  discard_limits?: number[] | string | null;
  /**
   * Whether the top rank also plays below the lowest in a run.
   */
  ace_low?: boolean | null;
  /**
   * Whether runs go round the corner.
   */
  wrap?: boolean | null;
  /**
   * Built-in kinds to put on top of the ladder, one after another.
   */
  with?: string | string[] | null;
  /**
   * Kinds to take off the ladder.
   */
  without?: string | string[] | null;
  /**
   * Kinds to move, or built-in ones to add, such as `flush above full-house`.
   */
  place?: string | string[] | null;
  /**
   * What kinds pay: a map from id to pay, or a list of `KIND=N`.
   */
  pay?:
    | {
        [k: string]: number;
      }
    | string[]
    | string
    | null;
  /**
   * Whether the pays are as a table game posts them, so that the stake comes back too.
   */
  to_one?: boolean;
  /**
   * How many plays a round for points has. The draws are then its discards.
   */
  plays?: number | string | null;
  /**
   * The levels of kinds, for points: a map from id to level, or a list of `KIND=N`.
   */
  level?:
    | {
        [k: string]: number;
      }
    | string[]
    | string
    | null;
  /**
   * Bonuses to switch on, in the order that they act. One may be named twice.
   */
  bonus?: string | string[] | null;
  /**
   * Whether to deal fairly, whatever the rules' `[dealer]` says.
   */
  fair?: boolean;
  /**
   * How the ladder is ordered.
   */
  order?: "listed" | "rarity" | "contains" | null;
  /**
   * Whether suits break ties. `true` is `after-kickers`.
   */
  suit_tiebreak?: "off" | "after-kickers" | "before-kickers" | true | false | null;
  /**
   * The half of a split pot to keep. Without it, a command that shows one ladder shows the high one.
   */
  side?: "high" | "low" | null;
  /**
   * The language of names, notes and errors.
   */
  lang?: "en" | "ja" | null;
  /**
   * `quick` refuses, or samples, what would take too long to follow a user's edits.
   */
  effort?: "normal" | "quick" | null;
  /**
   * How many threads to use; 0 is one for each core. Answers never depend on it.
   */
  threads?: number | string | null;
}

/**
 * How often each kind comes, exactly.
 */
export interface OddsReport {
  /**
   * The number of deals.
   */
  total: Digits;
  /**
   * Whether, above `high-card`, no kind is scored more often than the one below it.
   */
  consistent: boolean;
  /**
   * A row for each kind that some deal contains, strongest first.
   */
  hands: OddsRow[];
  /**
   * The neighbours of which the upper is scored more often than the lower.
   */
  out_of_order: OutOfOrder[];
  /**
   * Whether those neighbours are out of order either way round.
   */
  paradox: boolean;
  /**
   * The chance of the aim, if there is one.
   */
  aim?: AimReport | null;
  /**
   * The odds under the other rules.
   */
  vs?: Comparison | null;
  /**
   * The rules, in brief.
   */
  rules: RulesSummary;
  /**
   * The cards that were given.
   */
  known: Known;
  /**
   * The dealer's luck; 0 is fair.
   */
  luck: number;
  /**
   * The dealer's rates, if it has any.
   */
  rates?: Rate[] | null;
  /**
   * The dealer's pity, if it has any.
   */
  pity?: PityReport | null;
  /**
   * Sentences that a reader of the figures should see.
   */
  notes: string[];
  /**
   * What the request counted by, if it said.
   */
  by?: CountBy | null;
  /**
   * The rows as CSV, if asked for.
   */
  csv?: string | null;
}

/**
 * A whole number as a string of decimal digits, because it may be too large for a JSON number.
 */
export type Digits = string;

/**
 * One kind's exact odds.
 */
export interface OddsRow {
  /**
   * The kind's id.
   */
  id: string;
  /**
   * Its name.
   */
  name: string;
  /**
   * The fair deals that score as this kind.
   */
  count: Digits;
  /**
   * The fair deals that contain it, whatever they score as.
   */
  contained: Digits;
  /**
   * Their share of the fair deals.
   */
  contained_probability: number;
  /**
   * The chance of scoring as this kind, under the luck, the rates or the pity asked for.
   */
  probability: number;
  /**
   * The same chance in a fair deal.
   */
  fair_probability: number;
  /**
   * The fair deals that score as this kind or a better one.
   */
  or_better: Digits;
  /**
   * The chance of this kind or a better one, under the luck, the rates or the pity asked for.
   */
  or_better_probability: number;
  /**
   * By `contains`, under luck, rates or pity: the chance of containing it with that dealer.
   */
  adjusted_contained_probability?: number | null;
  /**
   * With `fractions`: `count` out of all deals.
   */
  fraction?: Fraction | null;
  /**
   * The same for `or_better`.
   */
  or_better_fraction?: Fraction | null;
  /**
   * The same for `contained`.
   */
  contained_fraction?: Fraction | null;
  /**
   * The same kind under the other rules, if they have it.
   */
  vs?: VsRow | null;
}

/**
 * A chance in lowest terms, such as `1/649740`. Never is `0`, and always is `1`.
 */
export type Fraction = string;

/**
 * A kind's odds under the second set of rules.
 */
export interface VsRow {
  /**
   * The fair deals that score as this kind there.
   */
  count: Digits;
  /**
   * Its chance there, under the luck, the rates or the pity asked for.
   */
  probability: number;
  /**
   * How many places higher it ranks here than there, among the kinds that both have. Negative is lower.
   */
  moved: number;
}

/**
 * Two neighbours on the ladder, of which the upper is the more common.
 */
export interface OutOfOrder {
  /**
   * The id of the higher kind.
   */
  upper: string;
  /**
   * The id of the kind below it.
   */
  lower: string;
}

/**
 * The chance of an aim under best play, draw by draw.
 */
export interface AimReport {
  /**
   * The aim, as a request takes it.
   */
  id: string;
  /**
   * The same in words.
   */
  name: string;
  /**
   * Whether every chance is exactly that of best play.
   */
  exact: boolean;
  /**
   * The chance with no draw, with one, and so on.
   */
  after: number[];
  /**
   * For each of those, how it was sampled, or null if it is exact.
   */
  sampled: (Sampled | null)[];
  /**
   * The same chances in a fair game, where the dealer is not fair.
   */
  fair?: AimReport | null;
  /**
   * The most cards that may be exchanged at each draw.
   */
  discard_limits: number[];
}

/**
 * How a figure was found by playing games from a seed. Best play can only do better than its strategy.
 */
export interface Sampled {
  /**
   * The low end of a 95% interval for what the strategy is truly worth.
   */
  low: number;
  /**
   * The high end of that interval.
   */
  high: number;
  /**
   * The number of games.
   */
  trials: Digits;
  /**
   * The seed that gives them.
   */
  seed: Digits;
}

/**
 * The odds under a second set of rules.
 */
export interface Comparison {
  /**
   * The number of deals.
   */
  total: Digits;
  /**
   * A row for each kind that some deal contains, in these rules' own order.
   */
  hands: OddsRow[];
  /**
   * The rules, in brief.
   */
  rules: RulesSummary;
  /**
   * How a deal under the first rules fares against one under these, if both rank hands alike.
   */
  beats?: Beats | null;
  /**
   * The chance of the aim, if there is one.
   */
  aim?: AimReport | null;
  /**
   * The luck of their dealer; 0 is fair.
   */
  luck: number;
  /**
   * Their dealer's rates, if it has any.
   */
  rates?: Rate[] | null;
  /**
   * The dealer's pity, if it has any.
   */
  pity?: PityReport | null;
}

/**
 * The rules that a report was made under, in brief.
 */
export interface RulesSummary {
  /**
   * The name of the preset or file that the rules started from. It may be empty.
   */
  name: string;
  /**
   * The cards in the deck, copies and jokers included.
   */
  deck_size: number;
  /**
   * How many of them are wild.
   */
  wilds: number;
  /**
   * The cards that a player has in the end, the board included.
   */
  deal: number;
  /**
   * The cards that count.
   */
  score: number;
  /**
   * How many of the cards dealt are shared.
   */
  board: number;
  /**
   * Exactly how many of a player's own cards play, where the rules say.
   */
  use_hole: number | null;
  /**
   * How many times a player may exchange cards.
   */
  draws: number;
  /**
   * Whether the lower ranks win within a kind.
   */
  low: boolean;
  /**
   * Whether a second, low ladder takes half of the pot.
   */
  split_pot: boolean;
  /**
   * Sentences on what may surprise whoever wrote the rules, such as a kind that they leave no room for.
   */
  notes: string[];
}

/**
 * A deal from one deck against a deal from another, kickers counted.
 */
export interface Beats {
  /**
   * Whether every deal of both decks was judged.
   */
  exact: boolean;
  /**
   * The chance that the deal under the first rules is the stronger.
   */
  win_probability: number;
  /**
   * The chance that the two are equal.
   */
  tie_probability: number;
  /**
   * The chance that it is the weaker.
   */
  loss_probability: number;
  /**
   * For a sample, a 95% margin that holds for each of the chances.
   */
  margin?: number | null;
  /**
   * The deals that were sampled from a deck.
   */
  trials?: Digits | null;
  /**
   * The seed of that sample.
   */
  seed?: Digits | null;
}

/**
 * How often the dealer was told to deal one kind.
 */
export interface Rate {
  /**
   * The kind's id.
   */
  id: string;
  /**
   * Its name.
   */
  name: string;
  /**
   * The chance that a deal scores as it.
   */
  rate: number;
}

/**
 * The aim that the dealer promises, and how soon.
 */
export interface PityReport {
  /**
   * The aim, as a request takes it.
   */
  aim: string;
  /**
   * The same in words.
   */
  name: string;
  /**
   * Any so many deals in a row have one that meets it.
   */
  deals: number;
}

/**
 * What a request said of the deal, with cards as Soroi writes them.
 */
export interface Known {
  /**
   * The cards that the player holds.
   */
  held: string[];
  /**
   * The shared cards dealt so far.
   */
  board: string[];
  /**
   * The cards that are out of the deck.
   */
  dead: string[];
}

/**
 * How often each kind came in a seeded sample.
 */
export interface SimulateReport {
  /**
   * The number of deals.
   */
  trials: Digits;
  /**
   * The seed that gives these deals.
   */
  seed: Digits;
  /**
   * A row for each kind that some deal contains, strongest first.
   */
  hands: SimulateRow[];
  /**
   * Whether the ladder's order came from a sample, and not from exact counts.
   */
  ranked_by_sample: boolean;
  /**
   * The rules, in brief.
   */
  rules: RulesSummary;
  /**
   * The cards that were given.
   */
  known: Known;
  /**
   * The dealer's luck; 0 is fair.
   */
  luck: number;
  /**
   * The dealer's rates, if it has any.
   */
  rates?: Rate[] | null;
  /**
   * The dealer's pity, if it has any.
   */
  pity?: PityReport | null;
  /**
   * Sentences that a reader of the figures should see.
   */
  notes: string[];
  /**
   * The rows as CSV, if asked for.
   */
  csv?: string | null;
}

/**
 * One kind's share of a sample.
 */
export interface SimulateRow {
  /**
   * The kind's id.
   */
  id: string;
  /**
   * Its name.
   */
  name: string;
  /**
   * The trials that scored as this kind.
   */
  count: Digits;
  /**
   * Their share of the trials.
   */
  probability: number;
  /**
   * The low end of a 95% interval for the true chance.
   */
  low: number;
  /**
   * The high end of that interval.
   */
  high: number;
  /**
   * The exact chance under the luck, the rates or the pity asked for, where it is quick to count.
   */
  exact_probability?: number | null;
  /**
   * The exact chance in a fair deal, where it is quick to count.
   */
  exact_fair_probability?: number | null;
  /**
   * A fair sample of the same size, where the deal is not fair and there is no exact chance.
   */
  fair?: Estimate | null;
}

/**
 * A chance found by sampling.
 */
export interface Estimate {
  /**
   * The share of the sample.
   */
  probability: number;
  /**
   * The low end of a 95% interval for the true chance.
   */
  low: number;
  /**
   * The high end of that interval.
   */
  high: number;
}

/**
 * The best hand among some cards.
 */
export interface HandReport {
  /**
   * The id of the kind scored.
   */
  hand: string;
  /**
   * Its name.
   */
  name: string;
  /**
   * The ranks as played, most telling first.
   */
  ranks: string[];
  /**
   * The cards that count, in the same order.
   */
  cards: string[];
  /**
   * The higher wins. Any suit tie-break is included.
   */
  strength: Digits;
  /**
   * What each of the cards that count does.
   */
  played: Played[];
  /**
   * What the kind pays for a stake of one, where the rules say.
   */
  pay?: number | null;
  /**
   * Only where the pot is split: the best low hand, or null if the cards make none.
   */
  low?: HandReport | null;
}

/**
 * One of the cards that count in a hand.
 */
export interface Played {
  /**
   * The card held.
   */
  card: string;
  /**
   * The card that it stands for: itself, unless it has a choice.
   */
  plays_as: string;
  /**
   * Whether it had a choice of faces, as a joker or `9_` has.
   */
  wild: boolean;
  /**
   * Whether it only breaks ties, and is no part of the kind.
   */
  kicker: boolean;
}

/**
 * Who wins, with what, and why.
 */
export interface ShowdownReport {
  /**
   * The seats that win, from 0. Several share the win. Where the pot is split, they win the high half.
   */
  winners: number[];
  /**
   * Only where the pot is split: the seats that win the low half, which are none if nobody has a low.
   */
  low_winners?: number[] | null;
  /**
   * Only where the pot is split: each seat's share of it.
   */
  shares?: number[] | null;
  /**
   * Each player's best hand, by seat.
   */
  players: HandReport[];
  /**
   * One sentence on why the best hand won, or why the best hands tied. A split pot has one for each half.
   */
  reason: string;
}

/**
 * What a hand is close to.
 */
export interface ReachReport {
  /**
   * The id of the kind that the hand scores as it stands.
   */
  hand: string;
  /**
   * That kind's name.
   */
  name: string;
  /**
   * Each stronger kind within two cards, strongest first.
   */
  reaches: ReachRow[];
  /**
   * The ids of the lamps that are lit, in the order that they claim an out.
   */
  lamps: string[];
  /**
   * For each unseen card that is an out, the id of the first lamp that it is an out for.
   */
  marks: {
    [k: string]: string;
  };
  /**
   * More on each of `lamps`, in the same order.
   */
  lamp_details: LampRow[];
  /**
   * The rules, in brief.
   */
  rules: RulesSummary;
  /**
   * The cards that were given.
   */
  known: Known;
  /**
   * The dealer's luck; 0 is fair.
   */
  luck: number;
  /**
   * The dealer's rates, if it has any.
   */
  rates?: Rate[] | null;
  /**
   * Sentences that a reader of the figures should see.
   */
  notes: string[];
}

/**
 * A kind above the one scored that needs only one or two more cards.
 */
export interface ReachRow {
  /**
   * The kind's id.
   */
  id: string;
  /**
   * Its name.
   */
  name: string;
  /**
   * The fewest unseen cards that would make it: 1 or 2.
   */
  need: number;
  /**
   * The held cards that serve in some nearest way to make it.
   */
  using: string[];
  /**
   * The unseen cards that lower the need. Copies are listed once.
   */
  outs: string[];
  /**
   * How many unseen cards those are, counting each copy.
   */
  outs_left: number;
  /**
   * The best hold for it.
   */
  keep: string[];
  /**
   * The chance that one draw to that hold contains it, under the luck or the rates asked for.
   */
  probability: number;
  /**
   * The same chance in a fair draw: `ways` out of `total`.
   */
  fair_probability: number;
  /**
   * The draws to that hold that contain it.
   */
  ways: Digits;
  /**
   * All the draws to that hold.
   */
  total: Digits;
  /**
   * The id of the lamp that it lights, if it is near enough to light one.
   */
  lamp: string | null;
  /**
   * With `fractions`: `ways` out of `total`.
   */
  fraction?: Fraction | null;
}

/**
 * A hint to light.
 */
export interface LampRow {
  /**
   * `straight-flush`, `flush`, `straight`, `bigger-group`, `second-group`, `pair`, or another kind's id.
   */
  id: string;
  /**
   * Its name.
   */
  name: string;
  /**
   * The ids of the reaches that light it.
   */
  reaches: string[];
  /**
   * The outs of those reaches.
   */
  outs: string[];
  /**
   * How many unseen cards those are, counting each copy.
   */
  outs_left: number;
  /**
   * The held cards that serve them.
   */
  using: string[];
}

/**
 * The ways to hold a hand.
 */
export interface HoldReport {
  /**
   * The holds, best first. Of equal ones, the one that keeps more cards is first, then the one with higher cards.
   */
  holds: HoldRow[];
  /**
   * How many holds there are, whatever `top` left out.
   */
  choices: number;
  /**
   * With `keep`: how that hold compares with the best.
   */
  grade?: HoldGrade | null;
  /**
   * Whether every value is exactly that of best play. If not, each hold has `sampled`.
   */
  exact: boolean;
  /**
   * The most cards that may be exchanged at each draw, the first being this one.
   */
  discard_limits: number[];
  /**
   * What `value` measures.
   */
  goal: HoldGoal;
  /**
   * The same in words.
   */
  goal_name: string;
  /**
   * Where the goal is the pot: how many play, the holder included.
   */
  players?: number | null;
  /**
   * How the rivals for it play.
   */
  against?: Rivals | null;
  /**
   * The rules, in brief.
   */
  rules: RulesSummary;
  /**
   * The cards that were given.
   */
  known: Known;
  /**
   * The dealer's luck; 0 is fair.
   */
  luck: number;
  /**
   * The dealer's rates, if it has any.
   */
  rates?: Rate[] | null;
  /**
   * Sentences that a reader of the figures should see.
   */
  notes: string[];
}

/**
 * One choice of cards to keep, and all that can come of it.
 */
export interface HoldRow {
  /**
   * The cards kept.
   */
  keep: string[];
  /**
   * The cards thrown away. They are not drawn again.
   */
  discard: string[];
  /**
   * What the hold is worth, under the luck or the rates asked for.
   */
  value: number;
  /**
   * What it is worth in a fair draw.
   */
  fair_value: number;
  /**
   * What it gives up against the best hold.
   */
  loss: number;
  /**
   * The ways that the next draw can fall.
   */
  total: Digits;
  /**
   * A row for each kind that some draw scores as, strongest first. There are none if more draws follow, or if a hand
   * of over ten cards has too many holds to count them.
   */
  hands: HoldOutcome[];
  /**
   * How `value` was sampled, unless it is exact. The best holds get the most games.
   */
  sampled?: Sampled | null;
  /**
   * How `fair_value` was sampled, where the dealer is not fair and it is not exact.
   */
  fair_sampled?: Sampled | null;
  /**
   * Where there are no `hands`, the best three holds have a sample of how they end.
   */
  endings?: SampledEndings | null;
  /**
   * With `fractions`, an aim and one draw: `fair_value` in lowest terms.
   */
  fraction?: Fraction | null;
}

/**
 * How often a hold ends as one kind.
 */
export interface HoldOutcome {
  /**
   * The kind's id.
   */
  id: string;
  /**
   * Its name.
   */
  name: string;
  /**
   * The fair draws that score as this kind.
   */
  count: Digits;
  /**
   * Its chance, under the luck or the rates asked for.
   */
  probability: number;
  /**
   * Its chance in a fair draw.
   */
  fair_probability: number;
  /**
   * With `fractions`: `count` out of all draws.
   */
  fraction?: Fraction | null;
}

/**
 * How a sample of games ended.
 */
export interface SampledEndings {
  /**
   * The number of games.
   */
  trials: Digits;
  /**
   * The seed that gives them.
   */
  seed: Digits;
  /**
   * A row for each kind that some game ended as, strongest first.
   */
  hands: SampledEnding[];
}

/**
 * How often a sample of games ended as one kind.
 */
export interface SampledEnding {
  /**
   * The kind's id.
   */
  id: string;
  /**
   * Its name.
   */
  name: string;
  /**
   * Its share of the games.
   */
  probability: number;
  /**
   * The low end of a 95% interval for the true chance.
   */
  low: number;
  /**
   * The high end of that interval.
   */
  high: number;
}

/**
 * How a hold compares with the best.
 */
export interface HoldGrade {
  /**
   * The cards kept.
   */
  keep: string[];
  /**
   * Whether no hold is worth more. Where values are sampled, it is whether the sample cannot tell the two apart.
   */
  best: boolean;
  /**
   * What the hold is worth.
   */
  value: number;
  /**
   * What it gives up against the best.
   */
  cost: number;
  /**
   * What the best hold keeps.
   */
  best_keep: string[];
  /**
   * What that is worth.
   */
  best_value: number;
}

/**
 * What the value of a hold measures.
 */
export type HoldGoal = "aim" | "pay" | "points" | "winning";

/**
 * What a video-poker game returns under best play.
 */
export interface PaybackReport {
  /**
   * The mean pay for a stake of one.
   */
  return: number;
  /**
   * How it was sampled, as it is where there are several draws.
   */
  sampled?: Sampled | null;
  /**
   * The variance of that pay.
   */
  variance: number;
  /**
   * A row for each kind that some deal contains, strongest first.
   */
  hands: PaybackRow[];
  /**
   * The rules, in brief.
   */
  rules: RulesSummary;
  /**
   * Whether the figures are exactly those of best play.
   */
  exact: boolean;
  /**
   * The most cards that may be exchanged at each draw.
   */
  discard_limits: number[];
  /**
   * How many coins the pays are for.
   */
  bet: number;
  /**
   * The dealer's luck; 0 is fair.
   */
  luck: number;
  /**
   * The dealer's rates, if it has any.
   */
  rates?: Rate[] | null;
  /**
   * Under luck or rates, the return without them.
   */
  fair_return?: number | null;
  /**
   * How that was sampled, if it was.
   */
  fair_sampled?: Sampled | null;
  /**
   * The game as played for the aim.
   */
  aim?: PaybackAim | null;
  /**
   * The game under the other rules.
   */
  vs?: PaybackComparison | null;
  /**
   * Sentences that a reader of the figures should see.
   */
  notes: string[];
}

/**
 * One kind's part in the return.
 */
export interface PaybackRow {
  /**
   * The kind's id.
   */
  id: string;
  /**
   * Its name.
   */
  name: string;
  /**
   * What it pays for the whole bet.
   */
  pay: number;
  /**
   * The chance that a game ends with it.
   */
  probability: number;
  /**
   * The low end of a 95% interval for that chance, if it is sampled.
   */
  low?: number | null;
  /**
   * The high end of that interval.
   */
  high?: number | null;
  /**
   * What it adds to the return.
   */
  contribution: number;
  /**
   * Under luck or rates, its chance without them.
   */
  fair_probability?: number | null;
}

/**
 * A game in which every hold is the likeliest to meet an aim, and of equal ones the one that pays best.
 */
export interface PaybackAim {
  /**
   * The aim, such as `straight-flush+`.
   */
  aim: string;
  /**
   * The aim in words.
   */
  name: string;
  /**
   * The chance that such a game ends with it.
   */
  probability: number;
  /**
   * The same chance under best play.
   */
  best_play_probability: number;
  /**
   * The mean pay for a stake of one.
   */
  return: number;
  /**
   * How much less that is than under best play.
   */
  cost: number;
  /**
   * The variance of the pay.
   */
  variance: number;
  /**
   * The same rows as under best play.
   */
  hands: PaybackRow[];
}

/**
 * What a second set of rules returns under best play.
 */
export interface PaybackComparison {
  /**
   * The mean pay for a stake of one.
   */
  return: number;
  /**
   * How it was sampled, as it is where there are several draws.
   */
  sampled?: Sampled | null;
  /**
   * The variance of that pay.
   */
  variance: number;
  /**
   * A row for each kind that some deal contains, in these rules' own order.
   */
  hands: PaybackRow[];
  /**
   * The rules, in brief.
   */
  rules: RulesSummary;
  /**
   * How many coins their pays are for.
   */
  bet: number;
  /**
   * The luck of their dealer; 0 is fair.
   */
  luck: number;
  /**
   * Their dealer's rates, if it has any.
   */
  rates?: Rate[] | null;
}

/**
 * Hands dealt from one seed.
 */
export interface DealReport {
  /**
   * The seed that gives these hands.
   */
  seed: Digits;
  /**
   * The dealer's luck; 0 is fair.
   */
  luck: number;
  /**
   * The dealer's rates, if it has any.
   */
  rates?: Rate[] | null;
  /**
   * The dealer's pity, if it has any.
   */
  pity?: PityReport | null;
  /**
   * The aim that every deal meets, if one was asked for.
   */
  aim?: string | null;
  /**
   * The hands, in the order dealt.
   */
  deals: Deal[];
}

/**
 * One hand, as it was dealt and as it scores.
 */
export interface Deal {
  /**
   * The id of the kind scored.
   */
  hand: string;
  /**
   * Its name.
   */
  name: string;
  /**
   * The ranks as played, most telling first.
   */
  ranks: string[];
  /**
   * The cards that count, in the same order.
   */
  cards: string[];
  /**
   * The higher wins. Any suit tie-break is included.
   */
  strength: Digits;
  /**
   * What each of the cards that count does.
   */
  played: Played[];
  /**
   * What the kind pays for a stake of one, where the rules say.
   */
  pay?: number | null;
  /**
   * Only where the pot is split: the best low hand, or null if the cards make none.
   */
  low?: HandReport | null;
  /**
   * The cards in the order dealt. Where the rules have a board, the player's own come first.
   */
  dealt: string[];
  /**
   * The seed of the run of deals that this one belongs to.
   */
  seed: Digits;
  /**
   * The dealer's luck; 0 is fair.
   */
  luck: number;
  /**
   * The dealer's rates, if it has any.
   */
  rates?: Rate[] | null;
  /**
   * The dealer's pity, if it has any.
   */
  pity?: PityReport | null;
  /**
   * The aim that every deal meets, if one was asked for.
   */
  aim?: string | null;
  /**
   * Under pity: whether this deal was made to meet its aim.
   */
  forced?: boolean | null;
}

/**
 * The luck at which an aim has a wanted chance.
 */
export interface TuneReport {
  /**
   * The luck, nearest to 0, that gives the chance.
   */
  luck: number;
  /**
   * The aim, such as `two-pair+`.
   */
  aim: string;
  /**
   * The aim in words.
   */
  name: string;
  /**
   * The aim's chance at that luck.
   */
  probability: number;
  /**
   * Its chance in a fair deal.
   */
  fair_probability: number;
  /**
   * How the chance at that luck was sampled, unless it is exact.
   */
  sampled?: Sampled | null;
  /**
   * The same for the fair chance.
   */
  fair_sampled?: Sampled | null;
  /**
   * The limit on discards at each draw that comes before these chances. It is empty where they are those of the deal.
   */
  discard_limits: number[];
  /**
   * Sentences on what was tuned, and how.
   */
  notes: string[];
  /**
   * The rules, in brief.
   */
  rules: RulesSummary;
  /**
   * The cards that were given.
   */
  known: Known;
}

/**
 * How the pot is shared.
 */
export interface EquityReport {
  /**
   * Whether every deal was counted.
   */
  exact: boolean;
  /**
   * The number of deals, or of trials in a sample.
   */
  total: Digits;
  /**
   * Each player's results, by seat.
   */
  players: EquityRow[];
  /**
   * The seed of a sample.
   */
  seed?: Digits | null;
  /**
   * For a sample, a 95% margin that holds for any one of its chances.
   */
  margin?: number | null;
  /**
   * The rules, in brief.
   */
  rules: RulesSummary;
  /**
   * The cards that were given.
   */
  known: Known;
  /**
   * Sentences that a reader of the figures should see.
   */
  notes: string[];
}

/**
 * One player's share of the pot. Shares and chances follow the ranges' weights; exact counts ignore them.
 *
 * Where the pot is split, the wins, ties and `hands` are those of the high half.
 */
export interface EquityRow {
  /**
   * The hand or range.
   */
  range: string;
  /**
   * The ways to deal it once the board, the dead cards and the named hands are out.
   */
  combinations: Digits;
  /**
   * The share of the pot.
   */
  equity: number;
  /**
   * For a sample, the low end of a 95% interval for that share.
   */
  low?: number | null;
  /**
   * The high end of that interval.
   */
  high?: number | null;
  /**
   * The deals won outright.
   */
  wins: Digits;
  /**
   * The deals whose pot is shared.
   */
  ties: Digits;
  /**
   * The chance of winning outright.
   */
  win_probability: number;
  /**
   * The chance of sharing the pot.
   */
  tie_probability: number;
  /**
   * Each kind that the player can end with, strongest first.
   */
  hands: Ending[];
  /**
   * The cards that the player takes at each draw, on average: all 0 for one who stands pat, and none without draws.
   */
  drawn?: number[];
  /**
   * The last cards that win outright, if one card is to come, every hand is named, and this one trails.
   */
  outs?: string[] | null;
  /**
   * The last cards that give a share of the pot, whenever there are `outs` to list.
   */
  split_outs?: string[] | null;
  /**
   * The classes of hand that words such as `15%` came to, best first.
   */
  spelled_out?: string[] | null;
  /**
   * Where the pot is split: the deals in which the player takes all of it.
   */
  scoops?: Digits | null;
  /**
   * The chance of that.
   */
  scoop_probability?: number | null;
  /**
   * The share of the whole pot won with the high hand, which takes all when nobody has a low.
   */
  high_equity?: number | null;
  /**
   * The share of the whole pot won with the low hand. The two add up to `equity`.
   */
  low_equity?: number | null;
  /**
   * The chance of ending with a low.
   */
  low_probability?: number | null;
  /**
   * Each kind of low that the player can end with, strongest first.
   */
  low_hands?: Ending[] | null;
  /**
   * With `by_hand`: each class of hand in a range, best first. A player with known cards has none.
   */
  starting_hands?: StartingHandRow[] | null;
  /**
   * With `by_hand` and a board: each kind made so far, and its exact share of the hands left in the range.
   */
  made?: Ending[] | null;
  /**
   * The same for the low half.
   */
  low_made?: Ending[] | null;
  /**
   * With `by_hand` and a board that is begun but not finished: the equity after each card that can come next.
   */
  next_cards?: NextCardRow[] | null;
  /**
   * With `fractions`, where every deal is counted and weighs the same: `wins` out of them all.
   */
  win_fraction?: Fraction | null;
  /**
   * The same for `ties`.
   */
  tie_fraction?: Fraction | null;
}

/**
 * How often a player ends with one kind.
 */
export interface Ending {
  /**
   * The kind's id.
   */
  id: string;
  /**
   * Its name.
   */
  name: string;
  /**
   * The chance of ending with it.
   */
  probability: number;
}

/**
 * The equity of a class of hands, such as `AKs`, `77` or `AAKKds`.
 */
export interface StartingHandRow {
  /**
   * The word for it in a range.
   */
  hand: string;
  /**
   * For two ordinary cards, the rank of its row in the usual grid: the higher if it is suited, else the lower.
   */
  row: string | null;
  /**
   * The rank of its column.
   */
  column: string | null;
  /**
   * The ways to deal those of its hands that are in the range, once the known cards are out.
   */
  combinations: number;
  /**
   * The share of the pot that the player wins with it.
   */
  equity: number;
  /**
   * For a sample, the low end of a 95% interval for that share.
   */
  low?: number | null;
  /**
   * The high end of that interval.
   */
  high?: number | null;
}

/**
 * A player's equity once one more card is on the board.
 */
export interface NextCardRow {
  /**
   * The card.
   */
  card: string;
  /**
   * The share of the pot once it has come.
   */
  equity: number;
  /**
   * How much more that is than now.
   */
  change: number;
  /**
   * If it was sampled, the low end of a 95% interval for that share.
   */
  low?: number | null;
  /**
   * The high end of that interval.
   */
  high?: number | null;
}

/**
 * How hands fare at a table.
 */
export interface TableReport {
  /**
   * How many play.
   */
  players: number;
  /**
   * Whether every table was counted.
   */
  exact: boolean;
  /**
   * The tables in a sample.
   */
  trials?: Digits | null;
  /**
   * The seed of a sample.
   */
  seed?: Digits | null;
  /**
   * For a sample, a 95% margin that holds for any one of its chances.
   */
  margin?: number | null;
  /**
   * The chance that more than one player takes some of the pot.
   */
  split: number;
  /**
   * A row for each kind that someone ended with, strongest first.
   */
  hands: TableRow[];
  /**
   * The same for the low half of a split pot. The last row is of the hands that have no low.
   */
  low_hands?: TableRow[] | null;
  /**
   * The cards that a player takes at each draw, on average.
   */
  drawn: number[];
  /**
   * How often the bad beat comes, if one was asked about.
   */
  bad_beat?: BadBeatReport | null;
  /**
   * The same table under the other rules.
   */
  vs?: TableReport | null;
  /**
   * The rules, in brief.
   */
  rules: RulesSummary;
  /**
   * The cards that were given.
   */
  known: Known;
  /**
   * The dealer's luck; 0 is fair.
   */
  luck: number;
  /**
   * The dealer's rates, if it has any.
   */
  rates?: Rate[] | null;
  /**
   * Sentences that a reader of the figures should see.
   */
  notes: string[];
  /**
   * The rows as CSV, if asked for.
   */
  csv?: string | null;
}

/**
 * How one kind fares at a table.
 */
export interface TableRow {
  /**
   * The kind's id.
   */
  id: string;
  /**
   * Its name.
   */
  name: string;
  /**
   * The chance that a given player ends with it.
   */
  probability: number;
  /**
   * The chance that at least one player does.
   */
  someone: number;
  /**
   * The chance that the best hand at the table is of this kind.
   */
  wins: number;
  /**
   * The chance that someone has it and loses.
   */
  beaten: number;
  /**
   * The mean share of the whole pot of a player who has it.
   */
  holds_up: number;
  /**
   * For a sample, a 95% margin for that share.
   */
  holds_up_margin?: number | null;
}

/**
 * How often a hand, or a better one, loses.
 */
export interface BadBeatReport {
  /**
   * The id of the least hand's kind.
   */
  id: string;
  /**
   * Its name.
   */
  name: string;
  /**
   * That hand, or nothing if any of the kind counts.
   */
  cards: string[];
  /**
   * Whether the loser and the winner must each play two hole cards.
   */
  both_hole_cards: boolean;
  /**
   * The chance at one table.
   */
  probability: number;
  /**
   * For a sample, the low end of a 95% interval for it.
   */
  low?: number | null;
  /**
   * The high end of that interval.
   */
  high?: number | null;
}

/**
 * The rules in force: as a file to edit, and spelled out for a user interface.
 */
export interface RulesReport {
  /**
   * The name of the preset or file that the rules started from. It may be empty.
   */
  name: string;
  /**
   * The cards in the deck, copies and jokers included.
   */
  deck_size: number;
  /**
   * How many of them are wild.
   */
  wilds: number;
  /**
   * The cards that a player has in the end, the board included.
   */
  deal: number;
  /**
   * The cards that count.
   */
  score: number;
  /**
   * How many of the cards dealt are shared.
   */
  board: number;
  /**
   * Exactly how many of a player's own cards play, where the rules say.
   */
  use_hole: number | null;
  /**
   * How many times a player may exchange cards.
   */
  draws: number;
  /**
   * Whether the lower ranks win within a kind.
   */
  low: boolean;
  /**
   * Whether a second, low ladder takes half of the pot.
   */
  split_pot: boolean;
  /**
   * Sentences on what may surprise whoever wrote the rules, such as a kind that they leave no room for.
   */
  notes: string[];
  /**
   * The most cards that a player may exchange at the first draw.
   */
  max_discards: number;
  /**
   * The same for each draw that the rules have.
   */
  discard_limits: number[];
  /**
   * Whether the top rank also plays below the lowest.
   */
  ace_low: boolean;
  /**
   * The rules file, which loads back to the same rules.
   */
  toml: string;
  /**
   * The same file as JSON, as a request's `rules` takes it.
   */
  file: {
    [k: string]: unknown;
  };
  /**
   * The names of the ranks, from low to high.
   */
  ranks: string[];
  /**
   * The suits, from low to high.
   */
  suits: SuitInfo[];
  /**
   * Every rank of every suit, suit by suit, then the joker and any odd cards. A card that the deck lacks has no copies.
   */
  cards: CardInfo[];
  /**
   * The ladder, strongest first. It ends with `high-card`.
   */
  hands: KindInfo[];
  /**
   * The ladder that takes the low half of a split pot, if there is one.
   */
  low_hands: KindInfo[];
  /**
   * Ladders of low hands made for this deck and size of hand, to put in a rules file.
   */
  usual_ladders: UsualLadders;
  /**
   * The `optional` hands that do not fit the deck or the deal. They stay in `toml` and `file`.
   */
  set_aside: SetAsideInfo[];
  /**
   * The conventions in force, a sentence each: the length of a straight, the low ace, ties and odd cards.
   */
  conventions: string[];
  /**
   * Whether anything gives chips, so that a play has points.
   */
  has_points: boolean;
  /**
   * How many plays a round for points has.
   */
  plays: number;
  /**
   * The points that its rounds ask for, if the rules say.
   */
  targets: number[];
  /**
   * The chips of each rank, if the ranks have any.
   */
  chips: number[];
  /**
   * The marks that a card may have, each with the name of its first bonus.
   */
  marks: Named[];
  /**
   * The deck's cards that have marks.
   */
  marked_cards: string[];
  /**
   * Every bonus, on or off.
   */
  bonuses: BonusInfo[];
  /**
   * The kinds whose id alone brings a pattern.
   */
  builtin_hands: Named[];
  /**
   * The presets.
   */
  presets: Named[];
  /**
   * The ids of the presets that have pays, as video poker does.
   */
  priced_presets: string[];
  /**
   * The ids of those that have points.
   */
  points_presets: string[];
}

/**
 * A suit.
 */
export interface SuitInfo {
  /**
   * Its name in a card, such as `s`.
   */
  name: string;
  /**
   * Its symbol, such as ♠ or ★, if it has one.
   */
  symbol: string | null;
}

/**
 * A card, and how many of it the deck has.
 */
export interface CardInfo {
  /**
   * The card as Soroi writes it.
   */
  name: string;
  /**
   * Its rank's place in `ranks`. A joker or an odd card has none.
   */
  rank: number | null;
  /**
   * Its suit's place in `suits`. A joker or an odd card has none.
   */
  suit: number | null;
  /**
   * How many the deck has.
   */
  copies: number;
  /**
   * Whether it is wild.
   */
  wild: boolean;
  /**
   * Its name for people: that of its `[[card]]` table, or else `name`.
   */
  label: string;
  /**
   * The places in `ranks` of those that it may stand for.
   */
  ranks: number[];
  /**
   * The places in `suits` of those that it may stand for.
   */
  suits: number[];
}

/**
 * A kind on the ladder.
 */
export interface KindInfo {
  /**
   * The kind's id.
   */
  id: string;
  /**
   * Its name.
   */
  name: string;
  /**
   * What it pays for a stake of one, where the rules say.
   */
  pay: number | null;
  /**
   * What a play of it starts from, where the rules give points.
   */
  points?: KindPoints | null;
  /**
   * Its pattern keys, spelled out even if it is built in.
   */
  pattern: {
    [k: string]: unknown;
  };
  /**
   * Cards that make it. There are none if no deal contains it.
   */
  example: string[] | null;
  /**
   * What it takes, in a sentence.
   */
  meaning: string;
}

/**
 * What a play of some kind starts from.
 */
export interface KindPoints {
  /**
   * The chips, at its level.
   */
  chips: number;
  /**
   * The multiplier, at its level.
   */
  mult: number;
  /**
   * The level, from 1.
   */
  level: number;
}

/**
 * Low hands as a rules file's tables.
 */
export interface UsualLadders {
  /**
   * The `hand` tables of a game in which the lowest hand wins. They go with `game.low`.
   */
  low: {
    [k: string]: unknown;
  }[];
  /**
   * The `low_hand` tables of a split pot.
   */
  low_half: {
    [k: string]: unknown;
  }[];
}

/**
 * A hand that is kept in the rules, but is not on the ladder.
 */
export interface SetAsideInfo {
  /**
   * The hand's id.
   */
  id: string;
  /**
   * Its name.
   */
  name: string;
  /**
   * Why it does not fit.
   */
  reason: string;
}

/**
 * Something to pick from a list.
 */
export interface Named {
  /**
   * The id that requests and files use.
   */
  id: string;
  /**
   * The name for people.
   */
  name: string;
}

/**
 * A `[[bonus]]` table.
 */
export interface BonusInfo {
  /**
   * The id that `bonus` takes.
   */
  id: string;
  /**
   * Its name.
   */
  name: string;
  /**
   * What it does, in a sentence or two.
   */
  meaning: string;
  /**
   * The marks that it is for.
   */
  marks: string[];
  /**
   * Whether it is on without being named.
   */
  active: boolean;
  /**
   * How many times it is on.
   */
  times_on: number;
}

/**
 * A round as one seat sees it.
 */
export interface RoundReport {
  /**
   * The seed that gives this round. Whoever has it can work out every card.
   */
  seed: Digits;
  /**
   * What the round is waiting for.
   */
  phase: RoundPhase;
  /**
   * The seat that is to exchange, if one is.
   */
  turn: number | null;
  /**
   * The most cards that this seat may exchange at each draw that it has yet to make. `hold` takes the list as
   * `discard_limits`, with its length as `draws`.
   */
  draws_left: number[];
  /**
   * How many cards are in the stock.
   */
  stock: number;
  /**
   * The shared cards.
   */
  board: string[];
  /**
   * The cards that this seat knows it cannot draw, as `reach` and `hold` take them.
   */
  dead: string[];
  /**
   * What this seat can see of each seat.
   */
  seats: RoundSeat[];
  /**
   * The result, once the round is over.
   */
  showdown: ShowdownReport | null;
  /**
   * The dealer's pity, if it has any.
   */
  pity?: PityReport | null;
  /**
   * With `record`: the actions so far, each computer's as the exchange that it made. They replay in any later release.
   */
  record?: RoundAction[] | null;
}

/**
 * What a round is waiting for.
 */
export type RoundPhase = "deal" | "exchange" | "showdown" | "over";

/**
 * One player. Until the showdown, `cards`, `drawn` and `hand` are null to every other seat.
 */
export interface RoundSeat {
  /**
   * The player's own cards. A card that was drawn lies where the discard did.
   */
  cards: string[] | null;
  /**
   * Those of them that came in the last exchange.
   */
  drawn: string[] | null;
  /**
   * The best hand among them and the board.
   */
  hand: HandReport | null;
  /**
   * How many cards the player exchanged at their last turn, once they have had one.
   */
  exchanged: number | null;
  /**
   * The same for each of their turns so far.
   */
  exchanges: number[];
  /**
   * Whether the computer stood pat here because it could not work out the best hold.
   */
  unadvised: boolean;
  /**
   * Under pity: how many of the player's deals in a row have missed its aim, this one included. It is hidden with the cards.
   */
  misses?: number | null;
}

/**
 * The odds of each deck in a family.
 */
export interface SweepReport {
  /**
   * What was varied, in the order given.
   */
  varied: SweepSetting[];
  /**
   * A row for each deck, the first setting changing slowest.
   */
  rows: SweepRow[];
  /**
   * Each place where one step of a setting makes two kinds change places by rarity.
   */
  swaps: SweepSwap[];
  /**
   * What the kinds are ordered by.
   */
  by: CountBy;
}

/**
 * A setting that was varied.
 */
export interface SweepSetting {
  /**
   * Its name, such as `suits`.
   */
  name: string;
  /**
   * The values that it took.
   */
  values: number[];
}

/**
 * One deck: its odds, or else its `error`.
 */
export interface SweepRow {
  /**
   * The value of each varied setting, by name.
   */
  settings: {
    [k: string]: number;
  };
  /**
   * The number of deals.
   */
  total?: Digits | null;
  /**
   * A row for each kind that some deal contains, in the order of the ladder.
   */
  hands?: OddsRow[] | null;
  /**
   * The ids of those kinds, as ranking by rarity orders them.
   */
  order?: string[] | null;
  /**
   * For each of those, the chance that it is ranked by: that of scoring as it once the ladder is in this order,
   * or else that of containing it.
   */
  order_probabilities?: number[] | null;
  /**
   * With `fractions`: the same in lowest terms.
   */
  order_fractions?: Fraction[] | null;
  /**
   * Each run of neighbours in `order` whose chances are exactly equal.
   */
  ties?: string[][] | null;
  /**
   * Whether some neighbours in `order` are out of order either way round.
   */
  paradox?: boolean | null;
  /**
   * Whether, above `high-card`, no kind in `hands` is scored more often than the one below it.
   */
  consistent?: boolean | null;
  /**
   * The luck of the rules' own dealer, which `hands` follow. The order is always that of a fair deal.
   */
  luck?: number | null;
  /**
   * The same dealer's rates, if it has any.
   */
  rates?: Rate[] | null;
  /**
   * The dealer's pity, if it has any.
   */
  pity?: PityReport | null;
  /**
   * The rules, in brief.
   */
  rules?: RulesSummary | null;
  /**
   * This deck's rules, as a rules file written as JSON.
   */
  file?: {
    [k: string]: unknown;
  } | null;
  /**
   * Why these rules cannot be built or counted.
   */
  error?: ApiError | null;
}

/**
 * Why a request got no answer.
 */
export interface ApiError {
  /**
   * The broad cause.
   */
  kind: ApiErrorKind;
  /**
   * What is wrong and how to mend it. It is safe to print.
   */
  message: string;
  /**
   * Every fault in a set of rules. Empty for other kinds of error.
   */
  faults: ApiFault[];
  /**
   * The exact cause, such as `unknown-card`, for a program to match on. It never changes between releases.
   */
  code: string;
}

/**
 * The broad cause of an error.
 */
export type ApiErrorKind = "input" | "rules" | "over-budget" | "unsupported" | "cancelled";

/**
 * One thing that is wrong with a set of rules, and where.
 */
export interface ApiFault {
  /**
   * The key at fault, such as `deck.suits` or `hand[2].groups`. Empty for a fault of syntax.
   */
  key: string;
  /**
   * The line in the rules file, from 1, if the value came from TOML.
   */
  line: number | null;
  /**
   * The column in that line, in characters from 1.
   */
  column: number | null;
  /**
   * What is wrong, without the place.
   */
  message: string;
}

/**
 * Two kinds that change places between two decks that are one step apart.
 */
export interface SweepSwap {
  /**
   * The id of the kind that is the higher after the step.
   */
  rises: string;
  /**
   * The id of the kind that it passes.
   */
  falls: string;
  /**
   * The name of the setting that changes.
   */
  setting: string;
  /**
   * The place in `rows` of the deck before the step.
   */
  from: number;
  /**
   * The place of the deck after it.
   */
  to: number;
}

/**
 * Pay tables for a wanted return.
 */
export interface PriceReport {
  /**
   * The return that was asked for.
   */
  target: number;
  /**
   * The best few, nearest to the target first. There is at least one.
   */
  tables: PriceTable[];
  /**
   * The ids of the kinds whose pays were varied, strongest first. Empty for a table from nothing.
   */
  varied: string[];
  /**
   * Whether every table was weighed or ruled out, so that none is nearer.
   */
  exhaustive: boolean;
  /**
   * Whether the target is missed even with every varied row as high as it can go.
   */
  out_of_reach: boolean;
  /**
   * The rules, in brief.
   */
  rules: RulesSummary;
  /**
   * How many coins the pays are for.
   */
  bet: number;
  /**
   * The dealer's luck; 0 is fair.
   */
  luck: number;
  /**
   * The dealer's rates, if it has any.
   */
  rates?: Rate[] | null;
  /**
   * Sentences that a reader of the figures should see.
   */
  notes: string[];
}

/**
 * One table of pays, and what it returns under best play.
 */
export interface PriceTable {
  /**
   * The mean pay for a stake of one.
   */
  return: number;
  /**
   * The variance of that pay.
   */
  variance: number;
  /**
   * A row for each kind that some deal contains, strongest first.
   */
  hands: PaybackRow[];
}

/**
 * How many games in a row go. A result is the credits at the end, less those at the start.
 */
export interface SessionReport {
  /**
   * How many games are played, unless the credits run out.
   */
  games: number;
  /**
   * Whether every figure is exact. If not, there is `sampled`.
   */
  exact: boolean;
  /**
   * With pays: what one game pays for its stake, in the long run.
   */
  return?: number | null;
  /**
   * With pays: the mean result.
   */
  mean?: number | null;
  /**
   * With pays: the chance of ending above the start.
   */
  ahead?: number | null;
  /**
   * The bankroll that was given, or else the safe one.
   */
  bankroll?: number | null;
  /**
   * The chance of falling under one credit from that.
   */
  ruin?: number | null;
  /**
   * The risk that was asked about.
   */
  risk?: number | null;
  /**
   * The least whole bankroll that goes broke with no more than that chance.
   */
  safe_bankroll?: number | null;
  /**
   * With pays: the results at 1, 5, 25, 50, 75, 95 and 99 sessions in a hundred.
   */
  percentiles: ResultPercentile[];
  /**
   * With pays: every result, in bands of one width from the lowest, for a chart.
   */
  spread: ResultBand[];
  /**
   * How the aim comes, if there is one.
   */
  aim?: SessionAim | null;
  /**
   * How far off the figures may be, where one game is known only from a sample.
   */
  sampled?: SessionSample | null;
  /**
   * The rules, in brief.
   */
  rules: RulesSummary;
  /**
   * The most cards that may be exchanged at each draw.
   */
  discard_limits: number[];
  /**
   * The dealer's luck; 0 is fair.
   */
  luck: number;
  /**
   * The dealer's rates, if it has any.
   */
  rates?: Rate[] | null;
  /**
   * The dealer's pity, if it has any.
   */
  pity?: PityReport | null;
  /**
   * Sentences that a reader of the figures should see.
   */
  notes: string[];
}

/**
 * A result that some share of sessions do not pass.
 */
export interface ResultPercentile {
  /**
   * That share, in a hundred.
   */
  percent: number;
  /**
   * The least such result.
   */
  result: number;
}

/**
 * Some neighbouring results.
 */
export interface ResultBand {
  /**
   * The lowest of them, or null if the band takes all that are lower.
   */
  from: number | null;
  /**
   * The highest, or null if it takes all that are higher.
   */
  to: number | null;
  /**
   * The chance of ending with one of them.
   */
  probability: number;
}

/**
 * How an aim comes in a session. A drought is the longest run of games without it, were all the games played.
 */
export interface SessionAim {
  /**
   * The aim, as a request takes it.
   */
  id: string;
  /**
   * The same in words.
   */
  name: string;
  /**
   * Its chance in one game, in the long run.
   */
  probability: number;
  /**
   * The chance of meeting it before the games or the credits run out.
   */
  at_least_once: number;
  /**
   * The least length that the drought stays within half the time.
   */
  drought_median: number;
  /**
   * The same for 95% of the time.
   */
  drought_95: number;
  /**
   * Evenly spaced lengths of drought, for a chart.
   */
  droughts: DroughtRow[];
}

/**
 * One length of drought.
 */
export interface DroughtRow {
  /**
   * The length, in games.
   */
  length: number;
  /**
   * The chance that the drought is no longer.
   */
  probability: number;
}

/**
 * The sample that a session rests on, and a 95% margin for each figure. One that the report lacks has 0.
 */
export interface SessionSample {
  /**
   * The number of games in it.
   */
  trials: Digits;
  /**
   * The seed that gives them.
   */
  seed: Digits;
  /**
   * The margin of `mean`.
   */
  mean: number;
  /**
   * That of `ahead`.
   */
  ahead: number;
  /**
   * That of `ruin`.
   */
  ruin: number;
  /**
   * That of the aim's `probability`.
   */
  probability: number;
  /**
   * That of the aim's `at_least_once`.
   */
  at_least_once: number;
}

/**
 * A strategy card. The player takes the first line that any part of the hand fits.
 */
export interface StrategyReport {
  /**
   * With `cards`: the line that applies, from 1.
   */
  line?: number | null;
  /**
   * Its words.
   */
  text?: string | null;
  /**
   * The cards that it keeps.
   */
  keep?: string[] | null;
  /**
   * How the request's `keep`, or else the card's, compares with best play.
   */
  grade?: HoldGrade | null;
  /**
   * The lines. The last keeps as little as the rules allow.
   */
  lines: StrategyRow[];
  /**
   * The mean pay for a stake of one, exactly, to a player who follows the card to the letter.
   */
  return: number;
  /**
   * The same under best play.
   */
  best_return: number;
  /**
   * The few hands on which the card loses most, the worst first.
   */
  slips: StrategySlip[];
  /**
   * The rules, in brief.
   */
  rules: RulesSummary;
  /**
   * The dealer's luck; 0 is fair.
   */
  luck: number;
  /**
   * The dealer's rates, if it has any.
   */
  rates?: Rate[] | null;
  /**
   * How to read the card: which part to keep when several fit a line, and what its words mean.
   */
  notes: string[];
}

/**
 * One line of a strategy card.
 */
export interface StrategyRow {
  /**
   * Its number, from 1.
   */
  line: number;
  /**
   * The cards to keep, in a player's words.
   */
  text: string;
  /**
   * A hand that goes by it, with the cards to keep first. It is empty for a last line that no hand reaches.
   */
  example: string[];
  /**
   * Those cards.
   */
  keep: string[];
  /**
   * The chance that a deal goes by it.
   */
  probability: number;
}

/**
 * A hand on which a card does worse than best play.
 */
export interface StrategySlip {
  /**
   * The hand.
   */
  cards: string[];
  /**
   * The line that applies, from 1.
   */
  line: number;
  /**
   * What that keeps.
   */
  keep: string[];
  /**
   * What best play keeps.
   */
  best_keep: string[];
  /**
   * How much less the card's hold pays on average, for a stake of one.
   */
  cost: number;
}

/**
 * The best plays of a hand.
 */
export interface PointsReport {
  /**
   * The plays, best first. One that only adds idle cards to another is left out.
   */
  plays: PlayReport[];
  /**
   * The hand.
   */
  cards: string[];
  /**
   * The names of the bonuses that were switched on by name.
   */
  bonuses: string[];
  /**
   * The rules, in brief.
   */
  rules: RulesSummary;
  /**
   * Sentences that a reader of the figures should see.
   */
  notes: string[];
}

/**
 * Some cards that are played for points.
 */
export interface PlayReport {
  /**
   * The cards played, in the order in which to lay them. Those that score come first.
   */
  cards: string[];
  /**
   * The id of the kind that they score as.
   */
  hand: string;
  /**
   * Its name.
   */
  name: string;
  /**
   * Chips times the multiplier, rounded down.
   */
  points: number;
  /**
   * The chips in the end.
   */
  chips: number;
  /**
   * The multiplier in the end.
   */
  mult: number;
  /**
   * The kind's level.
   */
  level: number;
  /**
   * Whether the points are at most 2^53. Past that only their first 13 digits or so are right.
   */
  exact: boolean;
  /**
   * The cards that score.
   */
  scored: string[];
  /**
   * The cards held, in the order in which to hold them.
   */
  held: string[];
  /**
   * The arithmetic, from the kind to the last bonus.
   */
  steps: PlayStep[];
}

/**
 * One line of a play's arithmetic. It adds chips, adds to the multiplier, and then multiplies that.
 */
export interface PlayStep {
  /**
   * What acts.
   */
  by: StepBy;
  /**
   * The card, if one acts.
   */
  card?: string | null;
  /**
   * Its place in the play's `cards`, or in `held`.
   */
  place?: number | null;
  /**
   * The id of the bonus, if one acts.
   */
  bonus?: string | null;
  /**
   * The name of the kind or the bonus. It is empty for a card's own chips.
   */
  name: string;
  /**
   * How many times the card has acted before.
   */
  again: number;
  /**
   * 1, or more where a card's many repeats stand as one step. That has only totals.
   */
  acts: number;
  /**
   * The chips added.
   */
  add_chips: number;
  /**
   * What is added to the multiplier.
   */
  add_mult: number;
  /**
   * What the multiplier is multiplied by.
   */
  times: number;
  /**
   * The chips so far.
   */
  chips: number;
  /**
   * The multiplier so far.
   */
  mult: number;
}

/**
 * What acts in a step.
 */
export type StepBy = "hand" | "scored" | "held" | "bonus";

/**
 * What the rest of a round is worth, and how to begin it.
 */
export interface PlanReport {
  /**
   * Whether `value` is exactly that of best play.
   */
  exact: boolean;
  /**
   * The chance of reaching the target or, without one, the mean points.
   */
  value: number;
  /**
   * What `value` measures.
   */
  goal: PlanGoal;
  /**
   * The target, if there is one.
   */
  target: number | null;
  /**
   * How `value` was sampled, unless it is exact.
   */
  sampled?: Sampled | null;
  /**
   * How the rounds were played, if any figure is sampled.
   */
  strategy?: string | null;
  /**
   * For a hand, its moves, best first. A sample has only the few that were best in a first trial.
   */
  moves: PlanMove[];
  /**
   * The chance of each target, when it is played for. With no hand and none given, they are the rules' own, and some
   * round figures from the spread.
   */
  targets: TargetRow[];
  /**
   * With neither a hand nor a target, how a round's points are spread.
   */
  spread?: PointsSpread | null;
  /**
   * The plays that are left.
   */
  plays: number;
  /**
   * The most cards that may be thrown at each discard that is left.
   */
  discard_limits: number[];
  /**
   * The names of the bonuses that were switched on by name.
   */
  bonuses: string[];
  /**
   * The same round under the other rules.
   */
  vs?: PlanReport | null;
  /**
   * The rules, in brief.
   */
  rules: RulesSummary;
  /**
   * The cards that were given.
   */
  known: Known;
  /**
   * Sentences that a reader of the figures should see.
   */
  notes: string[];
}

/**
 * What a plan plays for.
 */
export type PlanGoal = "target" | "points";

/**
 * A move, and what the round is then worth.
 */
export interface PlanMove {
  /**
   * What it does.
   */
  action: MoveKind;
  /**
   * The cards that leave the hand. Those of a play are in the order in which to lay them.
   */
  cards: string[];
  /**
   * Those that stay.
   */
  keep: string[];
  /**
   * The chance of the target, or the mean points with its own.
   */
  value: number;
  /**
   * What it gives up against the best move.
   */
  loss: number;
  /**
   * For a play, the id of its kind.
   */
  hand?: string | null;
  /**
   * Its name.
   */
  name?: string | null;
  /**
   * The play's own points.
   */
  points?: number | null;
  /**
   * How `value` was sampled, unless it is exact.
   */
  sampled?: Sampled | null;
}

/**
 * The chance of one target.
 */
export interface TargetRow {
  /**
   * The points.
   */
  target: number;
  /**
   * The chance of reaching them.
   */
  value: number;
  /**
   * Whether it is exactly that of best play.
   */
  exact: boolean;
  /**
   * How it was sampled, unless it is exact.
   */
  sampled?: Sampled | null;
}

/**
 * The points of a sample of rounds, each played for the most points on average.
 */
export interface PointsSpread {
  /**
   * The number of rounds.
   */
  games: number;
  /**
   * The seed that gives them.
   */
  seed: Digits;
  /**
   * A 95% margin for the share of any one bar.
   */
  margin: number;
  /**
   * Their mean points.
   */
  mean: number;
  /**
   * The fewest.
   */
  least: number;
  /**
   * The most.
   */
  most: number;
  /**
   * The points that a twentieth of the rounds stay within, a quarter, and so on.
   */
  quantiles: PointsQuantile[];
  /**
   * The rounds by their points, from the fewest.
   */
  bars: PointsBar[];
}

/**
 * The points that some share of the rounds stay within.
 */
export interface PointsQuantile {
  /**
   * The share.
   */
  share: number;
  /**
   * The points.
   */
  points: number;
}

/**
 * The rounds whose points lie between two figures.
 */
export interface PointsBar {
  /**
   * The fewest points. The first bar starts at the least of all.
   */
  from: number;
  /**
   * The most. The last bar ends at the most of all.
   */
  to: number;
  /**
   * Their share of the rounds.
   */
  probability: number;
}

/**
 * A round of plays, as its player sees it.
 */
export interface PointsRoundReport {
  /**
   * The seed that gives this round. Whoever has it can work out every card.
   */
  seed: Digits;
  /**
   * Whether it goes on, and how it ended.
   */
  phase: PointsRoundPhase;
  /**
   * The cards held. One that was drawn lies where the one that it replaced did.
   */
  hand: string[];
  /**
   * Those of them that came last.
   */
  drawn: string[];
  /**
   * How many cards are in the stock.
   */
  stock: number;
  /**
   * The cards that are gone, as `plan` takes them.
   */
  dead: string[];
  /**
   * How many plays are left. `plan` takes this as `plays`.
   */
  plays_left: number;
  /**
   * The most cards that may be thrown at each discard that is left. `plan` takes the list as `discard_limits`, with its
   * length as `draws`.
   */
  discards_left: number[];
  /**
   * The points so far.
   */
  points: number;
  /**
   * The target, if there is one.
   */
  target: number | null;
  /**
   * The points that it still needs.
   */
  needed: number | null;
  /**
   * The plays so far.
   */
  history: PlayReport[];
}

/**
 * Where a round of plays stands.
 */
export type PointsRoundPhase = "turn" | "won" | "lost" | "over";
