// The whole deck at a glance: what is held, what is gone, and which cards help.
import { suitIcon } from "../cards/suits.js";
import { h } from "../dom.js";
import { t } from "../words/index.js";
import { lampLook } from "./lamps.js";

/** @import { Card } from "../cards/deck.js" @import { Hints } from "./hints.js" @import { Round } from "./round.js" */

/** The cards that the person at the screen has seen. @param {Round} round */
function seen(round) {
  if (!round.faceUp.has(round.turn)) return { held: [], gone: round.plan.request.dead };
  const others = [...round.faceUp]
    .filter((seat) => seat !== round.turn)
    .flatMap((seat) => round.seat(seat).cards ?? []);
  return { held: [...round.hand, ...round.board.slice(0, round.boardShown)], gone: [...round.view.dead, ...others] };
}

/** @param {import("./table-view.js").Table} table @param {Hints} hints */
export function deckMapView({ round, deck }, hints) {
  const { held, gone } = seen(round);
  const { chosen, reach } = hints;
  const marks = new Map(chosen ? chosen.outs.map((out) => [out, chosen.id]) : Object.entries(reach?.marks ?? {}));
  const cell = (/** @type {Card} */ { name, rank, suit, copies, isWild, spoken }) => {
    if (copies === 0) return h("span.cell.absent");
    const among = (/** @type {string[]} */ cards) => cards.filter((card) => card === name).length;
    const left = Math.max(0, copies - among(held) - among(gone));
    const mark = marks.get(name);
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
        class: [`is-${state}`, !suit && "joker", suit && isWild && "is-wild"],
        style: { "--lamp": look ? look.colour : null },
        role: "img",
        "aria-label": label,
        title: label,
        "data-card": name,
        "data-mark": mark,
      },
      h("b", { class: rank.length > 3 && "long" }, suit ? rank : t.joker),
      h(
        "i",
        null,
        look ? look.letter : state === "held" && "●",
        copies > 1 && left > 0 && h("small", null, `×${left}`),
      ),
    );
  };
  const key = (/** @type {"out" | "held" | "gone" | "wild"} */ state) =>
    h("li", null, h("span.cell", { class: `is-${state}` }), t.cardStates[state]);
  const hasWilds = deck.rows.some(({ cards }) => cards.some((card) => card.isWild));
  return h(
    "section.panel.map",
    { style: { "--columns": deck.columns } },
    h(
      "div.row.spread",
      null,
      h("h2", null, t.deckMap),
      h("ul.legend", null, key("out"), key("held"), key("gone"), hasWilds && key("wild")),
    ),
    h(
      "div.suits",
      null,
      deck.rows.map(({ suit, cards }) =>
        h("div.line", null, suitIcon(suit.shape), h("div.cells", null, cards.map(cell))),
      ),
      deck.joker.copies > 0 && h("div.line", null, h("span"), h("div.cells", null, cell(deck.joker))),
    ),
  );
}
