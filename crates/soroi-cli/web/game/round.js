// One round as the player goes through it. The engine deals and judges; this knows only what is face up.
import { placesOf } from "../cards/places.js";
import { Latest } from "../latest.js";
import { isFair } from "../rates.js";
import { redraw } from "../redraw.js";
import { SAMPLE_SEED } from "../seed.js";
import { dealerOf, departures, limitsOf } from "./switches.js";

/**
 * @import { Ask } from "../latest.js"
 * @import { Mode } from "../link.js"
 * @import { RoundAction, RoundReport, Rules, RulesReport } from "../types.js"
 * @import { Switches } from "./switches.js"
 * @typedef {"deal" | "turn" | "draw" | "pass" | "board" | "showdown" | "next"} Step
 * @typedef {Switches & { seed: string, dead: string[], stake: number, isScored: boolean, isLinked?: boolean, draws?: number, misses?: number[] }} Plan
 *   What is settled before the deal. A round that came by a link has that link's switches and deck. Under pity, `misses`
 *   counts each seat's deals in a row that fell short.
 * @typedef {{ plan: Plan, progress: typeof UNDEALT }} Saved All that it takes to resume a round.
 */

const COMPUTER = 1;

export const UNDEALT = {
  /** How many seats have their cards. */
  dealt: 0,
  faceUp: /** @type {number[]} */ ([]),
  /** The person who has the screen. */
  turn: 0,
  /** How many turns have ended with the cards hidden. */
  passed: 0,
  /** The places in the hand that are marked to go. */
  discard: /** @type {number[]} */ ([]),
  /** The exchanges that people made, as the engine takes them. */
  exchanges: /** @type {{ seat: number, discard: string[] }[]} */ ([]),
  /** What the computer did after each, so that a computer that plays otherwise cannot change the round. */
  replies: /** @type {RoundAction[]} */ ([]),
  /** Whether it has stood pat for want of a best hold. */
  isUnadvised: false,
  boardShown: 0,
  isOver: false,
};

/** Whether a round that counts has begun. It is then played out, so that no loss can be dodged. @param {Saved} saved */
export const isUnderWay = ({ plan, progress }) => plan.isScored && progress.dealt > 0 && !progress.isOver;

/**
 * Earlier releases stored no replies: their computer made its moves again each time, and still does for those rounds.
 * @param {Saved["progress"]} progress @returns {RoundAction[]}
 */
const repliesIn = ({ replies, exchanges }) =>
  replies ?? exchanges.map(() => ({ action: "first-computer", seat: COMPUTER }));

export class Round {
  drawing = new Latest();
  /** @type {import("./trainer.js").Hold | null} The hold of the exchange that has just been made. */
  lastHold = null;
  /** @type {RoundReport[]} What each person's seat can see. */
  #views = [];
  #isClosed = false;
  #onMove;
  #openDraws;

  /**
   * @param {{ rules: Rules, mode: Mode, report: RulesReport }} game @param {Saved} saved
   * @param {(before: Saved["progress"]) => void} onMove
   */
  constructor({ rules, mode, report }, { plan, progress }, onMove) {
    this.plan = plan;
    this.progress = progress;
    this.#onMove = onMove;
    this.#openDraws = report.discard_limits.flatMap((limit, draw) => (limit > 0 ? [draw] : []));
    this.seats = mode === "solo" || mode === "video" ? [0] : [0, 1];
    /** Two people at one screen, who must not see each other's cards. */
    this.isShared = mode === "friend";
    this.people = this.isShared ? this.seats : [0];
    /** The most cards that a seat may exchange, for each draw. */
    this.limits = limitsOf(report, plan);
    // Three-card poker had a draw until plans began to count theirs. A round stored before then keeps it.
    const lostDraw = rules === "three-card" && plan.exchange && plan.draws === undefined;
    if (lostDraw) this.limits = [report.deal];
    /** Whether the player marks the cards to keep, as on a machine. */
    this.marksHolds = mode === "video" && this.discards > 0 && this.limits.every((limit) => limit === report.deal);
    /** How many times the screen goes to one of two people, to look and to draw. */
    this.turns = this.people.length * Math.max(1, this.limits.length);
    this.dealer = dealerOf(report, plan);
    /** Whether luck or rates make the deal unfair. */
    this.isTilted = !isFair(this.dealer);
    this.switches = departures(report, plan);
    const { luck, rate, exchange, tiebreak } = this.switches;
    /** The rules in force, as the fields of a request. */
    this.terms = {
      rules,
      suit_tiebreak: tiebreak,
      luck,
      rate,
      max_discards: exchange ? undefined : 0,
      ...(lostDraw && { draws: 1 }),
    };
  }

