// Fields that are typed in. Text that is refused stays where it is, with the reason beside it.
import { iconButton } from "./controls.js";
import { h } from "./dom.js";
import { pointsText } from "./format.js";
import { redraw } from "./redraw.js";
import { t } from "./words/index.js";

/**
 * @import { Child, Props } from "./dom.js"
 * @typedef {(text: string) => string | void | Promise<string | void>} Accept takes the text, or says why not
 * @typedef {object} Entry
 * @property {string} value what the field held before
 * @property {string} text
 * @property {Accept} accept
 * @property {Promise<void>} [answered] once the text is entered
 * @property {string | void} [reason]
 */

/** @type {Map<string, Entry>} By field, the text that was typed and has not been taken. */
const entries = new Map();

/** @param {Entry} entry @param {string} id */
function submit(entry, id) {
  entry.reason = undefined;
  redraw();
  entry.answered = Promise.resolve(entry.accept(entry.text.trim())).then((reason) => {
    entry.reason = reason;
    if (!reason && entries.get(id) === entry) entries.delete(id);
    redraw();
  });
}

/** Whether a field is waiting to hear if its text is taken. */
export const isAnswering = () => [...entries.values()].some(({ answered, reason }) => answered && !reason);

export const forgetEntries = () => entries.clear();

/** Asks again for the reasons, in the page's language. */
export const translateEntries = () => entries.forEach((entry, id) => entry.reason && submit(entry, id));

/** Enters what is being typed. A phone does not, when a button is tapped. */
export function enterTyping() {
  for (const [id, entry] of entries) {
    if (entry.answered) continue;
    if (entry.text === entry.value) entries.delete(id);
    else submit(entry, id);
  }
}

/** The same, and waits until every field has its answer. */
export async function finishTyping() {
  enterTyping();
  await Promise.all([...entries.values()].map(({ answered }) => answered));
}

/** Takes the user to the first field that is wrong, and tells whether there is one. @param {string} within a selector */
export function focusProblem(within) {
  const field = /** @type {HTMLElement | null} */ (document.querySelector(`${within} [aria-invalid="true"]`));
  field?.focus();
  return field !== null;
}

/** A control, and under it what is wrong with it. @param {string} id @param {Child} problem */
export const problemOf = (id, problem) => ({
  props: problem ? { "aria-invalid": true, "aria-describedby": `${id}-problem` } : {},
  note: problem && h("small.problem", { id: `${id}-problem`, role: "alert" }, problem),
});

/** A field for text, and the note that goes under it. @param {string} id @param {Child} problem @param {Props} props */
export function plainInput(id, problem, props) {
  const marked = problemOf(id, problem);
  const plain = { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  return [h("input", { ...plain, ...marked.props, ...props }), marked.note];
}

/**
 * The same, for text that counts once it is entered.
 * @param {string} id @param {string} value @param {Accept} accept
 * @param {Props} [props] `problem` is a fault in the value itself
 */
export function textInput(id, value, accept, { problem, ...props } = {}) {
  // A new value ends an entry, but never takes away what is being typed.
  if (entries.get(id)?.answered && entries.get(id)?.value !== value) entries.delete(id);
  const entry = entries.get(id);
  if (entry) Object.assign(entry, { value, accept });
  const oninput = (/** @type {any} */ { target }) => {
    entries.set(id, { value, text: target.value, accept });
    redraw();
  };
  const typing = { value: entry?.text ?? value, oninput, onchange: enterTyping, onblur: enterTyping };
  return plainInput(id, entry?.reason || problem, { ...typing, ...props });
}

/** @param {string} label @param {Child} control @param {Child} [note] */
export const field = (label, control, note) =>
  h("div.field", { key: label }, h("label", null, h("span", null, label), control), note);

/** @param {string} id @param {string} label @param {string} value @param {Accept} accept @param {Props} [props] */
export function textField(id, label, value, accept, props) {
  const [input, note] = textInput(id, value, accept, props);
  return field(label, input, note);
}

/** Digits as a Japanese keyboard may type them, made plain. @param {string} text */
export const plainDigits = (text) => text.normalize("NFKC").replace(/[−ー]/g, "-").replace("。", ".").trim();

const MOST_FIGURE = 1e9;

/**
 * A field for any number, or none.
 * @param {string} id @param {number | undefined} value @param {(value: number | undefined) => void} change
 * @param {Props} [props] `most` bounds it, and `isPay` has a refusal speak of pays
 */
export function figureInput(id, value, change, { isPay = false, most = MOST_FIGURE, ...props } = {}) {
  const accept = (/** @type {string} */ text) => {
    const digits = plainDigits(text).replace(/,(?=\d{3}(\D|$))/g, "");
    const isFigure = /^(-?(\d+\.?\d*|\.\d+)(e-?\d+)?)?$/.test(digits) && Math.abs(Number(digits)) <= most;
    return isFigure ? change(digits ? Number(digits) : undefined) : (isPay ? t.badPay : t.badFigure)(pointsText(most));
  };
  return textInput(id, String(value ?? ""), accept, { inputmode: "decimal", placeholder: "–", ...props });
}

/**
 * @param {string} id @param {string} label @param {number | undefined} value
 * @param {(value: number | undefined) => void} change @param {Props} [props]
 */
export function figureField(id, label, value, change, props) {
  const [input, note] = figureInput(id, value, change, props);
  return field(label, input, note);
}

/**
 * @param {string} id @param {string} label @param {number} value @param {number[]} range
 * @param {(value: number) => void} change @param {{ problem?: Child, isLocked?: boolean }} [state]
 */
export function stepper(id, label, value, [min, max], change, { problem, isLocked = false } = {}) {
  const allows = (/** @type {number} */ number) => !isLocked && number >= min && number <= max;
  const accept = (/** @type {string} */ text) => {
    const digits = plainDigits(text);
    return /^\d+$/.test(digits) && allows(Number(digits)) ? change(Number(digits)) : t.wholeNumber(min, max);
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step || event.isComposing) return;
    event.preventDefault();
    entries.delete(id);
    if (allows(value + step)) change(value + step);
    redraw();
  };
  const range = { role: "spinbutton", "aria-valuenow": value, "aria-valuemin": min, "aria-valuemax": max };
  const props = { ...range, inputmode: "numeric", "aria-label": label, readonly: isLocked, onkeydown, problem };
  const [input, note] = textInput(id, String(value), accept, props);
  const step = (/** @type {"minus" | "plus"} */ sign, /** @type {string} */ name, /** @type {number} */ to) =>
    iconButton(sign, name, () => change(to), {
      off: isLocked || (to < value ? to < min : to > max),
      "data-repeats": true,
    });
  return h(
    "div.field",
    { key: id },
    h("span", null, label),
    h("div.stepper", null, step("minus", t.fewer(label), value - 1), input, step("plus", t.more(label), value + 1)),
    note,
  );
}
