import { button, segments, toggle, warning } from "../controls.js";
import { narrowScreen } from "../device.js";
import { h } from "../dom.js";
import { failureView, workingView } from "../failure.js";
import { MODES } from "../link.js";
import { points } from "../points/session.js";
import { pointsRoom } from "../points/view.js";
import { catalogue, rulesPicker } from "../presets.js";
import { shelvedId } from "../shelf.js";
import { isRefused, settings } from "../storage.js";
import { t } from "../words/index.js";
import { hintedMapView } from "./deck-map.js";
import { dealOddsView, outcomesView, reachesView, sideView } from "./hints-view.js";
import { helpView } from "./help.js";
import { showHints } from "./keys.js";
import { MACHINE } from "./machine-view.js";
import { game } from "./session.js";
import { switchesView } from "./switches-view.js";
import { tableView } from "./table-view.js";
import { trainerView } from "./trainer-view.js";

/** @import { Mode } from "../link.js" @import { Table } from "./table.js" */

const POINTS_PRESET = "balatro";

/** The preset last played in each sort of game. */
const lastPresets = { video: MACHINE, points: POINTS_PRESET, other: "standard" };

/** A machine needs pays, and the points game chips. A duel needs a whole ladder, which a machine's stops short of. @param {string} preset */
const sortOfPreset = (preset) =>
  catalogue.points_presets.includes(preset) ? "points" : catalogue.priced_presets.includes(preset) ? "video" : "other";

/** @param {Mode} mode */
const sortOfGame = (mode) => (mode === "video" || mode === "points" ? mode : "other");

/** @param {string} preset */
const suitsGame = (preset) =>
  sortOfPreset(preset) === sortOfGame(game.mode) || (game.mode === "solo" && sortOfPreset(preset) === "video");

/** A designer's own deck goes along to the other game, but a preset gives way to one that suits it. @param {Mode} mode */
function chooseMode(mode) {
  const { rules } = game;
  if (typeof rules !== "string") return game.moveTo(rules, mode);
  lastPresets[sortOfPreset(rules)] = rules;
  game.moveTo(mode === "solo" && sortOfGame(game.mode) === "other" ? rules : lastPresets[sortOfGame(mode)], mode);
}

/** @param {Table} table */
const isTrained = ({ mode, round, report }) =>
  mode === "video" && settings.trainer && round.limits.length > 0 && report.hands.some(({ pay }) => pay);

const pointlessView = () =>
  warning(
    t.noPoints,
    button(t.usePointsPreset, () => game.moveTo(POINTS_PRESET, "points")),
  );

/** @param {Table} table */
function roomView(table) {
  const { hints } = game;
  const outcomes = hints.isOpen && outcomesView(table);
  const trainer = isTrained(table) && trainerView(table);
  const panels = [
    !narrowScreen.matches && trainer,
    settings.hints && table.report.split_pot && sideView(table),
    settings.hints && hintedMapView(table, hints),
    hints.isOpen && reachesView(table),
    !narrowScreen.matches && outcomes,
    (settings.hints || table.round.isTilted) && !hints.isOpen && dealOddsView(),
  ];
  return h(
    "div.room",
    null,
    tableView(table, narrowScreen.matches && [outcomes, trainer]),
    panels.some(Boolean) && h("div.side", null, panels),
    switchesView(table),
  );
}

export function gameView() {
  const { rules, mode } = game;
  const { loading } = mode === "points" ? points : game;
  const scene = loading.failure ? null : points.scene;
  points.follow();
  const table = loading.failure ? null : game.table;
  game.hints.follow(table, settings.hints);
  game.trainer.follow(table && isTrained(table) ? table.ledger.kept.training : null, Boolean(table?.round.dealer.pity));
  const current = { id: typeof rules === "string" ? rules : shelvedId(rules), name: (table ?? scene)?.report.name };
  // Drawing the room may ask the engine something, which makes the page busy.
  const room = points.isPointless ? pointlessView() : scene ? pointsRoom(scene) : table && roomView(table);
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