  /** Asks for the round as it stands after some exchanges. Nothing else works before this. @param {Ask} ask */
  async see(ask, exchanges = this.progress.exchanges) {
    const { seed, dead } = this.plan;
    const [record, replies] = [this.#hasComputer, repliesIn(this.progress)];
    const actions = [
      { action: "deal" },
      ...exchanges.flatMap((exchange, turn) => [
        { action: "exchange", ...exchange },
        ...(record ? [replies[turn] ?? { action: "computer", seat: COMPUTER }] : []),
      ]),
      ...(exchanges.length === this.people.length * this.limits.length ? [{ action: "showdown" }] : []),
    ];
    const request = {
      ...this.terms,
      seed,
      dead,
      misses: this.dealer.pity && this.plan.misses,
      seats: this.seats.length,
      actions,
      record,
    };
    this.#views = await Promise.all(this.people.map((seat) => ask("round", { ...request, seat })));
  }

  get #hasComputer() {
    return this.people.length < this.seats.length;
  }

  /** Whether a seat is a computer that has stood pat for want of a best hold. @param {number} seat */
  isUnadvised(seat) {
    return this.seat(seat).unadvised || (seat === COMPUTER && Boolean(this.progress.isUnadvised));
  }

  /** Ends all play, while the next round is on its way. */
  close() {
    this.#isClosed = true;
    this.drawing.cancel();
  }

  /** The seed gives away both hands, so two people at one screen get it only at the end. */
  get openSeed() {
    return this.isShared && !this.progress.isOver ? undefined : this.plan.seed;
  }

  get isWaiting() {
    return this.#isClosed || this.drawing.isBusy;
  }

  /** The place of the draw that is under way, or of the last. */
  get draw() {
    return Math.min(Math.floor(this.progress.exchanges.length / this.people.length), this.limits.length - 1);
  }

  /** The most cards that may go in that draw. */
  get discards() {
    return this.limits[this.draw] ?? 0;
  }

  /** Whether somebody has a turn after this one. */
  get passesOn() {
    return this.progress.passed + 1 < this.turns;
  }

  /** @returns {Step} What comes next. */
  get step() {
    const { isOver, dealt, turn, passed, exchanges } = this.progress;
    const hasBoardLeft = this.boardShown < this.board.length;
    if (isOver) return "next";
    if (dealt < this.seats.length) return "deal";
    if (!this.isFaceUp(turn) && passed < this.turns) return "turn";
    if (this.discards > 0 && exchanges.length < this.turns && (!this.isShared || exchanges.length <= passed))
      return "draw";
    if (this.isShared && this.isFaceUp(turn) && (this.passesOn || turn + 1 < this.people.length || hasBoardLeft))
      return "pass";
    return hasBoardLeft ? "board" : "showdown";
  }

  /** What the person at the screen can know. It has the showdown once nobody has a choice left. */
  get view() {
    return this.#views[this.progress.turn];
  }

  get board() {
    return this.view.board;
  }

  get boardShown() {
    return this.discards > 0 && this.progress.dealt === this.seats.length
      ? this.board.length
      : this.progress.boardShown;
  }

  /** The seats that take the most of the pot. */
  get leaders() {
    const { winners = [], shares } = this.view.showdown ?? {};
    return shares ? this.seats.filter((seat) => shares[seat] === Math.max(...shares)) : winners;
  }

  /** Whether a card can come once a hand has been seen. */
  get canImprove() {
    return this.limits.length > 0 || this.board.length > 0;
  }

  /** Each seat's misses after this deal, once all may be seen. */
  get misses() {
    return this.dealer.pity && this.seats.map((seat) => this.seat(seat).misses ?? 0);
  }

