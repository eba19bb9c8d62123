// Pay tables for a wanted return. The search is long, so it waits to be asked.
import { Answer } from "../../answer.js";
import { button, choices } from "../../controls.js";
import { h } from "../../dom.js";
import { answerView, causesOf } from "../../failure.js";
import { finishTyping, focusProblem, plainDigits, textField } from "../../fields.js";
import { amount, percent, returnText } from "../../format.js";
import { withoutPity } from "../../rates.js";
import { redraw } from "../../redraw.js";
import { t } from "../../words/index.js";
import { phrase } from "../../words/phrase.js";
import { putHand, turnedTo } from "../draft.js";
import { glossary } from "../problems.js";
import { lab } from "../session.js";

/** @import { Failure, PriceReport, RulesFile, RulesReport } from "../../types.js" */

/** The engine's limit on a wanted return, in percent. */
const MOST_RETURN = 1000;
/** How far short of the wanted return the nearest table may be, without a word on it. */
const NEAR = 0.005;

const tables = new Answer("price");
let target = "97";
/** @type {string[]} The kinds whose pays may change. With none, the table is a new one. */
let varied = [];
/** @type {{ rules: RulesFile, return: string, vary: string[] } | null} */
let request = null;

/** Tables are still good after a pay or a name has changed. @param {RulesFile} rules */
const gameOf = (rules) =>
  JSON.stringify(rules, (key, value) => (["pay", "name", "name_ja"].includes(key) ? undefined : value));

/** @param {string} text */
function setTarget(text) {
  const digits = plainDigits(text).replace(/\s*%$/, "");
  if (!/^\d+(\.\d+)?$/.test(digits) || Number(digits) === 0 || Number(digits) > MOST_RETURN)
    return t.badReturn(MOST_RETURN);
  target = digits;
}

async function search() {
  await finishTyping();
  await lab.checking.finished();
  if (!lab.checked || focusProblem(".studies")) return;
  const { half, report } = lab.checked;
  request = {
    rules: withoutPity(half.rules),
    return: `${target}%`,
    vary: varied.filter((id) => report.hands.some((kind) => kind.id === id && kind.pay)),
  };
  if (tables.work.failure) tables.follow(null);
  redraw();
}

/** @param {PriceReport["tables"][0]} table */
function use({ hands }) {
  lab.edit((draft) => {
    const high = turnedTo(draft, "high");
    for (const { id, pay } of hands) {
      const entry = high.hands.find((hand) => hand.id === id);
      if (entry || pay) putHand(high, { ...entry, id, pay: pay || undefined });
    }
    draft.spares = high.spares;
  });
}

/** The engine's own notes and refusals speak of flags and commands. @param {PriceReport} prices */
function shortfall({ target, tables, varied, exhaustive, out_of_reach }) {
  const gap = target - tables[0].return;
  if (out_of_reach) return t.outOfReach(amount(gap * 100));
  if (varied.length > 0 && !exhaustive) return t.notAllTried;
  return gap > NEAR && t.coarsePays(amount(gap * 100));
}

/** @param {Failure} failure */
const causes = (failure) => (failure.kind === "unsupported" ? [t.pricesRefused] : causesOf(failure, glossary()));

/** @param {PriceReport["tables"][0]} table */
const hitRate = ({ hands }) => hands.reduce((sum, { pay, probability }) => sum + (pay > 0 ? probability : 0), 0);

/** What sets a table apart from the others. @param {PriceReport["tables"][0]} table @param {PriceReport["tables"]} tables */
function meritOf(table, tables) {
  const bySwing = tables.toSorted((one, other) => one.variance - other.variance);
  const merits = [
    table === tables[0] && t.merits.nearest,
    table === bySwing[0] && t.merits.steadiest,
    table === bySwing.at(-1) && t.merits.wildest,
  ];
  return merits.map((merit) => merit && h("small", null, merit));
}

/** @param {PriceReport} prices @param {RulesReport} report */
function tablesView(prices, report) {
  const { tables } = prices;
  const payNow = (/** @type {string} */ id) => report.hands.find((kind) => kind.id === id)?.pay ?? 0;
  const isInUse = tables.map(({ hands }) => hands.every(({ id, pay }) => pay === payNow(id)));
  const line = (
    /** @type {string} */ label,
    /** @type {(table: typeof tables[0], place: number) => import("../../dom.js").Child} */ cell,
  ) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, phrase(label)),
      tables.map((table, place) => h("td.figure", { class: isInUse[place] && "in-use" }, cell(table, place))),
    );
  const useButton = (/** @type {typeof tables[0]} */ table, /** @type {number} */ place) =>
    button(isInUse[place] ? t.inUse : t.use, () => use(table), {
      key: "use",
      off: isInUse[place],
      "aria-description": returnText(table.return),
    });
  return [
    h(
      "div.wide-table",
      null,
      h(
        "table.listing.offers",
        null,
        h(
          "thead",
          null,
          tables.length > 1 && line(t.whichTable, (table) => h("span.merit", null, meritOf(table, tables))),
          line(t.payback, (table) => h("b", null, returnText(table.return))),
        ),
        h(
          "tbody",
          null,
          tables[0].hands.map(
            ({ name }, row) =>
              tables.some(({ hands }) => hands[row].pay) && line(name, ({ hands }) => amount(hands[row].pay)),
          ),
        ),
        h(
          "tfoot",
          null,
          line(t.gamesThatPay, (table) => percent(hitRate(table))),
          line(t.swing, ({ variance }) => `±${amount(Math.sqrt(variance), 1)}`),
          line(t.payTable, useButton),
        ),
      ),
    ),
    h("p.note", null, tables.length > 1 && t.pickingTables, t.swingNote),
    shortfall(prices) && h("p.note", null, shortfall(prices)),
  ];
}

/** @type {import("./view.js").Study} */
export const prices = {
  work: tables.work,
  close() {
    request = null;
    tables.follow(null);
  },
  view({ half, report }) {
    if (request && gameOf(request.rules) !== gameOf(half.rules)) request = null;
    tables.follow(request);
    const paying = report.hands.filter(({ pay }) => pay);
    const vary = (/** @type {string[]} */ ids) => {
      varied = ids;
      redraw();
    };
    return [
      h("p.note", null, t.priceNote),
      paying.length > 0 &&
        choices(
          t.varyOnly,
          paying.map(({ id, name }) => [id, name]),
          varied,
          vary,
        ),
      h(
        "div.row.asking",
        null,
        textField("return", t.wantedReturn, `${target}%`, setTarget, {
          inputmode: "decimal",
          onkeydown: (/** @type {KeyboardEvent} */ { key, isComposing }) => key === "Enter" && !isComposing && search(),
        }),
        button(t.findTables, search),
      ),
      answerView(tables, (prices) => tablesView(prices, report), causes),
    ];
  },
};
