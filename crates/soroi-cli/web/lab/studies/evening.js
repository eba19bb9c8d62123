// Many games in a row: where the credits go, and how long a player waits for a hand.
import { Deck } from "../../cards/deck.js";
import { columnsView, figureView, roundNumbers } from "../../charts.js";
import { select } from "../../controls.js";
import { h } from "../../dom.js";
import { answerView } from "../../failure.js";
import { field, stepper } from "../../fields.js";
import { amount, count, percent } from "../../format.js";
import { Latest } from "../../latest.js";
import { aimName } from "../../rates.js";
import { redraw } from "../../redraw.js";
import { SAMPLE_SEED } from "../../seed.js";
import { lang, t } from "../../words/index.js";
import { lab } from "../session.js";

/** @import { Evening } from "../../types.js" */

const USUAL = { games: 200, bankroll: 50 };
const MOST = 1_000_000;
const RISK = "5%";
/** The shares of the evening at which the credits are charted. They spread fastest at the start. */
const STOPS = [0.05, 0.15, 0.3, 0.5, 0.75];

const work = new Latest();
let asked = "";
/** @type {Evening | null} */
let whole = null;
/** @type {Evening[] | null} The evening at each stop, and whole. */
let course = null;

/** @param {{ games: number, bankroll?: number }} request @param {string | undefined} aim */
function play(request, aim) {
  whole = course = null;
  work.run(async (ask) => {
    whole ??= await ask("session", { ...request, aim, ...(request.bankroll && { risk: RISK }) });
    redraw();
    if (!request.bankroll) return;
    const stops = [];
    for (const games of new Set(STOPS.map((share) => Math.ceil(share * request.games))))
      stops.push(await ask("session", { ...request, games }));
    course = [...stops, whole];
  });
}

/** @param {number} credits */
const net = (credits) => (credits > 0 ? "+" : "") + amount(credits, 1).replace("-", "−");

/** @param {string} name @param {string} label @param {string} value */
const figure = (name, label, value) =>
  h("li", { "data-figure": name }, h("span.note", null, label), h("b", null, value));

/** Bands that hold half of all evenings and nine in ten, round the middle one. @param {Evening[]} stops */
function courseView(stops) {
  const { games } = stops[stops.length - 1];
  const bankroll = stops[0].bankroll ?? 0;
  const line = (/** @type {number} */ wanted) => [
    [0, bankroll],
    ...stops.map((stop) => [
      stop.games,
      bankroll + (stop.percentiles.find(({ percent }) => percent === wanted)?.result ?? 0),
    ]),
  ];
  const highest = Math.max(...line(95).map(([, credits]) => credits));
  const top = roundNumbers(0, highest * 1.4).find((credits) => credits >= highest) ?? highest;
  const drawn = (/** @type {number[][]} */ points) =>
    points.map(([at, credits]) => `${(100 * at) / games},${100 - (100 * credits) / top}`).join(" ");
  const band = (/** @type {number} */ low) =>
    h("polygon", { points: drawn([...line(low), ...line(100 - low).reverse()]) });
  const [low, middle, high] = [5, 50, 95].map((wanted) => amount(line(wanted)[stops.length][1], 0));
  return h(
    "div",
    null,
    figureView(
      t.courseChart,
      t.creditsOf(amount(top, 0)),
      roundNumbers(0, games).map((at) => ({ at: at / games, text: amount(at) })),
      h(
        "svg.plot.course",
        {
          viewBox: "0 0 100 100",
          preserveAspectRatio: "none",
          role: "img",
          "aria-label": t.courseEnds(middle, low, high),
        },
        band(5),
        band(25),
        h("polyline.start", {
          points: drawn([
            [0, bankroll],
            [games, bankroll],
          ]),
        }),
        h("polyline", { points: drawn(line(50)) }),
      ),
    ),
    h(
      "ul.legend.bands",
      null,
      t.courseKey.map((text) => h("li", null, h("span"), text)),
    ),
  );
}

