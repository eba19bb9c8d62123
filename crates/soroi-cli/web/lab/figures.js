// The questions that the lab asks of the engine after each edit.
import { unlessRefused } from "../latest.js";
import { askRules } from "../presets.js";
import { SAMPLE_SEED } from "../seed.js";
import { fileOf, listInOrder, turnedTo, unscored, withHands } from "./draft.js";

/**
 * @import { Ask } from "../latest.js"
 * @import { Chance, Failure, HandEntry, OddsReport, RulesFile } from "../types.js"
 * @typedef {{ rules: RulesFile, side?: "low" }} Half The rules, and the half of the pot that a question is about.
 * @typedef {Chance & { count: string, contained?: Chance & { count: string } }} Counted
 * @typedef {Pick<OddsReport, "total" | "out_of_order" | "paradox" | "csv"> & { hands: Counted[], isExact: boolean }} Figures `total` counts deals or trials.
 */

const TRIALS = 200_000;

/** Fits the ladders that the engine makes to the deck as it now is. @param {Ask} ask @param {import("./draft.js").Draft} draft */
export async function makeLadders(ask, draft) {
  const { made } = draft.spares;
  if (made.length === 0) return;
  const { format, deck, card, game, bonus } = unscored(fileOf(withHands({ ...draft, otherHands: undefined }, [])));
  const rules = { format, deck, card, bonus, game: { ...game, low: undefined, order: "listed" } };
  // A fault in the deck is for `check` to tell.
  const report = await ask("rules", { rules }).catch((error) =>
    error.kind === "rules" ? null : Promise.reject(error),
  );
  if (!report) return;
  const { low, low_half } = report.usual_ladders;
  const high = { ...turnedTo(draft, "high") };
  if (made.includes("high")) high.hands = report.file.hand;
  if (made.includes("low") && high.otherHands) high.otherHands = low_half;
  else if (made.includes("low")) high.hands = low;
  Object.assign(draft, turnedTo(withHands(high, high.hands), draft.side));
}

/**
 * Checks a draft. Kinds that do not fit its deck or deal become optional, so that the engine sets them aside.
 * @param {Ask} ask @param {import("./draft.js").Draft} draft @param {string} effort
 */
export async function check(ask, draft, effort) {
  try {
    return await askRules(ask, { rules: fileOf(draft), effort });
  } catch (error) {
    const { faults = [] } = /** @type {Failure} */ (error);
    const { hand, low_hand } = fileOf(draft);
    const misfits = faults.map(({ key }) => {
      const [, isLow, place] = /^(low_)?hand\[(\d+)\]/.exec(key) ?? [];
      return (isLow ? low_hand : hand)?.[Number(place)];
    });
    if (misfits.length === 0 || !misfits.every(Boolean)) throw error;
    const optional = (/** @type {HandEntry} */ entry) =>
      misfits.includes(entry) ? { ...entry, optional: true } : entry;
    draft.hands = draft.hands.map(optional);
    draft.otherHands = draft.otherHands?.map(optional);
    return askRules(ask, { rules: fileOf(draft), effort });
  }
}

/** The ids of the kinds, rarest first in a sample. @param {Ask} ask @param {Half} half */
export async function rankBySample(ask, half) {
  const { hands } = await ask("simulate", {
    ...half,
    order: "rarity",
    trials: TRIALS,
    seed: SAMPLE_SEED,
    effort: "quick",
  });
  return hands.map(({ id }) => id);
}

/**
 * Moves a new hand to just above the first that is more common. The others stay as they are.
 * @param {Ask} ask @param {import("./draft.js").Draft} draft one that is sound
 */
export async function placeByRarity(ask, draft) {
  const high = turnedTo(draft, "high");
  const rules = { ...fileOf(draft), dealer: undefined };
  const report = await ask("rules", { rules, order: "rarity", effort: "quick" }).catch(unlessRefused);
  const ranked = report?.hands.map(({ id }) => id) ?? (await rankBySample(ask, { rules }));
  const { unplaced = "" } = draft.spares;
  const others = high.hands.map(({ id }) => id).filter((id) => id !== unplaced);
  const commoner = ranked.slice(ranked.indexOf(unplaced) + 1).find((id) => others.includes(id));
  // One that is set aside, or that no deal makes, stays on top.
  const place = !ranked.includes(unplaced) ? 0 : commoner ? others.indexOf(commoner) : others.length;
  // Under points it starts out worth what the hand below it is.
  const { chips, mult } = high.hands.find(({ id }) => id === others[place]) ?? {};
  high.hands = high.hands.map((hand) => (hand.id === unplaced ? { chips, mult, ...hand } : hand));
  listInOrder(high, others.toSpliced(place, 0, unplaced));
  Object.assign(draft, turnedTo(high, draft.side));
}

/** @param {OddsReport["hands"][0]} row @returns {Counted} */
function withContained(row) {
  const { id, name, contained: count, contained_probability: fair, adjusted_contained_probability: adjusted } = row;
  return { ...row, contained: { id, name, count, probability: adjusted ?? fair, fair_probability: fair } };
}

/** Exact odds, or a sample where those are over budget. @param {Ask} ask @param {Half} half @param {string} effort @returns {Promise<Figures>} */
export async function count(ask, half, effort) {
  const odds = await ask("odds", { ...half, effort, csv: true }).catch(unlessRefused);
  if (odds) return { ...odds, hands: odds.hands.map(withContained), isExact: true };
  const { trials, hands, csv } = await ask("simulate", {
    ...half,
    trials: TRIALS,
    seed: SAMPLE_SEED,
    effort: "quick",
    csv: true,
  });
  // Only neighbours whose intervals lie apart are known to be out of order.
  const isInverted = (/** @type {Chance} */ upper, /** @type {Chance} */ lower) =>
    Number(upper.low) > Number(lower.high);
  const pairs = hands.slice(1, -1).map((lower, place) => [hands[place], lower]);
  const out_of_order = pairs
    .filter(([upper, lower]) => isInverted(upper, lower))
    .map(([upper, lower]) => ({ upper: upper.id, lower: lower.id }));
  // Pairs that a ranking by rarity leaves as they are would be out of order the other way round too.
  const paradox =
    out_of_order.length > 0 && String(await rankBySample(ask, half)) === String(hands.map(({ id }) => id));
  return { total: trials, hands, csv, out_of_order, paradox, isExact: false };
}

/**
 * The odds of the same deal from the standard deck: of the same kinds if they fit it, or else of the usual ones.
 * @param {Ask} ask @param {Half} half @returns {Promise<Counted[]>}
 */
export async function countStandard(ask, { rules: { format, game: own, hand, low_hand }, side }) {
  const { deal, score, board, use_hole, low } = own;
  const game = { deal, score, board, use_hole, ...(low && { low, ace_low: own.ace_low }) };
  const attempt = (/** @type {object} */ rules) =>
    ask("odds", { rules, side, effort: "quick" }).catch((error) =>
      error.kind === "rules" ? null : unlessRefused(error),
    );
  const odds =
    (await attempt({ format, game, hand, low_hand })) ?? (low || side ? null : await attempt({ format, game }));
  return odds?.hands.map(withContained) ?? [];
}
