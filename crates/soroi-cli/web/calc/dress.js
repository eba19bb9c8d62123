// Changing one card of the hand: a mark goes on or off, or the card becomes one of any suit, or a blank.
import { BLANK } from "../cards/deck.js";
import { cardsIn, pilesWith, withCards } from "./spot.js";

/** @import { Deck } from "../cards/deck.js" @import { Spot } from "./spot.js" */

/** The changes that are no marks. No mark can have such a name. */
export const RECASTS = { anySuit: ":any-suit", blank: ":blank" };

/** Every card that a hand's own may be made into, as often as it could be. @param {import("../types.js").RulesReport} report */
export const recastable = ({ ranks, suits, deal }) => [
  ...suits.flatMap(() => ranks.map((rank) => `${rank}_`)),
  ...Array(deal).fill(BLANK),
];

/** Each card that was made into another which is still in the hand, with that other. @param {Spot} spot @param {Deck} deck */
function recastIn(spot, deck) {
  const hand = cardsIn(spot, 0, deck).map((card) => deck.partsOf(card)[0]);
  const pairs = (spot.stakes?.recast ?? []).map((pair) => pair.split(":"));
  return pairs.filter(([, now]) => hand.includes(now) && hand.splice(hand.indexOf(now), 1));
}

/** @param {Spot} spot @param {number} place @param {string} change a mark's id, or one of `RECASTS` @param {Deck} deck @returns {Spot} */
export function withDressed(spot, place, change, deck) {
  const hand = cardsIn(spot, 0, deck);
  const [plain, ...marks] = deck.partsOf(hand[place]);
  const put = (/** @type {string[]} */ parts) => withCards(spot, 0, hand.with(place, parts.join(".")));
  if (!Object.values(RECASTS).includes(change)) {
    const isOn = (/** @type {string} */ id) => marks.includes(id) !== (id === change);
    return put([plain, ...deck.marks.map(({ id }) => id).filter(isOn)]);
  }
  // Cards that have become alike have their pairs in the order of the hand.
  const pairs = recastIn(spot, deck);
  const alike = (/** @type {string} */ name) =>
    hand.slice(0, place).filter((card) => deck.partsOf(card)[0] === name).length;
  const own = pairs.filter(([, now]) => now === plain)[alike(plain)];
  const was = own?.[0] ?? plain;
  const rank = deck.ranks.find((rank) => deck.rows.some(({ suit }) => rank + suit.name === was) || was === `${rank}_`);
  const wanted = change === RECASTS.blank ? BLANK : rank === undefined ? was : `${rank}_`;
  const now = wanted === plain ? was : wanted;
  const others = pairs.filter((pair) => pair !== own);
  const later = others.filter(([, other]) => other === now)[alike(now)];
  if (now !== was) others.splice(later ? others.indexOf(later) : others.length, 0, [was, now]);
  return { ...put([now, ...marks]), stakes: { ...spot.stakes, recast: others.map((pair) => pair.join(":")) } };
}

/**
 * The edits that give the deck the hand's cards, as the fields of a request. A card that was made into another goes out,
 * unless it has been picked again.
 * @param {Spot} spot @param {Deck} deck
 */
export function deckEdits(spot, deck) {
  const pairs = recastIn(spot, deck);
  const spare = (/** @type {string} */ name) =>
    (deck.cards.get(name)?.copies ?? 0) - pilesWith(spot, name, deck).length;
  const gone = pairs.map(([was]) => was);
  const remove = gone.filter((was, place) => gone.slice(0, place).filter((other) => other === was).length < spare(was));
  const plain = new Set(cardsIn(spot, 0, deck).map((card) => deck.partsOf(card)[0]));
  const add = [...plain].flatMap((name) =>
    Array(Math.max(-spare(name), pairs.filter(([, now]) => now === name).length)).fill(name),
  );
  return { ...(add.length > 0 && { add }), ...(remove.length > 0 && { remove }) };
}
