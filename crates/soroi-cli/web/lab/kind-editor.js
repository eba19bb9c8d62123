// The dialog in which a hand kind is invented or changed, with an example that follows each change.
import { Deck } from "../cards/deck.js";
import { miniHand } from "../cards/mini.js";
import { segments } from "../controls.js";
import { h } from "../dom.js";
import { causesOf, failureView } from "../failure.js";
import { figureField, finishTyping, focusProblem, forgetEntries, textField } from "../fields.js";
import { Latest } from "../latest.js";
import { catalogue } from "../presets.js";
import { redraw } from "../redraw.js";
import { t } from "../words/index.js";
import { closeDialog, dialogView } from "../dialog.js";
import { FLOOR, fileOf, addHand, ladderKey, putHand, unscored, withHands } from "./draft.js";
import { SHAPES, STARTS, allOfFields, patternFields, shapeOf } from "./pattern-fields.js";
import { faultAt, glossary, idFrom, isNameTaken, unusedName } from "./problems.js";
import { lab } from "./session.js";

/**
 * @import { Card } from "../cards/deck.js"
 * @import { HandEntry, Pattern } from "../types.js"
 * @import { Shape } from "./pattern-fields.js"
 * @typedef {{ entry: HandEntry | null, name: string, pattern: Pattern, levels: Pick<HandEntry, "level_chips" | "level_mult">, isRenamed?: boolean, isReshaped?: boolean }} Form
 */

/** @type {Form | null} */
let form = null;
/** @type {{ meaning: string, example?: Card[] } | null} The hand as the engine reads it. */
let reading = null;
export const previewing = new Latest();

const LABEL_KEYS = ["id", "name", "name_ja", "pay", "optional", "chips", "mult", "level", "level_chips", "level_mult"];

/** @param {object} table @param {string[]} keys @returns {Pattern} */
const without = (table, keys) => Object.fromEntries(Object.entries(table).filter(([key]) => !keys.includes(key)));

/** @param {HandEntry | null} entry none for a new kind @param {string} name @param {Pattern | undefined} spelledOut */
export function editKind(entry, name, spelledOut) {
  const levels = { level_chips: entry?.level_chips, level_mult: entry?.level_mult };
  form = { entry, name, levels, pattern: without(spelledOut ?? entry ?? STARTS.run, LABEL_KEYS) };
  reading = null;
  preview();
}

/** @param {string} name */
const newId = (name) =>
  idFrom(
    name,
    "hand",
    [{ id: FLOOR }, ...lab.ladder, ...catalogue.builtin_hands].map(({ id }) => id),
  );

/** A built-in id brings keys of its own, so each switch that is off has to say so. @param {string} id @param {Pattern} pattern */
function explicit(id, pattern) {
  if (pattern.all_of || !catalogue.builtin_hands.some((kind) => kind.id === id)) return pattern;
  const { suits, suit_sets, suited = suits || suit_sets ? undefined : false, top = false, natural = false } = pattern;
  return { ...pattern, suited, top, natural };
}

/** What is untouched stays as written, so that a built-in flush still grows with the cards scored. @param {Form} form @returns {HandEntry} */
function shapedEntry({ entry, name, pattern, isRenamed, isReshaped }) {
  if (!entry) return { id: newId(name), name: name || unusedName(t.unnamedKind), ...pattern };
  const { id, pay, chips, mult, level } = entry;
  const shaped = isReshaped
    ? { id, name: entry.name, name_ja: entry.name_ja, ...explicit(id, pattern), pay, chips, mult, level }
    : entry;
  return isRenamed ? { ...shaped, name: name || undefined, name_ja: undefined } : shaped;
}

/** @param {Form} form @returns {HandEntry} */
const entryOf = (form) => ({ ...shapedEntry(form), ...form.levels });

/** Stored rules may have namesakes, so only a name that is given here is refused. @param {Form} form */
function hasNamesake({ entry, name, isRenamed }) {
  const shown = name || (entry && (catalogue.builtin_hands.find(({ id }) => id === entry.id)?.name ?? entry.id));
  return Boolean(isRenamed && shown && isNameTaken(shown, entry?.id));
}

