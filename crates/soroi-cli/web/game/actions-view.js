// What the player is asked to do, and the buttons that do it.
import { andReturn, button } from "../controls.js";
import { touchScreen } from "../device.js";
import { h } from "../dom.js";
import { amount } from "../format.js";
import { settings } from "../storage.js";
import { t } from "../words/index.js";
import { game } from "./session.js";

/** @import { Round } from "./round.js" @import { Table } from "./table.js" */

/** Marks the cards as the best hold would. */
export function takeAdvice() {
  const best = game.hints.holds.report?.holds[0];
  if (best) game.table?.round.keepOnly(best.keep);
}

/** @param {Round} round @param {number} seat */
export function seatName(round, seat) {
  if (round.isShared) return t.player(seat + 1);
  return seat === 0 ? t.you : t.computer;
}

/** Who won a duel that is over. @param {Table} table */
export function headline({ round, report }) {
  const [leader, tied] = round.leaders;
  if (tied !== undefined) return t.tied;
  const winner = round.isShared ? t.player(leader + 1) : leader === 0 ? null : t.theComputer;
  const share = round.view.showdown?.shares?.[leader] ?? 1;
  return share < 1 ? t.takesShare(winner, amount(share * 100, 1)) : t.won(winner, report.low);
}

/** @param {Table} table */
export function message(table) {
  const { round, deck, mode } = table;
  const { step } = round;
  const seat = round.progress.turn + 1;
  const press = touchScreen.matches ? t.tap : t.click;
  if (table.isBroke) return t.broke;
  if (step === "deal") return table.wasReshuffled ? t.reshuffled(press) : t.dealPrompt(press);
  if (step === "turn" && round.isShared) return t.turnOf(t.player(seat), press, touchScreen.matches ? null : seat);
  if (step === "turn") return t.turnPrompt(press);
  if (step === "draw" && round.drawing.isBusy) return t.drawing;
  if (step === "draw" && round.discardsTooMany) return t.atMost(round.discards);
  const whichDraw = round.limits.length > 1 ? t.whichDraw(round.draw + 1, round.limits.length) : "";
  if (step === "draw") return whichDraw + (round.marksHolds ? t.chooseHolds : t.prompts.draw);
  if (step === "pass" && !round.passesOn) return t.hidePrompt;
  if (step !== "next") return t.prompts[step];
  // A word joiner keeps ranks such as 8-8 on one line.
  if (round.seats.length > 1) return round.view.showdown?.reason.replaceAll("-", "-\u2060");
  const { hand, low } = round.seat(0).hand ?? {};
  const kind = deck.kindName(hand ?? "");
  if (low && mode !== "video") return t.made(`${kind} / ${low.name}`);
  return mode === "video" ? t.paid(kind, table.winnings === 0 ? null : amount(table.winnings)) : t.made(kind);
}

/** @param {Table} table */
function stepLabel(table) {
  const { step, progress, isShared } = table.round;
  if (step === "draw") return t.draw(progress.discard.length);
  if (step === "turn" && isShared) return t.whoseTurn(t.player(progress.turn + 1));
  return step === "pass" && !table.round.passesOn ? t.hide : t.steps[step];
}

/** @param {Table} table */
export function actionsView(table) {
  const { round } = table;
  const { step } = round;
  const isOwnersStep = step === "turn" && round.isShared;
  const off = round.isWaiting || table.isBroke || isOwnersStep || (step === "draw" && round.discardsTooMany);
  const canSkip = step === "deal" || step === "board" || (step === "turn" && !round.isShared);
  const aside = (/** @type {string} */ label, /** @type {string} */ key, /** @type {() => void} */ act, off = false) =>
    button(label, andReturn(act), { off, "aria-keyshortcuts": key });
  return h(
    "div.actions",
    null,
    button(stepLabel(table), () => game.advance(), { key: "next", class: "primary", off, "data-step": step }),
    canSkip && aside(t.skip, "S", () => game.hurry(), off),
    step === "draw" && settings.hints && aside(t.bestHold, "B", takeAdvice, !game.hints.holds.report),
    step === "next" && aside(t.replay, "R", () => game.replay(round.plan.seed), off),
  );
}
