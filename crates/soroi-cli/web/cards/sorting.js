// The order in which a hand is shown. The engine and the records keep it as dealt.
import { button, icon } from "../controls.js";
import { h } from "../dom.js";
import { redraw } from "../redraw.js";
import { saveSettings, settings } from "../storage.js";
import { t } from "../words/index.js";

/** @import { Card, Deck } from "./deck.js" @typedef {keyof typeof t.sorts} Sort */

/** @type {Sort[]} */
const SORTS = ["dealt", "rank", "suit"];

/** @param {Sort} usual the game's own, until the player picks one */
const sortNow = (usual) => SORTS.find((sort) => sort === settings.sort) ?? usual;

/** @param {Sort} usual */
export function sortAnew(usual = "dealt") {
  saveSettings({ sort: SORTS[(SORTS.indexOf(sortNow(usual)) + 1) % SORTS.length] });
  redraw();
}

/** A hand's places, from left to right. Jokers and odd cards come first. @param {string[]} hand @param {Deck} deck @param {Sort} usual */
export function placesInOrder(hand, deck, usual = "dealt") {
  const rankOf = (/** @type {Card} */ { rank }) => deck.descending.indexOf(rank);
  const suitOf = (/** @type {Card} */ card) => deck.rows.toReversed().findIndex(({ suit }) => suit === card.suit);
  const keys = { dealt: [], rank: [rankOf, suitOf], suit: [suitOf, rankOf] }[sortNow(usual)];
  const cards = hand.map((name) => deck.card(name));
  return [...hand.keys()].sort((one, other) =>
    keys.reduce((lead, key) => lead || key(cards[one]) - key(cards[other]), 0),
  );
}

/** @param {Sort} usual */
export const sortButton = (usual = "dealt") =>
  button([icon("sort"), h("span", null, t.sorts[sortNow(usual)])], () => sortAnew(usual), {
    key: "sort",
    class: "sort",
    title: t.sortHand,
    "aria-keyshortcuts": "O",
    "data-repeats": true,
  });
