// The deck on the bench, and the answers that follow it. Every edit is shelved before the engine hears of it.
import { Deck } from "../cards/deck.js";
import { forgetEntries } from "../fields.js";
import { Latest, unlessRefused } from "../latest.js";
import { showLink } from "../link.js";
import { askRules } from "../presets.js";
import { withoutPity } from "../rates.js";
import { redraw } from "../redraw.js";
import { SAMPLE_SEED } from "../seed.js";
import { isUnkept, shelve, shelvedId, takeDown, unshelve } from "../shelf.js";
import { draftOf, draftOfShelved, fileOf, listInOrder, setDealer, turnedTo } from "./draft.js";
import { check, count, countStandard, makeLadders, placeByRarity, rankBySample } from "./figures.js";

/**
 * @import { Ask } from "../latest.js"
 * @import { Chance, PaybackReport, Rules, RulesReport } from "../types.js"
 * @import { Draft } from "./draft.js"
 * @import { Half } from "./figures.js"
 * @typedef {{ draft: Draft, preset?: string, id?: string, given?: Rules }} Piece
 *   An untouched preset, or a deck and its id on the shelf. Until it is edited, it has the rules as they were `given`.
 * @typedef {"replaceState" | "pushState"} How
 */

const UNDOS = 100;

class Lab {
  /** @type {Piece | null} */
  piece = null;
  /** @type {(Piece & { wasEdited: boolean })[]} */
  undos = [];
  /** @type {typeof this.undos} */
  redos = [];
  /** Counts the decks that have been on the bench, so that a slow edit can tell that its own has gone. */
  visit = 0;
  /** @type {Rules} The last sound rules, which the address holds. */
  rules = "standard";

  loading = new Latest();
  checking = new Latest();
  /** @type {{ draft: Draft, report: RulesReport, deck: Deck, half: Half } | null} */
  checked = null;
  counting = new Latest();
  /** @type {(import("./figures.js").Figures & { draft: Draft, standard: import("./figures.js").Counted[] }) | null} */
  figures = null;
  pricing = new Latest();
  /** @type {PaybackReport | null} */
  payback = null;
  /** Whether the order of the kinds has just been taken from a sample. */
  isRankedBySample = false;
  /** @type {string | undefined} The new hand that has just gone where its rarity puts it. */
  justPlaced;
  /** @type {Chance[]} The chances before the last edit. */
  before = [];
  /** @type {import("../link.js").Inquiry} What is asked of the deck, which the address holds too. */
  inquiry = {};
  /** Whether the figures were given the whole budget. */
  triedHarder = false;

  get draft() {
    return this.piece?.draft ?? null;
  }

  /** Opens some rules, or the shelved deck that they are or once were. @param {Rules} rules @param {string} [id] @param {How} how */
  open(rules, id = shelvedId(rules), how = "replaceState") {
    const shelved = id && takeDown(id);
    if (!shelved) return this.load({ rules }, how);
    this.loading.cancel();
    this.#switchTo({ draft: draftOfShelved(shelved), id }, rules, how);
  }

  /**
   * @param {{ rules?: Rules, rules_text?: string }} source @param {How} how
   * @param {string} [rate] of a link, which becomes part of the deck
   */
  load(source, how = "pushState", rate = undefined) {
    this.loading.run(async (ask) => {
      const report = await askRules(ask, { ...source, effort: "quick" }).catch(unlessRefused);
      // Only a rarity order can make rules over budget.
      const draft = draftOf(report ?? (await ask("rules", { ...source, order: "listed" })));
      if (!report) draft.game.order = "rarity";
      if (rate) setDealer(draft, { luck: 0, rate });
      if (rate && typeof source.rules === "string") draft.name = draft.name_ja = undefined;
      const given = rate ? undefined : source.rules;
      if (typeof given === "string") return this.#switchTo({ draft, preset: given }, given, how);
      const id = shelvedId(fileOf(draft));
      const spares = (id && takeDown(id)?.spares) || draft.spares;
      this.#switchTo({ draft: { ...draft, spares }, id, given }, fileOf(draft), how);
    });
  }

  close() {
    this.visit += 1;
    [this.loading, this.checking, this.counting, this.pricing].forEach((work) => work.cancel());
  }

  translate() {
    if (this.loading.isBusy || this.loading.failure) this.loading.retry();
    if (this.checking.isBusy || this.checking.failure || this.checked) this.#refresh();
  }

  /** @param {(draft: Draft) => void} change */
  edit(change) {
    if (!this.piece) return;
    const draft = structuredClone(this.piece.draft);
    // Once edited, a preset is no longer what its name says.
    if (this.piece.preset) draft.name = draft.name_ja = undefined;
    change(draft);
    this.loading.cancel();
    this.#remember(true);
    this.#put({ draft, id: this.piece.id });
  }

  /** @param {"undo" | "redo"} way */
  step(way) {
    const [from, to] = way === "undo" ? [this.undos, this.redos] : [this.redos, this.undos];
    const [{ piece }, next] = [this, from.pop()];
    if (!piece || !next) return;
    const { wasEdited } = next;
    to.push({ ...piece, wasEdited });
    this.loading.cancel();
    forgetEntries();
    // The deck came to be with the edit that is now undone.
    if (wasEdited && next.preset && piece.id) unshelve(piece.id);
    // An edit may have moved the deck to a new place on the shelf.
    this.#put({ ...next, id: wasEdited && !next.preset ? (piece.id ?? next.id) : next.id });
  }

