import { placesInOrder, sortAnew } from "../cards/sorting.js";
import { andReturn } from "../controls.js";
import { openHelp } from "../help.js";
import { points } from "../points/session.js";
import { pointsActionFor } from "../points/view.js";
import { redraw } from "../redraw.js";
import { saveSettings, settings } from "../storage.js";
import { takeAdvice } from "./actions-view.js";

import { game } from "./session.js";

/** @param {boolean} hints */
export function showHints(hints) {
  saveSettings({ hints });
  redraw();
}

/** @type {Element | null} A button or a list that has the focus only because it was clicked. */
let clicked = null;
addEventListener(
  "pointerdown",
  ({ target }) => (clicked = target instanceof Element ? target.closest("button, select") : null),
);

/** A list takes the letters that are typed in it, so one that was worked by the pointer hands the keys back. @param {Event} event a change */
export function leaveList({ target }) {
  if (target === clicked && target instanceof HTMLSelectElement) target.blur();
}

/** @param {KeyboardEvent} event */
export function onGameKey(event) {
  const target = /** @type {HTMLElement} */ (event.target);

  const isInList = target.closest("select") !== null && event.key !== "Enter";
  if (event.key === "Tab" || isInList) clicked = null;
  const isTyping = isInList || event.isComposing || target.matches("input[type=text]:not([readonly])");
  if (isTyping || document.querySelector("dialog") || event.ctrlKey || event.metaKey || event.altKey) return;
  const act = actionFor(event.key.toLowerCase(), target);
  if (!act) return;
  event.preventDefault();
  if (!event.repeat) act();
}

/** @param {string} key @param {HTMLElement} target  */
function actionFor(key, target) {
  const { table } = game;
  const { scene } = points;
  if (!table && !scene) return null;
  const advance = () => (scene ? points : game).advance();
  // A control that was reached by keyboard keeps the keys that work it.
  const isOnButton = target.matches("button:not(.stock, [data-step]), a, summary") && target !== clicked;
  if (key === " " && target.role === "checkbox") return () => target.click();
  if (key === "enter" && !isOnButton) return advance;
  if (key === " " && !isOnButton && !target.matches("input")) return advance;
  if (key === "?") return openHelp;
  if (key === "h") return () => showHints(!settings.hints);
  const aside = (/** @type {() => void} */ act) => (isOnButton ? andReturn(act) : act);
  const pointsAction = scene && pointsActionFor(key, scene);
  if (!table) return pointsAction && aside(pointsAction);
  const { round, deck } = table;
  if (/^\d$/.test(key)) {
    const place = (Number(key) + 9) % 10;
    return () =>
      round.isShared && round.step !== "draw"
        ? round.turnOver(place)
        : round.mark(placesInOrder(round.hand, deck)[place] ?? place);
  }
  if (key === "s") return aside(() => game.hurry());
  if (key === "b") return aside(takeAdvice);
  if (key === "o") return () => sortAnew();
  if (key === "r") return aside(() => round.progress.isOver && game.replay(round.plan.seed));
  return null;
}
