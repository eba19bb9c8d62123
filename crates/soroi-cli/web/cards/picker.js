// The whole deck as buttons, to pick cards from.
import { h } from "../dom.js";
import { roving } from "../roving.js";
import { gridProps, looseLine, suitLine } from "./lines.js";
import { pipIcon } from "./suits.js";

/** @import { Child, Props } from "../dom.js" @import { Card, Deck } from "./deck.js" */

/**
 * @param {string} id @param {string} label @param {Deck} deck
 * @param {(card: Card) => Props & { badge?: Child, under?: Child, says?: string | false }} look
 *   each button's props, what goes in its corner and in place of its pip, and what it says beside its name
 */
export function cardPicker(id, label, deck, look) {
  const cards = [...deck.rows.flatMap((row) => row.cards), ...deck.loose];
  const places = new Map(cards.map((card, place) => [card, place]));
  const keys = roving(id, cards.length, deck.ranks.length);
  const cell = (/** @type {Card} */ card) => {
    const { badge, under, says, style, ...props } = look(card);
    const name = [card.spoken, says].filter(Boolean).join(", ");
    return h(
      "button.pick",
      {
        ...keys.cell(places.get(card) ?? 0),
        "aria-label": under ? null : name,
        title: name,
        "data-card": card.name,
        style: { "--suit": card.suit?.shape.colour ?? null, ...style },
        ...props,
        ...(card.copies === 0 && { class: "absent", "aria-disabled": true, onclick: null }),
      },
      h("b", null, card.suit ? card.rank : card.spoken),
      under ? [under, h("span.unseen", null, ` (${name})`)] : card.suit && pipIcon(card.suit.shape),
      badge && h("i", { "data-badge": badge }),
    );
  };
  return h(
    "div.grid",
    { ...keys.grid, "aria-label": label, ...gridProps(deck.rows[0].cards.map(({ rank }) => rank)) },
    deck.rows.map(({ suit, cards }) => suitLine(suit, cards.map(cell))),
    deck.loose.length > 0 && looseLine(deck.loose.map(cell)),
  );
}

/** @param {string[]} cards @param {string} name */
export const countOf = (cards, name) => cards.filter((card) => card === name).length;
