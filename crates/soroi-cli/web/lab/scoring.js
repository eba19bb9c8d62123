// The edits that give a draft points, and that change its bonuses.
import { FLOOR, copiesOf, gridOf, setCopies, turnedTo } from "./draft.js";

/** @import { BonusEntry } from "../types.js" @import { Draft } from "./draft.js" */

const USUAL_PLAYS = 4;

/** Whether the draft has anything to do with points, even if it is unsound. @param {Draft} draft */
export const hasPoints = (draft) =>
  draft.chips.size > 0 ||
  Boolean(draft.rest.bonus?.length) ||
  turnedTo(draft, "high").hands.some(({ chips, mult }) => chips || mult);

/** Figures to start from, which rise with each rank and with each hand. @param {Draft} draft */
export function addPoints(draft) {
  Object.assign(draft, turnedTo(draft, "high"));
  const hands = draft.hands.some(({ id }) => id === FLOOR) ? draft.hands : [...draft.hands, { id: FLOOR }];
  draft.hands = hands.map((hand, place) => {
    const height = hands.length - place;
    return {
      ...hand,
      chips: 10 * height,
      mult: height,
      level_chips: 10 + 5 * height,
      level_mult: Math.ceil(height / 3),
    };
  });
  draft.chips = new Map(draft.ranks.map((rank, place) => [rank, place + 2]));
  draft.game.plays = USUAL_PLAYS;
  draft.spares.made = draft.spares.made.filter((side) => side !== (draft.game.low ? "low" : "high"));
}

/** @param {Draft} draft */
export function removePoints(draft) {
  Object.assign(draft, turnedTo(draft, "high"));
  const none = { chips: undefined, mult: undefined, level: undefined, level_chips: undefined, level_mult: undefined };
  const marks = draft.rest.bonus?.flatMap(({ mark }) => mark?.split(" ") ?? []) ?? [];
  draft.hands = draft.hands.map((hand) => ({ ...hand, ...none }));
  draft.chips = new Map();
  draft.rest.bonus = undefined;
  Object.assign(draft.game, { plays: undefined, targets: undefined, bonuses: undefined });
  dropMarks(draft, marks);
}

/** A card that is left with no marks is a plain copy again. @param {Draft} draft @param {string[]} marks */
function dropMarks(draft, marks) {
  const grid = gridOf(draft);
  draft.oddCards = draft.oddCards.flatMap((word) => {
    const card = word
      .split(".")
      .filter((part, place) => place === 0 || !marks.includes(part))
      .join(".");
    if (grid.includes(card)) setCopies(draft, card, copiesOf(draft, card) + 1);
    return grid.includes(card) ? [] : [card];
  });
}

/** Replaces the bonus of the same id, or else adds it. @param {Draft} draft @param {BonusEntry} entry */
export function putBonus(draft, entry) {
  const { bonus = [] } = draft.rest;
  const place = bonus.findIndex(({ id }) => id === entry.id);
  draft.rest.bonus = place < 0 ? [...bonus, entry] : bonus.with(place, entry);
}

/** @param {Draft} draft @param {string[]} ids the bonuses that are off unless named, in the order in which they act */
export function nameBonuses(draft, ids) {
  draft.game.bonuses = ids.length > 0 ? ids : undefined;
}

/** @param {Draft} draft @param {BonusEntry} entry */
export function removeBonus(draft, { id, mark }) {
  const left = draft.rest.bonus?.filter((other) => other.id !== id) ?? [];
  draft.rest.bonus = left.length > 0 ? left : undefined;
  nameBonuses(draft, draft.game.bonuses?.filter((other) => other !== id) ?? []);
  dropMarks(
    draft,
    mark?.split(" ").filter((word) => !left.some((other) => other.mark?.split(" ").includes(word))) ?? [],
  );
}
