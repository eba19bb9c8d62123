// A play's score, counted up step by step. It is only a show: the play has been made and saved.
import { redraw } from "../redraw.js";

/** @import { Play, PointsRound } from "../types.js" */

/** In milliseconds. The steps quicken, and a long play takes no longer than `whole`. */
const PACE = { first: 520, step: 380, quickening: 0.93, whole: 4500, total: 950 };

export class CountUp {
  /** The place of the step on show. One past the last is the total. */
  at = 0;
  isOver = false;
  #timer;

  /** @param {Play} play @param {PointsRound} before the round as it was before it */
  constructor(play, before) {
    this.play = play;
    this.before = before;
    this.#timer = setTimeout(() => this.#goOn(), PACE.first);
  }

  get step() {
    return this.play.steps.at(this.at);
  }

  end() {
    clearTimeout(this.#timer);
    this.isOver = true;
    redraw();
  }

  #goOn() {
    if (!this.step) return this.end();
    this.at += 1;
    const pause = Math.min(Math.max(PACE.step * PACE.quickening ** this.at, 120), PACE.whole / this.play.steps.length);
    this.#timer = setTimeout(() => this.#goOn(), this.step ? pause : PACE.total);
    redraw();
  }
}
