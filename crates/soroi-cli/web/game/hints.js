// What the engine says about the hand on show. It is told only of cards that the player can see.
import { Latest } from "../latest.js";

/**
 * @import { HoldReport, ReachReport } from "../reports.js"
 * @import { Round } from "./round.js"
 */

export class Hints {
  reaching = new Latest();
  holding = new Latest();
  /** @type {ReachReport | null} */
  reach = null;
  /** @type {HoldReport | null} */
  holds = null;
  /** Whether a hand is on show to give hints for. */
  isActive = false;
  /** Whether that hand can still change, so that a chance means something. */
  isOpen = false;
  /** @type {string | null} The lamp under the pointer or the focus. */
  pointed = null;
  /** @type {string | null} The lamp that was clicked. */
  pinned = null;
  #asked = "null";

  /** Keeps up with a round, or with none if hints are off. @param {Round | null} round */
  follow(round) {
    const request = round && question(round);
    const asked = JSON.stringify(request);
    if (asked === this.#asked) return;
    this.#asked = asked;
    this.reach = this.holds = this.pointed = this.pinned = null;
    this.isActive = request !== null;
    this.isOpen = round !== null && (round.step === "draw" || round.boardShown < round.board.length);
    this.reaching.cancel();
    this.holding.cancel();
    if (!request) return;
    this.reaching.run(async (ask) => void (this.reach = await ask("reach", request)));
    if (this.isOpen) this.holding.run(async (ask) => void (this.holds = await ask("hold", request)));
  }

  /** The lit lamps, each with the cards that it is about. */
  get lamps() {
    return this.reach?.lamp_details ?? [];
  }

  /** The lamp that is singled out, if any. */
  get chosen() {
    return this.lamps.find(({ id }) => id === (this.pointed ?? this.pinned));
  }

  /** @param {string[]} keep */
  holdOf(keep) {
    const inOrder = (/** @type {string[]} */ cards) => cards.toSorted().join(" ");
    return this.holds?.holds.find((hold) => inOrder(hold.keep) === inOrder(keep));
  }
}

/** @param {Round} round */
function question(round) {
  if (round.views.length === 0 || !round.faceUp.has(round.turn)) return null;
  const isPlain = round.plan.discards === 0 && (round.seats.length === 1 || round.faceUp.size === 1);
  if (round.step !== "draw" && !isPlain) return null;
  const { rules, suit_tiebreak, luck } = round.plan.request;
  const cards = [...round.hand, ...round.board.slice(0, round.boardShown)];
  return { rules, suit_tiebreak, luck, max_discards: round.plan.discards, cards, dead: round.view.dead };
}
