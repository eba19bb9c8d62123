// Any cards that the designer picks, as the rules judge them.
import { Answer } from "../../answer.js";
import { miniHand } from "../../cards/mini.js";
import { cardPicker, countOf } from "../../cards/picker.js";
import { verdictView } from "../../cards/verdict.js";
import { button } from "../../controls.js";
import { h } from "../../dom.js";
import { answerView } from "../../failure.js";
import { redraw } from "../../redraw.js";
import { t } from "../../words/index.js";

/** @import { Card } from "../../cards/deck.js" @import { Study } from "./view.js" */

const verdict = new Answer("eval");
/** @type {string[]} They outlast edits, so that the same cards can be judged under each. */
let picked = [];

/** @param {string[]} cards */
function pick(cards) {
  picked = cards;
  redraw();
}

/** @type {Study} */
export const tryCards = {
  work: verdict.work,
  close: () => verdict.follow(null),
  view({ deck, report, half }) {
    const cards = picked.filter(
      (name, place) => countOf(picked.slice(0, place), name) < (deck.cards.get(name)?.copies ?? 0),
    );
    // Only where so many of a player's own cards must play does it matter which are shared.
    const own = report.use_hole ? report.deal - report.board : cards.length;
    verdict.follow(
      cards.length > 0 ? { rules: half.rules, cards: cards.slice(0, own), board: cards.slice(own) } : null,
    );
    const look = (/** @type {Card} */ { name, copies }) => {
      const taken = countOf(cards, name);
      return {
        "aria-pressed": taken > 0,
        badge: copies > 1 && taken > 0 && `${taken}/${copies}`,
        onclick: () => pick(taken < copies ? [...cards, name] : cards.filter((card) => card !== name)),
      };
    };
    return [
      h("p.note", null, report.use_hole ? t.tryOwnFirst(own) : t.tryNote),
      cardPicker("try", t.studies.cards, deck, look),
      cards.length > 0 &&
        h(
          "div.row.spread",
          null,
          miniHand(cards.map((name) => deck.card(name))),
          button(t.clear, () => pick([])),
        ),
      h(
        "div.stack",
        { role: "status" },
        answerView(verdict, (hand) => verdictView(hand, deck)),
      ),
    ];
  },
};
