import { redraw } from "../redraw.js";
import { saveSettings, settings } from "../storage.js";
import { game } from "./session.js";
import { takeAdvice } from "./table-view.js";

/** @param {boolean} hints */
export function showHints(hints) {
  saveSettings({ hints });
  redraw();
}

/** @type {Element | null} A button that has the focus only because it was clicked. */
let clicked = null;
addEventListener(
  "pointerdown",
  ({ target }) => (clicked = target instanceof Element ? target.closest("button") : null),
);

/** @param {KeyboardEvent} event */
export function onGameKey(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const round = game.table?.round;
  if (event.key === "Tab") clicked = null;
  const isTyping = target.matches("select, input[type=text], input[type=number]");
  if (!round || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const act = actionFor(event.key.toLowerCase(), target, round);
  if (!act) return;
  event.preventDefault();
  if (!event.repeat) act();
}

/** @param {string} key @param {HTMLElement} target @param {import("./round.js").Round} round */
function actionFor(key, target, round) {
  // A control that was reached by keyboard keeps the keys that work it.
  const isOnButton = target.matches("button:not(.stock), a") && target !== clicked;
  if (key === " " && target.role === "checkbox") return () => target.click();
  if (key === "enter" && !isOnButton) return () => game.advance();
  if (key === " " && !isOnButton && !target.matches("input")) return () => game.advance();
  if (/^\d$/.test(key)) return () => round.mark((Number(key) + 9) % 10);
  if (key === "s") return () => game.hurry();
  if (key === "b") return takeAdvice;
  if (key === "h") return () => showHints(!settings.hints);
  if (key === "r" && round.isOver) return () => game.replay(round.plan.request.seed);
  return null;
}
