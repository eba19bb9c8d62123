import { call } from "./engine.js";
import { redraw } from "./redraw.js";
import { lang } from "./words/index.js";

/**
 * @typedef {import("./types.js").Reports} Reports
 * @typedef {<C extends keyof Reports>(command: C, request: object) => Promise<Reports[C]>} Ask
 */

/** The kinds of failure that come from an engine which is away or busy. */
const OUTAGES = ["unreachable", "cancelled"];

/** @type {Set<Latest>} The work that an outage ended. */
const cutOff = new Set();

/** Work of which only the newest run matters, so that a stale answer never replaces a newer one. */
export class Latest {
  #controller = new AbortController();
  /** @type {((ask: Ask) => Promise<void>) | null} */
  #work = null;
  #ended = Promise.resolve();
  isBusy = false;
  /** @type {import("./types.js").Failure | null} Why the newest run failed. */
  failure = null;

  /**
   * Cancels the run before. Once this run is cancelled in turn, `ask` throws and so ends it.
   * @param {(ask: Ask) => Promise<void>} work
   */
  run(work) {
    this.cancel();
    this.#work = work;
    return (this.#ended = this.#attempt(work));
  }

  /** Runs the newest work again. */
  retry() {
    if (this.#work) this.run(this.#work);
  }

  /** The same, and so does all other work that an outage ended. */
  retryAll() {
    new Set([this, ...cutOff]).forEach((work) => work.retry());
  }

  /** Waits for the newest run, even one that starts meanwhile. */
  async finished() {
    while (this.isBusy) await this.#ended;
  }

  /** @param {(ask: Ask) => Promise<void>} work */
  async #attempt(work) {
    const { signal } = this.#controller;
    this.isBusy = true;
    try {
      await work(async (command, request) => {
        signal.throwIfAborted();
        const report = await call(command, { lang, ...request }, signal);
        signal.throwIfAborted();
        return report;
      });
    } catch (error) {
      if (!signal.aborted) this.#fail(asFailure(error));
    }
    if (!signal.aborted) this.isBusy = false;
    redraw();
  }

  /** @param {import("./types.js").Failure} failure */
  #fail(failure) {
    this.failure = failure;
    if (OUTAGES.includes(failure.kind)) cutOff.add(this);
  }

  /** Cancels at the user's wish, so that it can be tried again. */
  stop() {
    if (!this.isBusy) return;
    const work = this.#work;
    this.cancel();
    this.#work = work;
    this.failure = asFailure({ kind: "stopped", message: "" });
  }

  cancel() {
    this.#controller.abort();
    this.#controller = new AbortController();
    this.#work = null;
    this.isBusy = false;
    this.failure = null;
    cutOff.delete(this);
    redraw();
  }
}

/** @param {any} error @returns {import("./types.js").Failure} */
export function asFailure(error) {
  if (!error?.kind) reportError(error);
  return { kind: error?.kind ?? "internal", message: error?.message ?? String(error), faults: error?.faults ?? [] };
}

/** Turns a refusal to count exactly into nothing. @param {any} error */
export function unlessRefused(error) {
  if (error.kind === "over-budget" || error.kind === "unsupported") return null;
  throw error;
}
