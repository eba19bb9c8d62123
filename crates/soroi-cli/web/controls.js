// The controls that the game and the lab share.
import { h } from "./dom.js";
import { t } from "./words/index.js";

/** @import { Side } from "./cards/deck.js" @import { Child, Props } from "./dom.js" */

const ICONS = {
  up: "M5 12l5-5l5 5",
  down: "M5 8l5 5l5-5",
  plus: "M10 4v12M4 10h12",
  minus: "M4 10h12",
  close: "M5 5l10 10M15 5L5 15",
  edit: "M3 17l1-4l9-9l3 3l-9 9zM11 6l3 3",
  undo: "M7 4L3 8l4 4M3 8h9a4 4 0 0 1 0 8H8",
  redo: "M13 4l4 4l-4 4M17 8H8a4 4 0 0 0 0 8h4",
  download: "M10 3v10M6 9l4 4l4-4M4 17h12",
  upload: "M10 13V3M6 7l4-4l4 4M4 17h12",
  link: "M8 12l4-4M9 5l1-1a4 4 0 0 1 6 6l-1 1M11 15l-1 1a4 4 0 0 1-6-6l1-1",
  play: "M6 4l10 6l-10 6z",
  warning: "M10 3l8 14H2zM10 8v4M10 14.5v.1",
  trash: "M4 6h12M8 6V3.5h4V6M5.5 6l1 11h7l1-11",
  check: "M4 10l4 5l8-10",
  sort: "M6 16V4M3 7l3-3l3 3M14 4v12M11 13l3 3l3-3",
  help: "M7 7.5a3 3 0 1 1 4.5 2.6Q10 11 10 12.5M10 15.5v.1",
  print: "M6 7V3h8v4M6 14H3V7h14v7h-3M6 11h8v6H6z",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  h("svg.icon", { viewBox: "0 0 20 20", "aria-hidden": true }, h("path", { d: ICONS[name] }));

/**
 * A button that is `off` stays focusable, so that the keyboard does not lose its place.
 * Another label makes another button, unless a `key` says otherwise, so the focus never slips to a new meaning.
 * @param {Child} label @param {() => void} act @param {Props} [props]
 */
export function button(label, act, { off = false, ...props } = {}) {
  const key = [label].flat().find((part) => typeof part === "string");
  return h(
    "button.button",
    { key, type: "button", "aria-disabled": off || null, onclick: () => off || act(), ...props },
    label,
  );
}

/** @param {keyof typeof ICONS} name @param {string} label @param {() => void} act @param {Props} [props] */
export const iconButton = (name, label, act, props) =>
  button(icon(name), act, { key: name, class: "square", "aria-label": label, title: label, ...props });

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} change */
export function toggle(label, checked, change, disabled = false) {
  const onchange = (/** @type {any} */ event) => change(event.target.checked);
  return h("label.toggle", null, h("input", { type: "checkbox", role: "switch", checked, disabled, onchange }), label);
}

/**
 * @param {string} value @param {string[][]} choices each a value and its label
 * @param {(value: string) => void} change @param {Props} [props]
 */
export function select(value, choices, change, props) {
  const onchange = (/** @type {any} */ event) => change(event.target.value);
  const options = choices.map(([key, label]) => h("option", { key, value: key }, label));
  return h("select", { value, onchange, ...props }, options);
}

/**
 * @template {string} T
 * @param {string} label @param {T} value @param {[T, string][]} choices @param {(value: T) => void} change
 */
export function segments(label, value, choices, change) {
  const segment = (/** @type {[T, string]} */ [key, text]) =>
    h("button", { type: "button", "aria-pressed": key === value, onclick: () => key === value || change(key) }, text);
  return h("div.segments", { role: "group", "aria-label": label }, choices.map(segment));
}

/**
 * Buttons to pick any of some things, or just one.
 * @param {string} label @param {[string, Child][]} things @param {string[]} chosen @param {(chosen: string[]) => void} choose
 */
export function choices(label, things, chosen, choose, isSingle = false) {
  const choice = (/** @type {[string, Child]} */ [id, content]) => {
    const isOn = isSingle ? chosen[0] === id : chosen.includes(id);
    const onclick = () => choose(isSingle ? [id] : isOn ? chosen.filter((other) => other !== id) : [...chosen, id]);
    return h(
      "button.choice",
      { key: id, type: "button", "aria-pressed": isOn, "data-repeats": true, onclick },
      content,
    );
  };
  const isAll = things.every(([id]) => chosen.includes(id));
  const chooseAll = () => choose(isAll ? [] : things.map(([id]) => id));
  const all = !isSingle && h("button.choice.all", { type: "button", onclick: chooseAll }, isAll ? t.none : t.all);
  return h("fieldset", { key: label }, h("legend", null, label), h("div.choices", null, things.map(choice), all));
}

/** @param {(way: "undo" | "redo") => void} act @param {Record<"undo" | "redo", boolean>} can */
export const undoButtons = (act, can) =>
  h(
    "div.row.undoing",
    null,
    button([icon("undo"), t.undo], () => act("undo"), { off: !can.undo, "data-repeats": true }),
    iconButton("redo", t.redo, () => act("redo"), { class: null, off: !can.redo, "data-repeats": true }),
  );

/** The two halves of a split pot. @param {string} label @param {Side} side @param {(side: Side) => void} change */
export const sideChoice = (label, side, change) =>
  segments(
    label,
    side,
    [
      ["high", t.sides.high],
      ["low", t.sides.low],
    ],
    change,
  );

/** @param {Child} content @param {Child} [action] */
export const warning = (content, action) =>
  h("div.warning", { role: "status" }, icon("warning"), h("div", null, content), action);

/** So that Enter takes a game's next step, whichever button was pressed before. */
export const focusNextStep = () => /** @type {HTMLElement | null} */ (document.querySelector("[data-step]"))?.focus();

/** @param {() => void} act */
export const andReturn = (act) => () => {
  act();
  focusNextStep();
};
