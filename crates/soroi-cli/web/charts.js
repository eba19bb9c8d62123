// Charts whose labels are plain text, so that they stay readable at any width.
import { h } from "./dom.js";
import { percent } from "./format.js";

/**
 * @import { Child } from "./dom.js"
 * @typedef {{ label: string, chance: number, tone?: string }} Column
 */

/**
 * Chances side by side. Each can be pointed at for its figure.
 * @param {string} title @param {Column[]} columns
 * @param {{ at: number, text: string }[]} ticks each at a share of the width @param {{ at: number, text: string }[]} flags
 */
export function columnsView(title, columns, ticks, flags = []) {
  const tallest = Math.max(...columns.map(({ chance }) => chance));
  const said = (/** @type {Column} */ { label, chance }) => `${label}: ${percent(chance)}`;
  const column = (/** @type {Column} */ column) =>
    h("span", { class: column.tone, title: said(column), style: { "--share": column.chance / tallest } });
  return figureView(
    title,
    percent(tallest),
    ticks,
    h(
      "div.plot.columns",
      {
        role: "img",
        "aria-label": columns
          .filter(({ chance }) => chance > 0)
          .map(said)
          .join(", "),
      },
      columns.map(column),
      flags.map(({ at, text }) => h("i", { style: { "--at": at } }, h("b", null, text))),
    ),
  );
}

/** @param {string} title @param {string} top what the full height stands for @param {{ at: number, text: string }[]} ticks @param {Child} plot */
export const figureView = (title, top, ticks, plot) =>
  h(
    "figure",
    null,
    h("figcaption", null, title),
    h("small.top", { "aria-hidden": true }, top),
    plot,
    h(
      "div.ticks",
      { "aria-hidden": true },
      ticks.map(({ at, text }) => h("span", { style: { "--at": at } }, text)),
    ),
  );

/** Round numbers between two ends, at most five of them. @param {number} from @param {number} to */
export function roundNumbers(from, to) {
  const least = (to - from) / 5 || 1;
  const step = Math.max(
    1,
    [1, 2, 5, 10].map((times) => times * 10 ** Math.floor(Math.log10(least))).find((step) => step >= least) ?? least,
  );
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, place) => (first + place) * step + 0);
}
