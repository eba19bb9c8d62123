// Cards small enough to sit in a line of a table. Each grows to hold a designer's own names.
import { h } from "../dom.js";
import { t } from "../words/index.js";
import { fox } from "./figures.js";
import { placesOf } from "./places.js";
import { pipIcon } from "./suits.js";

/** @import { Card } from "./deck.js" */

/** @param {Card} card */
export function mini({ rank, suit, choice, isWild, marks = [] }) {
  const tags = marks.map((mark) => h("em", null, mark));
  if (choice)
    return h("span.mini.odd", null, h("b", null, choice.ranks), h("small", null, choice.brief ?? choice.label), tags);
  if (!suit) return h("span.mini.joker", null, h("svg", { viewBox: "15 20 70 95" }, fox()), tags);
  return h(
    "span.mini",
    { class: isWild && "wild", style: { "--suit": suit.shape.colour } },
    h("b", null, rank),
    h("small", null, pipIcon(suit.shape), !suit.isUsual && suit.name),
    tags,
  );
}

/** @param {Card[]} cards */
export const miniHand = (cards) =>
  h("span.minis", { role: "img", "aria-label": cards.map((card) => card.spoken).join(", ") }, cards.map(mini));

/** A whole hand, in which the cards that go are faint. @param {string[]} hand @param {string[]} keep @param {import("./deck.js").Deck} deck */
export function keptHand(hand, keep, deck) {
  const [cards, kept] = [hand.map((name) => deck.card(name)), placesOf(keep, hand)];
  const label = t.keepOutOf(
    kept.map((place) => cards[place].spoken),
    cards.map((card) => card.spoken),
  );
  const shown = (/** @type {Card} */ card, /** @type {number} */ place) =>
    h("span", { class: !kept.includes(place) && "let-go" }, mini(card));
  return h("span.minis", { role: "img", "aria-label": label }, cards.map(shown));
}
