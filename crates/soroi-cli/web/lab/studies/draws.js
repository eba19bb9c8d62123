// Each hand's chance after each draw, for a player who plays for just that hand.
import { h } from "../../dom.js";
import { failureView, workingView } from "../../failure.js";
import { estimate, intervalText } from "../../format.js";
import { Latest, unlessRefused } from "../../latest.js";
import { redraw } from "../../redraw.js";
import { SAMPLE_SEED } from "../../seed.js";
import { lang, t } from "../../words/index.js";
import { phrase } from "../../words/phrase.js";
import { drawsField } from "../editor-view.js";

/** @import { Kind, OddsReport } from "../../types.js" @import { Half } from "../figures.js" */

const work = new Latest();
let asked = "";
/** @type {Map<string, OddsReport | null>} By kind, as the answers come. Null is too much to count. */
let answers = new Map();

/** @param {Half} half @param {Kind[]} kinds */
function count(half, kinds) {
  work.run(async (ask) => {
    for (const { id } of kinds) {
      // After a stop, it goes on from where it was.
      if (answers.has(id)) continue;
      answers.set(id, await ask("odds", { ...half, aim: id, seed: SAMPLE_SEED }).catch(unlessRefused));
      redraw();
    }
  });
}

/** @param {Kind} kind @param {number} columns */
function rowView({ id, name }, columns) {
  const aim = answers.get(id)?.aim;
  const cell = (/** @type {number} */ chance, /** @type {number} */ draw) => {
    const sampled = aim?.sampled[draw] ?? {};
    return h(
      "td.figure",
      { style: { "--share": chance } },
      h("b", null, estimate(chance, sampled)),
      h("small", null, intervalText(sampled)),
    );
  };
  const cells =
    aim?.after.map(cell) ?? h("td.figure.note", { colspan: columns }, answers.has(id) ? t.paybackOverBudget : "…");
  return h("tr", { key: id, "data-after": id }, h("th", { scope: "row" }, phrase(name)), cells);
}

/** @type {import("./view.js").Study} */
export const draws = {
  work,
  close() {
    asked = "";
    work.cancel();
  },
  view({ half, deck, report, draft }) {
    const canDraw = report.discard_limits.some((limit) => limit > 0);
    const kinds = canDraw ? deck.kinds.slice(0, -1).filter(({ example }) => example) : [];
    const question = JSON.stringify([half, lang]);
    if (question !== asked) {
      [asked, answers] = [question, new Map()];
      count(half, kinds);
    }
    if (!canDraw) return h("p.note", null, t.noDraws(draft.game.draws === 0 ? t.draws : t.discards));
    const headings = [t.asDealt, ...report.discard_limits.map((_, draw) => t.afterDraw(draw + 1))];
    const isSampled = [...answers.values()].some((odds) => odds?.aim?.exact === false);
    return [
      h("p.note", null, t.drawsNote),
      h("div.row.spread", null, h("div.asking", null, drawsField(draft.game, "study-draws")), workingView(work)),
      failureView(work, t.cannotCount),
      h(
        "div.wide-table",
        { tabindex: 0, role: "group", "aria-label": t.studies.draws },
        h(
          "table.listing.after-draws",
          null,
          h(
            "thead",
            null,
            h(
              "tr",
              null,
              h("th", { scope: "col" }, t.handKind),
              headings.map((text) => h("th.figure", { scope: "col" }, text)),
            ),
          ),
          h(
            "tbody",
            null,
            kinds.map((kind) => rowView(kind, headings.length)),
          ),
        ),
      ),
      isSampled && h("p.note", null, t.holdsSampled),
    ];
  },
};
