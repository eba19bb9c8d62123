// The line of rules that every table has, and the sheet that says the rest.
import { miniHand } from "./cards/mini.js";
import { button, icon } from "./controls.js";
import { sheetView } from "./dialog.js";
import { h } from "./dom.js";
import { redraw } from "./redraw.js";
import { t } from "./words/index.js";
import { phrase } from "./words/phrase.js";

/** @import { Deck } from "./cards/deck.js" @import { Child } from "./dom.js" @import { Kind } from "./types.js" */

let isOpen = false;

/** @param {boolean} open */
function show(open) {
  isOpen = open;
  redraw();
}

export const openHelp = () => show(true);

/** @param {string} line */
export const rulesLineView = (line) =>
  h(
    "div.rules-line",
    null,
    h("p", null, line),
    button([icon("help"), h("span", null, t.help)], openHelp, { key: "help", class: "help", "aria-keyshortcuts": "?" }),
  );

/** @param {string} title @param {Child} content */
export const helpSection = (title, content) => h("section", null, h("h3", null, title), content);

/** A deck's hands, the best first. @param {Deck} deck @param {(kind: Kind) => Child} [worth] */
export function handsList(deck, worth) {
  const item = (/** @type {Kind} */ kind) =>
    kind.example &&
    h(
      "li",
      { "data-kind": kind.id },
      h(
        "div",
        null,
        h("b", null, phrase(kind.name)),
        h("span.worth-of", null, worth?.(kind)),
        h("small.note", null, kind.meaning),
      ),
      miniHand(kind.example.map((card) => deck.card(card))),
    );
  return h("ol.hands-list", null, deck.kinds.map(item));
}

/** @param {string[][]} keys each with its meaning */
export const keysList = (keys) =>
  h(
    "ul.row.note.keys",
    { "aria-label": t.keyboard },
    keys.map(([key, meaning]) => h("li", null, h("kbd", null, key), ` ${meaning}`)),
  );

/** @param {string} title @param {() => Child} content */
export const helpSheet = (title, content) => isOpen && sheetView(title, () => show(false), content());
