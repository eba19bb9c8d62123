// The places for cards: each player, the board and the dead cards.
import { mini } from "../cards/mini.js";
import { button, icon, iconButton } from "../controls.js";
import { h } from "../dom.js";
import { failureView } from "../failure.js";
import { plainInput } from "../fields.js";
import { count, estimate } from "../format.js";
import { t } from "../words/index.js";
import { choiceView, markView } from "./marks-view.js";
import { calc } from "./session.js";
import { MOST_PLAYERS, cardsIn, isRange, pilesOf } from "./spot.js";

/** @import { Loaded } from "./desk.js" @import { Pile } from "./spot.js" */

/** @param {Pile} pile */
export function pileName(pile) {
  if (typeof pile !== "number") return pile === "board" ? t.board : t.deadCards;
  return calc.spot.players.length > 1 ? t.player(pile + 1) : t.yourHand;
}

/** @param {Pile} pile @param {Loaded} loaded */
function pileView(pile, { deck, report }) {
  const { spot, desk } = calc;
  const [name, cards] = [pileName(pile), cardsIn(spot, pile, deck)];
  const isRival = typeof pile === "number" && spot.players.length > 1;
  const text = typeof pile === "number" ? spot.players[pile] : cards.join(" ");
  const typed = desk.typed.find((entry) => entry.pile === pile);
  const share = isRival && !calc.equity.work.failure && calc.equity.report?.players[pile];
  const choose = () => calc.do("turnTo", pile);
  const [input, note] = plainInput(`pile-${pile}`, typed?.problem, {
    "aria-label": t.typeFor(name),
    placeholder: isRival ? t.anyHand : t.typeCards,
    value: typed?.text ?? text,
    oninput: (/** @type {any} */ { target }) => calc.type(pile, target.value),
    onchange: () => calc.finishTyping(),
    // Not on focus, as Tab passes through every field on its way to the deck.
    onclick: () => pile === desk.pile || choose(),
  });
  const held = (/** @type {string} */ card) => {
    const shown = deck.knows(card) ? deck.card(card) : undefined;
    const props = {
      key: card,
      type: "button",
      tabindex: -1,

      onclick: () => calc.do("takeBack", pile, card),
    };
    return h(
      "button.held",
      { ...props, "data-card": card },
      h("span.unseen", null, t.removeKind(shown?.spoken ?? card)),
      h("span", { "aria-hidden": true }, shown ? mini(shown) : card),
    );
  };
  const draws = typeof pile === "number" && report.max_discards > 0 && !report.has_points;
  const marked = (/** @type {string} */ card, /** @type {number} */ place) =>
    h(
      "div.marked",
      { key: card, class: calc.draws.choices[Number(pile)]?.marks[place] === "0" && "thrown" },
      held(card),
      markView(
        Number(pile),
        cards.map((name) => deck.card(name)),
        place,
      ),
    );
  const isMarked = draws && calc.draws.choices[pile] !== undefined;
  const hasRange = typeof pile === "number" && isRange(text, deck);
  // The next dead card has its place ready, so that picking it does not move the deck.
  const gaps = pile === "dead" ? Number(pile === desk.pile) : hasRange ? 0 : desk.roomIn(pile) - cards.length;
  return h(
    "li.pile",
    { key: pile, class: pile === desk.pile && "chosen", "data-pile": pile },
    h("button.pile-name", { type: "button", "aria-pressed": pile === desk.pile, onclick: choose }, name),
    h(
      "div.entry",
      null,
      input,
      isRival && iconButton("close", t.removeKind(name), () => calc.do("removePlayer", pile)),
    ),
    (cards.length > 0 || gaps > 0 || hasRange) &&
      h(
        "div.places",
        { class: draws && "drawing" },
        hasRange && share && h("span.note", null, t.combos(count(share.combinations))),
        cards.map(isMarked ? marked : held),
        Array.from({ length: gaps }, () => h("span.gap", { onclick: choose })),
        isMarked && choiceView(pile),
      ),
    share && h("b.share", { class: calc.equity.work.isBusy && "stale" }, estimate(share.equity, share)),
    note,
  );
}

/** @param {Loaded} loaded */
export function pilesView(loaded) {
  const { spot } = calc;
  const piles = pilesOf(spot).filter((pile) => pile !== "board" || loaded.report.board > 0 || spot.board.length > 0);
  return h(
    "section.panel.piles",
    null,
    h(
      "div.row.spread",
      null,
      h("h2", null, t.theSpot),
      !loaded.report.has_points &&
        button([icon("plus"), t.addPlayer], () => calc.do("addPlayer"), { off: spot.players.length >= MOST_PLAYERS }),
    ),
    h(
      "ul",
      null,
      piles.map((pile) => pileView(pile, loaded)),
    ),
    failureView(calc.reading, t.cannotCount),
  );
}
