// The whole deck at a glance: what is held, what is gone, and which cards help.
import { gridProps, looseLine, suitLine } from "../cards/lines.js";
import { h } from "../dom.js";
import { t } from "../words/index.js";
import { lampLook, marksOf } from "./lamps.js";

/** @import { Card, Deck } from "../cards/deck.js" @import { Hints } from "./hints.js" @import { Round } from "./round.js" */

/** The cards that the person at the screen has seen. @param {Round} round */
function seen(round) {
  const { turn, faceUp } = round.progress;
  const board = round.board.slice(0, round.boardShown);
  if (!round.isFaceUp(turn)) return { held: board, gone: round.plan.dead };
  const others = faceUp.filter((seat) => seat !== turn).flatMap((seat) => round.seat(seat).cards ?? []);
  return { held: [...round.hand, ...board], gone: [...round.view.dead, ...others] };
}

/** @param {import("./table.js").Table} table @param {Hints} hints */
export const hintedMapView = ({ round }, { chosen, lamps, deck }) =>
  deckMapView(deck, seen(round), marksOf(chosen ? [chosen] : lamps));

/** @param {Deck} deck @param {{ held: string[], gone: string[] }} seen @param {Map<string, string>} [marks] each out's lamp */
export function deckMapView(deck, { held, gone }, marks) {
  const cell = (/** @type {Card} */ { name, rank, suit, copies, isWild, spoken }) => {
    if (copies === 0) return h("span.cell.absent", { "aria-hidden": true }, h("b", null, rank));
    const among = (/** @type {string[]} */ cards) => cards.filter((card) => deck.partsOf(card)[0] === name).length;
    const left = Math.max(0, copies - among(held) - among(gone));
    const mark = marks?.get(name);
    const look = mark && lampLook(mark, deck);
    const state = left > 0 ? (look ? "out" : "unseen") : among(held) > 0 ? "held" : "gone";
    const label = [
      spoken,
      isWild && t.cardStates.wild,
      t.cardStates[state],
      look && look.name,
      copies > 1 && t.copiesLeft(left),
    ]
      .filter(Boolean)
      .join(", ");
    return h(
      "span.cell",
      {
        class: [`is-${state}`, suit && isWild && "is-wild"],
        style: { "--lamp": look ? look.colour : null },
        role: "img",
        "aria-label": label,
        title: label,
        "data-card": name,
        "data-mark": mark,
      },
      h("b", null, suit ? rank : spoken),
      h(
        "i",
        null,
        look ? look.letter : state === "held" && "•",
        copies > 1 && left > 0 && h("small", null, `×${left}`),
      ),
    );
  };
  const key = (/** @type {"out" | "held" | "gone" | "wild"} */ state) =>
    h("li", null, h("span.cell", { class: `is-${state}` }), t.cardStates[state]);
  const hasWilds = deck.rows.some(({ cards }) => cards.some((card) => card.isWild));
  return h(
    "section.panel.map",
    null,
    h(
      "div.row.spread",
      null,
      h("h2", null, t.deckMap),
      h("ul.legend", null, marks && key("out"), key("held"), key("gone"), hasWilds && key("wild")),
    ),
    h(
      "div.suits",
      gridProps(deck.rows[0].cards.map(({ rank }) => rank)),
      deck.rows.map(({ suit, cards }) => suitLine(suit, cards.map(cell))),
      deck.loose.length > 0 && looseLine(deck.loose.map(cell)),
    ),
  );
}
