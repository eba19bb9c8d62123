// A play's arithmetic and the moves of a plan, as the game and the calculator both show them.
import { miniHand } from "../cards/mini.js";
import { h } from "../dom.js";
import { estimate, intervalText, percent, pointsText } from "../format.js";
import { t } from "../words/index.js";
import { phrase } from "../words/phrase.js";

/** @import { Deck } from "../cards/deck.js"  @import { Plan, Play } from "../types.js" */

/** @param {string[]} cards @param {Deck} deck */
export const minis = (cards, deck) => miniHand(cards.map((card) => deck.card(card)));

/** @param {{ chips: number, mult: number }} worth */
export const productView = ({ chips, mult }) =>
  h("span.product", null, h("b.chips", null, pointsText(chips)), " × ", h("b.mult", null, pointsText(mult)));

/** What a step adds. @param {Play["steps"][0]} step */
export function gainsView({ by, add_chips: chips, add_mult: mult, times }) {
  const plus = (/** @type {number} */ gain) => (gain < 0 ? "−" : "+") + pointsText(Math.abs(gain));
  return (
    by !== "hand" && [
      chips !== 0 && h("span.gain.chips", null, plus(chips)),
      mult !== 0 && h("span.gain.mult", null, t.multGain(plus(mult))),
      times !== 1 && h("span.gain.mult", null, t.multGain(`×${pointsText(times)}`)),
    ]
  );
}

/** @param {Pick<Play, "name" | "level">} play */
export const playName = ({ name, level }) => [phrase(name), level > 1 && h("small.level", null, t.levelOf(level))];

/** @param {Play} play @param {Deck} deck */
export function arithmeticView(play, deck) {
  const row = (/** @type {Play["steps"][0]} */ step) =>
    h(
      "tr",
      null,
      h(
        "th",
        { scope: "row" },
        step.card && minis([step.card], deck),
        step.by === "hand" ? playName(play) : phrase(step.name),
        step.by === "held" && h("small.note", null, t.whileHeld),
        step.again > 0 && h("small.note", null, t.actsAgain(step.acts)),
      ),
      h("td.gains", null, gainsView(step)),
      h("td.figure", null, productView(step)),
    );
  return h(
    "table.listing.arithmetic",
    null,
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        h("th", { scope: "col" }, t.stepHeading),
        h("th", { scope: "col" }, t.adds),
        h("th.figure", { scope: "col" }, t.chipsTimesMult),
      ),
    ),
    h("tbody", null, play.steps.map(row)),
    h(
      "tfoot",
      null,
      h(
        "tr",
        null,
        h("th", { scope: "row", colspan: 2 }, t.pointsHeading),
        h("td.figure.total", null, !play.exact && "≈", pointsText(play.points)),
      ),
    ),
  );
}

/** @param {Plan} plan @param {Deck} deck @param {(cards: string[]) => void} [choose] */
export function movesView({ moves, goal, strategy, exact }, deck, choose) {
  const write = goal === "target" ? percent : (/** @type {number} */ mean) => pointsText(Math.round(mean));
  const item = (/** @type {Plan["moves"][0]} */ { action, cards, value, sampled, name, points }) => {
    const content = [
      h("span.action", { class: action }, t.actions[action]),
      h("span.cards", null, minis(cards, deck), name && h("small.note", null, `${name} · ${pointsText(points ?? 0)}`)),
      h(
        "span.figure",
        null,
        h("b", null, estimate(value, sampled ?? {}, write)),
        h("small.note", null, intervalText(sampled ?? {}, write)),
      ),
    ];
    return h(
      "li",
      { "data-move": `${action} ${cards.join(" ")}` },
      choose
        ? h("button.move", { type: "button", onclick: () => choose(cards) }, content)
        : h("div.move", null, content),
    );
  };
  return [
    h("p.note", null, exact && goal === "target" && moves[0]?.value === 0 ? t.outOfReachNow : t.moveGoals[goal]),
    h("ol.moves", null, moves.map(item)),
    !exact && h("details.method", null, h("summary", null, t.movesSampled), h("p.note", null, strategy)),
  ];
}
