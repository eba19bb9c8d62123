// Video poker's trainer. It has the engine grade each hold that the ledger lists, and finds the card's line for a slip.
import { Answer } from "../answer.js";
import { Latest, unlessRefused } from "../latest.js";

/**
 * @import { Rules, StrategyCard } from "../types.js"
 * @import { Ledger } from "./ledger.js"
 * @typedef {{ rules: Rules, luck?: number, rate?: string, cards: string[], keep: string[] }} Hold A request to `hold`.
 * @typedef {{ hold: Hold, seed: string, stake: number, isScored: boolean }} Entry
 * @typedef {Entry & { grade: NonNullable<StrategyCard["grade"]> }} Graded
 * @typedef {object} Training
 * @property {number} holds how many were graded
 * @property {number} best how many of those were the best
 * @property {number} cost what the others cost, in credits
 * @property {Entry[]} ungraded
 * @property {Graded | null} last
 * @property {Graded | null} slip the last that was not the best
 */

/** @param {Training} training @param {Graded | null} graded none for a hold that cannot be graded @returns {Training} */
function after(training, graded) {
  const next = { ...training, ungraded: training.ungraded.slice(1), last: graded };
  if (!graded) return next;
  const { grade, stake, isScored } = graded;
  const totals = { holds: next.holds + 1, best: next.best + Number(grade.best), cost: next.cost + grade.cost * stake };
  return { ...next, ...(isScored && totals), slip: grade.best ? next.slip : graded };
}

export class Trainer {
  grading = new Latest();
  /** The first card takes a while to make, so nothing waits for it. */
  line = new Answer("strategy");
  #ledger;

  /** @param {() => Ledger | undefined} ledger gives the one on the table, which each round replaces */
  constructor(ledger) {
    this.#ledger = ledger;
  }

  /** @param {Training | null} training @param {boolean} hasPity */
  follow(training, hasPity = false) {
    const { rules, luck, rate, cards } = training?.slip?.hold ?? {};
    this.line.follow(cards ? { rules, luck, rate, cards, fair: hasPity } : null);
    const entry = training?.ungraded[0];
    if (!entry || this.grading.isBusy || this.grading.failure) return;
    this.grading.run(async (ask) => {
      const { grade } = (await ask("hold", { ...entry.hold, top: 1 }).catch(unlessRefused)) ?? {};
      const ledger = this.#ledger();
      // Another tab may have graded it meanwhile.
      if (!ledger || JSON.stringify(ledger.kept.training.ungraded[0]) !== JSON.stringify(entry)) return;
      ledger.save({ training: after(ledger.kept.training, grade ? { ...entry, grade } : null) });
    });
  }

  close() {
    this.grading.cancel();
    this.line.follow(null);
  }
}
