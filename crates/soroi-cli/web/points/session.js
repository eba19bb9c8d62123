// The run on the table, and the answers that follow it. Its record and the address have every move.
import { Answer } from "../answer.js";
import { Deck } from "../cards/deck.js";
import { prefersStillness } from "../cards/motion.js";
import { placesOf } from "../cards/places.js";
import { Latest } from "../latest.js";
import { OWN_ADDRESS, showLink } from "../link.js";
import { askRules } from "../presets.js";
import { redraw } from "../redraw.js";
import { SAMPLE_SEED, newSeed } from "../seed.js";
import { readRecord, rulesKey, settings, writeRecord } from "../storage.js";
import { CountUp } from "./count-up.js";
import { firstTarget, isBegun, nextRound, prizesOf, roundSeed, termsOf, whatIsLeft } from "./run.js";

/**
 * @import { Ask } from "../latest.js"
 * @import { Move } from "../link.js"
 * @import { PointsRound, Rules, RulesReport } from "../types.js"
 * @import { Run } from "./run.js"
 * @typedef {{ rules: Rules, report: RulesReport, deck: Deck, run: Run, round: PointsRound }} Scene
 */

const ADVISED = 3;

const FRESH = {
  run: /** @type {Run | null} */ (null),
  /** The places in the hand that are selected. */
  picked: /** @type {number[]} */ ([]),
  /** The player's own run, while one from a link is on the table. */
  waiting: /** @type {Run | null} */ (null),
  /** A run that was given up, until the next is begun. */
  dropped: /** @type {Run | null} */ (null),
  /** The most rounds won in one run. */
  best: 0,
};

const recordOf = (/** @type {Rules} */ rules) => `soroi.game.points.${rulesKey(rules)}`;

/** @param {Ask} ask @param {Rules} rules @param {Run} run */
const askRound = (ask, rules, run) =>
  ask("points-round", { ...termsOf(rules, run), seed: roundSeed(run), target: run.target, actions: run.moves });

class PointsGame {
  /** @type {Rules} */
  #rules = "standard";
  loading = new Latest();
  moving = new Latest();
  /** @type {Scene | null} */
  scene = null;
  /** Whether the rules turned out to have no points. */
  isPointless = false;
  kept = FRESH;
  /** The place of the prize that is chosen. */
  prize = 0;
  /** @type {CountUp | null} */
  #countUp = null;
  preview = new Answer("points", { lingers: true });
  advice = new Answer("plan");

