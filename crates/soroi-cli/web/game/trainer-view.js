// What the trainer says of the last hold, and the player's record.
import { keptHand } from "../cards/mini.js";
import { button } from "../controls.js";
import { h } from "../dom.js";
import { failureView, workingView } from "../failure.js";
import { amount, payText, percent } from "../format.js";
import { redraw } from "../redraw.js";
import { settings } from "../storage.js";
import { t } from "../words/index.js";
import { UNTRAINED } from "./ledger.js";
import { game } from "./session.js";

/** @import { Table } from "./table.js" @import { Graded } from "./trainer.js" */

/** A cost is never shown as nothing. @param {number} credits */
const costText = (credits) => amount(credits, credits < 0.01 ? 4 : 2);

/** @param {Graded} slip @param {Table} table */
function slipView({ hold: { cards, keep }, grade }, { deck }) {
  const { report, work } = game.trainer.line;
  const line = (/** @type {string} */ label, /** @type {string[]} */ kept, /** @type {number} */ value) =>
    h("div", null, h("dt", null, label), h("dd", null, keptHand(cards, kept, deck), h("b", null, payText(value))));
  const isSame = String(report?.keep?.toSorted()) === String(grade.best_keep.toSorted());
  return [
    h("dl.compared", null, line(t.youHeld, keep, grade.value), line(t.bestHold, grade.best_keep, grade.best_value)),
    report &&
      h(
        "p.card-line",
        null,
        h("b", null, t.lineOfCard(report.line ?? 0)),
        " ",
        report.text,
        !isSame && h("span.note.cause", null, t.cardDiffers),
      ),
    workingView(work),
  ];
}

/** @param {Table} table */
export function trainerView(table) {
  const { ledger, round } = table;
  const { holds, best, cost, last, slip, ungraded } = ledger.kept.training;
  const isFresh = last?.seed === round.plan.seed && round.progress.exchanges.length > 0 && ungraded.length === 0;
  const reset = () => {
    ledger.save({ training: UNTRAINED });
    redraw();
  };
  return h(
    "section.panel.trainer",
    null,
    h(
      "div.row.spread",
      null,
      h("h2", null, t.trainer),
      holds > 0 && h("b.accuracy", null, t.accuracy(percent(best / holds), best, holds)),
    ),
    h(
      "p.graded",
      { role: "status", class: isFresh && (last.grade.best ? "good" : "slip") },
      isFresh
        ? last.grade.best
          ? t.heldBest
          : t.heldWorse(costText(last.grade.cost * last.stake))
        : settings.hints
          ? t.trainerWithHints
          : t.trainerWaits,
    ),
    failureView(game.trainer.grading, t.cannotCount),
    slip && [!(isFresh && !last.grade.best) && h("h3.note", null, t.lastSlip), slipView(slip, table)],
    holds > 0 &&
      h("div.row.spread", null, h("span.note", null, t.slipsCost(costText(cost))), button(t.startAfresh, reset)),
  );
}
