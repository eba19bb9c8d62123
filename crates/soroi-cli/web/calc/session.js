// The calculator's desk, and the answers that follow it. The address holds its spot.
//
// Only the engine can read typed text, and the user need not wait for it. So the moves from that text on are kept in
// line and shown at once, and when the reading comes they are made again on top of it.
import { Answer } from "../answer.js";
import { Deck } from "../cards/deck.js";
import { causesOf, passingCause } from "../failure.js";
import { Latest } from "../latest.js";
import { showLink, writeLink } from "../link.js";
import { askRules } from "../presets.js";
import { redraw } from "../redraw.js";
import { SAMPLE_SEED } from "../seed.js";
import { tapEnded } from "../taps.js";
import { Desk } from "./desk.js";
import { recastable } from "./dress.js";
import { Draws } from "./draws.js";
import { saveDesk, savedDesk, startingAt } from "./saved.js";
import { Scoring } from "./scoring.js";
import { EMPTY, cardsIn, carriedOver, isBare, isRange } from "./spot.js";

/**
 * @import { Ask } from "../latest.js"
 * @import { Failure, Rules } from "../types.js"
 * @import { Loaded, Move, MoveName, Reading } from "./desk.js"
 * @import { Saved } from "./saved.js"
 * @import { Pile, Spot } from "./spot.js"
 */

// Or the panels would collapse for a moment at each pick.
const LINGERS = { lingers: true };

/** @param {Move | undefined} move */
const isUnread = (move) => move?.[0] === "type" && !move[3];

/** @param {Ask} ask @param {Loaded} loaded @param {Move} typing @returns {Promise<Reading>} */
async function read(ask, { rules, report }, [, pile, text]) {
  if (!text.trim()) return { cards: [] };
  const refuse = (/** @type {Failure} */ failure) =>
    !failure.faults || passingCause(failure) ? Promise.reject(failure) : { problem: causesOf(failure)[0] };
  const add = report.has_points && pile === 0 ? recastable(report) : undefined;
  return ask("read-cards", { rules, add, text, may_be_range: typeof pile === "number" }).then(
    ({ cards }) => ({ cards }),
    refuse,
  );
}

class Calculator {
  /** @type {Rules} */
  rules = "standard";
  loading = new Latest();
  /** @type {Loaded | null} */
  loaded = null;

  /** @type {Desk | null} The desk before the moves that wait. */
  #settled = null;
  /** @type {Move[]} The first is text that has not been read. */
  #waiting = [];
  /** @type {Desk | null} The desk after them. */
  #shown = null;
  reading = new Latest();

  hand = new Answer("eval", LINGERS);
  reach = new Answer("reach", LINGERS);
  draws = new Draws();
  scoring = new Scoring();
  equity = new Answer("equity", LINGERS);
  /** The same by starting hand and by next card, which takes longer. */
  study = new Answer("equity", LINGERS);
  /** The hands of the range that the grid shows. */
  typedRange = new Answer("read-cards");

