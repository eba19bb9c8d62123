// Who takes the pot: the high hand, the low hand, or each of them half.
import { select } from "../controls.js";
import { field } from "../fields.js";
import { t } from "../words/index.js";
import { dealerOf, setDealer, turnedTo, withHands } from "./draft.js";
import { lab } from "./session.js";

/** @import { HandEntry } from "../types.js" @import { Draft, Spares } from "./draft.js" @typedef {keyof Spares["ladders"]} Ladder */

/** @type {Record<string, Ladder[]>} The ladders that each pot has in play. */
const IN_PLAY = { high: ["high"], low: ["low"], split: ["high", "half"] };

const sideOf = (/** @type {Ladder} */ ladder) => (ladder === "high" ? "high" : "low");

/** @param {Draft} draft */
const potOf = ({ otherHands, game }) => (otherHands ? "split" : game.low ? "low" : "high");

/** Puts a ladder by with all that hangs on it, unless the engine can make it again. @param {Draft} draft @param {Ladder} ladder @param {HandEntry[]} hands */
function putBy(draft, ladder, hands) {
  const { spares, game, rest } = draft;
  const { rate, pity } = ladder === "half" ? {} : dealerOf(draft);
  const wildIn = Object.fromEntries(
    (rest.card ?? []).map(({ id, wild_in = [] }) => [
      id,
      wild_in.filter((kind) => hands.some((hand) => hand.id === kind)),
    ]),
  );
  const isBare = !rate && !pity && game.order === "listed" && Object.values(wildIn).flat().length === 0;
  if (!isBare || !spares.made.includes(sideOf(ladder)))
    spares.ladders[ladder] = { hands, order: game.order, rate, pity, wildIn };
  spares.made = spares.made.filter((side) => side !== sideOf(ladder));
}

/** Brings back a ladder that was put by, or else has the engine make one. @param {Draft} draft @param {Ladder} ladder */
function bringIn(draft, ladder) {
  const { spares, game, rest } = draft;
  const spare = spares.ladders[ladder];
  delete spares.ladders[ladder];
  if (!spare) spares.made.push(sideOf(ladder));
  rest.card?.forEach((card) => {
    if (spare?.wildIn[card.id]?.length)
      card.wild_in = [...new Set([...(card.wild_in ?? []), ...spare.wildIn[card.id]])];
  });
  if (ladder === "half") return void (draft.otherHands = spare?.hands ?? []);
  draft.hands = spare?.hands ?? [];
  game.order = spare?.order ?? "listed";
  setDealer(draft, { luck: dealerOf(draft).luck, rate: spare?.rate, pity: spare?.pity });
}

/** @param {Draft} draft @param {string} pot */
function setPot(draft, pot) {
  Object.assign(draft, turnedTo(draft, "high"));
  const [before, after] = [IN_PLAY[potOf(draft)], IN_PLAY[pot]];
  for (const ladder of before.filter((ladder) => !after.includes(ladder)))
    putBy(draft, ladder, ladder === "half" ? (draft.otherHands ?? []) : draft.hands);
  draft.otherHands = undefined;
  draft.game.low = pot === "low" || undefined;
  after.filter((ladder) => !before.includes(ladder)).forEach((ladder) => bringIn(draft, ladder));
  Object.assign(draft, withHands(draft, draft.hands));
}

/** @param {Draft} draft */
export const potField = (draft) =>
  field(
    t.pot,
    select(potOf(draft), Object.entries(t.pots), (pot) => lab.edit((next) => setPot(next, pot))),
  );
