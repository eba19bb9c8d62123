// The game from round to round: its rules, its switches and its score.
import { Deck } from "../cards/deck.js";
import { Latest } from "../latest.js";
import { showLink } from "../link.js";
import { redraw } from "../redraw.js";
import { newSeed } from "../seed.js";
import { settings } from "../storage.js";
import { Hints } from "./hints.js";
import { Round } from "./round.js";
import { record, tally, useTally } from "./tally.js";

/**
 * @import { Link, Mode } from "../link.js"
 * @import { OddsReport, Rules, RulesReport } from "../reports.js"
 * @typedef {{ rules: Rules, mode: Mode, luck: number, exchange: boolean, tiebreak?: string }} Options
 */

class Game {
  /** @type {Options} */
  options = { rules: "standard", mode: "computer", luck: 0, exchange: true };
  loading = new Latest();
  #translating = new Latest();
  /** @type {{ report: RulesReport, deck: Deck, round: Round } | null} */
  table = null;
  hints = new Hints();
  counting = new Latest();
  /** @type {OddsReport | null} The chances of a deal from the full deck. */
  dealOdds = null;
  /** A replayed round changes neither the score nor the credits. */
  isReplay = false;
  wasReshuffled = false;
  /** The bet on this round, which is fixed once the cards are out. */
  stake = 1;

  /** @param {Link} link */
  open({ rules, mode = "computer", luck = 0, exchange = true, tiebreak, seed = newSeed(), dead = [] }) {
    this.close();
    this.options = { rules, mode, luck, exchange, tiebreak };
    return this.#load(seed, mode === "solo" ? dead : []);
  }

  close() {
    this.#work.forEach((work) => work?.cancel());
    this.hints.follow(null);
    this.table = null;
  }

  get #work() {
    return [
      this.loading,
      this.#translating,
      this.counting,
      this.hints.reaching,
      this.hints.holding,
      this.table?.round.work,
    ];
  }

  get isBusy() {
    return this.#work.some((work) => work?.isBusy);
  }

  /** Changes a switch, which starts a new round. @param {Partial<Options>} changes */
  change(changes) {
    const isSameDeck = !changes.rules && !changes.mode;
    const dead = isSameDeck ? this.#deadAfter() : [];
    this.options = { ...this.options, ...changes };
    // Back then returns to the rules before, which may exist nowhere else.
    if (changes.rules) showLink({ view: "game", ...this.options }, "pushState");
    return this.#load(newSeed(), dead);
  }

  /** The rules in force, as the fields of a request. */
  get rules() {
    return { rules: this.options.rules, suit_tiebreak: this.options.tiebreak };
  }

  /** @param {string} seed @param {string[]} dead */
  #load(seed, dead) {
    this.table?.round.work.cancel();
    this.dealOdds = null;
    this.counting.run(async (ask) => {
      this.dealOdds = await ask("odds", { ...this.rules, luck: this.options.luck, effort: "quick" });
    });
    return this.loading.run(async (ask) => {
      const report = await ask("rules", this.rules).catch((error) => {
        if (error.kind) this.table = null;
        throw error;
      });
      useTally(JSON.stringify([this.options.mode, report.file.deck, report.file.hand]));
      this.#begin(report, seed, dead, seed === tally.lastSeed);
    });
  }

  /** Asks again for whatever the engine put into words. */
  translate() {
    const { table } = this;
    if (!table) return;
    this.#translating.run(async (ask) => {
      table.report = await ask("rules", this.rules);
      table.deck = new Deck(table.report);
      await table.round.translate(ask);
    });
  }

  /** @param {RulesReport} report @param {string} seed @param {string[]} dead @param {boolean} isReplay */
  async #begin(report, seed, dead, isReplay) {
    const { mode, luck, exchange } = this.options;
    const seats = mode === "solo" || mode === "video" ? 1 : 2;
    const discards = exchange ? report.max_discards : 0;
    this.wasReshuffled = dead.length > 0 && report.deck_size - dead.length < report.deal + discards;
    const request = { ...this.rules, seed, seats, luck, dead: this.wasReshuffled ? [] : dead };
    const marksHolds = mode === "video" && discards === report.deal;
    const round = new Round({
      request,
      people: mode === "friend" ? 2 : 1,
      discards,
      marksHolds,
      onEnd: () => this.#settle(),
    });
    this.table?.round.work.cancel();
    this.table = { report, deck: new Deck(report), round };
    this.isReplay = isReplay;
    this.stake = tally.bet;
    showLink({ view: "game", ...this.options, seed, dead: request.dead });
    await round.prepare();
    if (settings.quick && !this.isBroke) round.hurry();
  }

  /** What the last hand paid, in credits. */
  get winnings() {
    const id = this.table?.round.ending?.seats[0].hand?.hand;
    return this.stake * (this.table?.report.hands.find((kind) => kind.id === id)?.pay ?? 0);
  }

  get isBroke() {
    return (
      this.options.mode === "video" && !this.isReplay && tally.credits < this.stake && this.table?.round.dealt === 0
    );
  }

  #settle() {
    const ending = this.table?.round.ending;
    if (!ending?.showdown || this.isReplay) return;
    record(ending.seed, ending.showdown.winners, this.options.mode === "video" ? this.winnings - this.stake : 0);
  }

  /** The cards that a solo deck lacks once this round is put away. */
  #deadAfter() {
    const round = this.table?.round;
    if (!round || this.options.mode !== "solo") return [];
    return round.dealt === 0 ? round.plan.request.dead : [...round.view.dead, ...round.hand, ...round.board];
  }

  /** The one thing to do next. */
  async advance() {
    if (!this.table || this.loading.isBusy || this.isBroke) return;
    const { report, round } = this.table;
    if (round.isOver) return this.#begin(report, newSeed(), this.#deadAfter(), false);
    await round.advance();
    if (settings.quick && round.ending) round.hurry();
  }

  hurry() {
    if (!this.isBroke) this.table?.round.hurry();
  }

  /** Deals a seed again, from the deck that this round began with. @param {string} seed */
  replay(seed) {
    if (this.table) this.#begin(this.table.report, seed, this.table.round.plan.request.dead, true);
    redraw();
  }

  reshuffle() {
    if (this.table) this.#begin(this.table.report, newSeed(), [], false);
    this.wasReshuffled = true;
  }
}

export const game = new Game();
