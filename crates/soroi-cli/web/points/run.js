// A run is round after round of plays, each for a higher target, with a prize between them. It is plain data, and the
// engine deals and scores each round from its seed and its moves.
import { SAMPLE_SEED } from "../seed.js";

/**
 * @import { Ask } from "../latest.js"
 * @import { Move } from "../link.js"
 * @import { PointsRound, Rules, RulesReport } from "../types.js"
 * @typedef {object} Run
 * @property {string} seed that of its first round
 * @property {number} stage its round, from 1
 * @property {number} target
 * @property {string[]} bonus the bonuses won
 * @property {Record<string, number>} level the levels won
 * @property {Move[]} moves of this round
 * @property {boolean} [isLinked] whether it came by a link, and so sets no record
 * @typedef {{ bonus: string } | { kind: string, level: number }} Prize
 */

export const MOST_WON = 5;
const PRIZES = 3;
/** How a target grows once the rules list no more, with prizes to help and without. */
const GROWTH = { helped: 1.35, unhelped: 1.12 };
/** Where the rules list none, the first target is one that this share of rounds falls short of. */
const FIRST_MISSED = 0.1;

/** @param {number} points */
const rounded = (points) => Math.max(1, Math.round(Number(Math.min(points, 1e300).toPrecision(2))));

/** The rules with a run's prizes, as the fields of a request. @param {Rules} rules @param {Partial<Run>} run */
export const termsOf = (rules, { bonus, level }) => ({ rules, fair: true, bonus, level });

/** The fields that tell `plan` what is left of a round. @param {number} plays @param {number[]} limits of the discards */
export const whatIsLeft = (plays, limits) => ({
  plays,
  draws: limits.length,
  ...(limits.length > 0 && { discard_limits: limits }),
});

/** @param {Run} run */
export const isBegun = ({ stage, moves }) => stage > 1 || moves.length > 0;

/** @param {Run} run */
export const roundSeed = ({ seed, stage }) => String(BigInt.asUintN(64, BigInt(seed) + BigInt(stage - 1)));

/** @param {Ask} ask @param {Rules} rules @param {RulesReport} report */
export async function firstTarget(ask, rules, { targets }) {
  if (targets.length > 0) return targets[0];
  const { spread } = await ask("plan", { rules, fair: true, seed: SAMPLE_SEED, effort: "quick" });
  return rounded(spread?.quantiles.find(({ share }) => share >= FIRST_MISSED)?.points ?? 1);
}

/** A number that stays the same for a text, and looks random. @param {string} text */
const scatter = (text) =>
  [...text].reduce((hash, letter) => Math.imul(hash ^ (hash >>> 15) ^ letter.charCodeAt(0), 0x2c1b3c6d), 1) >>> 0;

/**
 * What a won round offers: bonuses that are off, and a level for the hands that scored most in it.
 * @param {Run} run @param {RulesReport} report @param {PointsRound} round @returns {Prize[]}
 */
export function prizesOf(run, { bonuses, hands, file }, { history }) {
  const earned = (/** @type {string} */ id) =>
    history.reduce((sum, play) => sum + (play.hand === id ? play.points : 0), 0);
  const levels = hands
    .filter(
      ({ id, example }) => example && file.hand.some((hand) => hand.id === id && (hand.level_chips || hand.level_mult)),
    )
    .toReversed()
    .sort((one, other) => earned(other.id) - earned(one.id))
    .map(({ id, points }) => ({ kind: id, level: (points?.level ?? 1) + 1 }));
  const luck = (/** @type {string} */ id) => scatter(`${id} ${roundSeed(run)} of a run`);
  const spare = bonuses
    .filter(({ times_on: timesOn }) => timesOn === 0 && run.bonus.length < MOST_WON)
    .map(({ id }) => id);
  const offered = spare.sort((one, other) => luck(one) - luck(other)).slice(0, PRIZES - Math.min(levels.length, 1));
  return [...offered.map((bonus) => ({ bonus })), ...levels].slice(0, PRIZES);
}

/** @param {Run} run @param {RulesReport} report @param {boolean} isHelped whether there are prizes */
export const nextTarget = ({ stage, target }, { targets }, isHelped) =>
  targets[stage] ?? Math.max(target + 1, rounded(target * (isHelped ? GROWTH.helped : GROWTH.unhelped)));

/** @param {Run} run @param {RulesReport} report @param {Prize} [prize] @returns {Run} */
export function nextRound(run, report, prize) {
  const next = { ...run, stage: run.stage + 1, target: nextTarget(run, report, prize !== undefined), moves: [] };
  if (!prize) return next;
  return "bonus" in prize
    ? { ...next, bonus: [...run.bonus, prize.bonus] }
    : { ...next, level: { ...run.level, [prize.kind]: prize.level } };
}