  /** Only the views of loaded rules ask for it. */
  get desk() {
    return /** @type {Desk} */ (this.#shown);
  }

  get spot() {
    return this.#shown?.spot ?? EMPTY;
  }

  get report() {
    return this.loaded?.report;
  }

  /** A link without a spot returns to the last one under its rules. So does Undo, from another. @param {Rules} rules @param {Spot} [spot] */
  open(rules, spot) {
    this.loaded = null;
    this.#load(rules, (loaded) => {
      const saved = savedDesk(rules);
      const linkTo = (/** @type {Spot} */ spot) => writeLink({ view: "calc", rules, spot });
      const isSaved = !spot || linkTo(spot) === linkTo(saved.spot);
      this.#sit(loaded, isSaved ? saved : startingAt(spot, isBare(saved.spot) ? [] : [saved.spot]));
    });
  }

  close() {
    [this.loading, this.reading].forEach((work) => work.cancel());
    this.#settled = this.#shown = null;
    this.#waiting = [];
    this.typedRange.follow(null);
    this.#forgetAnswers();
  }

  translate() {
    if (this.loading.isBusy || this.loading.failure) return this.loading.retry();
    this.#load(this.rules, (loaded) => {
      this.#sit(loaded, { desk: { ...this.#settled }, waiting: this.#waiting });
      this.desk.typed.forEach(({ pile, text }) => this.type(pile, text));
      this.do("enter");
    });
  }

  /** Rules that have no spot of their own take what they can of this one. @param {Rules} rules */
  changeRules(rules) {
    const from = this.loaded?.deck;
    this.#load(rules, (loaded) => {
      const [saved, desk] = [savedDesk(rules), new Desk(loaded, {})];
      const carried =
        from &&
        isBare(saved.spot) &&
        carriedOver(
          loaded.report.has_points ? { ...this.spot, players: this.spot.players.slice(0, 1) } : this.spot,
          from,
          loaded.deck,
          (pile) => desk.roomIn(pile),
        );
      this.#sit(loaded, carried ? startingAt(carried) : saved, "pushState");
    });
  }

  /** @template {MoveName} Name @param {Name} name @param {Parameters<Desk[Name]>} parts */
  do(name, ...parts) {
    this.#waiting.push([name, ...parts]);
    this.#show();
    this.#readOn();
  }

  /** Follows each key. The text is read once any other move comes after it. @param {Pile} pile @param {string} text */
  type(pile, text) {
    const last = this.#waiting.at(-1);
    if (isUnread(last) && last?.[1] === pile) this.#waiting.pop();
    this.do("type", pile, text);
  }

  /** Enters what is being typed, and waits until it is read. */
  async finishTyping() {
    if (this.#waiting.length > 0) this.do("enter");
    await this.reading.finished();
  }

  /** Asks whatever the spot has enough cards for. */
  follow() {
    const { spot, rules, loaded } = this;
    if (!loaded || this.loading.isBusy || this.loading.failure) return this.#forgetAnswers();
    const { deck, report } = loaded;
    if (report.has_points) {
      [this.hand, this.reach, this.equity, this.study].forEach((answer) => answer.follow(null));
      this.draws.forget();
      return this.scoring.follow(spot, loaded);
    }
    const { board, dead, side } = spot;
    const [cards, ...others] = spot.players.map((_, seat) => cardsIn(spot, seat, deck));
    const isWhole = cards.length === this.desk.roomIn(0);
    const known = { rules, cards, board, dead: [...dead, ...others.flat()], side };
    const canChange = report.max_discards > 0 || board.length < report.board;
    this.hand.follow(
      cards.length > 0 && (!report.use_hole || (isWhole && board.length + report.use_hole >= report.score))
        ? { rules, cards, board }
        : null,
    );
    this.reach.follow(isWhole && canChange ? known : null);
    this.draws.follow(spot, loaded);

    const { choices, greedySeat } = this.draws;
    const ranges = spot.players.map((text, seat) => (choices[seat]?.keep.join(" ") ?? text) || "random");
    const gone = [...dead, ...choices.flatMap((choice) => choice?.discard ?? [])];
    const isReady = others.length > 0 && this.shortSeat < 0 && greedySeat < 0 && !choices.includes(null);
    const duel = isReady
      ? { rules, ...this.draws.asRules(loaded), ranges, board, dead: gone, fair: true, seed: SAMPLE_SEED }
      : null;
    const hasRange = ranges.some((text) => isRange(text, deck));
    const hasNextCard = board.length > 0 && board.length < report.board;
    this.equity.follow(duel);
    this.study.follow(duel && report.board > 0 && (hasRange || hasNextCard) ? { ...duel, by_hand: true } : null);
  }

  /** The first player whose hand is begun, where only a whole one can meet the board. */
  get shortSeat() {
    const { spot, loaded } = this;
    if (!loaded?.report.board || loaded.report.max_discards > 0) return -1;
    const sizes = spot.players.map((_, seat) => cardsIn(spot, seat, loaded.deck).length);
    return sizes.findIndex((size) => size > 0 && size < this.desk.roomIn(0));
  }

  get isBusy() {
    const answers = [this.typedRange, ...this.#answers, ...this.draws.holds];
    const works = [this.loading, this.reading, ...answers.map(({ work }) => work)];
    return works.some((work) => work.isBusy);
  }

  #forgetAnswers() {
    this.#answers.forEach((answer) => answer.follow(null));
    this.draws.forget();
  }

  get #answers() {
    return [this.hand, this.reach, this.equity, this.study, this.scoring.plays, this.scoring.plan];
  }

  /** @param {Rules} rules @param {(loaded: Loaded) => void} then */
  #load(rules, then) {
    this.rules = rules;
    this.loading.run(async (ask) => {
      await this.finishTyping();
      const report = await askRules(ask, { rules });
      then({ rules, report, deck: new Deck(report), lowDeck: new Deck(report, "low") });
    });
  }

  /** @param {Loaded} loaded @param {Omit<Saved, "spot">} saved @param {"replaceState" | "pushState"} [how] */
  #sit(loaded, { desk, waiting }, how) {
    this.reading.cancel();
    this.loaded = loaded;
    this.#settled = new Desk(loaded, desk);
    this.#waiting = [...waiting, ["enter"]];
    this.#show(how);
    this.#readOn();
  }

  #readOn() {
    const { loaded } = this;
    if (!loaded || this.reading.isBusy || this.#waiting.length < 2) return;
    this.reading.run(async (ask) => {
      while (this.#waiting.length > 1) {
        const [typing] = this.#waiting;
        const reading = await read(ask, loaded, typing);
        await tapEnded();
        if (this.#waiting[0] !== typing) return;
        this.#waiting[0] = [...typing, reading];
        this.#show();
      }
    });
  }

  /** @param {"replaceState" | "pushState"} [how] */
  #show(how) {
    const waiting = this.#waiting;
    if (!this.loaded || !this.#settled) return;
    for (; waiting.length > 0 && !isUnread(waiting[0]); waiting.shift())
      this.#settled = this.#settled.after(waiting[0]);
    const shown = waiting.reduce((desk, move) => desk.after(move), this.#settled);
    const [{ rules }, { spot }] = [this.loaded, shown];
    if (spot.players.length !== this.spot.players.length) this.#forgetAnswers();
    if (spot !== this.#shown?.spot || how) showLink({ view: "calc", rules, spot }, {}, how);
    this.#shown = shown;
    saveDesk(rules, { spot, desk: this.#settled, waiting });
    redraw();
  }
}

export const calc = new Calculator();
