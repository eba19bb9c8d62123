// Who keeps which cards. A whole hand keeps its best hold until the user marks another.
import { Answer } from "../answer.js";
import { placesOf } from "../cards/places.js";
import { SAMPLE_SEED } from "../seed.js";
import { cardsIn } from "./spot.js";

/**
 * @import { Loaded } from "./desk.js"
 * @import { Spot } from "./spot.js"
 * @typedef {{ marks: string, keep: string[], discard: string[] }} Choice The marks are as a spot has them.
 */

const HOLDS = 8;

/** @param {string[]} cards @param {string} marks @returns {Choice} */
const choiceOf = (cards, marks) => ({
  marks,
  keep: cards.filter((_, place) => marks[place] === "1"),
  discard: cards.filter((_, place) => marks[place] === "0"),
});

/** The best hold, once it is known. A hand that can have none stands pat. @param {string[]} cards @param {Answer<"hold">} holds */
function bestMarks(cards, { work, report }) {
  const isRefused = work.failure?.kind === "over-budget" || work.failure?.kind === "unsupported";
  const keep = isRefused ? cards : !work.isBusy && !work.failure && report?.holds[0].keep;
  return keep ? cards.map((_, place) => Number(placesOf(keep, cards).includes(place))).join("") : "";
}

/** The draws that are left are the last of the rules' own, and any more are like the first. @param {number[]} own */
const limitsFor = (own, draws = own.length) =>
  own.length === 0 ? [] : Array.from({ length: draws }, (_, place) => own.at(place - draws) ?? own[0]);

export class Draws {
  /** The holds of each seat. The first player's are on show, and linger so that their panel does. */
  holds = [new Answer("hold", { lingers: true })];
  /** @type {(Choice | null | undefined)[]} By seat: null until the best hold is known, and nothing if there is no choice. */
  choices = [];
  /** @type {number[]} The most cards that may go, at each draw that is left. */
  limits = [];

  /** @param {Spot} spot @param {Loaded} loaded */
  follow(spot, loaded) {
    const { deck, report } = loaded;
    const hands = spot.players.map((_, seat) => cardsIn(spot, seat, deck));
    const areWhole = hands.map((cards) => cards.length === report.deal - report.board);
    const hasDraws = report.max_discards > 0;
    // The draws left are set among the first player's holds, and count only while those are on show.
    this.limits = limitsFor(report.discard_limits, areWhole[0] ? spot.draws : undefined);
    // With rivals and nothing to exchange, the share of the pot says it better.
    const showsHolds = hasDraws || (spot.board.length < report.board && hands.length === 1);
    this.holds.slice(hands.length).forEach((holds) => holds.follow(null));
    this.choices = hands.map((cards, seat) => {
      const holds = (this.holds[seat] ??= new Answer("hold"));
      const own = spot.marks?.[seat];
      // One at a time, so that the rivals' play is worked out once for them all.
      const isTurn = !this.holds.slice(0, seat).some(({ work }) => work.isBusy);
      const isWanted = areWhole[seat] && (seat === 0 ? showsHolds : hasDraws && !own && isTurn);
      holds.follow(isWanted ? this.#question(spot, loaded, hands, seat) : null);
      if (!areWhole[seat] || !hasDraws) return undefined;
      const marks = own || bestMarks(cards, holds);
      return marks ? choiceOf(cards, marks) : null;
    });
  }

  forget() {
    this.holds.forEach((holds) => holds.follow(null));
    this.choices = [];
  }

  /** The first seat that throws more cards than the rules allow. */
  get greedySeat() {
    return this.choices.findIndex((choice) => choice && choice.discard.length > this.mostDiscards);
  }

  /** A draw that allows none is passed over. */
  get mostDiscards() {
    return this.limits.find((limit) => limit > 0) ?? 0;
  }

  /** Rules that have just the draws left, as the fields of a request. @param {Loaded} loaded */
  asRules({ report }) {
    const { limits } = this;
    return limits.length !== report.discard_limits.length && { draws: limits.length, discard_limits: limits };
  }

  /** @param {Spot} spot @param {Loaded} loaded @param {string[][]} hands @param {number} seat */
  #question({ board, dead, ...spot }, loaded, hands, seat) {
    const { rules, report } = loaded;
    const aim = seat === 0 ? spot.aim : undefined;
    const isForPot = !aim && report.hands.every(({ pay }) => pay === null);
    const made = report.discard_limits.length - this.limits.length;
    return {
      rules,
      cards: hands[seat],
      board,
      dead: [...dead, ...hands.toSpliced(seat, 1).flat()],
      // Rivals make all the rules' draws, however few the holder has left.
      ...(made < 0 ? this.asRules(loaded) : { draws_made: made }),
      ...(aim && { aim, side: spot.side }),
      ...(isForPot && { players: Math.max(2, hands.length) }),
      top: seat === 0 ? HOLDS : 1,
      seed: SAMPLE_SEED,
    };
  }
}
