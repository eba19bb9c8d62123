// All that is remembered of one game under one set of rules: its score, its credits and its round.
import { readRecord, rulesKey, writeRecord } from "../storage.js";

/**
 * @import { Mode } from "../link.js"
 * @import { Rules, RulesFile } from "../types.js"
 * @import { Saved } from "./round.js"
 * @import { Switches } from "./switches.js"
 * @import { Entry, Training } from "./trainer.js"
 */

export const CREDITS = 100;
export const MOST_BET = 5;
const MOST_SEEDS = 1000;

const NO_SCORE = { first: 0, second: 0, splits: 0, rounds: 0 };

/** @type {Training} */
export const UNTRAINED = { holds: 0, best: 0, cost: 0, ungraded: [], last: null, slip: null };

const FRESH = {
  ...NO_SCORE,
  credits: CREDITS,
  bet: 1,
  /** The score before Reset, until another round is scored. */
  beforeReset: /** @type {typeof NO_SCORE | null} */ (null),
  /** The player's own, which a link never changes. */
  switches: /** @type {Switches | null} */ (null),
  round: /** @type {Saved | null} */ (null),
  /** Rounds under way that a link or a seed interrupted. */
  waiting: /** @type {Saved[]} */ ([]),
  /** A seed whose cards have been out is never scored again. */
  dealtSeeds: /** @type {string[]} */ ([]),
  /** The cards gone from a solo deck. */
  used: /** @type {string[] | null} */ (null),
  /** Under pity, each seat's deals in a row that fell short. */
  misses: /** @type {number[] | null} */ (null),
  training: UNTRAINED,
};

export class Ledger {
  /** @param {Mode} mode @param {Rules} rules @param {RulesFile} file the rules as the engine writes them */
  constructor(mode, rules, file) {
    this.name = `soroi.game.${mode}.${rulesKey(rules)}`;
    /** @type {Readonly<typeof FRESH>} */
    this.kept = readRecord(this.name, FRESH);
    if (!this.kept.round) this.#adoptTally(mode, file);
  }

  /** @param {Partial<typeof FRESH>} changes */
  save(changes) {
    this.kept = { ...this.kept, ...changes };
    return writeRecord(this.name, this.kept);
  }

  /** @param {string} seed @param {number} stake */
  noteDeal(seed, stake) {
    const others = this.kept.dealtSeeds.filter((other) => other !== seed).slice(1 - MOST_SEEDS);
    this.save({ dealtSeeds: [...others, seed], credits: this.kept.credits - stake });
  }

  /** @param {number[]} winners @param {number} winnings */
  noteEnd(winners, winnings) {
    const { kept } = this;
    const column = winners.length > 1 ? "splits" : winners[0] === 0 ? "first" : "second";
    this.save({
      [column]: kept[column] + 1,
      rounds: kept.rounds + 1,
      credits: kept.credits + winnings,
      beforeReset: null,
    });
  }

  /** It waits here until it is graded, so that no slip can be dodged. @param {Entry} entry */
  noteHold(entry) {
    const { training } = this.kept;
    this.save({ training: { ...training, ungraded: [...training.ungraded, entry] } });
  }

  reset() {
    const { first, second, splits, rounds } = this.kept;
    this.save({ ...NO_SCORE, beforeReset: { first, second, splits, rounds } });
  }

  undoReset() {
    this.save({ ...this.kept.beforeReset, beforeReset: null });
  }

  /** The first release kept one score in the tab, for a game, a deck and a ladder. @param {Mode} mode @param {RulesFile} file */
  #adoptTally(mode, file) {
    const empty = { game: "", lastSeed: "", ...NO_SCORE, credits: CREDITS, bet: 1 };
    const { game, lastSeed, ...score } = readRecord("soroi.tally", empty, "sessionStorage");
    // Later formats may spell a pattern out differently, so only the ids are compared.
    const ids = (/** @type {string} */ hands) => String(hands.match(/"id":"[^"]*"/g));
    const isThisGame = game.startsWith(JSON.stringify([mode, file.deck]).slice(0, -1));
    if (!isThisGame || ids(game) !== ids(JSON.stringify(file.hand))) return;
    if (this.save({ ...score, dealtSeeds: [lastSeed] })) sessionStorage.removeItem("soroi.tally");
  }
}
