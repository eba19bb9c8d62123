// The rules as the lab edits them. A draft changes at once, may be wrong, and becomes a rules file to be checked.
import { catalogue } from "../presets.js";
import { FAIR, dealerIn, dealerTable, onlyFor } from "../rates.js";

/**
 * @import { GameTable, HandEntry, RulesFile, RulesReport } from "../types.js"
 * @import { Side } from "../cards/deck.js"
 * @typedef {object} Draft
 * @property {string} [name]
 * @property {string} [name_ja]
 * @property {string[]} ranks
 * @property {string[]} suits
 * @property {number} copies
 * @property {number} jokers
 * @property {Map<string, number>} counts the cards that do not have `copies` copies
 * @property {Set<string>} wild ranks and cards
 * @property {string[]} oddCards added cards that have no place on the grid
 * @property {Required<import("../cards/suits.js").Looks>} looks
 * @property {Map<string, number>} chips by rank
 * @property {GameTable} game
 * @property {Side} side the half of a split pot whose ladder is on the bench
 * @property {HandEntry[]} hands that ladder
 * @property {HandEntry[]} [otherHands] the other half's, if the pot is split
 * @property {Pick<RulesFile, "format" | "card" | "dealer" | "bonus">} rest the other keys of the file
 * @property {Spares} spares what a rules file has no place for
 *
 * @typedef {object} Spares
 * @property {Side[]} made the ladders that the engine makes for the deck, until they are edited
 * @property {string} [unplaced] a new hand that has yet to go where its rarity puts it
 * @property {Partial<Record<"high" | "low" | "half", SpareLadder>>} ladders those that the pot leaves idle
 * @typedef {{ hands: HandEntry[], order: string, rate?: string, pity?: Record<string, number>, wildIn: Record<string, string[]> }} SpareLadder
 */

export const FLOOR = "high-card";

const wordsOf = (/** @type {unknown} */ text) =>
  String(text ?? "")
    .split(" ")
    .filter(Boolean);

/** @param {{ ranks: string[], suits: string[] }} deck */
export const gridOf = ({ ranks, suits }) => suits.flatMap((suit) => ranks.map((rank) => rank + suit));

/** @param {RulesFile} file @param {Pick<Draft, "ranks" | "suits" | "jokers" | "counts">} cards @returns {Draft} */
function draftWith({ name, name_ja, deck, game, hand, low_hand, ...rest }, cards) {
  const grid = new Set(gridOf(cards));
  const oddCards = wordsOf(deck.cards ?? deck.add).filter((card) => !grid.has(card));
  const wild = new Set(wordsOf(deck.wild));
  return {
    name,
    name_ja,
    ...cards,
    copies: deck.copies ?? 1,
    wild,
    oddCards,
    chips: new Map(deck.chips?.map((chips, place) => [cards.ranks[place], chips])),
    looks: { symbols: deck.symbols ?? {}, colours: deck.colours ?? {} },
    game,
    side: "high",
    hands: hand,
    otherHands: low_hand,
    rest,
    spares: { made: [], ladders: {} },
  };
}

/** @param {RulesReport} report */
export function draftOf({ file, ranks, suits, cards: all, marked_cards: marked }) {
  // A marked copy is one of the added cards, and not of the grid's.
  const cards = all.map((card) => ({
    ...card,
    copies: card.copies - marked.filter((word) => word.startsWith(`${card.name}.`)).length,
  }));
  const uneven = cards.filter((card) => card.rank !== null && card.copies !== (file.deck.copies ?? 1));
  return draftWith(file, {
    ranks,
    suits: suits.map(({ name }) => name),
    jokers: cards.find((card) => card.rank === null)?.copies ?? 0,
    counts: new Map(uneven.map((card) => [card.name, card.copies])),
  });
}

/** Undoes `fileOf`. It needs no engine, so a deck that was left unsound opens too. @param {{ rules: RulesFile, spares: Spares | null }} shelved */
export function draftOfShelved({ rules: file, spares }) {
  const { ranks, suits, jokers, add, remove } = /** @type {ReturnType<typeof fileOf>["deck"]} */ (file.deck);
  const draft = draftWith(file, { ranks, suits, jokers, counts: new Map() });
  const added = wordsOf(add).filter((card) => !draft.oddCards.includes(card));
  added.forEach((card) => setCopies(draft, card, copiesOf(draft, card) + 1));
  wordsOf(remove).forEach((card) => setCopies(draft, card, copiesOf(draft, card) - 1));
  return { ...draft, spares: spares ?? draft.spares };
}

