import { Latest, unlessRefused } from "./latest.js";
import { lang } from "./words/index.js";

/** @import { Reports } from "./types.js" */

/** The engine's answer to one command, kept up with a question that changes. @template {keyof Reports} Command */
export class Answer {
  work = new Latest();
  /** @type {Reports[Command] | null} */
  report = null;
  #asked = "null";
  #command;
  #lingers;
  #orElse;

  /**
   * @param {Command} command
   * @param {{ lingers?: boolean, orElse?: object }} how whether a report stays until the next one comes, and how to
   *   change a request that has no exact answer
   */
  constructor(command, { lingers = false, orElse } = {}) {
    this.#lingers = lingers;
    this.#orElse = orElse;
    this.#command = command;
  }

  get isAsked() {
    return this.#asked !== "null";
  }

  /** Tells whether the question is a new one. @param {object | null} request */
  follow(request) {
    // A refusal is in words, so another language makes another question.
    const asked = JSON.stringify(request && [request, lang]);
    if (asked === this.#asked) return false;
    this.#asked = asked;
    if (!request || !this.#lingers || this.work.failure) this.report = null;
    if (!request) this.work.cancel();
    else this.work.run(async (ask) => void (this.report = await this.#ask(ask, request)));
    return true;
  }

  /** @param {import("./latest.js").Ask} ask @param {object} request */
  async #ask(ask, request) {
    const report = ask(this.#command, request);
    if (!this.#orElse) return report;
    return (await report.catch(unlessRefused)) ?? ask(this.#command, { ...request, ...this.#orElse });
  }
}
