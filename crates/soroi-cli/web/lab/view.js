import { Deck } from "../cards/deck.js";
import { button, iconButton, warning } from "../controls.js";
import { h } from "../dom.js";
import { causesOf, failureView, passingCause, retryButton, workingView } from "../failure.js";
import { isAnswering, textInput } from "../fields.js";
import { amount, count, intervalText, returnText } from "../format.js";
import { FAIR, isFair, unfairness } from "../rates.js";
import { lang, t } from "../words/index.js";
import { bonusEditorView, readingBonus } from "./bonus-editor.js";
import { cardEditorView, showingCard } from "./card-editor.js";
import { chartView } from "./chart.js";
import { deckListView, readingList } from "./deck-list.js";
import { awaitsLadder, dealerOf, setDealer } from "./draft.js";
import { dealPanel, deckPanel } from "./editor-view.js";
import { glanceView } from "./glance.js";
import { kindEditorView, previewing } from "./kind-editor.js";
import { ladderView } from "./ladder-view.js";
import { pointsPanel } from "./points-panel.js";
import { faultAt, glossary } from "./problems.js";
import { lab } from "./session.js";
import { roughly, rounds, spreadView } from "./spread.js";
import { isStudying, studiesView } from "./studies/view.js";
import { toolbar } from "./toolbar.js";

/** @import { Child } from "../dom.js" */

/** @param {string} name @param {string} label @param {Child} value @param {Child} note */
const stat = (name, label, value, note) =>
  h(
    "div",
    { key: name, "data-stat": name },
    h("dt", null, label),
    h("dd", null, h("b", null, value), h("small", null, note)),
  );

/** @param {import("../types.js").PaybackReport} payback */
function paybackFound({ return: share, sampled, fair_return: fair, fair_sampled: fairSampled }) {
  const write = (/** @type {number} */ share, /** @type {unknown} */ isSampled) =>
    isSampled ? `≈${returnText(share, 1)}` : returnText(share);
  const how = sampled ? t.goodPlay(intervalText(sampled, (end) => returnText(end, 1))) : t.bestPlay;
  return stat("payback", t.payback, write(share, sampled), [
    how,
    fair != null && t.ifFair(write(fair, fairSampled)),
    lab.draft?.rest.dealer?.pity && t.beforePity,
  ]);
}

/** @param {import("./draft.js").Draft} draft */
function dealerWarning(draft) {
  const [dealer, report] = [dealerOf(draft), lab.checked?.report];
  const dealFairly = () => lab.edit((next) => setDealer(next, FAIR));
  return (
    !isFair(dealer) &&
    report &&
    h("div.dealer", null, warning(unfairness(dealer, new Deck(report)), button(t.fairAgain, dealFairly)))
  );
}

function paybackStat() {
  const { payback, pricing } = lab;
  if (payback) return paybackFound(payback);
  const mean = rounds.report?.spread?.mean;
  if (!lab.hasPays && rounds.isAsked)
    return stat("payback", t.averageRound, mean === undefined ? "…" : `≈${roughly(mean)}`, t.pointsPlayedWell);
  if (!lab.hasPays) return stat("payback", t.payback, "–", t.setPays);
  if (!pricing.failure) return stat("payback", t.payback, "…", t.counting);
  const passing = passingCause(pricing.failure);
  if (passing) return stat("payback", t.payback, retryButton(pricing), passing);
  return stat(
    "payback",
    t.payback,
    "–",
    pricing.failure.kind === "over-budget" ? t.paybackOverBudget : t.paybackRefused,
  );
}

/** @param {import("./draft.js").Draft} draft */
function summaryView(draft) {
  const { figures, checked, failed } = lab;
  const rename = (/** @type {string} */ name) =>
    lab.edit((next) => Object.assign(next, { name: name || undefined, name_ja: undefined }));
  const name = (lang === "ja" && draft.name_ja) || draft.name || "";
  const total = figures && count(figures.total).replaceAll(",", ",\u200b");
  const props = { "aria-label": t.deckName, placeholder: t.ownDeck, maxlength: 100, problem: faultAt(/^name/) };
  const [input, note] = textInput("deck-name", name, rename, props);
  const undo = lab.undos.length > 0 && button(t.undo, () => lab.step("undo"));
  return h(
    "section.panel.summary",
    null,
    h(
      "div.row",
      null,
      input,
      workingView(lab.loading, lab.checking, lab.counting, lab.pricing),
      lab.piece?.id && iconButton("trash", t.deleteDeck, () => lab.discard()),
    ),
    note,
    failed
      ? failureView(failed, t.badRules, { causes: (failure) => causesOf(failure, glossary()), action: undo })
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
    dealerWarning(draft),
    !failed &&
      figures?.isExact === false &&
      warning(t.sampledNote, !lab.triedHarder && button(t.countExactly, () => lab.countHarder())),
  );
}

/** @param {NonNullable<typeof lab.figures>} figures */
const standardChances = ({ standard, isExact }) =>
  isExact && lab.inquiry.by === "contains" ? standard.map((row) => row.contained ?? row) : standard;

export function labView() {
  const { draft, figures, checked, loading } = lab;
  // Drawing a study may ask the engine something, which makes the page busy.
  const [studies, spread] = [studiesView(), spreadView()];
  const isPreviewing = [previewing, showingCard, readingList, readingBonus].some((work) => work.isBusy);
  return h(
    "main.screen.desk.lab",
    {
      class: lab.isBusy && "stale",
      "aria-busy": lab.isBusy || rounds.work.isBusy || isPreviewing || isStudying() || isAnswering(),
    },
    h("h1.unseen", null, t.lab),
    toolbar(),
    failureView(loading, t.cannotOpen),
    draft &&
      h(
        "div.bench",
        null,
        h(
          "div",
          null,
          h("div.stack.editors", null, deckPanel(draft), dealPanel(draft), pointsPanel(draft)),
          glanceView(),
        ),
        h(
          "div.stack.results",
          null,
          summaryView(draft),
          spread,
          (checked?.draft === draft || !awaitsLadder(draft)) && ladderView(draft),
          studies,
          figures && checked && !lab.failed && chartView(lab.chances, standardChances(figures), checked.deck),
        ),
      ),
    kindEditorView(),
    cardEditorView(),
    deckListView(),
    bonusEditorView(),
  );
}