/** @param {Draft} draft @param {string} card */
export const copiesOf = (draft, card) => draft.counts.get(card) ?? draft.copies;

/** @param {Draft} draft @param {string} card @param {number} copies */
export function setCopies(draft, card, copies) {
  if (copies === draft.copies) draft.counts.delete(card);
  else draft.counts.set(card, copies);
}

/** The looks of a suit that is out wait for its return. @param {Draft} draft */
function looksOf({ suits, looks }) {
  const present = (/** @type {Record<string, string>} */ table) => {
    const entries = Object.entries(table).filter(([suit]) => suits.includes(suit));
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
  return { symbols: present(looks.symbols), colours: present(looks.colours) };
}

/** @param {Draft} draft */
export function fileOf(draft) {
  const { name, name_ja, ranks, suits, copies, jokers, game, rest } = draft;
  const { hands, otherHands } = turnedTo(draft, "high");
  const cards = gridOf(draft);
  // As with the cards of the grid, one such as `2_` is out for as long as its rank or suit is.
  const halfWilds = [...ranks.map((rank) => `${rank}_`), ...suits.map((suit) => `_${suit}`)];
  const isOwn = (/** @type {string} */ card) => rest.card?.some(({ id }) => id === card);
  const isIn = (/** @type {string} */ card) =>
    cards.includes(card) || halfWilds.includes(card) || isOwn(card) || ["Joker", "Bug", "Blank"].includes(card);
  /** @returns {boolean} */
  const isInOrMarked = (/** @type {string} */ word) =>
    isIn(word) || (word.includes(".") && isInOrMarked(word.slice(0, word.lastIndexOf("."))));
  const oddCards = draft.oddCards.filter(isInOrMarked);
  const times = (/** @type {number} */ sign) =>
    cards.flatMap((card) => Array(Math.max(0, sign * (copiesOf(draft, card) - copies))).fill(card));
  const words = (/** @type {string[]} */ list) => list.join(" ") || undefined;
  const present = [
    ...cards.filter((card) => copiesOf(draft, card) > 0),
    ...oddCards,
    ...(rest.card ?? []).filter(({ count }) => count !== 0).map(({ id }) => id),
  ];
  const wild = [...new Set([...ranks, ...present])].filter((word) => draft.wild.has(word));
  const deck = {
    ranks,
    suits,
    copies,
    jokers,
    add: words([...times(1), ...oddCards]),
    remove: words(times(-1)),
    wild: words(wild),
    chips: draft.chips.size > 0 ? ranks.map((rank) => draft.chips.get(rank) ?? 0) : undefined,
    ...looksOf(draft),
  };
  return { ...rest, name, name_ja, deck, game, hand: hands, low_hand: otherHands };
}

/** The same rules, with one half's ladder on the bench. @param {Draft} draft @param {Side} side @returns {Draft} */
export function turnedTo(draft, side) {
  const { hands, otherHands } = draft;
  return side === draft.side || !otherHands ? draft : { ...draft, side, hands: otherHands, otherHands: hands };
}

/** The key in a rules file of the ladder on the bench. @param {Draft} draft */
export const ladderKey = ({ side }) => (side === "low" ? "low_hand" : "hand");

/** Rules that have the draft's ranks, suits and own cards, and nothing else that could be wrong. @param {Draft} draft @param {string} [cards] */
export function bareRules(draft, cards) {
  const { ranks, suits, rest } = draft;
  // Without a count, an own card comes as often as the list has it, but at least once.
  const countOf = (/** @type {string} */ id) => (cards && !wordsOf(cards).includes(id) ? 0 : undefined);
  const card = rest.card?.map(({ id, ranks, suits }) => ({ id, ranks, suits, count: countOf(id) }));
  return {
    deck: { ranks, suits, cards, ...looksOf(draft) },
    card,
    game: { deal: 1, score: 1 },
    hand: [],
    bonus: marksOf(rest.bonus),
  };
}

/** Bonuses that do no more than name the same marks. @param {RulesFile["bonus"]} bonuses */
const marksOf = (bonuses) =>
  bonuses?.filter(({ mark }) => mark).map(({ id, mark }) => ({ id, mark, each: "scored", chips: 1 }));

/** The same rules without what may name a hand: the dealer, and the bonuses but for their marks. @param {RulesFile} file */
export const unscored = (file) => ({
  ...file,
  dealer: undefined,
  game: { ...file.game, bonuses: undefined },
  bonus: marksOf(file.bonus),
});

/** Lists the kinds in the order of `ids`. Any others keep their places. @param {Draft} draft @param {string[]} ids */
export function listInOrder(draft, ids) {
  const sorted = ids.flatMap((id) => draft.hands.filter((hand) => hand.id === id));
  draft.hands = draft.hands.map((hand) => (ids.includes(hand.id) ? (sorted.shift() ?? hand) : hand));
  if (draft.side === "high") draft.game.order = "listed";
  draft.spares = { ...draft.spares, unplaced: undefined };
  adoptLadder(draft);
}

/** Replaces the kind of the same id. A new one goes on top, or at the bottom if it is the floor. */
export function putHand(/** @type {Draft} */ draft, /** @type {HandEntry} */ entry) {
  const place = draft.hands.findIndex(({ id }) => id === entry.id);
  if (place >= 0) draft.hands[place] = entry;
  else draft.hands.splice(entry.id === FLOOR ? draft.hands.length : 0, 0, entry);
  adoptLadder(draft);
}

/** Adds a kind, to be placed by its rarity. That says nothing of how lows rank. @param {Draft} draft @param {HandEntry} entry */
export function addHand(draft, entry) {
  putHand(draft, entry);
  if (benchSide(draft) === "high" && draft.game.order === "listed") draft.spares.unplaced = entry.id;
}

/** @param {Draft} draft @param {string} id */
export function removeHand(draft, id) {
  const { pity = {} } = dealerOf(draft);
  if (draft.side === "high" && [id, `${id}+`].some((aim) => Object.hasOwn(pity, aim))) setDealer(draft, FAIR);
  Object.assign(
    draft,
    withHands(
      draft,
      draft.hands.filter((hand) => hand.id !== id),
    ),
  );
  adoptLadder(draft);
}

/** Which hands win on the ladder on the bench. @param {Draft} draft @returns {Side} */
const benchSide = ({ game, side }) => (game.low ? "low" : side);

/** Whether the engine has yet to make that ladder. @param {Draft} draft */
export const awaitsLadder = (draft) => draft.hands.length === 0 && draft.spares.made.includes(benchSide(draft));

/** Once edited, it is the designer's own. @param {Draft} draft */
function adoptLadder(draft) {
  draft.spares = { ...draft.spares, made: draft.spares.made.filter((side) => side !== benchSide(draft)) };
}

/** @param {Draft} draft */
export const dealerOf = (draft) => dealerIn(draft.rest.dealer);

/** The kinds that can have a rate. @param {Draft} draft */
export function ratedHands(draft) {
  const { hands } = turnedTo(draft, "high");
  return hands.some(({ id }) => id === FLOOR) ? hands : [...hands, { id: FLOOR }];
}

/** @param {Draft} draft @param {import("../rates.js").Dealer} dealer */
export function setDealer(draft, dealer) {
  draft.rest = { ...draft.rest, dealer: dealerTable(onlyFor(dealer, ratedHands(draft))) };
}

/**
 * The draft with fewer kinds. A kind that nobody defines has no rate, and no card is wild in it.
 * @param {Draft} draft @param {HandEntry[]} hands @returns {Draft}
 */
export function withHands(draft, hands) {
  const isKnown = (/** @type {string} */ kind) =>
    [...hands, ...(draft.otherHands ?? []), ...catalogue.builtin_hands, { id: FLOOR }].some(
      ({ id }) => id.toLowerCase() === kind.toLowerCase(),
    );
  const card = draft.rest.card?.map((own) => ({ ...own, wild_in: own.wild_in?.filter(isKnown) }));
  const fewer = { ...draft, hands, rest: { ...draft.rest, card } };
  setDealer(fewer, dealerOf(draft));
  return fewer;
}
