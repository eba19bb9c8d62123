// What the engine says about the hand on show. It is told only of cards that the player can see.
import { Answer } from "../answer.js";
import { FAIR } from "../rates.js";
import { SAMPLE_SEED } from "../seed.js";
import { suitsRules } from "./lamps.js";

/** @import { Deck, Side } from "../cards/deck.js" @import { Round } from "./round.js" @import { Table } from "./table.js" */

export class Hints {
  reach = new Answer("reach");
  /** Under a split pot, these are for both halves. */
  holds = new Answer("hold");
  /** How each of them ends as a low. */
  #lowHolds = new Answer("hold");
  /** The chances of a deal from the full deck. */
  dealOdds = new Answer("odds");
  /** @type {Side} The half of a split pot that the hints are for. */
  side = "high";
  /** @type {Deck | null} The deck, with the kinds of that half. */
  #deck = null;
  #isForLow = false;
  /** Whether a hand is on show that can still change, and so has hints. */
  isOpen = false;
  /** @type {string | null} The lamp under the pointer or the focus. */
  pointed = null;
  /** @type {string | null} The lamp that was clicked. */
  pinned = null;

  /** Keeps up with a round. @param {Table | null} table @param {boolean} areOn whether its hand gets hints */
  follow(table, areOn = false) {
    const round = table?.round ?? null;
    const side = table?.report.split_pot && areOn ? this.side : undefined;
    this.#deck = table && table.decks[side ?? "high"];
    this.#isForLow = side === "low";
    const request = round && areOn ? question(round, side) : null;
    this.isOpen = request !== null;
    if (this.reach.follow(request)) this.pointed = this.pinned = null;
    this.holds.follow(round && this.isOpen ? round.holding : null);
    // With no draw after this one, a hold ends alike whatever it is for, and an aim spares working out a rival.
    const wantsLows = round && this.isOpen && this.#isForLow && round.view.draws_left.length <= 1;
    this.#lowHolds.follow(wantsLows ? { ...request, aim: this.deck.kinds[0].id, seed: SAMPLE_SEED } : null);
    this.dealOdds.follow(round && { ...round.terms, ...(side === "low" && { ...FAIR, side }), effort: "quick" });
  }

  /** Only a table's views ask for it. */
  get deck() {
    return /** @type {Deck} */ (this.#deck);
  }

  get isBusy() {
    return [this.reach, this.holds, this.#lowHolds, this.dealOdds].some(({ work }) => work.isBusy);
  }

  /** The lit lamps, each with the cards that it is about. */
  get lamps() {
    return this.reach.report?.lamp_details.filter(({ id }) => suitsRules(id, this.deck)) ?? [];
  }

  /** The lamp that is singled out, if any. */
  get chosen() {
    return this.lamps.find(({ id }) => id === (this.pointed ?? this.pinned));
  }

  /** @param {string[]} keep */
  holdOf(keep) {
    return holdIn(this.holds, keep);
  }

  /** The same, with its endings in the half that the hints are for. @param {string[]} keep */
  endingsOf(keep) {
    return holdIn(this.#isForLow ? this.#lowHolds : this.holds, keep);
  }
}

/** @param {Answer<"hold">} holds @param {string[]} keep */
function holdIn({ report }, keep) {
  const inOrder = (/** @type {string[]} */ cards) => cards.toSorted().join(" ");
  return report?.holds.find((hold) => inOrder(hold.keep) === inOrder(keep));
}

/** @param {Round} round @param {Side | undefined} side */
function question(round, side) {
  const { turn, faceUp } = round.progress;
  const awaitsBoard = faceUp.length === 1 && round.boardShown < round.board.length;
  if (!round.isFaceUp(turn) || (round.step !== "draw" && !awaitsBoard)) return null;
  const { cards, board, dead } = round.holding;
  const left = round.view.draws_left;
  const draws = left.length > 0 && { draws: left.length, discard_limits: left };
  // Luck and rates act on the high hand, so the chances of a low can only be given for a fair deal.
  return { ...round.terms, ...draws, cards, board, dead, side, ...(side === "low" && FAIR) };
}
