// One round as the player goes through it. The engine deals and judges; this knows only what is face up.
import { Latest } from "../latest.js";
import { redraw } from "../redraw.js";

/**
 * @import { Ask } from "../latest.js"
 * @import { RoundReport, Rules } from "../reports.js"
 * @typedef {"deal" | "turn" | "draw" | "pass" | "board" | "showdown" | "next"} Step
 * @typedef {object} Plan
 * @property {{ rules: Rules, suit_tiebreak?: string, seed: string, seats: number, luck: number, dead: string[] }} request
 * @property {number} people how many seats, from the first, a person plays
 * @property {number} discards the most cards that a seat may exchange
 * @property {boolean} marksHolds whether the player marks cards to keep, as in video poker
 * @property {() => void} onEnd
 */

/** Where some cards lie in a hand, which may hold copies. @param {string[]} cards @param {string[]} hand */
export function placesOf(cards, hand) {
  const rest = [...hand];
  return cards.map((card) => {
    const place = rest.indexOf(card);
    rest[place] = "";
    return place;
  });
}

export class Round {
  work = new Latest();
  /** @type {RoundReport[]} What each person's seat can see. */
  views = [];
  /** @type {RoundReport | null} Known once nobody has a choice left, and shown when the player asks. */
  ending = null;
  /** @type {object[]} */
  #actions = [{ action: "deal" }];
  /** How many seats have their cards. */
  dealt = 0;
  /** @type {Set<number>} */
  faceUp = new Set();
  /** The person who is to look at their cards and choose. */
  turn = 0;
  /** @type {Set<number>} Places in that person's hand. */
  discard = new Set();
  boardShown = 0;
  isOver = false;

  /** @param {Plan} plan */
  constructor(plan) {
    this.plan = plan;
    this.seats = Array.from({ length: plan.request.seats }, (_, seat) => seat);
  }

  /** Asks for the deal, which stays in the stock until the player calls for it. */
  prepare() {
    return this.work.run(async (ask) => {
      const view = await this.#see(ask, this.#actions, 0);
      if (this.plan.discards === 0) {
        await this.#finish(ask, this.#actions);
      } else {
        this.boardShown = view.board.length;
      }
      this.views = [view];
      if (this.plan.marksHolds) this.keepOnly([]);
    });
  }

  /** @param {Ask} ask @param {object[]} actions @param {number} seat */
  #see(ask, actions, seat) {
    return ask("round", { ...this.plan.request, max_discards: this.plan.discards, actions, seat });
  }

  /** @param {Ask} ask @param {object[]} actions all but the showdown */
  async #finish(ask, actions) {
    this.ending = await this.#see(ask, [...actions, { action: "showdown" }], this.turn);
    this.#actions = actions;
  }

  /** Asks again for the reason, in the page's language. @param {Ask} ask */
  async translate(ask) {
    if (this.ending) await this.#finish(ask, this.#actions);
  }

  /** @returns {Step} What comes next. */
  get step() {
    if (this.isOver) return "next";
    if (this.dealt < this.seats.length) return "deal";
    if (this.views.length > this.turn + 1) return "pass";
    if (!this.faceUp.has(this.turn)) return "turn";
    if (!this.ending) return "draw";
    return this.boardShown < this.board.length ? "board" : "showdown";
  }

  get isWaiting() {
    return this.work.isBusy || this.views.length === 0;
  }

  get board() {
    return this.views[0]?.board ?? [];
  }

  /** The latest that the person at the screen knows. */
  get view() {
    return this.ending ?? this.views[this.turn];
  }

  /** @param {number} seat */
  seat(seat) {
    return (this.ending ?? this.views[seat] ?? this.views[0]).seats[seat];
  }

  get hand() {
    return this.seat(this.turn).cards ?? [];
  }

  get kept() {
    return this.hand.filter((_, place) => !this.discard.has(place));
  }

  get discardsTooMany() {
    return this.discard.size > this.plan.discards;
  }

  /** Takes the next step. */
  async advance() {
    if (this.isWaiting) return;
    const step = this.step;
    if (step === "deal") this.dealt += 1;
    else if (step === "turn") this.turnOver(this.turn);
    else if (step === "draw") await this.#draw();
    else if (step === "pass") this.#pass();
    else if (step === "board") this.boardShown = Math.max(this.boardShown + 1, this.board.length - 2);
    else if (step === "showdown") this.#showDown();
    this.#endAlone();
    redraw();
  }

  /** Skips to the next choice, or to the end. A hand stays hidden while the screen changes hands. */
  hurry() {
    if (this.isWaiting || this.isOver) return;
    this.dealt = this.seats.length;
    if (this.ending) this.#showDown();
    else if (this.turn === 0) this.turnOver(0);
    redraw();
  }

  /** @param {number} seat */
  canTurnOver(seat) {
    return this.step !== "deal" && !this.faceUp.has(seat) && (this.ending !== null || seat === this.turn);
  }

  /** @param {number} seat */
  turnOver(seat) {
    if (this.canTurnOver(seat)) this.faceUp.add(seat);
    this.#endAlone();
    redraw();
  }

  /** @param {number} place */
  mark(place) {
    if (this.step !== "draw" || this.isWaiting || place >= this.hand.length) return;
    if (!this.discard.delete(place)) this.discard.add(place);
    redraw();
  }

  /** @param {string[]} keep */
  keepOnly(keep) {
    const kept = placesOf(keep, this.hand);
    this.discard = new Set([...this.hand.keys()].filter((place) => !kept.includes(place)));
    redraw();
  }

  async #draw() {
    if (this.discardsTooMany) return;
    const { turn } = this;
    const discard = this.hand.filter((_, place) => this.discard.has(place));
    const actions = [...this.#actions, { action: "exchange", seat: turn, discard }];
    await this.work.run(async (ask) => {
      if (turn + 1 < this.plan.people) {
        this.views = await Promise.all(this.seats.map((seat) => this.#see(ask, actions, seat)));
        this.#actions = actions;
      } else {
        const computers = this.seats.slice(turn + 1).map((seat) => ({ action: "computer", seat }));
        await this.#finish(ask, [...actions, ...computers]);
      }
      this.discard = new Set();
    });
  }

  #pass() {
    this.faceUp.clear();
    this.turn += 1;
  }

  /** A lone hand has nobody to show down against. */
  #endAlone() {
    if (this.seats.length === 1 && this.step === "showdown") this.#showDown();
  }

  #showDown() {
    this.faceUp = new Set(this.seats);
    this.boardShown = this.board.length;
    this.isOver = true;
    this.plan.onEnd();
  }
}
