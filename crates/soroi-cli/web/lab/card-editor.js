// The dialog in which a special card is made or changed, with a face that follows each change.
import { Deck, printedRank, suitName } from "../cards/deck.js";
import { face } from "../cards/face.js";
import { countOf } from "../cards/picker.js";
import { pipIcon } from "../cards/suits.js";
import { button, choices, segments } from "../controls.js";
import { h } from "../dom.js";
import { failureView } from "../failure.js";
import { finishTyping, focusProblem, forgetEntries, stepper, textField } from "../fields.js";
import { Latest } from "../latest.js";
import { redraw } from "../redraw.js";
import { lang, t } from "../words/index.js";
import { suitsOf } from "./card-grid.js";
import { closeDialog, dialogView } from "../dialog.js";
import { MOST } from "./dials.js";
import { FLOOR, bareRules } from "./draft.js";
import { nameOf } from "./problems.js";
import { lab } from "./session.js";

/**
 * @import { Card } from "../cards/deck.js"
 * @import { OwnCard } from "../types.js"
 * @import { Draft } from "./draft.js"
 * @typedef {keyof typeof t.cardSorts} Sort
 * @typedef {object} Form
 * @property {string | null} was the card that is being changed
 * @property {Sort} sort
 * @property {string[]} ranks
 * @property {string[]} suits
 * @property {number} count
 * @property {string[]} wildIn
 * @property {string} [name] once it is typed
 */

/** @type {Form | null} */
let form = null;
/** @type {Card | null} */
let shown = null;
export const showingCard = new Latest();

/** @param {Draft} draft @param {string | null} id */
const tableOf = (draft, id) => draft.rest.card?.find((card) => card.id === id);

/** @param {string | null} was none for a new card */
export function editCard(was) {
  const { draft, checked } = lab;
  if (!draft) return;
  const card = checked?.report.cards.find(({ name }) => name === was);
  const own = tableOf(draft, was);
  /** @type {Sort} */
  const sort = own ? "own" : was === "Bug" ? "bug" : was === "Blank" ? "blank" : was?.startsWith("_") ? "suit" : "rank";
  const named = (/** @type {string[]} */ names, /** @type {number[] | undefined} */ places) =>
    places ? names.filter((_, place) => places.includes(place)) : names.slice(-1);
  const faces = { ranks: named(draft.ranks, card?.ranks), suits: named(draft.suits, card?.suits) };
  form = { was, sort, ...faces, count: card?.copies ?? 1, wildIn: own?.wild_in ?? [] };
  shown = null;
  change({});
}

/** An id made from the name, which no other card has. @param {Draft} draft @param {string} name */
function newId(draft, name) {
  const stem =
    name
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("")
      .slice(0, 20) ?? "Special";
  const taken = (draft.rest.card ?? []).map(({ id }) => id.toLowerCase());
  let id = stem;
  for (let number = 2; taken.includes(id.toLowerCase()); number += 1) id = stem + number;
  return id;
}

/** @param {Draft} draft @param {Form} form @returns {OwnCard} */
function ownTable(draft, { was, ranks, suits, count, wildIn, name }) {
  const old = tableOf(draft, was);
  const words = (/** @type {string[]} */ some, /** @type {string[]} */ all) =>
    some.length === all.length ? "any" : all.filter((word) => some.includes(word)).join(" ") || "none";
  const names = old && name === undefined ? { name: old.name, name_ja: old.name_ja } : { name: name || t.unnamedCard };
  const faces = { ranks: words(ranks, draft.ranks), suits: words(suits, draft.suits) };
  return {
    id: old?.id ?? newId(draft, name ?? ""),
    ...names,
    count,
    ...faces,
    wild_in: wildIn.length > 0 ? wildIn : undefined,
  };
}

/** @param {Draft} draft @param {string | null} name */
function takeOut(draft, name) {
  draft.oddCards = draft.oddCards.filter((card) => card !== name);
  draft.rest.card = draft.rest.card?.filter(({ id }) => id !== name);
}

