import { button, explained, field, segments, select, textInput, toggle, warning } from "../controls.js";
import { h } from "../dom.js";
import { signed } from "../format.js";
import { MODES, TIEBREAKS, isSeed } from "../link.js";
import { presetPicker } from "../presets.js";
import { redraw } from "../redraw.js";
import { saveSettings, settings } from "../storage.js";
import { t } from "../words/index.js";
import { deckMapView } from "./deck-map.js";
import { dealOddsView, outcomesView, reachesView } from "./hints-view.js";
import { showHints } from "./keys.js";
import { MACHINE } from "./machine-view.js";
import { game } from "./session.js";
import { tableView } from "./table-view.js";

/** @import { Table } from "./table-view.js" */

const LUCK_RANGE = 5;

/** The standard deck has no pays, so video poker swaps it for a machine, and back. @param {import("../link.js").Mode} mode */
function chooseMode(mode) {
  const [from, to] = mode === "video" ? ["standard", MACHINE] : [MACHINE, "standard"];
  const swaps = game.options.rules === from && (mode === "video" || game.options.mode === "video");
  game.change(swaps ? { mode, rules: to } : { mode });
}

/** @param {boolean} quick */
function setQuick(quick) {
  saveSettings({ quick });
  if (quick) game.hurry();
  redraw();
}

function luckSlider() {
  const { luck } = game.options;
  const reach = Math.max(LUCK_RANGE, Math.ceil(Math.abs(luck)));
  const oninput = (/** @type {any} */ event) => game.change({ luck: Number(event.target.value) });
  const label = luck === 0 ? t.fairDeal : signed(luck);
  return field(t.luck(label), h("input", { type: "range", min: -reach, max: reach, step: 0.5, value: luck, oninput }));
}

/** @param {Table} table */
function switchesView({ round, report }) {
  const { exchange, tiebreak = report.file.game.suit_tiebreak, luck } = game.options;
  const canExchange = report.max_discards > 0;
  const tiebreaks = TIEBREAKS.map((mode, place) => [mode, t.tiebreaks[place]]);
  const check = (/** @type {any} */ { target }) =>
    target.setCustomValidity(isSeed(target.value.trim()) ? "" : t.badSeed);
  const seed = textInput(round.plan.request.seed, (text) => game.replay(text), {
    inputmode: "numeric",
    oninput: check,
  });
  const key = (/** @type {string[]} */ [keys, meaning]) => h("li", null, h("kbd", null, keys), ` ${meaning}`);
  return h(
    "section.panel.switches",
    null,
    h(
      "div.row",
      null,
      h("h2", null, t.houseRules),
      toggle(t.allowExchange, exchange && canExchange, (on) => game.change({ exchange: on }), !canExchange),
      toggle(t.quickDeal, settings.quick, setQuick),
    ),
    h(
      "div.fields",
      null,
      field(
        t.suitTiebreak,
        select(tiebreak, tiebreaks, (mode) => game.change({ tiebreak: mode })),
      ),
      luckSlider(),
      h(
        "div.seed",
        null,
        field(t.seed, seed),
        button(t.replay, () => game.replay(game.table?.round.plan.request.seed ?? "")),
      ),
    ),
    luck !== 0 && h("p.note", null, t.luckNote(luck)),
    h("ul.row.note.keys", { "aria-label": t.keyboard }, t.keys.map(key)),
  );
}

/** @param {Table} table */
function sideView(table) {
  const { hints } = game;
  const showsDealOdds = (settings.hints || game.options.luck !== 0) && !(hints.isActive && hints.isOpen);
  const panels = [
    settings.hints && deckMapView(table, hints),
    hints.isActive && reachesView(table),
    hints.isActive && hints.isOpen && outcomesView(table),
    showsDealOdds && dealOddsView(table.deck),
  ];
  return panels.some(Boolean) && h("div.side", null, panels);
}

export function gameView() {
  const { table, options, loading } = game;
  game.hints.follow(settings.hints ? (table?.round ?? null) : null);
  return h(
    "main.screen.game",
    { "aria-busy": game.isBusy },
    h("h1.unseen", null, t.play),
    h(
      "div.toolbar",
      null,
      segments(
        t.mode,
        options.mode,
        MODES.map((mode) => [mode, t.modes[mode]]),
        chooseMode,
      ),
      presetPicker(options.rules, table?.report, (rules) => game.change({ rules, tiebreak: undefined })),
      toggle(t.hints, settings.hints, showHints),
    ),
    loading.failure && warning(explained(t.badRules, loading.failure)),
    table && h("div.room", null, tableView(table), sideView(table), switchesView(table)),
  );
}
