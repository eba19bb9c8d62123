// Each kind's chance on a log scale, beside the standard deck's.
import { h } from "../dom.js";
import { percent } from "../format.js";
import { t } from "../words/index.js";
import { phrase } from "../words/phrase.js";

/** @import { Chance } from "../types.js" */

const MOST_TICKS = 4;

/** "1 in" a power of ten, written short. @param {number} power */
const tick = (power) => (power === 0 ? "1" : power > 12 ? `1/1e${power}` : `1/${t.short(10 ** power)}`);

/** @param {Chance[]} rows @param {Chance[]} standard @param {import("../cards/deck.js").Deck} deck */
export function chartView(rows, standard, deck) {
  const usual = new Map(
    standard.filter(({ probability }) => probability > 0).map(({ id, probability }) => [id, probability]),
  );
  const chances = rows
    .flatMap(({ id, probability }) => [probability, usual.get(id) ?? 0])
    .filter((chance) => chance > 0);
  const needed = Math.max(1, Math.ceil(0.1 - Math.log10(Math.min(...chances))));
  const stride = Math.ceil(needed / MOST_TICKS);
  const decades = Math.ceil(needed / stride) * stride;
  const along = (/** @type {number} */ chance) => Math.max(0, 1 + Math.log10(chance) / decades);
  const row = (/** @type {Chance} */ { id, probability, low, high }) => {
    const other = usual.get(id);
    const label = `${t.thisDeck} ${percent(probability)}${other ? `, ${t.standardDeck} ${percent(other)}` : ""}`;
    return h(
      "li",
      { key: id },
      h("span.label", null, phrase(deck.kindName(id))),
      h(
        "span.track",
        { role: "img", "aria-label": label, title: label },
        h("span.length", { style: { "--at": along(probability) } }),
        high !== undefined && h("span.interval", { style: { "--from": along(low ?? 0), "--at": along(high) } }),
        other !== undefined && h("span.usual", { style: { "--at": along(other) } }),
      ),
    );
  };
  const powers = Array.from({ length: decades / stride + 1 }, (_, place) => decades - place * stride);
  return h(
    "section.panel.chart",
    { style: { "--decades": decades } },
    h(
      "div.row.spread",
      null,
      h("h2", null, t.chart),
      h(
        "ul.legend",
        null,
        h("li", null, h("span.length"), t.thisDeck),
        usual.size > 0 && h("li", null, h("span.usual"), t.standardSameDeal),
      ),
    ),
    h("p.note", null, t.chartNote),
    h("ol", null, rows.map(row)),
    h(
      "div.axis",
      { "aria-hidden": true },
      powers.map((power) => h("span", null, tick(power))),
    ),
  );
}