  get recordName() {
    return recordOf(this.#rules);
  }

  /** Whether a run under some rules is stored. @param {Rules} rules */
  isKept(rules) {
    return readRecord(recordOf(rules), FRESH).run !== null;
  }

  /** The stored run, unless a link names another. @param {Rules} rules @param {Partial<Run>} linked */
  open(rules, linked = {}) {
    this.close();
    this.#rules = rules;
    this.kept = readRecord(this.recordName, FRESH);
    const { run, waiting } = this.kept;
    const own = run?.isLinked ? waiting : run;
    if (!linked.seed && !linked.target && !linked.bonus && !linked.level) this.#begin(run ?? {});
    // A move that was made stays made.
    else if (own && own.seed === linked.seed) this.#begin(own);
    else this.#begin({ ...linked, isLinked: true });
  }

  close() {
    [this.loading, this.moving].forEach((work) => work.cancel());
    this.#countUp?.end();
    this.scene = null;
    this.isPointless = false;
    this.follow();
  }

  translate() {
    if (this.loading.isBusy || !this.scene) this.loading.retry();
    else this.#begin(this.scene.run);
  }

  /** The count-up that is on show, if any. */
  get countUp() {
    return this.#countUp?.isOver ? null : this.#countUp;
  }

  get isWaiting() {
    return this.loading.isBusy || this.moving.isBusy || this.countUp !== null;
  }

  get isBusy() {
    return this.isWaiting || this.preview.work.isBusy || this.advice.work.isBusy;
  }

  get pickedCards() {
    return this.kept.picked.flatMap((place) => this.scene?.round.hand[place] ?? []);
  }

  /** The most cards that each move takes just now. */
  get most() {
    const { round, report } = this.scene ?? {};
    return round?.phase === "turn"
      ? { play: report?.score ?? 0, discard: round.discards_left[0] ?? 0 }
      : { play: 0, discard: 0 };
  }

  get prizes() {
    const { scene } = this;
    return scene?.round.phase === "won" ? prizesOf(scene.run, scene.report, scene.round) : [];
  }

  /** @param {Move["action"]} action */
  can(action) {
    const { length } = this.kept.picked;
    return !this.isWaiting && length > 0 && length <= this.most[action];
  }

  /** Asks what the selection scores, and what the best move is. */
  follow() {
    const { scene, pickedCards: play } = this;
    const asked = scene?.round.phase === "turn" && { ...termsOf(scene.rules, scene.run), cards: scene.round.hand };
    this.preview.follow(asked && play.length > 0 && play.length <= this.most.play ? { ...asked, play } : null);
    if (!asked || !settings.hints) return void this.advice.follow(null);
    const { dead, needed, plays_left: plays, discards_left: limits } = scene.round;
    this.advice.follow({
      ...asked,
      ...whatIsLeft(plays, limits),
      dead,
      target: needed,
      top: ADVISED,
      seed: SAMPLE_SEED,
      effort: "quick",
    });
  }

  /** @param {number | undefined} place */
  toggle(place) {
    const { picked } = this.kept;
    if (place === undefined) return;
    if (picked.includes(place)) this.#pick(picked.filter((other) => other !== place));
    else if (picked.length < Math.max(this.most.play, this.most.discard)) this.#pick([...picked, place]);
  }

  /** @param {string[]} cards */
  pickOnly(cards) {
    this.#pick(placesOf(cards, this.scene?.round.hand ?? []));
  }

  /** @param {number} place */
  choosePrize(place) {
    if (place < this.prizes.length) this.prize = place;
    redraw();
  }

  /** @param {Move["action"]} action */
  move(action) {
    const { scene } = this;
    if (!scene || !this.can(action)) return;
    const run = { ...scene.run, moves: [...scene.run.moves, { action, cards: this.pickedCards }] };
    this.moving.run(async (ask) => {
      const round = await askRound(ask, scene.rules, run);
      const play = action === "play" && !prefersStillness.matches && round.history.at(-1);
      if (play) this.#countUp = new CountUp(play, scene.round);
      this.#show({ ...scene, run, round });
    });
  }

  /** The one thing to do next. */
  advance() {
    const { scene } = this;
    if (this.countUp) return this.countUp.end();
    if (!scene || this.isWaiting) return;
    if (scene.round.phase === "turn") this.move("play");
    else if (scene.round.phase === "won") this.#begin(nextRound(scene.run, scene.report, this.prizes[this.prize]));
    else this.startOver();
  }

  /** Returns to a run that waits or has just been given up, or else starts a new one. */
  startOver() {
    this.#countUp?.end();
    this.#begin(this.kept.waiting ?? this.kept.dropped ?? {});
  }

  /** @param {number[]} picked */
  #pick(picked) {
    if (this.isWaiting) return;
    this.moving.cancel();
    this.#save({ picked });
  }

  /** @param {Partial<Run>} given a run, or as much of one as is settled */
  #begin(given) {
    const rules = this.#rules;
    const { seed = newSeed(), stage = 1, bonus = [], level = {}, moves = [], isLinked } = given;
    this.moving.cancel();
    this.loading.run(async (ask) => {
      const report = await askRules(ask, termsOf(rules, given));
      this.isPointless = !report.has_points;
      if (this.isPointless) return;
      const run = {
        seed,
        stage,
        target: given.target || (await firstTarget(ask, rules, report)),
        bonus,
        level,
        moves,
        isLinked,
      };
      this.#show({ rules, report, deck: new Deck(report), run, round: await askRound(ask, rules, run) });
    });
  }

  /** @param {Scene} scene */
  #show(scene) {
    const { rules, run, round } = scene;
    const { run: last, waiting, best } = this.kept;
    const isGivenUp = last && !last.isLinked && !isBegun(run) && !run.isLinked && this.scene?.round.phase !== "lost";
    this.scene = scene;
    showLink({ view: "game", rules, mode: "points", seed: run.seed, stakes: run }, OWN_ADDRESS);
    // A run that is only resumed writes nothing, or two tabs would wake each other for ever.
    if (JSON.stringify(run) === JSON.stringify(last)) return;
    this.prize = 0;
    this.#save({
      run,
      picked: [],
      waiting: !run.isLinked ? null : last?.isLinked ? waiting : last,
      dropped: isGivenUp && isBegun(last) ? last : null,
      best: round.phase === "won" && !run.isLinked ? Math.max(best, run.stage) : best,
    });
  }

  /** @param {Partial<typeof FRESH>} changes */
  #save(changes) {
    this.kept = { ...this.kept, ...changes };
    writeRecord(this.recordName, this.kept);
    redraw();
  }
}

export const points = new PointsGame();
