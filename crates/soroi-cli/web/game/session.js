// Which table the player is at, and the answers that it waits for.
import { Answer } from "../answer.js";
import { isAnswering } from "../fields.js";
import { Latest } from "../latest.js";
import { MODES, OWN_ADDRESS, showLink, writeLink } from "../link.js";
import { points } from "../points/session.js";
import { askRules } from "../presets.js";
import { redraw } from "../redraw.js";
import { readRecord, rulesKey, settings, writeRecord } from "../storage.js";
import { Hints } from "./hints.js";
import { Ledger } from "./ledger.js";
import { isUnderWay } from "./round.js";
import { Trainer } from "./trainer.js";
import { Table, freshRound, linkedRound } from "./table.js";

/**
 * @import { Ask } from "../latest.js"
 * @import { Link, Mode } from "../link.js"
 * @import { Rules, RulesReport } from "../types.js"
 * @import { Saved } from "./round.js"
 * @import { Switches } from "./switches.js"
 * @import { Setting } from "./table.js"
 */

const LAST_TABLE = "soroi.table";

/** @param {Table} table */
const showAddress = ({ rules, mode, round }) =>
  showLink(
    {
      view: "game",
      rules,
      mode,
      ...round.switches,
      seed: round.openSeed,
      dead: round.plan.dead,
      misses: round.dealer.pity && round.plan.misses,
    },
    OWN_ADDRESS,
  );

/**
 * A round as it is taken up again. Whoever is now at a shared screen may not own the open hand, and the computer's stays
 * shut. @param {Mode} mode @param {Saved} saved
 */
function concealed(mode, { plan, progress }) {
  const faceUp = progress.faceUp.filter((seat) => progress.isOver || (mode !== "friend" && seat === 0));
  return { plan, progress: { ...progress, faceUp } };
}

class Game {
  /** @type {Rules} */
  rules;
  /** @type {Mode} */
  mode;
  loading = new Latest();
  /** @type {Table | null} */
  table = null;
  hints = new Hints();
  trainer = new Trainer(() => this.table?.ledger);
  /** The chances under the rates of the next round, while those are being set. They linger, so that the focus does. */
  rateOdds = new Answer("odds", { lingers: true });

  constructor() {
    const last = readRecord(LAST_TABLE, { mode: "", table: { rules: /** @type {Rules} */ ("standard") } });
    this.rules = last.table.rules;
    this.mode = MODES.find((mode) => mode === last.mode) ?? "computer";
  }

  /** The way back to the game that was left, unless other rules call for another. @param {Rules} rules @param {RulesReport} [report] */
  linkTo(rules, report) {
    const own = report?.has_points ? "points" : report?.hands.some(({ pay }) => pay !== null) ? "video" : null;
    const keepsMode =
      rulesKey(rules) === rulesKey(this.rules) || (!own && this.mode !== "video" && this.mode !== "points");
    return writeLink({ view: "game", rules, mode: keepsMode ? this.mode : (own ?? "computer") });
  }

