// The lab's draft, and the answers that follow it.
import { Deck } from "../cards/deck.js";
import { Latest } from "../latest.js";
import { showLink, writeLink } from "../link.js";
import { draftOf, fileOf, listInOrder } from "./draft.js";
import { check, count, countStandard, rankBySample, unlessRefused } from "./figures.js";

/**
 * @import { Ask } from "../latest.js"
 * @import { Chance, PaybackReport, Rules, RulesReport } from "../reports.js"
 * @import { Draft } from "./draft.js"
 */

const UNDOS = 100;

class Lab {
  /** @type {Rules} The last sound rules: a preset's name until it is edited. */
  rules = "standard";
  /** @type {Draft | null} */
  draft = null;
  /** @type {{ draft: Draft, preset: string | null }[]} */
  undos = [];
  /** @type {string | null} The preset that the draft is, if it is untouched. */
  #preset = null;

  loading = new Latest();
  checking = new Latest();
  /** @type {{ report: RulesReport, deck: Deck, misfits: Map<string, string> } | null} */
  checked = null;
  counting = new Latest();
  /** @type {(import("./figures.js").Figures & { standard: Chance[] }) | null} */
  figures = null;
  pricing = new Latest();
  /** @type {PaybackReport | null} */
  payback = null;
  /** Whether the order of the kinds has just been taken from a sample. */
  isRankedBySample = false;
  /** Whether the figures were given the whole budget. */
  triedHarder = false;

  /** Follows the address. The draft stays if these are its rules, as it may hold kinds that were set aside. @param {Rules} rules */
  open(rules) {
    if (this.draft && JSON.stringify(rules) === JSON.stringify(this.rules)) this.#refresh();
    else this.load({ rules });
  }

  close() {
    [this.loading, this.checking, this.counting, this.pricing].forEach((work) => work.cancel());
  }

  translate() {
    this.#refresh();
  }

  /** @param {{ rules?: Rules, rules_text?: string }} source */
  load(source) {
    this.loading.run(async (ask) => {
      const report = await ask("rules", { ...source, effort: "quick" }).catch(unlessRefused);
      // Only a rarity order can make rules over budget.
      const draft = draftOf(report ?? (await ask("rules", { ...source, order: "listed" })));
      if (!report) draft.game.order = "rarity";
      this.#replace(draft, typeof source.rules === "string" ? source.rules : null);
    });
  }

  /** @param {(draft: Draft) => void} change */
  edit(change) {
    if (!this.draft) return;
    const draft = structuredClone(this.draft);
    // Once edited, a preset is no longer what its name says.
    if (this.#preset) draft.name = draft.name_ja = undefined;
    change(draft);
    this.loading.cancel();
    this.#replace(draft, null);
  }

  undo() {
    const last = this.undos.pop();
    if (!last) return;
    this.loading.cancel();
    this.draft = last.draft;
    this.#preset = last.preset;
    this.#refresh();
  }

  /** Tries for exact odds with the whole budget. */
  countHarder() {
    this.#refresh("normal");
  }

  /** @param {Draft} draft @param {string | null} preset */
  #replace(draft, preset) {
    if (this.draft) this.undos = [...this.undos.slice(1 - UNDOS), { draft: this.draft, preset: this.#preset }];
    this.draft = draft;
    this.#preset = preset;
    this.#refresh();
  }

  #refresh(effort = "quick") {
    const { draft } = this;
    if (!draft) return;
    [this.counting, this.pricing].forEach((work) => work.cancel());
    this.isRankedBySample = false;
    this.triedHarder = effort !== "quick";
    this.payback = null;
    this.checking.run(async (ask) => {
      const { file, report, misfits } = await this.#check(ask, draft, effort);
      this.checked = { report, deck: new Deck(report), misfits };
      this.rules = this.#preset ?? file;
      showLink({ view: "lab", rules: this.rules });
      this.counting.run(async (ask) => {
        const [figures, standard] = await Promise.all([count(ask, file, effort), countStandard(ask, file)]);
        this.figures = { ...figures, standard };
      });
      if (this.hasPays) this.pricing.run(async (ask) => void (this.payback = await ask("payback", { rules: file })));
    });
  }

  /** A rarity order that is over budget is taken from a sample and then listed, so that the rules can be played. */
  async #check(/** @type {Ask} */ ask, /** @type {Draft} */ draft, /** @type {string} */ effort) {
    const checked = await check(ask, fileOf(draft), effort).catch(unlessRefused);
    if (checked) return checked;
    const { file } = await check(ask, fileOf({ ...draft, game: { ...draft.game, order: "listed" } }), effort);
    listInOrder(draft, await rankBySample(ask, file));
    this.isRankedBySample = true;
    return check(ask, fileOf(draft), effort);
  }

  get isBusy() {
    return this.loading.isBusy || this.checking.isBusy || this.counting.isBusy;
  }

  /** Why the figures on hand are not those of the draft. */
  get failure() {
    return this.checking.failure ?? this.counting.failure;
  }

  get hasPays() {
    return this.checked?.report.hands.some((kind) => kind.pay !== null) ?? false;
  }

  /** The draft's kinds as they rank. */
  get ladder() {
    if (!this.draft) return [];
    const ranked = { ...this.draft, game: { ...this.draft.game } };
    if (ranked.game.order === "rarity") listInOrder(ranked, this.checked?.report.hands.map(({ id }) => id) ?? []);
    return ranked.hands;
  }

  get gameLink() {
    return writeLink({ view: "game", rules: this.rules, mode: this.hasPays ? "video" : "computer" });
  }
}

export const lab = new Lab();
