// The panels beside the table: what is within reach, and how the hand may end.
import { miniHand } from "../cards/mini.js";
import { sideChoice } from "../controls.js";
import { h } from "../dom.js";
import { failureView, workingView } from "../failure.js";
import { count, estimate, intervalText, payText, percent } from "../format.js";
import { redraw } from "../redraw.js";
import { t } from "../words/index.js";
import { phrase } from "../words/phrase.js";
import { lampBadge, pointing } from "./lamps.js";
import { game } from "./session.js";

/**
 * @import { Deck } from "../cards/deck.js"
 * @import { Interval } from "../format.js"
 * @import { Latest } from "../latest.js"
 * @import { Chance, ReachRow } from "../types.js"
 * @import { Table } from "./table.js"
 */

/** Why there is no answer yet, or at all. @param {Latest} work */
function absence(work) {
  const lead = work.failure?.kind === "over-budget" ? t.hintOverBudget : t.hintRefused;
  return failureView(work, lead, { causes: () => [] }) ?? workingView(work);
}

/** Pity acts on the deal alone, whose chances show only while no hand is open. */
const isFair = () =>
  !game.table?.round.isTilted ||
  game.hints.deck !== game.table.deck ||
  (game.hints.isOpen && Boolean(game.table.round.dealer.pity));

const heading = (/** @type {string} */ text, figure = true) =>
  h("th", { scope: "col", class: figure && "figure" }, text);
const chanceHeadings = (/** @type {string} */ label) =>
  isFair()
    ? heading(label)
    : [
        heading(t.fair),
        heading(game.table?.round.dealer.rate ? t.withRates : game.table?.round.dealer.pity ? t.withPity : t.withLuck),
      ];

/** @param {{ probability: number, fair_probability?: number } & Interval} chance */
const chanceCells = ({ probability, fair_probability: fair, ...interval }) => [
  !isFair() && h("td.figure.fair", null, fair === undefined ? "–" : percent(fair)),
  h("td.figure.chance", null, sampledView(probability, interval)),
];

/** A figure, with its interval if it was sampled. @param {number} value @param {Interval} interval */
const sampledView = (value, interval, write = percent) => [
  interval.high != null && h("small.range", null, intervalText(interval, write)),
  estimate(value, interval, write),
];

/** @param {Chance[]} rows @param {Deck} deck */
function chancesView(rows, deck) {
  const row = (/** @type {Chance} */ chance) =>
    h(
      "tr",
      { key: chance.id, "data-kind": chance.id },
      h("th", { scope: "row" }, phrase(deck.kindName(chance.id))),
      h("td.bar", null, h("span", { style: { "--share": chance.probability } })),
      chanceCells(chance),
    );
  return h(
    "table.chances",
    null,
    h(
      "thead",
      { class: isFair() && "unseen" },
      h("tr", null, heading(t.handKind, false), h("td"), chanceHeadings(t.chance)),
    ),
    h("tbody", null, rows.map(row)),
  );
}

/** The chances of a fresh deal, which is also where luck shows what it does. */
export function dealOddsView() {
  const { deck, dealOdds } = game.hints;
  const { report, work } = dealOdds;
  return h(
    "section.panel.deal-odds",
    null,
    h("h2", null, t.dealOdds),
    h("p.note", null, t.dealOddsNote),
    report ? chancesView(report.hands, deck) : absence(work),
  );
}

/** @param {Table} table */
export function reachesView({ round }) {
  const { hints } = game;
  const { deck } = hints;
  const row = (/** @type {ReachRow} */ reach) => {
    const lamp = hints.lamps.find(({ id }) => id === reach.lamp)?.id ?? null;
    const name = [lamp ? lampBadge(lamp, deck) : h("span.badge.unlit"), phrase(deck.kindName(reach.id))];
    const choose = { type: "button", title: t.holdFor, onclick: () => round.keepOnly(reach.keep) };
    return h(
      "tr",
      { key: reach.id, "data-reach": reach.id, ...pointing(hints, lamp) },
      h(
        "th",
        { scope: "row" },
        round.step === "draw"
          ? h("button.aim", { ...choose, ...pointing(hints, lamp) }, name)
          : h("span.aim", null, name),
      ),
      h("td.figure", null, reach.need),
      h("td.figure.ways", null, count(reach.ways), h("wbr"), ` / ${count(reach.total)}`),
      chanceCells(reach),
    );
  };
  const reaches = hints.reach.report?.reaches;
  const headings = [heading(t.handKind, false), heading(t.need), heading(t.ways), chanceHeadings(t.atLeast)];
  return h(
    "section.panel.reaches",
    null,
    h(
      "div.row.spread",
      null,
      h("h2", null, t.withinReach),
      reaches?.[0] &&
        h(
          "small.note",
          null,
          round.step !== "draw" ? t.atLeastNote : round.view.draws_left.length > 1 ? t.nextDrawNote : t.reachNote,
        ),
    ),
    !reaches && absence(hints.reach.work),
    reaches?.length === 0 && h("p.note", null, t.noReach),
    reaches?.[0] && h("table", null, h("thead", null, h("tr", null, headings)), h("tbody", null, reaches.map(row))),
  );
}

/** @param {Table} table */
export function outcomesView({ round, report }) {
  const { deck } = game.hints;
  const { report: holds, work } = game.hints.holds;
  const hold = game.hints.holdOf(round.kept);
  const ended = game.hints.endingsOf(round.kept);
  const endings = ended?.endings?.hands ?? ended?.hands ?? [];
  const title = h(
    "div.row.spread",
    null,
    h("h2", null, round.step === "draw" ? t.ifYouDraw(round.progress.discard.length) : t.byTheEnd),
    endings.length > 0 && h("small.note", null, round.view.draws_left.length > 1 ? t.endsAfterDraws : t.endsAs),
  );
  if (!holds) return h("section.panel.outcomes", null, title, absence(work));
  const [best] = holds.holds;
  const worth = (/** @type {typeof best} */ { value, sampled }) =>
    sampledView(value, sampled ?? {}, holds.goal === "pay" ? payText : percent);
  const goal = holds.goal === "pay" ? t.goals.pay : report.split_pot ? t.goals.bothHalves : t.goals.pot;
  const advice = h(
    "div.advice",
    null,
    h("span", null, t.bestHold),
    best.keep.length > 0 ? miniHand(best.keep.map((name) => deck.card(name))) : h("span", null, t.keepNothing),
    h("b", null, worth(best)),
  );
  return h(
    "section.panel.outcomes",
    null,
    title,
    endings.length > 0 && chancesView(endings, deck),
    !hold && h("p.note", null, t.atMost(round.discards)),
    hold && h("div.worth", null, h("span.note", null, goal), h("b", null, worth(hold))),
    round.step === "draw" && advice,
    holds.goal === "winning" && h("p.note.rival", null, round.limits.length > 0 ? t.rivalDraws : t.rivalIsDealt),
    (!holds.exact || ended?.endings) &&
      h("p.note.method", null, holds.exact || round.step !== "draw" ? t.endingsSampled : t.holdsSampled),
  );
}

/** The choice of which half of a split pot the hints are for. @param {Table} table */
export function sideView({ round }) {
  const { hints } = game;
  const choose = (/** @type {typeof hints.side} */ side) => {
    hints.side = side;
    redraw();
  };
  return h(
    "div.row.hint-side",
    null,
    h("span.note", null, t.hintsFor),
    sideChoice(t.hintsFor, hints.side, choose),
    round.isTilted && hints.side === "low" && h("span.note", null, t.lowIsFair),
  );
}
