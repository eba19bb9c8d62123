// The running score and the play credits. They last as long as the tab, and start afresh with other rules.
import { remembered } from "../storage.js";

export const CREDITS = 100;
export const MOST_BET = 5;

const FRESH = { first: 0, second: 0, splits: 0, rounds: 0, credits: CREDITS, bet: 1, lastSeed: "" };

export const [tally, saveTally] = remembered("sessionStorage", "soroi.tally", { game: "", ...FRESH });

export const resetTally = () => saveTally(FRESH);

/** @param {string} game anything that tells one game from another */
export function useTally(game) {
  if (game !== tally.game) saveTally({ game, ...FRESH });
}

/** @param {string} seed @param {number[]} winners @param {number} gain in credits */
export function record(seed, winners, gain) {
  const column = winners.length > 1 ? "splits" : winners[0] === 0 ? "first" : "second";
  saveTally({ [column]: tally[column] + 1, rounds: tally.rounds + 1, credits: tally.credits + gain, lastSeed: seed });
}
