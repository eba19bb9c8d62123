// One game under one set of rules, from round to round. Its ledger has every move before the page shows it.
import { Deck } from "../cards/deck.js";
import { newSeed } from "../seed.js";
import { settings } from "../storage.js";
import { Round, UNDEALT, isUnderWay } from "./round.js";
import { BY_THE_RULES, areAlike, departures, limitsOf } from "./switches.js";

/**
 * @import { Link, Mode } from "../link.js"
 * @import { Rules, RulesReport } from "../types.js"
 * @import { Ledger } from "./ledger.js"
 * @import { Plan, Saved } from "./round.js"
 * @import { Switches } from "./switches.js"
 * @typedef {{ rules: Rules, mode: Mode, report: RulesReport, ledger: Ledger }} Setting
 */

/** @param {Setting} setting @param {Omit<Plan, "stake">} plan @returns {Saved} */
function undealt({ mode, report, ledger }, plan) {
  const limits = limitsOf(report, plan);
  const mostNeeded = limits.reduce((sum, limit) => sum + limit, report.deal);
  const isRunDown = report.deck_size - plan.dead.length < mostNeeded;
  const stake = mode === "video" ? ledger.kept.bet : 0;
  return { plan: { ...plan, stake, draws: limits.length, dead: isRunDown ? [] : plan.dead }, progress: UNDEALT };
}

/** The player's own switches for a game. @param {Setting} setting */
const ownSwitches = ({ report, ledger }) => departures(report, ledger.kept.switches ?? BY_THE_RULES);

/** @param {Setting} setting @param {string[]} dead */
export const freshRound = (setting, dead = []) =>
  undealt(setting, {
    ...ownSwitches(setting),
    seed: newSeed(),
    dead,
    isScored: true,
    misses: setting.ledger.kept.misses ?? undefined,
  });

/** A round under way is played out, and never dealt again. @param {Ledger} ledger @param {string} seed */
const begunWith = ({ kept }, seed) =>
  [kept.round, ...kept.waiting].find((saved) => saved?.plan.seed === seed && isUnderWay(saved));

/** The round that a link names. @param {Setting} setting @param {Link} link @returns {Saved} */
export function linkedRound(setting, { seed: named, luck, rate, exchange = true, tiebreak, dead = [], misses }) {
  const { mode, report, ledger } = setting;
  const { round, dealtSeeds } = ledger.kept;
  const seed = named ?? newSeed();
  const deal = { ...departures(report, { luck, rate, exchange, tiebreak }), seed, dead: mode === "solo" ? dead : [] };
  const isLike = (/** @type {Plan} */ plan) =>
    (named ?? plan.seed) === plan.seed && String(plan.dead) === String(deal.dead) && areAlike(report, plan, deal);
  if (round && isLike(round.plan)) return round;
  return (
    begunWith(ledger, seed) ??
    undealt(setting, { ...deal, misses, isScored: !dealtSeeds.includes(seed), isLinked: true })
  );
}

export class Table {
  #onEnd;

  /** @param {Setting} setting @param {Saved} saved @param {() => void} onEnd */
  constructor({ rules, mode, report, ledger }, saved, onEnd) {
    this.#onEnd = onEnd;
    this.rules = rules;
    this.mode = mode;
    this.report = report;
    this.ledger = ledger;
    this.deck = new Deck(report);
    this.decks = { high: this.deck, low: new Deck(report, "low") };
    this.round = new Round(this, saved, (before) => this.#record(before));
    this.wasReshuffled = false;
    /** Those on show: the player's own, or a link's until the player sets one. */
    this.switches = saved.plan.isLinked ? this.round.switches : ownSwitches(this);
  }

  /** Makes this the ledger's round. One that a link or a seed interrupts waits for its turn. */
  enter() {
    const { round, waiting, used } = this.ledger.kept;
    const { plan, progress } = this.round;
    // A round that is only resumed writes nothing, or two tabs would wake each other for ever.
    if (round?.plan === plan) return;
    const isFresh = plan.isScored && !plan.isLinked && progress.dealt === 0;
    const begun = [...waiting, ...(round && !isFresh && isUnderWay(round) ? [round] : [])];
    this.wasReshuffled = isFresh && plan.dead.length === 0 && Boolean(used?.length);
    this.ledger.save({ waiting: begun.filter((saved) => saved.plan.seed !== plan.seed) });
    this.#save();
  }

  /** Sets some of the player's own switches, for the rounds to come. @param {Partial<Switches>} changes */
  change(changes) {
    this.switches = departures(this.report, { ...ownSwitches(this), ...changes });
    this.ledger.save({ switches: this.switches });
  }

  /** Whether the next round has other switches than this one. */
  get willSwitch() {
    return !areAlike(this.report, ownSwitches(this), this.round.plan);
  }

  /** The round to follow this one. */
  next() {
    const { waiting, used } = this.ledger.kept;
    return waiting.at(-1) ?? freshRound(this, this.mode === "solo" ? (used ?? this.round.used) : []);
  }

  /** A seed dealt again, unscored, from the deck that this round began with. @param {string} seed @returns {Saved} */
  replay(seed) {
    return begunWith(this.ledger, seed) ?? { plan: { ...this.round.plan, seed, isScored: false }, progress: UNDEALT };
  }

  get isBroke() {
    const { plan, progress } = this.round;
    return plan.stake > 0 && plan.isScored && progress.dealt === 0 && this.ledger.kept.credits < plan.stake;
  }

  /** Whether the bet on show is that of a round which has begun, or which is a replay. */
  get isBetFixed() {
    const { plan, progress } = this.round;
    return !progress.isOver && (progress.dealt > 0 || !plan.isScored);
  }

  get bet() {
    return this.round.progress.isOver ? this.ledger.kept.bet : this.round.plan.stake;
  }

  set bet(bet) {
    if (this.isBetFixed || this.round.isWaiting) return;
    if (!this.round.progress.isOver) this.round.plan = { ...this.round.plan, stake: bet };
    this.ledger.save({ bet });
    this.#save();
  }

  /** What the hand pays, in credits. */
  get winnings() {
    const id = this.round.seat(0).hand?.hand;
    return this.round.plan.stake * (this.report.hands.find((kind) => kind.id === id)?.pay ?? 0);
  }

  /** @param {Saved["progress"]} before */
  #record(before) {
    const { plan, progress, leaders } = this.round;
    if (before.dealt === 0) this.ledger.noteDeal(plan.seed, plan.isScored ? plan.stake : 0);
    if (progress.isOver && !before.isOver && plan.isScored) this.ledger.noteEnd(leaders, this.winnings);
    if (progress.isOver && plan.isScored && !plan.isLinked && this.round.misses)
      this.ledger.save({ misses: this.round.misses });
    const hold =
      this.mode === "video" && settings.trainer && progress.exchanges !== before.exchanges && this.round.lastHold;
    if (hold) this.ledger.noteHold({ hold, seed: plan.seed, stake: plan.stake, isScored: plan.isScored });
    this.#save();
    if (progress.isOver) this.#onEnd();
  }

  #save() {
    const { plan, progress, used } = this.round;
    const isOwnDeck = this.mode === "solo" && plan.isScored && !plan.isLinked;
    this.ledger.save({ round: { plan, progress }, ...(isOwnDeck && { used }) });
  }
}
