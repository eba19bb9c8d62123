import { evenLines } from "../format.js";
import { t } from "../words/index.js";
import { shapesFor } from "./suits.js";

/**
 * @typedef {{ name: string, shape: import("./suits.js").Shape, isUsual: boolean }} Suit
 * @typedef {object} Card
 * @property {string} name as the engine writes it
 * @property {string} rank as it is printed
 * @property {Suit | null} suit none for a joker
 * @property {number} copies
 * @property {boolean} isWild
 * @property {string} spoken
 */

/** @param {{ name: string, symbol?: string | null }[]} suits @returns {Suit[]} */
export const dressSuits = (suits) => shapesFor(suits).map((look, place) => ({ name: suits[place].name, ...look }));

/** @param {Suit} suit */
export const suitName = ({ name, shape, isUsual }) => (isUsual ? t.suitNames[shape.letter] : name);

/** @param {string} rank @param {string[]} ranks */
export const printedRank = (rank, ranks) => (rank === "T" && !ranks.includes("10") ? "10" : rank);

/** How many ranks go in a line of a grid. */
export const columnsFor = (/** @type {number} */ ranks) => Math.max(8, evenLines(ranks, 16));

/** A `rules` report, arranged for drawing. */
export class Deck {
  /** @param {import("../reports.js").RulesReport} report */
  constructor({ ranks, suits, cards, hands }) {
    const dressed = dressSuits(suits);
    /** @type {Card[]} */
    const all = cards.map((card) => {
      const suit = card.suit === null ? null : dressed[card.suit];
      const rank = card.rank === null ? "" : printedRank(ranks[card.rank], ranks);
      const spoken = suit ? t.cardName(rank, suitName(suit)) : t.joker;
      return { name: card.name, rank, suit, copies: card.copies, isWild: card.wild, spoken };
    });
    this.cards = new Map(all.map((card) => [card.name, card]));
    this.rows = dressed.map((suit) => ({ suit, cards: all.filter((card) => card.suit === suit) }));
    this.joker = all[all.length - 1];
    this.columns = columnsFor(ranks.length);
    this.kinds = hands;
  }

  /** @param {string} name */
  card(name) {
    return /** @type {Card} */ (this.cards.get(name));
  }

  /** @param {string} id */
  kindName(id) {
    return this.kinds.find((kind) => kind.id === id)?.name ?? id;
  }
}
