// Soroi: poker for any deck. Each entry, such as node.js, loads the WebAssembly, and exports this.
import { attempt, badInput } from "./error.js";
import { Questions } from "./questions.js";
import * as engine from "./soroi_wasm.js";
import { ask, checked, exchange, write } from "./wire.js";

/** @import { Cards } from "./questions.js" */
/** @import { Seed, Settings } from "./types.js" */

export { SoroiError } from "./error.js";
export * from "./functions.js";

/**
 * Answers any command just as `soroi COMMAND --json` does, with counts as strings of digits.
 * @param {string} command
 * @param {object} [request]
 * @returns {any}
 */
export function call(command, request = {}) {
  return exchange(engine, command, checked(request));
}

/** @type {WeakMap<Rules, engine.Rules>} */
const built = new WeakMap();

/** A deck, a deal and a ladder of hand kinds, built once. It has every command as a method. */
export class Rules extends Questions {
  /**
   * @param {string | Rules | Settings} [source] A preset's name, other rules, or settings such as `{ jokers: 1 }`.
   * @param {Settings} [changes]
   */
  constructor(source = {}, changes = {}) {
    const base = typeof source === "string" || source instanceof Rules ? { rules: source } : checked(source);
    /** @type {Record<string, any>} */
    const request = { ...base, ...checked(changes) };
    const rules = attempt(() => new engine.Rules(write(request)));
    const manner = { lang: request.lang, effort: request.effort };
    super((command, options = {}, subject) => ask(rules, command, { ...manner, ...checked(options), ...subject }));
    built.set(this, rules);
  }

  /**
   * The rules file, which is how rules travel in a request or to a worker.
   * @returns {Record<string, unknown>}
   */
  toJSON() {
    return this.describe().file;
  }
}

/** A seeded stock that deals and draws, fairly, with luck or at rates. Cards dealt stay out until it is shuffled. */
export class Dealer {
  #dealer;

  /**
   * A dealer with a full deck. The same seed and the same calls give the same cards everywhere.
   * @param {Rules | string} rules Rules, or a preset's name.
   * @param {Seed} seed
   * @param {number} [luck] Without it, the dealer is the rules' own: their `[dealer]` table, or else a fair one.
   */
  constructor(rules, seed, luck) {
    const handle = built.get(typeof rules === "string" ? new Rules(rules) : rules);
    if (!handle) throw badInput("a dealer needs rules, such as new Rules()");
    const isWhole = typeof seed === "number" ? Number.isSafeInteger(seed) && seed >= 0 : /^\d+$/.test(String(seed));
    if (!isWhole || BigInt(seed) >= 2n ** 64n) {
      throw badInput(`seed: ${seed} is not a whole number from 0 to 2 ** 64 - 1; write a large one as a bigint`);
    }
    this.#dealer = new engine.Dealer(handle, BigInt(seed));
    if (luck != null) this.luck = luck;
  }

  /** A deal or draw is the best of 1 + `luck` fair tries, or the worst if it is negative. It ends any rates or pity. */
  get luck() {
    return this.#dealer.luck();
  }

  set luck(luck) {
    attempt(() => this.#dealer.set_luck(luck));
  }

  /**
   * How often a deal scores as each of some kinds, such as `{ flush: 0.1 }`. Rates end any luck or pity.
   * @returns {Record<string, number>}
   */
  get rates() {
    const rates = this.#dealer.rates();
    return Object.fromEntries(this.#dealer.rated_kinds().map((id, place) => [id, rates[place]]));
  }

  /** @param {Record<string, number | string> | string | null} rates */
  set rates(rates) {
    attempt(() => this.#dealer.set_rates(write({ rate: rates })));
  }

  /**
   * An aim that comes at least once in so many deals, such as `{ "two-pair+": 10 }`. It ends any luck or rates.
   * @returns {Record<string, number>}
   */
  get pity() {
    const aim = this.#dealer.pity_aim();
    return aim === undefined ? {} : { [aim]: this.#dealer.pity_deals() };
  }

  /** @param {Record<string, number> | string | null} pity */
  set pity(pity) {
    attempt(() => this.#dealer.set_pity(write({ pity })));
  }

  /** How many deals in a row have missed the aim of its pity. Keep it with a saved game. */
  get misses() {
    return this.#dealer.misses();
  }

  set misses(misses) {
    if (!Number.isSafeInteger(misses) || misses < 0) throw badInput(`misses: ${misses} is not a whole number from 0`);
    this.#dealer.set_misses(misses);
  }

  /** How many cards are in the stock. */
  get remaining() {
    return this.#dealer.remaining();
  }

  /** Brings every card back to the stock. */
  shuffle() {
    this.#dealer.shuffle();
  }

  /**
   * Deals a whole hand. Where the rules have a board, the player's own cards come first.
   * @param {string} [aim] Such as `full-house` or `flush+`. Every deal that meets it is equally likely.
   */
  deal(aim) {
    return attempt(() => this.#dealer.deal(checkedAim(aim)));
  }

  /**
   * Draws the cards that make a whole hand of those kept, and returns the new ones alone.
   * @param {Cards} keep
   * @param {string} [aim]
   */
  draw(keep, aim) {
    return attempt(() => this.#dealer.draw(words(keep), checkedAim(aim)));
  }

  /**
   * Takes given cards out of the stock.
   * @param {Cards} cards
   */
  remove(cards) {
    attempt(() => this.#dealer.remove(words(cards)));
  }

  /**
   * Shuffles cards, such as discards, back into the stock.
   * @param {Cards} cards
   */
  putBack(cards) {
    attempt(() => this.#dealer.put_back(words(cards)));
  }
}

/** @param {string} [aim] */
function checkedAim(aim) {
  if (aim == null || typeof aim === "string") return aim;
  throw badInput(`an aim is text, such as "flush+", not ${JSON.stringify(aim)}`);
}

/** @param {Cards} cards */
function words(cards) {
  return Array.isArray(cards) ? cards.join(" ") : String(cards);
}