/** @param {Evening} evening */
function endingView({ spread }) {
  const label = (/** @type {Evening["spread"][0]} */ { from, to }) =>
    `${from == null ? "" : net(from)} … ${to == null ? "" : net(to)}`;
  const every = Math.ceil(spread.length / 5);
  return columnsView(
    t.endingChart,
    spread.map((band) => ({
      label: label(band),
      chance: band.probability,
      tone: (band.from ?? -1) >= 0 ? undefined : (band.to ?? Infinity) <= 0 ? "behind" : "even",
    })),
    spread.flatMap(({ from }, place) =>
      from != null && place % every === 0 ? [{ at: place / spread.length, text: net(from) }] : [],
    ),
  );
}

/** @param {Evening} evening */
function moneyView(evening) {
  const { exact, ahead, ruin, mean, safe_bankroll: safe } = evening;
  const about = exact ? "" : "≈";
  return (
    mean != null && [
      h(
        "ul.figures",
        null,
        figure("ahead", t.endsAhead, about + percent(ahead ?? 0)),
        figure("ruin", t.goesBroke, about + percent(ruin ?? 0)),
        figure("mean", t.averageResult, about + net(mean)),
        safe != null && figure("safe", t.safeBankroll, about + amount(safe)),
      ),
      h("div.charts", null, course && courseView(course), endingView(evening)),
    ]
  );
}

/** @param {Evening} evening */
function droughtsView({ aim, exact }) {
  if (!aim) return null;
  const { droughts, name, drought_median: usual, drought_95: unlucky } = aim;
  const about = exact ? "" : "≈";
  const every = Math.ceil(droughts.length / 5);
  return [
    h("p.finding", null, t.droughtFinding(name, amount(usual), amount(unlucky))),
    h(
      "ul.figures",
      null,
      figure("once", t.inOneGame, about + percent(aim.probability)),
      figure("ever", t.atLeastOnce, about + percent(aim.at_least_once)),
      figure("drought", t.usualDrought, about + amount(usual)),
    ),
    droughts.length > 1 &&
      columnsView(
        t.droughtChart,
        droughts.map(({ length, probability }) => ({ label: t.longerThan(amount(length)), chance: 1 - probability })),
        droughts.flatMap(({ length }, place) =>
          place % every === 0 ? [{ at: (place + 0.5) / droughts.length, text: amount(length) }] : [],
        ),
      ),
  ];
}

/** @param {Evening} evening */
function methodView({ sampled }) {
  const margins = [sampled?.ahead, sampled?.ruin, sampled?.probability, sampled?.at_least_once].map(
    (margin) => margin ?? 0,
  );
  return h(
    "p.note.method",
    null,
    sampled ? t.sampledEvenings(count(sampled.trials), percent(Math.max(...margins))) : t.exactEvenings,
  );
}

/** @type {import("./view.js").Study} */
export const evening = {
  work,
  close() {
    asked = "";
    work.cancel();
  },
  view({ half: { rules }, report }) {
    const { games = USUAL.games, bankroll = USUAL.bankroll, wait } = lab.inquiry;
    const aims = report.hands
      .slice(0, -1)
      .filter(({ example }) => example)
      .map(({ id }) => `${id}+`);
    const aim = aims.find((aim) => aim === wait) ?? aims.at(aims.length >> 1);
    const request = { rules, games, seed: SAMPLE_SEED, ...(lab.hasPays && { bankroll }) };
    const question = JSON.stringify([request, aim, lang]);
    if (question !== asked) play(request, aim);
    asked = question;
    const deck = new Deck(report);
    return [
      h("p.note", null, lab.hasPays ? t.eveningNote : t.eveningWithoutPays),
      h(
        "div.row.asking",
        null,
        stepper("games", t.games, games, [1, MOST], (games) => lab.inquire({ games })),
        lab.hasPays && stepper("bankroll", t.bankroll, bankroll, [1, MOST], (bankroll) => lab.inquire({ bankroll })),
        aim &&
          field(
            t.waitingFor,
            select(
              aim,
              aims.map((aim) => [aim, aimName(aim, deck)]),
              (wait) => lab.inquire({ wait }),
            ),
          ),
      ),
      answerView({ work, report: whole }, (evening) => [
        moneyView(evening),
        droughtsView(evening),
        methodView(evening),
      ]),
    ];
  },
};