function preview() {
  const { draft } = lab;
  if (!form || !draft) return;
  const entry = { ...entryOf(form), optional: undefined };
  const others = entry.all_of ? draft.hands.filter(({ id }) => id !== entry.id) : [];
  const rules = unscored(fileOf(withHands(draft, [entry, ...others])));
  previewing.run(async (ask) => {
    const report = await ask("rules", { rules, order: "listed" });
    const deck = new Deck(report, draft.side);
    const [{ meaning, example }] = deck.kinds;
    reading = { meaning, example: example?.map((card) => deck.card(card)) };
  });
}

/** @param {Partial<Form>} changes */
function change(changes) {
  form = form && { ...form, ...changes };
  preview();
}

function forget() {
  form = null;
  previewing.cancel();
  forgetEntries();
  redraw();
}

async function save() {
  await finishTyping();
  await previewing.finished();
  const saved = form;
  // A hand that is set aside may still be renamed, and one made while the engine is away is still kept.
  const mustWork = saved && (saved.isReshaped || !saved.entry || hasNamesake(saved));
  if (!saved || (mustWork && (focusProblem("dialog") || previewing.failure?.kind === "rules"))) return;
  lab.edit((draft) => (saved.entry ? putHand : addHand)(draft, entryOf(saved)));
  closeDialog();
  forget();
}

export function kindEditorView() {
  const { draft } = lab;
  if (!form || !draft) return null;
  const { entry, name, pattern, levels } = form;
  const names = glossary([{ ...entryOf(form), name: name || t.unnamedKind }]);
  const shape = shapeOf(pattern);
  let isFaultPlaced = false;
  const faultIn = (/** @type {string} */ key) => {
    const path = `${ladderKey(draft)}[0].${key}`.replace(/[[.]/g, "\\$&");
    const fault = faultAt(new RegExp(`^${path}$`), previewing.failure, names);
    isFaultPlaced ||= Boolean(fault);
    return fault;
  };
  const reshape = (/** @type {Pattern} */ changes) => change({ pattern: { ...pattern, ...changes }, isReshaped: true });
  const restart = (/** @type {Shape} */ chosen) => {
    const { also, unless } = pattern;
    change({
      pattern: { ...STARTS[chosen], ...(chosen !== "wilds" && chosen !== "all_of" && { also, unless }) },
      isReshaped: true,
    });
  };
  const fields = [
    textField("kind-name", t.name, name, (name) => change({ name, isRenamed: true }), {
      maxlength: 100,
      placeholder: unusedName(t.unnamedKind),
      problem: hasNamesake(form) ? t.nameTaken : faultIn("name"),
    }),
    shape && [
      segments(
        t.shape,
        shape,
        SHAPES.map((shape) => [shape, t.shapes[shape]]),
        restart,
      ),
      h("p.note", null, t.shapeNotes[shape]),
      shape === "all_of"
        ? allOfFields(pattern, entry?.id, { path: "", reshape, faultIn })
        : patternFields(pattern, { path: "", reshape, faultIn }),
    ],
    lab.report?.has_points &&
      h(
        "div.fields",
        null,
        /** @type {const} */ (["level_chips", "level_mult"]).map((key) =>
          figureField(key, t.eachLevel[key], levels[key], (gain) =>
            change({ levels: { ...form?.levels, [key]: gain } }),
          ),
        ),
      ),
  ];
  const said = reading && [reading.example ? miniHand(reading.example) : t.never, h("p", null, reading.meaning)];
  const result =
    (!isFaultPlaced && failureView(previewing, t.badKind, { causes: (failure) => causesOf(failure, names) })) ||
    h("div.preview", { role: "status" }, previewing.failure ? t.badKind : said);
  return dialogView(entry ? t.editKind(name) : t.newKind, { fields, result, save, forget });
}