/** Puts the form's card in a draft, and gives its name. @param {Draft} draft @param {Form} form */
function putCard(draft, form) {
  const table = ownTable(draft, form);
  takeOut(draft, form.was);
  if (form.sort === "own") {
    draft.rest.card = [...(draft.rest.card ?? []), table];
    return table.id;
  }
  const name = { rank: `${form.ranks[0]}_`, suit: `_${form.suits[0]}`, bug: "Bug", blank: "Blank" }[form.sort];
  draft.oddCards.push(...Array(Math.min(form.count, MOST.cards - countOf(draft.oddCards, name))).fill(name));
  return name;
}

/** @param {Partial<Form>} changes */
function change(changes) {
  if (!form || !lab.draft) return;
  form = { ...form, ...changes };
  const draft = structuredClone(lab.draft);
  const name = putCard(draft, form);
  const label = form.sort === "own" ? tableOf(draft, name) : undefined;
  const rules = bareRules(draft, name);
  const card = rules.card?.map((card) =>
    card.id === name ? { ...card, name: label?.name, name_ja: label?.name_ja } : card,
  );
  showingCard.run(async (ask) => {
    shown = new Deck(await ask("rules", { rules: { ...rules, card } })).loose[0];
  });
}

function forget() {
  form = null;
  showingCard.cancel();
  forgetEntries();
  redraw();
}

/** @param {(draft: Draft) => void} edit */
function finish(edit) {
  lab.edit(edit);
  closeDialog();
  forget();
}

async function save() {
  await finishTyping();
  await showingCard.finished();
  const saved = form;
  if (saved && !focusProblem("dialog") && showingCard.failure?.kind !== "rules")
    finish((draft) => putCard(draft, saved));
}

/** @param {Draft} draft @param {Form} form */
function fieldsOf(draft, form) {
  const { was, sort, ranks, suits, count, wildIn } = form;
  const isOwn = sort === "own";
  const old = tableOf(draft, was);
  const name = form.name ?? ((lang === "ja" && old?.name_ja) || old?.name || old?.id || "");
  // A card of one rank or one suit needs one to be chosen.
  const restart = (/** @type {Sort} */ sort) =>
    change({ sort, ranks: [ranks[0] ?? draft.ranks[0]], suits: [suits[0] ?? draft.suits[0]] });
  const kinds = draft.hands.filter(({ id }) => id !== FLOOR);
  return [
    segments(t.cardSort, sort, /** @type {[Sort, string][]} */ (Object.entries(t.cardSorts)), restart),
    h("p.note", null, t.cardSortNotes[sort]),
    h(
      "div.fields",
      null,
      isOwn &&
        textField("card-name", t.name, name, (name) => change({ name }), {
          maxlength: 100,
          placeholder: t.unnamedCard,
        }),
      stepper("card-count", t.cardCopies, count, [1, MOST.cards], (count) => change({ count })),
    ),
    (isOwn || sort === "rank") &&
      choices(
        isOwn ? t.mayBeRanks : t.itsRank,
        draft.ranks.map((rank) => [rank, printedRank(rank, draft.ranks)]),
        ranks,
        (ranks) => change({ ranks }),
        !isOwn,
      ),
    (isOwn || sort === "suit") &&
      choices(
        isOwn ? t.mayBeSuits : t.itsSuit,
        suitsOf(draft).map((suit) => [suit.name, [pipIcon(suit.shape), suitName(suit)]]),
        suits,
        (suits) => change({ suits }),
        !isOwn,
      ),
    isOwn &&
      kinds.length > 0 &&
      choices(
        t.wildIn,
        kinds.map((kind) => [kind.id, nameOf(kind)]),
        wildIn,
        (wildIn) => change({ wildIn }),
      ),
  ];
}

export function cardEditorView() {
  if (!form || !lab.draft) return null;
  const { was } = form;
  return dialogView(was ? t.changeCard : t.newCard, {
    fields: fieldsOf(lab.draft, form),
    result:
      failureView(showingCard, t.badCard) ??
      h(
        "div.preview.of-card",
        { role: "status" },
        shown && [h("span.paper", null, face(shown)), h("p", null, shown.spoken)],
      ),
    extra: was && button(t.remove, () => finish((draft) => takeOut(draft, was)), { class: "apart" }),
    save,
    forget,
  });
}