  /** The fields that tell `hold` of the hand as it stands. The rules stay whole, since a rival makes all their draws. */
  get holding() {
    const left = this.view.draws_left.length;
    const known = { cards: this.hand, board: this.board.slice(0, this.boardShown), dead: this.view.dead };
    return { ...this.terms, ...known, draws_made: left > 0 ? this.#openDraws.at(-left) : 0, seed: SAMPLE_SEED };
  }

  /** @param {number} seat */
  seat(seat) {
    return (this.#views[seat] ?? this.view).seats[seat];
  }

  /** @param {number} seat */
  isFaceUp(seat) {
    return this.progress.faceUp.includes(seat);
  }

  get hand() {
    return this.seat(this.progress.turn).cards ?? [];
  }

  get kept() {
    return this.hand.filter((_, place) => !this.progress.discard.includes(place));
  }

  get discardsTooMany() {
    return this.progress.discard.length > this.discards;
  }

  /** The cards that the deck lacks once this round is put away. */
  get used() {
    return this.progress.dealt === 0 ? this.plan.dead : [...this.view.dead, ...this.hand, ...this.board];
  }

  /** Takes the next step, unless it would open a hand on a shared screen: only its owner may do that. */
  async advance() {
    if (this.isWaiting) return;
    const { step } = this;
    const { turn } = this.progress;
    if (step === "deal") this.#deal();
    else if (step === "turn" && !this.isShared) this.turnOver(turn);
    else if (step === "draw") await this.#draw();
    else if (step === "pass") this.#pass();
    else if (step === "board") this.#move({ boardShown: Math.max(this.boardShown + 1, this.board.length - 2) });
    else if (step === "showdown") this.#showDown();
  }

  /** Skips to the next choice, or to the end. On a shared screen it opens no hand. */
  hurry() {
    if (this.isWaiting || this.progress.isOver) return;
    if (this.step === "deal") this.#deal();
    if (!this.isShared && this.view.showdown) this.#showDown();
    else if (!this.isShared) this.turnOver(0);
    else if (this.step === "board") this.#move({ boardShown: this.board.length });
  }

  /** @param {number} seat */
  canTurnOver(seat) {
    const { turn, passed, faceUp } = this.progress;
    if (this.step === "deal" || this.isFaceUp(seat) || !this.seats.includes(seat)) return false;
    if (!this.isShared) return seat === 0;
    // Once both have had their turn, either may look again, one at a time.
    return faceUp.length === 0 && (seat === turn || passed === this.turns);
  }

  /** @param {number} seat */
  turnOver(seat) {
    if (this.isWaiting || !this.canTurnOver(seat)) return;
    this.#move({ faceUp: [...this.progress.faceUp, seat], turn: this.isShared ? seat : 0 });
  }

  /** @param {number} place */
  mark(place) {
    if (this.step !== "draw" || this.isWaiting || place >= this.hand.length) return;
    const { discard } = this.progress;
    this.#move({ discard: discard.includes(place) ? discard.filter((other) => other !== place) : [...discard, place] });
  }

  /** @param {string[]} keep */
  keepOnly(keep) {
    if (this.step !== "draw" || this.isWaiting) return;
    const kept = placesOf(keep, this.hand);
    this.#move({ discard: [...this.hand.keys()].filter((place) => !kept.includes(place)) });
  }

  #deal() {
    this.#move({ dealt: this.seats.length, discard: this.marksHolds ? [...this.hand.keys()] : [] });
  }

  async #draw() {
    if (this.discardsTooMany) return;
    await this.drawing.run(async (ask) => {
      const { turn, discard } = this.progress;
      const exchange = { seat: turn, discard: this.hand.filter((_, place) => discard.includes(place)) };
      const exchanges = [...this.progress.exchanges, exchange];
      const hold = { ...this.holding, keep: this.kept };
      await this.see(ask, exchanges);
      this.lastHold = hold;
      this.#move({
        exchanges,
        replies: this.view.record?.filter((action) => "seat" in action && action.seat === COMPUTER) ?? [],
        isUnadvised: this.#hasComputer && this.isUnadvised(COMPUTER),
        // On a machine, the cards that were held stay held for the next draw.
        discard: this.marksHolds && exchanges.length < this.turns ? discard : [],
      });
    });
  }

  #pass() {
    const passed = Math.min(this.progress.passed + 1, this.turns);
    this.#move({ faceUp: [], passed, turn: Math.min(passed, this.turns - 1) % this.people.length });
  }

  #showDown() {
    this.#move({ faceUp: this.seats, boardShown: this.board.length, isOver: true });
  }

  /** Every change goes through here, so that none goes unsaved. @param {Partial<Saved["progress"]>} changes */
  #move(changes) {
    const before = this.progress;
    this.progress = { ...before, ...changes };
    this.#onMove(before);
    // A lone hand has nobody to show down against.
    if (this.seats.length === 1 && this.step === "showdown") this.#showDown();
    redraw();
  }
}
