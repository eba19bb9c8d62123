import { button, explained, icon, textInput, warning } from "../controls.js";
import { h } from "../dom.js";
import { amount, count } from "../format.js";
import { presetPicker } from "../presets.js";
import { redraw } from "../redraw.js";
import { lang, t } from "../words/index.js";
import { chartView } from "./chart.js";
import { dealPanel, deckPanel } from "./editor-view.js";
import { downloadOdds, downloadRules, uploadRules } from "./files.js";
import { kindEditorView } from "./kind-editor.js";
import { ladderView } from "./ladder-view.js";
import { lab } from "./session.js";

/** @import { Child } from "../dom.js" */

/** @type {{ address: string, isCopied: boolean } | null} The last try at copying the address. */
let copying = null;

async function copyLink() {
  const address = location.href;
  // There is no clipboard on a page that is neither local nor served over HTTPS.
  const isCopied =
    (await navigator.clipboard?.writeText(address).then(
      () => true,
      () => false,
    )) ?? false;
  copying = { address, isCopied };
  redraw();
}

function toolbar() {
  const off = !lab.checked || lab.checking.isBusy || lab.failure !== null;
  const onchange = (/** @type {any} */ { target }) => {
    if (target.files[0]) uploadRules(target.files[0]);
    target.value = "";
  };
  const copied = copying?.address === location.href ? copying : null;
  const play = () => (location.hash = lab.gameLink);
  return h(
    "div.toolbar",
    null,
    presetPicker(lab.draft ? lab.rules : {}, lab.checked?.report, (rules) => lab.load({ rules })),
    button([icon("undo"), t.undo], () => lab.undo(), { off: lab.undos.length === 0 }),
    h(
      "div.row.files",
      null,
      h(
        "label.button",
        null,
        icon("upload"),
        t.openRules,
        h("input.unseen", { type: "file", accept: ".toml,.txt", onchange }),
      ),
      button([icon("download"), t.saveRules], downloadRules, { off }),
      button([icon("download"), t.saveOdds], downloadOdds, { off: off || lab.isBusy }),
      button(copied?.isCopied ? [icon("check"), t.copied] : [icon("link"), t.copyLink], copyLink, {
        off,
        "aria-live": "polite",
      }),
    ),
    button([icon("play"), t.playDeck], play, { class: "primary", off }),
    copied?.isCopied === false && warning(t.cannotCopy),
  );
}

/** @param {string} name @param {string} label @param {Child} value @param {Child} note */
const stat = (name, label, value, note) =>
  h(
    "div",
    { key: name, "data-stat": name },
    h("dt", null, label),
    h("dd", null, h("b", null, value), h("small", null, note)),
  );

function paybackStat() {
  const { payback, pricing } = lab;
  if (payback)
    return stat("payback", t.payback, `${(payback.return * 100).toFixed(4)}%`, t.bestPlay(amount(payback.variance)));
  if (!lab.hasPays) return stat("payback", t.payback, "–", t.setPays);
  if (!pricing.failure) return stat("payback", t.payback, "…", t.counting);
  const cause = pricing.failure.kind === "over-budget" ? t.paybackOverBudget : t.paybackRefused;
  return stat("payback", t.payback, "–", h("span", { title: pricing.failure.message }, cause));
}

/** @param {import("./draft.js").Draft} draft */
function summaryView(draft) {
  const { figures, checked, failure } = lab;
  const rename = (/** @type {string} */ name) =>
    lab.edit((next) => Object.assign(next, { name: name || undefined, name_ja: undefined }));
  const name = (lang === "ja" && draft.name_ja) || draft.name || "";
  const total = figures && count(figures.total).replaceAll(",", ",\u200b");
  return h(
    "section.panel.summary",
    null,
    h(
      "div.row",
      null,
      textInput(name, rename, { "aria-label": t.deckName, placeholder: t.ownDeck, maxlength: 100 }),
      h("span.note.working", { role: "status" }, lab.isBusy && t.counting),
    ),
    failure
      ? warning(explained(t.badRules, failure), lab.undos.length > 0 && button(t.undo, () => lab.undo()))
      : h(
          "dl.stats",
          null,
          checked && stat("cards", t.cards, amount(checked.report.deck_size), t.wildCount(checked.report.wilds)),
          figures &&
            (figures.isExact
              ? stat("deals", t.possibleDeals, total, t.exact)
              : stat("deals", t.sampledDeals, total, t.sampled)),
          paybackStat(),
        ),
    !failure &&
      figures?.isExact === false &&
      warning(t.sampledNote, !lab.triedHarder && button(t.countExactly, () => lab.countHarder())),
  );
}

export function labView() {
  const { draft, figures, checked, loading } = lab;
  return h(
    "main.screen.lab",
    { "aria-busy": lab.isBusy },
    h("h1.unseen", null, t.lab),
    toolbar(),
    loading.failure && warning(explained(t.cannotOpen, loading.failure)),
    draft &&
      h(
        "div.bench",
        null,
        h("div.stack.editors", null, deckPanel(draft), dealPanel(draft)),
        h(
          "div.stack.results",
          null,
          summaryView(draft),
          ladderView(draft),
          figures && checked && !lab.failure && chartView(figures.hands, figures.standard, checked.deck),
        ),
      ),
    kindEditorView(),
  );
}
