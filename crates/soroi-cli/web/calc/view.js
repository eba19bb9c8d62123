import { button, icon, undoButtons, warning } from "../controls.js";
import { copyLinkButton, copyWarning } from "../copy-link.js";
import { h } from "../dom.js";
import { failureView } from "../failure.js";
import { finishTyping, focusProblem, isAnswering } from "../fields.js";
import { rulesPicker } from "../presets.js";
import { dealerIn, isFair, onlyFor, unfairness } from "../rates.js";
import { shelvedId } from "../shelf.js";
import { isRefused } from "../storage.js";
import { t } from "../words/index.js";
import { equityPanels } from "./equity-view.js";
import { handPanels } from "./hand-view.js";
import { pickerView } from "./picker-view.js";
import { pilesView } from "./piles-view.js";
import { pointsPanels } from "./points-view.js";
import { calc } from "./session.js";
import { stakesView } from "./stakes-view.js";

async function isReady() {
  await finishTyping();
  await calc.loading.finished();
  await calc.finishTyping();
  return !focusProblem(".calc") && !calc.reading.failure;
}

/** @param {import("./desk.js").Loaded} loaded */
function dealerWarning({ report, deck }) {
  const dealer = onlyFor(dealerIn(report.file.dealer), report.hands);
  return (
    !isFair(dealer) &&
    !report.has_points &&
    warning([h("strong", null, unfairness(dealer, deck)), h("span.cause", null, t.sharesAreFair)])
  );
}

export function calcView() {
  calc.follow();
  const { rules, loading } = calc;
  const loaded = loading.failure ? null : calc.loaded;
  const current = { id: typeof rules === "string" ? rules : shelvedId(rules), name: loaded?.report.name };
  const { undos = [], redos = [], typed = [] } = loaded ? calc.desk : {};
  // Drawing the grid may ask the engine something, which makes the page busy.
  const picker = loaded && pickerView(loaded);
  return h(
    "main.screen.desk.calc",
    { "aria-busy": calc.isBusy || isAnswering() },
    h("h1.unseen", null, t.calc),
    h(
      "div.toolbar",
      null,
      rulesPicker(current, (chosen) => calc.changeRules(chosen)),
      undoButtons((way) => calc.do(way), { undo: undos.length + typed.length > 0, redo: redos.length > 0 }),
      h(
        "div.row.files",
        null,
        button([icon("trash"), t.clear], () => calc.do("clear"), { off: !loaded }),
        copyLinkButton(isReady),
      ),
      copyWarning(),
      isRefused() && warning(t.unkept.calc),
    ),
    failureView(loading, t.cannotOpen),
    loaded && dealerWarning(loaded),
    loaded &&
      h(
        "div.bench",
        null,
        h("div.stack.editors", null, pilesView(loaded), picker, loaded.report.has_points && stakesView(loaded)),
        h(
          "div.stack.results",
          null,
          loaded.report.has_points ? pointsPanels(loaded) : [equityPanels(loaded), handPanels(loaded)],
        ),
      ),
  );
}
