// New names for the ranks or the suits, carried into every rule that mentions them.
import { refusalOf } from "../failure.js";
import { eraseRecord, readRecord, writeRecord } from "../storage.js";
import { tapEnded } from "../taps.js";
import { t } from "../words/index.js";
import { DIALS, setNames } from "./dials.js";
import { fileOf, gridOf } from "./draft.js";
import { lab } from "./session.js";

/**
 * @import { Ask } from "../latest.js"
 * @import { Draft } from "./draft.js"
 * @typedef {"ranks" | "suits"} List
 */

/** The keys, at any depth of a rules file, whose texts name ranks or suits. */
const MENTIONS = {
  ranks: ["ranks", "extra_ranks"],
  suits: ["suits", "suit_sets", "scored_suits", "held_suits", "same_suits"],
};
/** Names that are on their way through the engine, so that a reload does not lose them. */
const NAMING = "soroi.naming";
const WORD = /[^\s,、，;・\-－–~〜]+/g;

/** The engine's report on a deck alone. @param {Ask} ask @param {object} deck */
const describe = (ask, deck) => ask("rules", { rules: { deck, game: { deal: 1, score: 1 }, hand: [] } });

/**
 * A copy of some rules, with each word that names one of a list replaced.
 * @template T @param {T} rules @param {List} list @param {(word: string) => string} replace @returns {T}
 */
function reworded(rules, list, replace) {
  const reword = (/** @type {unknown} */ text) => (typeof text === "string" ? text.replace(WORD, replace) : text);
  return JSON.parse(JSON.stringify(rules), (key, value) => {
    if (!MENTIONS[list].includes(key)) return value;
    return Array.isArray(value) ? value.map(reword) : reword(value);
  });
}

/**
 * The places in a list that a word means. Only the engine knows spellings such as 10, jack and ♥.
 * @param {Ask} ask @param {Draft} draft @param {List} list @param {string} word @returns {Promise<number[]>}
 */
async function placesMeant(ask, draft, list, word) {
  const { ranks, suits } = draft;
  if (draft[list].includes(word)) return [draft[list].indexOf(word)];
  const report = await describe(ask, {
    ranks,
    suits,
    cards: list === "ranks" ? word + suits[0] : ranks[0] + word,
  }).catch((error) => (error.kind === "rules" ? null : Promise.reject(error)));
  const place = report?.cards.find((card) => card.copies > 0)?.[list === "ranks" ? "rank" : "suit"] ?? Infinity;
  if (place < draft[list].length) return [place];
  if (list === "ranks" || [...word].length === 1) return [];
  // Suits may be run together, as in "hs".
  const letters = await Promise.all([...word].map((letter) => placesMeant(ask, draft, list, letter)));
  return letters.every((places) => places.length > 0) ? letters.flat() : [];
}

/** The edit that gives a list new names, place for place. @param {Ask} ask @param {Draft} draft @param {List} list @param {string[]} names */
async function renaming(ask, draft, list, names) {
  /** @type {Map<string, string>} */
  const newWords = new Map();
  reworded([draft.hands, draft.otherHands, draft.rest, draft.spares], list, (word) => newWords.set(word, word) && word);
  for (const word of newWords.keys()) {
    const places = await placesMeant(ask, draft, list, word);
    if (places.length > 0) newWords.set(word, places.map((place) => names[place]).join(" "));
  }
  // Whether the top rank plays low follows from its name, unless the rules say.
  const aceLow = async (/** @type {string[]} */ ranks) => (await describe(ask, { ranks, suits: draft.suits })).ace_low;
  const [wasLow, wouldBeLow] = list === "ranks" ? await Promise.all([aceLow(draft.ranks), aceLow(names)]) : [];
  const newNames = new Map(draft[list].map((name, place) => [name, names[place]]));
  return (/** @type {Draft} */ next) => {
    const spellings = () => [
      ...next.ranks.flatMap((rank) => [rank, `${rank}_`]),
      ...next.suits.map((suit) => `_${suit}`),
      ...gridOf(next),
    ];
    const before = spellings();
    next[list] = next[list].map((name) => newNames.get(name) ?? name);
    const after = new Map(spellings().map((word, place) => [before[place], word]));
    const respell = (/** @type {string} */ word) =>
      after.get(word) ?? word.replace(/^[^.]+(?=\.)/, (card) => after.get(card) ?? card);
    next.counts = new Map([...next.counts].map(([card, copies]) => [respell(card), copies]));
    next.wild = new Set([...next.wild].map(respell));
    next.oddCards = next.oddCards.map(respell);
    next.chips = new Map([...next.chips].map(([rank, chips]) => [respell(rank), chips]));
    next.rest.bonus?.forEach((bonus) => (bonus.card &&= bonus.card.split(" ").map(respell).join(" ")));
    const rekeyed = (/** @type {Record<string, string>} */ table) =>
      Object.fromEntries(Object.entries(table).map(([suit, look]) => [newNames.get(suit) ?? suit, look]));
    if (list === "suits") next.looks = { symbols: rekeyed(next.looks.symbols), colours: rekeyed(next.looks.colours) };
    const { hands, otherHands, rest, spares } = next;
    Object.assign(
      next,
      reworded({ hands, otherHands, rest, spares }, list, (word) => newWords.get(word) ?? word),
    );
    if (wasLow !== wouldBeLow) next.game.ace_low ??= wasLow;
  };
}

/** The edit that adds, drops and reorders. Any steps that the stepper has made since come after it. @param {Draft} draft @param {List} list @param {string[]} names */
const relisting = (draft, list, names) => (/** @type {Draft} */ next) => {
  const steps = next[list].length - draft[list].length;
  setNames(next, list, names);
  DIALS[list].set(next, Math.max(1, names.length + steps));
};

/** Takes up the names that were entered as the page went, if their deck is on the bench. */
export async function resumeNaming() {
  await lab.loading.finished();
  const { rules, list, text } = readRecord(NAMING, { rules: "", list: /** @type {List} */ ("ranks"), text: "" });
  if (lab.draft && rules === JSON.stringify(fileOf(lab.draft))) await enterNames(list, text);
}

/**
 * Takes a list as it was typed, or says why not. It may rename, or else add, drop and reorder, but not both at once.
 * @param {List} list @param {string} text
 */
export async function enterNames(list, text) {
  const { draft } = lab;
  const names = text.split(/[\s,、，]+/).filter(Boolean);
  if (!draft || names.join(" ") === draft[list].join(" ")) return;
  const old = draft[list];
  const isRenaming = names.some((name) => !old.includes(name)) && old.some((name) => !names.includes(name));
  if (names.length === 0 || (isRenaming && names.length !== old.length))
    return t.miscounted[list](names.length, old.length);
  const visit = lab.visit;
  writeRecord(NAMING, { rules: JSON.stringify(fileOf(draft)), list, text });
  const refusal = await refusalOf(async (ask) => {
    await describe(ask, { ranks: draft.ranks, suits: draft.suits, [list]: names });
    const edit = isRenaming ? await renaming(ask, draft, list, names) : relisting(draft, list, names);
    await tapEnded();
    if (lab.visit === visit) lab.edit(edit);
  });
  if (lab.visit === visit) eraseRecord(NAMING);
  return refusal;
}
