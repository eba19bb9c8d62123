// The panel under the table: the house rules, the seed and the keys.
import { button, focusNextStep, select, toggle } from "../controls.js";
import { copyLinkButton, copyWarning } from "../copy-link.js";
import { h } from "../dom.js";
import { field, plainDigits, problemOf } from "../fields.js";
import { keysList } from "../help.js";
import { TIEBREAKS, seedOf } from "../link.js";
import { luckSlider } from "../rates.js";
import { redraw } from "../redraw.js";
import { saveSettings, settings } from "../storage.js";
import { t } from "../words/index.js";

import { ratesView } from "./rates-view.js";
import { isUnderWay } from "./round.js";
import { game } from "./session.js";
import { BY_THE_RULES, dealerOf, limitsOf } from "./switches.js";

/** @import { Round } from "./round.js" @import { Table } from "./table.js" */

/** @type {{ over: string, text: string, isRefused: boolean } | null} What has been typed over a round's seed. */
let typed = null;

/** @param {boolean} quick */
function setQuick(quick) {
  saveSettings({ quick });
  if (quick && game.mode !== "video") game.hurry();
  redraw();
}

/** @param {boolean} trainer */
function setTrainer(trainer) {
  saveSettings({ trainer });
  redraw();
}

/** @param {Round} round */
function seedForm(round) {
  const over = round.plan.seed;
  if (typed?.over !== over) typed = null;
  const text = typed?.text ?? round.openSeed ?? "";
  const seed = seedOf(plainDigits(text));
  const fault = !seed ? t.badSeed : seed === over && isUnderWay(round) && t.playItOut;
  const { props, note } = problemOf("seed", typed?.isRefused && fault);
  const oninput = (/** @type {any} */ { target }) => {
    typed = { over, text: target.value, isRefused: false };
    redraw();
  };
  const replay = () => {
    typed = fault ? { over, text, isRefused: true } : null;
    if (seed && !fault) {
      game.replay(seed);
      focusNextStep();
    }
    redraw();
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    replay();
  };
  const input = h("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    value: text,
    placeholder: round.openSeed ? null : t.seedKeptBack,
    oninput,
    ...props,
  });
  return h("form.seed", { onsubmit }, field(t.seed, input), button(t.replay, replay), note);
}

/** @param {Table} table */
export function switchesView(table) {
  const { round, report, switches } = table;
  const { exchange, tiebreak = report.file.game.suit_tiebreak } = switches;
  const dealer = dealerOf(report, switches);
  const canExchange = limitsOf(report, BY_THE_RULES).length > 0;
  const tiebreaks = TIEBREAKS.map((mode, place) => [mode, t.tiebreaks[place]]);
  const later = switches === round.switches ? t.linkSwitches : t.fromNextRound;

  return h(
    "section.panel.switches",
    null,
    h(
      "div.row",
      null,
      h("h2", null, t.houseRules),
      toggle(t.allowExchange, exchange && canExchange, (on) => game.change({ exchange: on }), !canExchange),
      toggle(t.quickDeal, settings.quick, setQuick),
      table.mode === "video" && toggle(t.trainer, settings.trainer, setTrainer),
      copyLinkButton(),
    ),
    copyWarning(),
    h(
      "div.fields",
      null,
      field(
        t.suitTiebreak,
        select(tiebreak, tiebreaks, (mode) => game.change({ tiebreak: mode })),
      ),
      luckSlider(dealer, (dealer) => game.change(dealer)),
      seedForm(round),
    ),
    table.willSwitch && !round.isWaiting && h("p.note.later", { role: "status" }, later),
    dealer.luck !== 0 && h("p.note", null, t.luckNote(dealer.luck)),
    ratesView(table),
    keysList(t.keys),
  );
}
