// A whole table dealt from the deck: which hand wins, and how far each can be trusted.
import { Answer } from "../../answer.js";
import { h } from "../../dom.js";
import { answerView } from "../../failure.js";
import { stepper } from "../../fields.js";
import { count, percent } from "../../format.js";
import { SAMPLE_SEED } from "../../seed.js";
import { t } from "../../words/index.js";
import { phrase } from "../../words/phrase.js";
import { lab } from "../session.js";

/** @import { TableReport, TableRow } from "../../types.js" */

const SEATS = { least: 2, usual: 4, most: 23 };
/** A share that is known no closer than this is left out. */
const VAGUE = 0.05;

const tables = new Answer("table", { orElse: { exact: false, effort: "normal", trials: 100_000 } });

/** @param {TableRow[]} hands @param {boolean} isExact @param {string} [half] */
function rowsView(hands, isExact, half) {
  const most = Math.max(...hands.map(({ wins }) => wins));
  const write = (/** @type {number} */ chance) => (isExact ? "" : "≈") + percent(chance);
  const bar = (/** @type {string} */ column, /** @type {number} */ chance, /** @type {number} */ whole) =>
    h(
      "td.barred",
      { class: column },
      h("span.meter", null, h("span", { style: { "--share": chance / whole } })),
      h("b", null, write(chance)),
    );
  const row = (/** @type {TableRow} */ { id, name, probability, wins, holds_up: holdsUp, holds_up_margin: margin }) =>
    probability > 0 &&
    h(
      "tr",
      { key: id, "data-seated": id },
      h("th", { scope: "row" }, phrase(name)),
      h("td.figure.gets", null, write(probability)),
      bar("wins", wins, most),
      (margin ?? 0) > VAGUE ? h("td.figure.note", null, t.tooRare) : bar("holds-up", holdsUp, 1),
    );
  const headings = t.tableHeadings.map((text) => h("th.figure", { scope: "col" }, text));
  return h(
    "table.listing.seated",
    null,
    h("thead", null, h("tr", null, h("th", { scope: "col" }, half ?? t.handKind), headings)),
    h("tbody", null, hands.map(row)),
  );
}

/** @param {TableReport} report */
function reportView({ players, hands, low_hands: lows, exact, trials, margin, split }) {
  const usual = hands.reduce((best, row) => (row.wins > best.wins ? row : best));
  const trusted = hands.findLast(({ holds_up: share, probability }) => probability > 0 && share >= 0.5);
  return [
    h("p.finding", null, t.usualWinner(players, usual.name), trusted && t.trustedFrom(trusted.name)),
    rowsView(hands, exact, lows ? t.sides.high : undefined),
    lows && rowsView(lows, exact, t.sides.low),
    h("p.note", null, t.tableKey(percent(split))),
    h("p.note.method", null, exact ? t.everyTable : t.sampledTables(count(trials ?? 0), percent(margin ?? 0))),
  ];
}

/** @type {import("./view.js").Study} */
export const fullTable = {
  work: tables.work,
  close: () => tables.follow(null),
  view({ half: { rules }, report }) {
    const room = Math.floor((report.deck_size - report.board) / (report.deal - report.board));
    const most = Math.max(SEATS.least, Math.min(SEATS.most, room));
    const players = Math.max(SEATS.least, Math.min(lab.inquiry.players ?? SEATS.usual, most));
    tables.follow({ rules, players, exact: true, effort: "quick", seed: SAMPLE_SEED });
    return [
      h("p.note", null, t.tableNote),
      h(
        "div.asking",
        null,
        stepper("players", t.players, players, [SEATS.least, most], (players) => lab.inquire({ players })),
      ),
      answerView(tables, reportView),
    ];
  },
};