  /** Takes the deck off the shelf. Undo puts it back. */
  discard() {
    const id = this.piece?.id;
    if (!id) return;
    unshelve(id);
    this.load({ rules: "standard" }, "replaceState");
  }

  /** Puts one half of a split pot on the bench. @param {import("../cards/deck.js").Side} side */
  turnTo(side) {
    if (!this.piece) return;
    forgetEntries();
    this.figures = null;
    this.#put({ ...this.piece, draft: turnedTo(this.piece.draft, side) });
  }

  /** @param {import("../link.js").Inquiry} changes */
  inquire(changes) {
    this.inquiry = { ...this.inquiry, ...changes };
    if (this.piece) this.#showAddress(this.piece);
    redraw();
  }

  /** The chances on show: of scoring as each kind or, where that is counted and asked for, of containing it. */
  get chances() {
    const hands = this.figures?.hands ?? [];
    return this.inquiry.by === "contains" ? hands.map((row) => row.contained ?? row) : hands;
  }

  /** Tries for exact odds with the whole budget. */
  countHarder() {
    this.#refresh("normal");
  }

  /** @param {Piece} piece @param {Rules} rules @param {How} how */
  #switchTo(piece, rules, how) {
    if ((piece.preset ?? piece.id) !== (this.piece?.preset ?? this.piece?.id) || !(piece.preset ?? piece.id)) {
      this.#remember(false);
    }
    this.visit += 1;
    this.rules = rules;
    forgetEntries();
    this.#put(piece, how);
  }

  /** @param {boolean} wasEdited */
  #remember(wasEdited) {
    if (this.piece) this.undos = [...this.undos.slice(1 - UNDOS), { ...this.piece, wasEdited }];
    this.redos = [];
  }

  /** @param {Piece} piece @param {How} [how] */
  #put(piece, how) {
    this.piece = piece;
    this.#keep(piece, how);
    this.#refresh();
  }

  /** @param {Piece} piece @param {How} [how] */
  #keep(piece, how) {
    if (!piece.preset) piece.id = shelve(piece.id, fileOf(piece.draft), piece.draft.spares);
    this.#showAddress(piece, how);
  }

  /** @param {Piece} piece @param {How} [how] */
  #showAddress(piece, how) {
    const id = isUnkept(piece.id) ? undefined : piece.id;
    showLink({ view: "lab", rules: piece.preset ?? this.rules, inquiry: this.inquiry }, { deck: id }, how);
  }

  #refresh(effort = "quick") {
    const { piece } = this;
    if (!piece) return;
    const { draft } = piece;
    [this.counting, this.pricing].forEach((work) => work.cancel());
    this.isRankedBySample = false;
    this.justPlaced = undefined;
    this.triedHarder = effort !== "quick";
    this.payback = null;
    this.checking.run(async (ask) => {
      const report = await this.#check(ask, draft, effort);
      const file = fileOf(draft);
      /** @type {Half} */
      const half = { rules: file, side: draft.side === "low" ? "low" : undefined };
      this.checked = { draft, report, deck: new Deck(report, draft.side), half };
      this.rules = piece.preset ?? file;
      this.#keep(piece);
      this.counting.run(async (ask) => {
        const [figures, standard] = await Promise.all([count(ask, half, effort), countStandard(ask, half)]);
        // Rarity says nothing of how low hands should rank.
        const isLow = report.low || draft.side === "low";
        if (this.figures?.draft !== draft) this.before = this.chances;
        this.figures = { ...figures, draft, standard, ...(isLow && { out_of_order: [] }) };
      });
      if (this.hasPays)
        this.pricing.run(
          async (ask) => void (this.payback = await ask("payback", { rules: withoutPity(file), seed: SAMPLE_SEED })),
        );
    });
  }

  /** A rarity order that is over budget is taken from a sample and then listed, so that the rules can be played. */
  async #check(/** @type {Ask} */ ask, /** @type {Draft} */ draft, /** @type {string} */ effort) {
    await makeLadders(ask, draft);
    const report = await check(ask, draft, effort).catch(unlessRefused);
    if (report && !draft.spares.unplaced) return report;
    if (report) {
      const id = draft.spares.unplaced;
      await placeByRarity(ask, draft);
      this.justPlaced = id;
      return check(ask, draft, effort);
    }
    const high = turnedTo(draft, "high");
    listInOrder(high, await rankBySample(ask, { rules: fileOf(draft) }));
    Object.assign(draft, turnedTo(high, draft.side));
    this.isRankedBySample = true;
    return check(ask, draft, effort);
  }

  get isBusy() {
    return this.loading.isBusy || this.checking.isBusy || this.counting.isBusy;
  }

  /** The work whose failure means that the figures on hand are not those of the draft. */
  get failed() {
    return [this.checking, this.counting].find((work) => work.failure);
  }

  get report() {
    return this.checked?.report;
  }

  get hasPays() {
    return this.checked?.report.hands.some((kind) => kind.pay !== null) ?? false;
  }

  /** The draft's kinds as they rank. */
  get ladder() {
    if (!this.draft) return [];
    const ranked = { ...this.draft, game: { ...this.draft.game } };
    if (ranked.game.order !== "listed") listInOrder(ranked, this.checked?.deck.kinds.map(({ id }) => id) ?? []);
    return ranked.hands;
  }
}

export const lab = new Lab();
