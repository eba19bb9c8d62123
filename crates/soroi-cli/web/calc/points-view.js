// A hand under rules with points: its cards to change, its best play and its best move.

import { face } from "../cards/face.js";
import { choices } from "../controls.js";
import { h } from "../dom.js";
import { answerView } from "../failure.js";
import { pointsText } from "../format.js";
import { arithmeticView, minis, movesView, playName } from "../points/play-view.js";
import { redraw } from "../redraw.js";
import { t } from "../words/index.js";
import { RECASTS } from "./dress.js";
import { calc } from "./session.js";
import { cardsIn } from "./spot.js";

/** @import { Deck } from "../cards/deck.js" @import { Play } from "../types.js" @import { Loaded } from "./desk.js" */

/** What a click on a card does to it. */
let brush = RECASTS.anySuit;

/** @param {string[]} hand @param {Deck} deck */
function dressingView(hand, deck) {
  /** @type {[string, string][]} */
  const brushes = [
    [RECASTS.anySuit, t.cardSorts.rank],
    [RECASTS.blank, deck.blankName],
  ];
  deck.marks.forEach(({ id, name }) => brushes.push([id, name]));
  const [change] = brushes.find(([id]) => id === brush) ?? brushes[0];
  const choose = (/** @type {string[]} */ [id]) => {
    brush = id;
    redraw();
  };
  const slot = (/** @type {string} */ name, /** @type {number} */ place) =>
    h(
      "span.paper",
      { "data-card": name },
      face(deck.card(name)),
      h("button", {
        type: "button",
        "aria-label": t.changeThis(deck.card(name).spoken),
        "data-repeats": true,
        onclick: () => calc.do("dress", calc.spot.players[0], place, change),
      }),
    );
  return [h("div.dressed", null, hand.map(slot)), choices(t.clickMakes, brushes, [change], choose, true)];
}

/** @param {Play[]} plays @param {Deck} deck */
function playsView([best, ...others], deck) {
  const other = (/** @type {Play} */ play) =>
    h(
      "tr",
      null,
      h("td", null, minis(play.cards, deck)),
      h("th", { scope: "row" }, playName(play)),
      h("td.figure.chance", null, pointsText(play.points)),
    );
  return [
    h(
      "div.verdict",
      null,
      h("p", null, h("small.note", null, playName(best)), h("strong", null, t.pointsOf(pointsText(best.points)))),
      h("div", null, minis(best.cards, deck), h("p.note", null, best.cards.length > 1 && t.layInOrder)),
    ),
    arithmeticView(best, deck),
    others.length > 0 &&
      h(
        "details",
        null,
        h("summary", null, t.otherPlays),
        h("table.listing.other-plays", null, h("tbody", null, others.map(other))),
      ),
  ];
}

/** @param {Loaded} loaded */
export function pointsPanels({ deck, report }) {
  const { plays, plan } = calc.scoring;
  const hand = cardsIn(calc.spot, 0, deck);
  const lacking = report.deal - hand.length;
  return [
    h(
      "section.panel.made",
      null,
      h("h2", null, t.yourHand),
      hand.length > 0 && dressingView(hand, deck),
      lacking > 0 && h("p.note", null, hand.length === 0 ? t.pointsIntro(lacking) : t.pickMoreForMove(lacking)),
    ),
    plays.isAsked &&
      h(
        "section.panel.best-play",
        null,
        h("h2", null, t.bestPlayNow),
        answerView(plays, (report) => playsView(report.plays, deck)),
      ),
    plan.isAsked &&
      h(
        "section.panel.best-moves",
        null,
        h("h2", null, t.bestMoves),
        answerView(plan, (report) => movesView(report, deck)),
      ),
  ];
}
