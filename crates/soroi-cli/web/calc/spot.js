// The cards on the calculator's table. A spot is never changed: each edit makes another.
import { countOf } from "../cards/picker.js";

/**
 * @import { Deck } from "../cards/deck.js"
 * @typedef {object} Spot
 * @property {string[]} players each one's cards, with spaces between, or a range; none is any hand
 * @property {string[]} [marks] by seat, a 1 for each card that the user keeps and a 0 for each other; none is the best hold
 * @property {string[]} board
 * @property {string[]} dead
 * @property {string} [aim] as `hold` takes it
 * @property {number} [draws]
 * @property {import("../cards/deck.js").Side} [side]
 * @property {number} [detail] the seat whose share is broken down, if one was chosen
 * @property {import("../link.js").Stakes} [stakes] under rules with points
 * @typedef {number | "board" | "dead"} Pile A player's seat, or one of the other places for cards.
 */

/** @type {Spot} */
export const EMPTY = { players: [""], board: [], dead: [] };

export const MOST_PLAYERS = 9;

/** @param {string} text */
const wordsOf = (text) => text.split(" ").filter(Boolean);

/** @param {string} text @param {Deck} deck */
export const isRange = (text, deck) => wordsOf(text).some((word) => !deck.knows(word));

/** A range has none. @param {Spot} spot @param {Pile} pile @param {Deck} deck */
export function cardsIn(spot, pile, deck) {
  if (typeof pile !== "number") return spot[pile];
  return isRange(spot.players[pile], deck) ? [] : wordsOf(spot.players[pile]);
}

/** The same, without their marks. @param {Spot} spot @param {Pile} pile @param {Deck} deck */
const plainCardsIn = (spot, pile, deck) => cardsIn(spot, pile, deck).map((card) => deck.partsOf(card)[0]);

/** @param {Spot} spot @param {number} seat @param {string} own @returns {Spot} */
export function withMarks(spot, seat, own) {
  const marks = spot.players.map((_, other) => (other === seat ? own : (spot.marks?.[other] ?? "")));
  return { ...spot, marks: marks.some(Boolean) ? marks : undefined };
}

/** Another hand starts from its own best hold. @param {Spot} spot @param {number} seat @param {string} text @returns {Spot} */
export const withPlayer = (spot, seat, text) =>
  text === spot.players[seat] ? spot : withMarks({ ...spot, players: spot.players.with(seat, text) }, seat, "");

/** @param {Spot} spot @param {Pile} pile @param {string[]} cards @returns {Spot} */
export const withCards = (spot, pile, cards) =>
  typeof pile === "number" ? withPlayer(spot, pile, cards.join(" ")) : { ...spot, [pile]: cards };

/** @param {Spot} spot @returns {Pile[]} */
export const pilesOf = (spot) => [...spot.players.keys(), "board", "dead"];

/** The pile of each copy of a card that is on the table. @param {Spot} spot @param {string} name @param {Deck} deck */
export const pilesWith = (spot, name, deck) =>
  pilesOf(spot).flatMap((pile) => Array.from({ length: countOf(plainCardsIn(spot, pile, deck), name) }, () => pile));

/** @param {Spot} spot @param {Pile} pile @param {string} name @param {Deck} deck */
export function withoutCard(spot, pile, name, deck) {
  const cards = cardsIn(spot, pile, deck);
  const place = cards.includes(name) ? cards.lastIndexOf(name) : plainCardsIn(spot, pile, deck).lastIndexOf(name);
  return place < 0 ? spot : withCards(spot, pile, cards.toSpliced(place, 1));
}

/** @param {Spot} spot @param {number} seat @returns {Spot} */
export function withoutPlayer({ players, marks, detail, ...rest }, seat) {
  const moved = detail === undefined || detail === seat ? undefined : detail - Number(detail > seat);
  return { ...rest, players: players.toSpliced(seat, 1), marks: marks?.toSpliced(seat, 1), detail: moved };
}

/** The seat whose share is broken down. Unless one was chosen, it is the first that has anything. @param {Spot} spot */
export const detailOf = ({ players, detail = Infinity }) =>
  detail < players.length ? detail : Math.max(0, players.findIndex(Boolean));

/** @param {Spot} spot */
export const isBare = ({ players, board, dead }) => [...players, ...board, ...dead].join("") === "";

/**
 * What another deck keeps of a spot: its ranges, and the cards that the deck has and the deal has room for.
 * @param {Spot} spot @param {Deck} from @param {Deck} to @param {(pile: Pile) => number} roomIn
 */
export function carriedOver(spot, from, to, roomIn) {
  const players = spot.players.map((text) => (isRange(text, from) ? text : ""));
  /** @type {Spot} */
  let carried = { ...EMPTY, players, detail: spot.detail };
  for (const pile of pilesOf(spot)) {
    for (const name of plainCardsIn(spot, pile, from)) {
      const cards = cardsIn(carried, pile, to);
      const isLeft = pilesWith(carried, name, to).length < (to.cards.get(name)?.copies ?? 0);
      if (isLeft && cards.length < roomIn(pile)) carried = withCards(carried, pile, [...cards, name]);
    }
  }
  return carried;
}
