// The rules as the lab edits them. A draft changes at once, may be wrong, and becomes a rules file to be checked.
import { SHAPES } from "../cards/suits.js";

/**
 * @import { GameTable, HandEntry, RulesFile, RulesReport } from "../reports.js"
 * @typedef {object} Draft
 * @property {string} [name]
 * @property {string} [name_ja]
 * @property {string[]} ranks
 * @property {string[]} suits
 * @property {number} copies
 * @property {number} jokers
 * @property {Map<string, number>} counts the cards that do not have `copies` copies
 * @property {Set<string>} wild ranks and cards
 * @property {GameTable} game
 * @property {HandEntry[]} hands
 */

export const FLOOR = "high-card";
const USUAL_RANKS = [..."23456789TJQKA"];

/** @param {RulesReport} report @returns {Draft} */
export function draftOf({ file, ranks, suits, cards }) {
  const copies = file.deck.copies ?? 1;
  const uneven = cards.filter((card) => card.rank !== null && card.copies !== copies);
  return {
    name: file.name,
    name_ja: file.name_ja,
    ranks,
    suits: suits.map(({ name }) => name),
    copies,
    jokers: cards.find((card) => card.rank === null)?.copies ?? 0,
    counts: new Map(uneven.map((card) => [card.name, card.copies])),
    wild: new Set(String(file.deck.wild).split(" ").filter(Boolean)),
    game: file.game,
    hands: file.hand,
  };
}

/** @param {Draft} draft @param {string} card */
export const copiesOf = (draft, card) => draft.counts.get(card) ?? draft.copies;

/** @param {Draft} draft @param {string} card @param {number} copies */
export function setCopies(draft, card, copies) {
  if (copies === draft.copies) draft.counts.delete(card);
  else draft.counts.set(card, copies);
}

/** @param {Draft} draft @returns {RulesFile} */
export function fileOf(draft) {
  const { name, name_ja, ranks, suits, copies, jokers, game, hands } = draft;
  const cards = suits.flatMap((suit) => ranks.map((rank) => rank + suit));
  const times = (/** @type {number} */ sign) =>
    cards.flatMap((card) => Array(Math.max(0, sign * (copiesOf(draft, card) - copies))).fill(card));
  const words = (/** @type {string[]} */ list) => list.join(" ") || undefined;
  const wild = [...ranks, ...cards.filter((card) => copiesOf(draft, card) > 0)].filter((word) => draft.wild.has(word));
  const deck = { ranks, suits, copies, jokers, add: words(times(1)), remove: words(times(-1)), wild: words(wild) };
  return { format: 1, name, name_ja, deck, game, hand: hands };
}

/** One rank more or fewer: below a short deck's lowest, or among the numbers. @param {string[]} ranks @param {number} length */
export function resizeRanks(ranks, length) {
  const list = [...ranks];
  const value = (/** @type {string} */ rank) => (rank === "T" ? 10 : /^\d+$/.test(rank) ? Number(rank) : 0);
  while (list.length !== length) {
    const highest = Math.max(...list.map(value));
    const place = list.findLastIndex((rank) => value(rank) === highest);
    const below = list.at(-1) === "A" ? USUAL_RANKS[USUAL_RANKS.indexOf(list[0]) - 1] : undefined;
    if (list.length > length) list.splice(highest > 10 || place === list.length - 1 ? place : 0, 1);
    else if (below && !list.includes(below)) list.unshift(below);
    else list.splice(place + 1, 0, String(highest + 1));
  }
  return list;
}

/** @param {string[]} suits @param {number} length */
export function resizeSuits(suits, length) {
  const letters = SHAPES.map(({ letter }) => letter);
  const isOwn = suits.some((suit) => !letters.includes(suit));
  const spare = isOwn ? [...letters.slice(4), ...letters.slice(0, 4)] : letters;
  return [...suits, ...spare.filter((letter) => !suits.includes(letter))].slice(0, length);
}

/** Gives the ranks or suits other names. If there are as many as before, each card keeps its copies and wildness. */
export function rename(
  /** @type {Draft} */ draft,
  /** @type {"ranks" | "suits"} */ list,
  /** @type {string[]} */ names,
) {
  const words = () => [...draft.ranks, ...draft.suits.flatMap((suit) => draft.ranks.map((rank) => rank + suit))];
  const before = words();
  const isRenaming = names.length === draft[list].length && names.some((name) => !draft[list].includes(name));
  draft[list] = names;
  if (!isRenaming) return;
  const after = new Map(words().map((word, place) => [before[place], word]));
  draft.counts = new Map([...draft.counts].map(([card, copies]) => [after.get(card) ?? card, copies]));
  draft.wild = new Set([...draft.wild].map((word) => after.get(word) ?? word));
}

/** Lists the kinds in the order of `ids`. Any others keep their places. @param {Draft} draft @param {string[]} ids */
export function listInOrder(draft, ids) {
  const sorted = ids.flatMap((id) => draft.hands.filter((hand) => hand.id === id));
  draft.hands = draft.hands.map((hand) => (ids.includes(hand.id) ? (sorted.shift() ?? hand) : hand));
  draft.game.order = "listed";
}

/** Replaces the kind of the same id. A new one goes on top, or at the bottom if it is the floor. */
export function putHand(/** @type {Draft} */ draft, /** @type {HandEntry} */ entry) {
  const place = draft.hands.findIndex(({ id }) => id === entry.id);
  if (place >= 0) draft.hands[place] = entry;
  else draft.hands.splice(entry.id === FLOOR ? draft.hands.length : 0, 0, entry);
}
