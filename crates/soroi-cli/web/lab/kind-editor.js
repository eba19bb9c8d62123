// The dialog in which a hand kind is invented or changed, with an example that follows each change.
import { Deck } from "../cards/deck.js";
import { miniHand } from "../cards/face.js";
import {
  button,
  explained,
  field,
  icon,
  iconButton,
  segments,
  stepper,
  textInput,
  toggle,
  warning,
} from "../controls.js";
import { h } from "../dom.js";
import { Latest } from "../latest.js";
import { redraw } from "../redraw.js";
import { t } from "../words/index.js";
import { FLOOR, fileOf, putHand } from "./draft.js";
import { MOST } from "./editor-view.js";
import { lab } from "./session.js";

/**
 * @import { Card } from "../cards/deck.js"
 * @import { HandEntry, Pattern } from "../reports.js"
 * @typedef {"groups" | "run" | "cards" | "wilds"} Shape
 * @typedef {{ entry: HandEntry | null, name: string, pattern: Pattern, isRenamed?: boolean, isReshaped?: boolean }} Form
 */

/** @type {Form | null} */
let form = null;
/** @type {Card[] | null} */
let example = null;
const previewing = new Latest();

/** @type {Record<Shape, Pattern>} */
const STARTS = { groups: { groups: [2, 2] }, run: { run: 3 }, cards: { cards: 4, suited: true }, wilds: { wilds: 1 } };

/** @param {Pattern} pattern @returns {Shape} */
const shapeOf = (pattern) => (pattern.groups ? "groups" : pattern.run ? "run" : pattern.cards ? "cards" : "wilds");

/** @param {HandEntry | null} entry none for a new kind @param {string} name @param {Pattern | undefined} spelledOut */
export function editKind(entry, name, spelledOut) {
  const written = Object.entries(entry ?? STARTS.run).filter(
    ([key]) => !["id", "name", "name_ja", "pay"].includes(key),
  );
  form = { entry, name, pattern: spelledOut ?? Object.fromEntries(written) };
  example = null;
  preview();
}

/** An id made from the name, which no other kind has. @param {string} name */
function newId(name) {
  const taken = [{ id: FLOOR }, ...lab.ladder, ...(lab.checked?.report.builtin_hands ?? [])].map(({ id }) =>
    id.toLowerCase(),
  );
  const stem =
    name
      .normalize("NFKC")
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join("-")
      .slice(0, 40) ?? "hand";
  let id = stem;
  for (let number = 2; taken.includes(id); number += 1) id = `${stem}-${number}`;
  return id;
}

/** What is untouched stays as written, so that a built-in flush still grows with the cards scored. @param {Form} form @returns {HandEntry} */
function entryOf({ entry, name, pattern, isRenamed, isReshaped }) {
  if (!entry) return { id: newId(name), name: name || t.unnamedKind, ...pattern };
  const shaped = isReshaped
    ? { id: entry.id, name: entry.name, name_ja: entry.name_ja, ...pattern, pay: entry.pay }
    : entry;
  return isRenamed ? { ...shaped, name: name || undefined, name_ja: undefined } : shaped;
}

function preview() {
  const { draft } = lab;
  if (!form || !draft) return;
  const rules = { ...fileOf(draft), hand: [entryOf(form)] };
  previewing.run(async (ask) => {
    const report = await ask("rules", { rules, order: "listed" });
    const deck = new Deck(report);
    example = report.hands[0].example?.map((card) => deck.card(card)) ?? null;
  });
}

/** @param {Partial<Form>} changes */
function change(changes) {
  form = form && { ...form, ...changes };
  preview();
}

/** @param {Pattern} changes */
const reshape = (changes) => change({ pattern: { ...form?.pattern, ...changes }, isReshaped: true });

