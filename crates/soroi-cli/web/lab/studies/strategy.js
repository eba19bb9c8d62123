// The strategy card of a deck with pays. Printed, the page holds the card alone.
import { Answer } from "../../answer.js";
import { keptHand } from "../../cards/mini.js";
import { button, icon } from "../../controls.js";
import { h } from "../../dom.js";
import { answerView, causesOf, notesView } from "../../failure.js";
import { stepper } from "../../fields.js";
import { amount, percent, returnText } from "../../format.js";
import { t } from "../../words/index.js";
import { lab } from "../session.js";

/** @import { Deck } from "../../cards/deck.js" @import { Failure, StrategyCard } from "../../types.js" */

const MOST_LINES = 100;

const card = new Answer("strategy");
/** How long the last card was, so that the stepper stays while the next is made. @type {number | undefined} */
let lastLength;

/** @param {StrategyCard} report @param {Deck} deck @param {string} name */
function cardView({ lines, return: own, best_return: best, slips, notes }, deck, name) {
  const line = (/** @type {StrategyCard["lines"][0]} */ { line, text, example, keep, probability }) =>
    h(
      "li",
      null,
      h("b", null, line),
      h("span.words", null, text),
      keptHand(example, keep, deck),
      h("small.note.figure", null, percent(probability)),
    );
  const slip = (/** @type {StrategyCard["slips"][0]} */ { cards, line, keep, best_keep: bestKeep, cost }) =>
    h(
      "li",
      null,
      h("span.note", null, t.cardLine(line)),
      keptHand(cards, keep, deck),
      h("span.note", null, t.bestHold),
      keptHand(cards, bestKeep, deck),
      h("b", null, t.betsLost(amount(cost, 3))),
    );
  return [
    h(
      "article.strategy-card",
      null,
      h("h3", null, t.cardFor(name)),
      h("p.note", null, t.cardKey),
      h("ol", null, lines.map(line)),
      h("p.finding", null, t.cardReturns(returnText(own), returnText(best))),
      notesView(notes),
    ),
    slips.length > 0 && h("details", null, h("summary", null, t.cardSlips), h("ul.slips", null, slips.map(slip))),
  ];
}

/** @param {Failure} failure */
const causes = (failure) => (failure.kind === "unsupported" ? [t.cardRefused] : causesOf(failure));

/** @type {import("./view.js").Study} */
export const strategy = {
  work: card.work,
  close: () => card.follow(null),
  view({ half: { rules }, deck, report }) {
    lastLength = card.report?.lines.length ?? lastLength;
    const { lines = lastLength } = lab.inquiry;
    card.follow(lab.hasPays ? { rules, lines: lab.inquiry.lines } : null);
    if (!lab.hasPays) return h("p.note", null, t.cardNeedsPays);
    return [
      h("p.note", null, t.cardNote),
      lines !== undefined &&
        h(
          "div.row.asking",
          null,
          stepper("lines", t.cardLength, lines, [1, MOST_LINES], (lines) => lab.inquire({ lines })),
          lab.inquiry.lines && button(t.fullCard, () => lab.inquire({ lines: undefined })),
          button([icon("print"), t.print], () => print(), { off: !card.report || card.work.isBusy }),
        ),
      answerView(card, (found) => cardView(found, deck, report.name || t.ownDeck), causes),
    ];
  },
};
