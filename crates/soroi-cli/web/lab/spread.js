// How many points a round of the deck comes to, and how often it reaches each target.
import { Answer } from "../answer.js";
import { columnsView } from "../charts.js";
import { h } from "../dom.js";
import { answerView } from "../failure.js";
import { count, estimate, intervalText, pointsText } from "../format.js";
import { SAMPLE_SEED } from "../seed.js";
import { t } from "../words/index.js";
import { lab } from "./session.js";

/** @import { Plan } from "../types.js" */

export const rounds = new Answer("plan", { lingers: true });

/** @param {number} points */
export const roughly = (points) => pointsText(Math.abs(points) < 100 ? points : Math.round(points));

/** @param {NonNullable<Plan["spread"]>} spread @param {number[]} targets */
function chartView({ bars }, targets) {
  const along = (/** @type {number} */ points) => {
    const place = bars.findIndex(({ to }) => points < to);
    return place < 0 ? 2 : (place + (points - bars[place].from) / (bars[place].to - bars[place].from)) / bars.length;
  };
  const every = Math.ceil(bars.length / 5);
  const short = (/** @type {number} */ points) => (points < 1e4 || points >= 1e12 ? roughly(points) : t.short(points));
  return columnsView(
    t.spreadChart,
    bars.map(({ from, to, probability }) => ({ label: `${roughly(from)} – ${roughly(to)}`, chance: probability })),
    bars.flatMap(({ from }, place) => (place % every === 0 ? [{ at: place / bars.length, text: short(from) }] : [])),
    targets.map((target) => ({ at: along(target), text: short(target) })).filter(({ at }) => at >= 0 && at <= 1),
  );
}

/** @param {Plan} plan */
function planView({ spread, targets, strategy }) {
  const at = (/** @type {number} */ least) =>
    roughly(spread?.quantiles.find(({ share }) => share >= least)?.points ?? 0);
  const target = (/** @type {Plan["targets"][0]} */ { target, value, sampled }) =>
    h(
      "li",
      { "data-target": target },
      h("span.note", null, t.reaches(pointsText(target))),
      h("b", null, estimate(value, sampled ?? {})),
      h("small.note", null, intervalText(sampled ?? {})),
    );
  return [
    spread && [
      h("p.finding", null, t.usualRound(at(0.5), at(0.1), at(0.9))),
      chartView(spread, lab.report?.targets ?? []),
    ],
    targets.length > 0 && h("ul.figures", null, targets.map(target)),
    spread &&
      h("details.method", null, h("summary", null, t.sampledRounds(count(spread.games))), h("p.note", null, strategy)),
  ];
}

export function spreadView() {
  const checked = lab.checking.failure ? null : lab.checked;
  const rules = checked?.report.has_points && { ...checked.half.rules, name: undefined, name_ja: undefined };
  rounds.follow(rules ? { rules, fair: true, seed: SAMPLE_SEED, effort: "quick" } : null);
  return rules && h("section.panel.round-points", null, h("h2", null, t.roundPoints), answerView(rounds, planView));
}