  /** @param {Link} link @param {boolean} resumes whether the game wrote this address itself */
  open(link, resumes) {
    this.close();
    const { rules, mode = "computer", seed, luck, rate, exchange, tiebreak, dead, stakes } = link;
    if (mode === "points") return this.#sitAtPoints(rules, resumes && points.isKept(rules) ? {} : { ...stakes, seed });
    const namesRound = [seed, luck, rate, exchange, tiebreak, dead].some((part) => part !== undefined);
    this.#sit(rules, mode, (setting) => {
      const { round } = setting.ledger.kept;
      return namesRound && !(resumes && round) ? linkedRound(setting, link) : (round ?? freshRound(setting));
    });
  }

  close() {
    this.loading.cancel();
    this.table?.round.close();
    this.table = null;
    this.hints.follow(null);
    this.trainer.close();
    this.rateOdds.follow(null);
    points.close();
  }

  get isBusy() {
    const works = [this.loading, this.trainer.grading, this.rateOdds.work, this.table?.round.drawing];
    return works.some((work) => work?.isBusy) || this.hints.isBusy || points.isBusy || isAnswering();
  }

  /** Moves to another table, which is as it was left. @param {Rules} rules @param {Mode} mode */
  moveTo(rules, mode) {
    // Back then returns to the rules before, which may exist nowhere else.
    showLink({ view: "game", rules, mode }, OWN_ADDRESS, rules === this.rules ? "replaceState" : "pushState");
    if (mode === "points") return this.#sitAtPoints(rules);
    this.#sit(rules, mode, (setting) => setting.ledger.kept.round ?? freshRound(setting));
  }

  /** Catches up with a record that another tab has written. @param {string | null} name */
  follow(name) {
    if (name === (this.mode === "points" ? points.recordName : this.table?.ledger.name))
      this.moveTo(this.rules, this.mode);
  }

  /** Asks again for whatever the engine put into words. */
  translate() {
    const { table } = this;
    if (this.mode === "points") return points.translate();
    if (!table || this.loading.isBusy || this.loading.failure) return this.loading.retry();
    this.#load(async (ask) => {
      const report = await askRules(ask, { rules: table.rules });
      await this.#show(ask, { ...table, report }, table.round);
    });
  }

  /** Changes a switch. That starts a new round, unless one is under way. @param {Partial<Switches>} changes */
  change(changes) {
    const { table } = this;
    if (!table) return;
    table.change(changes);
    if (!isUnderWay(table.round)) this.#begin(table, table.next());
    redraw();
  }

  /** The one thing to do next. */
  async advance() {
    const { table } = this;
    if (!table || table.round.isWaiting || table.isBroke) return;
    const { round } = table;
    const { step } = round;
    if (step === "next") return this.#begin(table, table.next(), true);
    await round.advance();
    if (settings.quick && (step === "deal" || round.view.showdown)) round.hurry();
  }

  hurry() {
    if (!this.table?.isBroke) this.table?.round.hurry();
  }

  /** @param {string} seed */
  replay(seed) {
    if (this.table) this.#begin(this.table, this.table.replay(seed), true);
  }

  reshuffle() {
    if (this.table) this.#begin(this.table, freshRound(this.table));
  }

  /** @param {Rules} rules @param {Mode} mode */
  #remember(rules, mode) {
    this.rules = rules;
    this.mode = mode;
    writeRecord(LAST_TABLE, { mode, table: { rules } });
  }

  /** @param {Rules} rules @param {Parameters<typeof points.open>[1]} [linked] */
  #sitAtPoints(rules, linked) {
    this.close();
    this.#remember(rules, "points");
    points.open(rules, linked);
  }

  /** @param {Rules} rules @param {Mode} mode @param {(setting: Setting) => Saved} pick */
  #sit(rules, mode, pick) {
    points.close();
    this.#remember(rules, mode);
    this.#load(async (ask) => {
      const report = await askRules(ask, { rules });
      const setting = { rules, mode, report, ledger: new Ledger(mode, rules, report.file) };
      await this.#show(ask, setting, concealed(mode, pick(setting)));
      this.#dealQuickly(false);
    });
  }

  /** @param {Table} table @param {Saved} saved @param {boolean} isAskedFor */
  #begin(table, saved, isAskedFor = false) {
    // The table on show may be one that the player has just left.
    if (table.rules !== this.rules || table.mode !== this.mode) return;
    this.#load(async (ask) => {
      await this.#show(ask, table, concealed(table.mode, saved));
      this.#dealQuickly(isAskedFor);
    });
  }

  /** The old table stays on show, closed, until the new one is ready. @param {(ask: Ask) => Promise<void>} work */
  #load(work) {
    this.table?.round.close();
    this.loading.run(work);
  }

  /** @param {Ask} ask @param {Setting} setting @param {Saved} saved */
  async #show(ask, setting, saved) {
    const table = new Table(setting, saved, () => showAddress(table));
    await table.round.see(ask);
    table.enter();
    if (table.ledger.name !== this.table?.ledger.name) this.rateOdds.follow(null);
    this.table = table;
    showAddress(table);
  }

  /** Unless the player asked for this round, Quick deal neither spends a stake nor plays it to its end. @param {boolean} isAskedFor */
  #dealQuickly(isAskedFor) {
    const round = this.table?.round;
    if (!settings.quick || round?.step !== "deal") return;
    if (isAskedFor || (round.plan.stake === 0 && round.discards > 0)) this.hurry();
  }
}

export const game = new Game();
