// Cards on the table: a seat's hand, and the board.
import { face } from "../cards/face.js";
import { lineLengths } from "../cards/lines.js";
import { flyFromStock } from "../cards/motion.js";
import { placesOf } from "../cards/places.js";
import { placesInOrder } from "../cards/sorting.js";
import { suitIcon } from "../cards/suits.js";
import { h } from "../dom.js";

import { t } from "../words/index.js";
import { lampBadge, lampLook } from "./lamps.js";

import { game } from "./session.js";

/**
 * @import { Deck } from "../cards/deck.js"
 * @import { Shape } from "../cards/suits.js"
 * @import { Child } from "../dom.js"
 * @import { HandReport } from "../types.js"
 * @import { Round } from "./round.js"
 * @typedef {{ name?: string, arrival?: number, isSettled?: boolean, role?: string, isLow?: boolean, tag?: Child, tagSuit?: Shape, hinted?: boolean }} Placed
 */

/** The lamps that a card on show serves. */
function lampsOf(/** @type {string | undefined} */ name) {
  const { chosen, lamps } = game.hints;
  return (chosen ? [chosen] : lamps).filter((lamp) => name && lamp.using.includes(name));
}

/** A card is drawn face down until it has a name. @param {Deck} deck @param {Placed} placed @param {number} place */
function cardView(deck, { name, arrival, isSettled, role, isLow, tag, tagSuit, hinted }, place) {
  const lamps = hinted ? lampsOf(name) : [];
  const isFaded = role === "idle" || (hinted && game.hints.chosen && lamps.length === 0);
  return [
    h(
      "span.card",
      {
        key: arrival,
        class: [name && "up", role, isLow && "low", lamps.length > 0 && "serves", isFaded && "faded"],
        style: { "--place": place, "--lamp": lamps[0] ? lampLook(lamps[0].id, game.hints.deck).colour : null },
        "data-card": name,
        mount: (/** @type {Element} */ card) => isSettled || flyFromStock(card, place),
      },
      h("span.sides", null, h("span.back"), h("span.paper", null, name && face(deck.card(name)))),
      h(
        "span.badges",
        null,
        lamps.slice(0, 4).map((lamp) => lampBadge(lamp.id, game.hints.deck)),
      ),
    ),
    tag && h("span.tag", { class: role }, tag, tagSuit && suitIcon(tagSuit)),
    isLow && h("span.tag.low", null, t.sides.low),
  ];
}

/** @param {Deck} deck @param {Placed} placed */
function spoken(deck, { name, hinted, tag, isLow }) {
  if (!name) return t.faceDown;
  const lamps = hinted ? lampsOf(name).map((lamp) => lampLook(lamp.id, game.hints.deck).name) : [];
  return [deck.card(name).spoken, tag, isLow && t.sides.low, ...lamps].filter(Boolean).join(", ");
}

/** @param {Deck} deck @param {Placed} placed @param {number} place */
const shownSlot = (deck, placed, place) =>
  h("span.slot", { role: "img", "aria-label": spoken(deck, placed) }, cardView(deck, placed, place));

const emptySlots = (/** @type {number} */ count) => Array.from({ length: count }, () => h("span.slot"));

/** What each card did for a hand, in either half of a split pot. @param {string[]} cards @param {HandReport} hand @param {Deck} deck */
function roles(cards, hand, deck) {
  const low = hand.low ? rolesInHalf(cards, hand.low, deck) : [];
  return rolesInHalf(cards, hand, deck).map((high, place) =>
    low[place]?.role !== "made"
      ? high
      : high.role === "made"
        ? { ...high, isLow: true }
        : { ...low[place], role: "", isLow: true },
  );
}

/** @param {string[]} cards @param {HandReport} hand @param {Deck} deck @returns {Placed[]} */
function rolesInHalf(cards, hand, deck) {
  const places = placesOf(
    hand.played.map(({ card }) => card),
    cards,
  );
  const isFloor = hand.played.every((card) => card.kicker);
  return cards.map((_, place) => {
    const card = hand.played[places.indexOf(place)];
    if (!card) return { role: "idle" };
    const role = card.kicker ? (isFloor ? "" : "kicker") : "made";
    if (!card.wild) return { role, tag: role === "kicker" && t.kicker };
    const { rank, suit } = deck.faceOf(card.plays_as);
    // An odd card's choice may be its suit alone.
    return { role, tag: `= ${rank}`, tagSuit: deck.card(card.card).choice ? suit?.shape : undefined };
  });
}