/** @param {Pattern} pattern */
function groupFields({ groups = [], ranks }) {
  const rows = groups.map((size, place) => ({ size, ranks: (Array.isArray(ranks) ? ranks[place] : ranks) ?? "" }));
  const put = (/** @type {typeof rows} */ next) => {
    const every = lab.draft?.ranks.join(" ") ?? "";
    const isAlike = next.every((row) => row.ranks === next[0].ranks);
    reshape({
      groups: next.map(({ size }) => size),
      ranks: isAlike ? next[0].ranks || undefined : next.map((row) => row.ranks || every),
    });
  };
  const row = (/** @type {typeof rows[0]} */ group, /** @type {number} */ place) =>
    h(
      "div.group",
      null,
      stepper(t.groupSize(place + 1), group.size, [1, MOST.scored], (size) =>
        put(rows.with(place, { ...group, size })),
      ),
      field(
        t.onlyRanks,
        textInput(group.ranks, (text) => put(rows.with(place, { ...group, ranks: text })), {
          placeholder: t.ranksHint,
        }),
      ),
      iconButton("close", t.removeGroup(place + 1), () => put(rows.toSpliced(place, 1)), { off: rows.length === 1 }),
    );
  return [
    rows.map(row),
    h(
      "div",
      null,
      button([icon("plus"), t.addGroup], () => put([...rows, { size: 1, ranks: "" }]), {
        off: rows.length >= MOST.scored,
      }),
    ),
  ];
}

/** @param {Pattern} pattern */
function patternFields(pattern) {
  const shape = shapeOf(pattern);
  const number = (/** @type {string} */ label, /** @type {"run" | "width" | "cards" | "wilds"} */ key, least = 1) =>
    stepper(label, pattern[key] ?? least, [least, MOST.scored], (value) => reshape({ [key]: value || undefined }));
  const flag = (/** @type {string} */ label, /** @type {"top" | "natural"} */ key) =>
    toggle(label, pattern[key] ?? false, (on) => reshape({ [key]: on || undefined }));
  const text = (/** @type {string} */ label, /** @type {"ranks" | "suits"} */ key, /** @type {string} */ placeholder) =>
    field(
      label,
      textInput([pattern[key] ?? []].flat().join(" "), (value) => reshape({ [key]: value || undefined }), {
        placeholder,
      }),
      { key },
    );
  const isSuited = Boolean(pattern.suited || pattern.suits);
  return [
    shape === "groups" && groupFields(pattern),
    h(
      "div.fields",
      null,
      shape === "run" && [number(t.runLength, "run"), number(t.runWidth, "width")],
      shape === "cards" && number(t.cardCount, "cards"),
      (shape === "run" || shape === "cards") && text(t.onlyRanks, "ranks", t.ranksHint),
      isSuited && text(t.onlySuits, "suits", t.suitsHint(lab.draft?.suits.slice(-2).join(" ") ?? "")),
      number(t.leastWilds, "wilds", shape === "wilds" ? 1 : 0),
    ),
    shape !== "wilds" &&
      h(
        "div.row.flags",
        null,
        toggle(t.suited, isSuited, (on) => reshape({ suited: on || undefined, suits: undefined })),
        flag(t.natural, "natural"),
        shape === "run" && flag(t.topRun, "top"),
      ),
  ];
}

export function kindEditorView() {
  if (!form) return null;
  const close = () => document.querySelector("dialog")?.close();
  const onclose = () => {
    form = null;
    previewing.cancel();
    redraw();
  };
  const save = () => {
    lab.edit((draft) => form && putHand(draft, entryOf(form)));
    close();
  };
  const { failure } = previewing;
  /** @type {[Shape, string][]} */
  const shapes = [
    ["groups", t.shapes.groups],
    ["run", t.shapes.run],
    ["cards", t.shapes.cards],
    ["wilds", t.shapes.wilds],
  ];
  const shape = shapeOf(form.pattern);
  return h(
    "dialog",
    {
      "aria-labelledby": "kind-editor",
      mount: (/** @type {HTMLDialogElement} */ dialog) => dialog.showModal(),
      onclose,
    },
    h(
      "div.panel.kind-editor",
      null,
      h("h2", { id: "kind-editor" }, form.entry ? t.editKind(form.name) : t.newKind),
      field(
        t.name,
        textInput(form.name, (name) => change({ name, isRenamed: true }), {
          maxlength: 100,
          placeholder: t.unnamedKind,
        }),
      ),
      segments(t.shape, shape, shapes, (chosen) => change({ pattern: STARTS[chosen], isReshaped: true })),
      h("p.note", null, t.shapeNotes[shape]),
      patternFields(form.pattern),
      failure
        ? warning(explained(t.badKind, failure))
        : h("div.preview", { role: "status" }, example ? miniHand(example) : !previewing.isBusy && t.never),
      h(
        "div.row.ending",
        null,
        button(t.cancel, close),
        button(t.save, save, { class: "primary", off: failure !== null }),
      ),
    ),
  );
}
