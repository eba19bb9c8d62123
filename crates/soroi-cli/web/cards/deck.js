import { t } from "../words/index.js";
import { shapesFor } from "./suits.js";

/**
 * @typedef {{ name: string, shape: import("./suits.js").Shape, isUsual: boolean }} Suit
 * @typedef {{ label: string, brief?: string, ranks: string, suits: Suit[] }} Choice
 * @typedef {"high" | "low"} Side
 * @typedef {object} Card
 * @property {string} name as the engine writes it
 * @property {string} rank as it is printed
 * @property {Suit | null} suit none for a joker or an odd card
 * @property {Choice} [choice] what an odd card may stand for
 * @property {string[]} [marks] by name
 * @property {number} copies
 * @property {boolean} isWild
 * @property {string} spoken
 */

/** @param {{ name: string, symbol?: string | null }[]} suits @param {import("./suits.js").Looks} looks @returns {Suit[]} */
export const dressSuits = (suits, looks) =>
  shapesFor(suits, looks).map((look, place) => ({ name: suits[place].name, ...look }));

/** @param {Suit} suit */
export const suitName = ({ name, shape, isUsual }) => (isUsual ? t.suitNames[shape.letter] : name);

/** @param {string} rank @param {string[]} ranks */
export const printedRank = (rank, ranks) => (rank === "T" && !ranks.includes("10") ? "10" : rank);

/** @param {string} rank @param {Suit[]} suits @returns {Choice} */
const anySuitOf = (rank, suits) => ({ label: t.ofAnySuit(rank), brief: t.anySuitBriefly, ranks: rank, suits });

/**
 * What an odd card shows: its name, and the ranks and suits that it may take.
 * @param {import("../types.js").CardInfo} card @param {string[]} allRanks @param {Suit[]} allSuits
 * @returns {Choice}
 */
function choiceOf({ name, label, ranks, suits }, allRanks, allSuits) {
  const [rankNames, own] = [ranks.map((rank) => allRanks[rank]), suits.map((suit) => allSuits[suit])];
  const isRange = ranks.length > 2 && ranks[ranks.length - 1] - ranks[0] === ranks.length - 1;
  const listed = isRange ? `${rankNames[0]}–${rankNames.at(-1)}` : rankNames.join(" ");
  // The engine labels cards such as 9_ and _h as they are typed.
  if (label === name && name.endsWith("_") && ranks.length === 1) return anySuitOf(listed, own);
  if (label === name && name.startsWith("_") && suits.length === 1) label = t.ofAnyRank(suitName(own[0]));
  return { label, ranks: ranks.length > 1 && ranks.length === allRanks.length ? "?" : listed, suits: own };
}

export const BLANK = "Blank";

/** A `rules` report, arranged for drawing. */
export class Deck {
  /** @param {import("../types.js").RulesReport} report @param {Side} side the half of a split pot whose kinds it names */
  constructor({ file, marks, bonuses, ace_low, ranks, suits, cards, hands, low_hands, low, set_aside }, side = "high") {
    // Rules that score a blank have their own name for it, such as Stone.
    const scorer = file.bonus?.find(({ card }) => card === BLANK);
    this.blankName = bonuses.find(({ id }) => id === scorer?.id)?.name ?? t.cardSorts.blank;
    /** @type {Map<string, string>} */
    const labels = new Map([
      ["Bug", t.cardSorts.bug],
      [BLANK, this.blankName],
    ]);
    file.card?.forEach(({ id }) => labels.delete(id));
    const dressed = dressSuits(suits, file.deck);
    const printed = ranks.map((rank) => printedRank(rank, ranks));
    const joker = cards.find((card) => card.suit === null);
    /** @type {Card[]} */
    const all = cards.map((card) => {
      const suit = card.suit === null ? null : dressed[card.suit];
      const rank = card.rank === null ? "" : printed[card.rank];
      const plain = { name: card.name, rank, suit, copies: card.copies, isWild: card.wild };
      if (suit || card === joker) return { ...plain, spoken: suit ? t.cardName(rank, suitName(suit)) : t.joker };
      const choice = choiceOf({ ...card, label: labels.get(card.name) ?? card.label }, printed, dressed);
      return { ...plain, choice, spoken: choice.label };
    });
    this.cards = new Map(all.map((card) => [card.name, card]));
    this.rows = dressed.map((suit) => ({ suit, cards: all.filter((card) => card.suit === suit) }));
    /** The jokers and odd cards that the deck has. */
    this.loose = all.filter((card) => !card.suit && card.copies > 0);
    this.ranks = ranks;
    this.marks = marks;
    this.kinds = side === "low" ? low_hands : hands;
    this.setAside = set_aside;
    this.isLow = low || side === "low";
    /** The printed ranks, from the one that counts as highest. */
    this.descending = printed.toReversed();
    if (this.isLow && ace_low) this.descending.push(...this.descending.splice(0, 1));
  }

  /** @param {string} name */
  card(name) {
    const [plain, ...ids] = this.partsOf(name);
    const card = this.cards.get(plain) ?? this.#stranger(plain);
    if (ids.length === 0) return card;
    const marks = ids.map((id) => this.marks.find((mark) => mark.id === id)?.name ?? id);
    return { ...card, name, marks, spoken: [card.spoken, ...marks].join(", ") };
  }

  /** A card and then its marks, as of `Kh.glass.red`. @param {string} word @returns {string[]} */
  partsOf(word) {
    const dot = word.lastIndexOf(".");
    const isMarked = !this.cards.has(word) && this.marks.some(({ id }) => id === word.slice(dot + 1)) && dot > 0;
    return isMarked ? [...this.partsOf(word.slice(0, dot)), word.slice(dot + 1)] : [word];
  }

  /** Whether a word is one of the deck's cards, or one that such a card can be made into. @param {string} word */
  knows(word) {
    const [plain] = this.partsOf(word);
    return this.cards.has(plain) || plain === BLANK || this.ranks.some((rank) => plain === `${rank}_`);
  }

  /** A blank, or a rank of any suit, that the deck has none of. @param {string} name @returns {Card} */
  #stranger(name) {
    const suits = this.rows.map(({ suit }) => suit);
    const choice =
      name === BLANK
        ? { label: this.blankName, ranks: "", suits: [] }
        : anySuitOf(printedRank(name.slice(0, -1), this.ranks), suits);
    return { name, rank: "", suit: null, choice, copies: 0, isWild: false, spoken: choice.label };
  }

  /** The face that a card took in a hand. One without a suit is written as in 9_. @param {string} name */
  faceOf(name) {
    const card = this.cards.get(name);
    return card?.suit ? card : { rank: printedRank(name.slice(0, -1), this.ranks), suit: null };
  }

  /** @param {string} id */
  kindName(id) {
    return [...this.kinds, ...this.setAside].find((kind) => kind.id === id)?.name ?? id;
  }
}