/** @param {Round} round @param {Deck} deck @param {number} seat @param {number} size */
export function handView(round, deck, seat, size) {
  const props = { style: lineLengths(size) };
  const { dealt, turn, discard, isOver } = round.progress;
  if (seat >= dealt) return h("div.hand", props, emptySlots(size));
  const { cards, hand, drawn, exchanges } = round.seat(seat);
  const newPlaces = placesOf(drawn ?? [], cards ?? []);
  const names = round.isFaceUp(seat) ? (cards ?? []) : [];
  const ends = isOver && hand ? roles(names, hand, deck) : [];
  // With no rival, a kicker settles nothing.
  if (round.seats.length === 1) ends.forEach((end) => end.role === "kicker" && (end.tag = null));
  const order = names.length > 0 ? placesInOrder(names, deck) : [...Array(size).keys()];
  const placed = order.map((place) => {
    const isNew = newPlaces.includes(place);
    const tag = isNew && !isOver && t.drawn;
    // A card that is drawn gets a new element, and only then does it fly.
    const motion = { arrival: isNew ? exchanges.length : 0, isSettled: !isNew && exchanges.length > 1 };
    return { name: names[place], ...motion, tag, hinted: seat === turn, ...ends[place] };
  });
  const isChoosing = round.step === "draw" && seat === turn;
  const slot = (/** @type {Placed} */ card, /** @type {number} */ position) => {
    if (!isChoosing) return shownSlot(deck, card, position);
    const place = order[position];
    const { marksHolds } = round;
    const isMarked = discard.includes(place) !== marksHolds;
    const role = isMarked ? (marksHolds ? "held" : "leaving") : "";
    return h(
      "span.slot",
      {
        role: "checkbox",
        tabindex: 0,
        "aria-checked": isMarked,
        "aria-label": `${marksHolds ? t.hold : t.exchange}: ${spoken(deck, card)}`,
        "aria-keyshortcuts": position < 10 ? (position + 1) % 10 : null,
        onclick: () => round.mark(place),
      },
      cardView(deck, { ...card, role, tag: isMarked && (marksHolds ? t.hold : t.exchange) }, position),
    );
  };
  return h("div.hand", props, placed.map(slot), round.canTurnOver(seat) && coverView(round, seat));
}

/** The button that lies over a hand. On a shared screen, nothing else opens one. @param {Round} round @param {number} seat */
function coverView(round, seat) {
  const props = { type: "button", onclick: () => round.turnOver(seat) };
  if (!round.isShared) return h("button.cover", props, h("span.turn", null, t.steps.turn));
  const label = round.step === "turn" ? t.steps.turn : t.lookAgain;
  return h("button.cover", { ...props, "aria-keyshortcuts": seat + 1 }, h("span", { class: round.step }, label));
}

/** @param {Round} round @param {Deck} deck @param {number} size */
export function boardView(round, deck, size) {
  // A shared card shows the most that it did for any hand.
  const bySeat = (round.progress.isOver ? round.seats : []).map((seat) => {
    const { cards, hand } = round.seat(seat);
    return cards && hand ? roles([...cards, ...round.board], hand, deck).slice(cards.length) : [];
  });
  const ends = round.board.map((_, place) => {
    const parts = bySeat.map((seat) => seat[place]);
    const most = parts.find(({ role }) => role === "made") ?? parts.find(({ role }) => role !== "idle") ?? parts[0];
    return { ...most, isLow: parts.some(({ isLow }) => isLow) };
  });
  const slot = (/** @type {string} */ name, /** @type {number} */ place) =>
    shownSlot(deck, { name: place < round.boardShown ? name : undefined, hinted: true, ...ends[place] }, place);
  const slots = round.step === "deal" ? emptySlots(size) : round.board.map(slot);
  return h("div.hand.board", { role: "group", "aria-label": t.board, style: lineLengths(size) }, slots);
}
