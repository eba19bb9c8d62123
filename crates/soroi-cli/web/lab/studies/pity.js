// A dealer who never lets a player wait too long for a hand, and what that does to the waiting.
import { Answer } from "../../answer.js";
import { select } from "../../controls.js";
import { h } from "../../dom.js";
import { answerView } from "../../failure.js";
import { field, problemOf, stepper } from "../../fields.js";
import { amount, percent } from "../../format.js";
import { SAMPLE_SEED } from "../../seed.js";
import { t } from "../../words/index.js";
import { FLOOR, dealerOf, ratedHands, setDealer } from "../draft.js";
import { faultAt, nameOf } from "../problems.js";
import { lab } from "../session.js";

/** @import { Evening } from "../../types.js" @import { Draft } from "../draft.js" */

const WAIT = { least: 1, usual: 10, most: 1_000_000 };
const DEALS = 200;

const [fair, pitied] = [new Answer("session"), new Answer("session")];

/** @param {string} aim none for no pity @param {number} deals */
const setPity = (aim, deals) =>
  lab.edit((draft) => setDealer(draft, { luck: 0, pity: aim ? { [aim]: deals } : undefined }));

/** @param {Evening[]} reports without pity, and with it */
function comparedView(reports) {
  const row = (/** @type {string} */ label, /** @type {(aim: NonNullable<Evening["aim"]>) => string} */ write) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, label),
      reports.map(({ aim, exact }) => h("td.figure", null, !exact && "≈", aim && write(aim))),
    );
  return h(
    "table.listing.pitied",
    null,
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        h("td"),
        [t.fair, t.withPity].map((text) => h("th.figure", { scope: "col" }, text)),
      ),
    ),
    h(
      "tbody",
      null,
      row(t.dealtIt, (aim) => percent(aim.probability)),
      row(t.usualWait(DEALS), (aim) => amount(aim.drought_median)),
      row(t.unluckyWait, (aim) => amount(aim.drought_95)),
    ),
  );
}

export const pity = {
  get work() {
    return fair.work.isBusy ? fair.work : pitied.work;
  },
  close: () => [fair, pitied].forEach((answer) => answer.follow(null)),
  view(/** @type {Draft} */ draft) {
    const [[aim, deals] = ["", WAIT.usual]] = Object.entries(dealerOf(draft).pity ?? {});
    const aims = ratedHands(draft)
      .filter(({ id }) => id !== FLOOR)
      .map((hand) => [`${hand.id}+`, t.orBetter(nameOf(hand, "high"))]);
    const rules = !lab.checking.failure && lab.checked?.draft === draft && lab.checked.half.rules;
    const asked = aim && rules ? { rules, draws: 0, aim, games: DEALS, seed: SAMPLE_SEED } : null;
    fair.follow(asked && { ...asked, fair: true });
    pitied.follow(asked);
    const choices = [["", t.noPity], ...(aim && !aims.some(([known]) => known === aim) ? [[aim, aim]] : []), ...aims];
    return [
      h("p.note", null, t.pityNote),
      h(
        "div.row.asking",
        null,
        field(
          t.pityAim,
          select(aim, choices, (aim) => setPity(aim, deals)),
        ),
        aim && stepper("pity", t.pityDeals, deals, [WAIT.least, WAIT.most], (deals) => setPity(aim, deals)),
      ),
      problemOf("dealer", faultAt(/^dealer/)).note,
      answerView(pitied, (report) => answerView(fair, (usual) => comparedView([usual, report]))),
    ];
  },
};
