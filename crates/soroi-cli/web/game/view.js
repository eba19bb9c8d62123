import { segments, toggle, warning } from "../controls.js";
import { narrowScreen } from "../device.js";
import { h } from "../dom.js";
import { failureView, workingView } from "../failure.js";
import { MODES } from "../link.js";
import { catalogue, rulesPicker } from "../presets.js";
import { shelvedId } from "../shelf.js";
import { isRefused, settings } from "../storage.js";
import { t } from "../words/index.js";
import { deckMapView } from "./deck-map.js";
import { dealOddsView, outcomesView, reachesView, sideView } from "./hints-view.js";
import { helpView } from "./help.js";
import { showHints } from "./keys.js";
import { MACHINE } from "./machine-view.js";
import { game } from "./session.js";
import { switchesView } from "./switches-view.js";
import { tableView } from "./table-view.js";

/** @import { Mode } from "../link.js" @import { Table } from "./table.js" */

/** The presets last played on the machine and away from it. */
const lastPresets = { machine: MACHINE, other: "standard" };

const isPriced = (/** @type {string} */ preset) => catalogue.priced_presets.includes(preset);

/** A machine needs pays. A duel needs a whole ladder, which a machine's stops short of. @param {string} preset */
const suitsGame = (preset) => game.mode === "solo" || isPriced(preset) === (game.mode === "video");

/** A designer's own deck goes along to the other game, but a preset gives way to one that suits it. @param {Mode} mode */
function chooseMode(mode) {
  const { rules } = game;
  if (typeof rules !== "string") return game.moveTo(rules, mode);
  lastPresets[isPriced(rules) ? "machine" : "other"] = rules;
  const staysAway = mode === "solo" && game.mode !== "video";
  game.moveTo(staysAway ? rules : lastPresets[mode === "video" ? "machine" : "other"], mode);
}

/** @param {Table} table */
function roomView(table) {
  const { hints } = game;
  const outcomes = hints.isOpen && outcomesView(table);
  const panels = [
    settings.hints && table.report.split_pot && sideView(table),
    settings.hints && deckMapView(table, hints),
    hints.isOpen && reachesView(table),
    !narrowScreen.matches && outcomes,
    (settings.hints || table.round.isTilted) && !hints.isOpen && dealOddsView(),
  ];
  return h(
    "div.room",
    null,
    tableView(table, narrowScreen.matches && outcomes),
    panels.some(Boolean) && h("div.side", null, panels),
    switchesView(table),
  );
}

export function gameView() {
  const { rules, mode, loading } = game;
  const table = loading.failure ? null : game.table;
  game.hints.follow(table, settings.hints);
  const current = { id: typeof rules === "string" ? rules : shelvedId(rules), name: table?.report.name };
  // Drawing the room may ask the engine something, which makes the page busy.
  const room = table && roomView(table);
  return h(
    "main.screen.game",
    { "aria-busy": game.isBusy },
    h("h1.unseen", null, t.play),
    h(
      "div.toolbar",
      null,
      segments(
        t.mode,
        mode,
        MODES.map((mode) => [mode, t.modes[mode]]),
        chooseMode,
      ),
      rulesPicker(current, (chosen) => game.moveTo(chosen, mode), { suits: suitsGame }),
      toggle(t.hints, settings.hints, showHints),
    ),
    isRefused() && warning(t.unkept.game),
    failureView(loading, loading.failure?.kind === "rules" ? t.badRules : t.cannotDeal),
    room ?? workingView(loading),
    table && helpView(table),
  );
}
