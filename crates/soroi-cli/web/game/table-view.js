// The cloth and all that lies on it.
import { button, explained, warning } from "../controls.js";
import { h } from "../dom.js";
import { amount, signed } from "../format.js";
import { redraw } from "../redraw.js";
import { settings } from "../storage.js";
import { t } from "../words/index.js";
import { boardView, handView } from "./hand-view.js";
import { lampsView } from "./lamps.js";
import { creditsView, payTableView } from "./machine-view.js";
import { game } from "./session.js";
import { resetTally, tally } from "./tally.js";

/** @typedef {NonNullable<typeof game.table>} Table @import { Round } from "./round.js" */

/** @param {number} seat */
function seatName(seat) {
  if (game.options.mode === "friend") return t.player(seat + 1);
  return seat === 0 ? t.you : t.computer;
}

/** @param {Table} table @param {number} seat */
function seatView({ round, deck, report }, seat) {
  const state = seat < round.dealt ? round.seat(seat) : null;
  const winners = round.isOver && round.seats.length > 1 && round.ending?.showdown?.winners;
  const verdict = winners && (winners.length > 1 ? "split" : winners.includes(seat) ? "win" : "lose");
  const kind = round.faceUp.has(seat) && round.boardShown === round.board.length && state?.hand?.hand;
  const size = report.deal - report.board;
  const exchanged = state?.exchanged ?? undefined;
  return h(
    "div.seat",
    {
      key: seat,
      class: [seat > 0 && "far", size <= 5 && "roomy"],
      role: "group",
      "aria-label": seatName(seat),
      "data-seat": seat,
    },
    h(
      "div.plate",
      null,
      h("span.who", null, seatName(seat)),
      kind && h("strong.kind", { key: kind }, deck.kindName(kind)),
      exchanged !== undefined &&
        (state?.unadvised ? h("span.note", null, t.unadvised) : h("span.note.drew", null, t.exchanged(exchanged))),
    ),
    handView(round, deck, seat, size),
    verdict &&
      h(
        "span.stamp",
        { class: verdict },
        h("b", { lang: "en" }, verdict.toUpperCase()),
        h("small", null, t.verdicts[verdict]),
      ),
  );
}

/** @param {Table} table */
function stockView({ round, report }) {
  const full = report.deck_size - round.plan.request.dead.length;
  const left = round.step === "deal" ? full - round.dealt * (report.deal - report.board) : round.view.stock;
  const isReady = round.step === "deal" && !game.isBroke;
  const props = { type: "button", "aria-disabled": !isReady, onclick: () => isReady && game.advance() };
  return h("button.stock", props, h("span.back"), h("span.left", null, t.stock(left)));
}

/** @param {Table} table */
function message({ round, deck }) {
  const { mode } = game.options;
  if (game.isBroke) return t.broke;
  if (round.step === "deal") return game.wasReshuffled ? t.reshuffled : t.prompts.deal;
  if (round.step === "turn" && mode === "friend") return t.turnOf(seatName(round.turn));
  if (round.step === "draw" && round.work.isBusy) return t.drawing;
  if (round.step === "draw" && round.discardsTooMany) return t.atMost(round.plan.discards);
  if (round.step === "draw" && round.plan.marksHolds) return t.chooseHolds;
  if (round.step !== "next") return t.prompts[round.step];
  // A word joiner keeps ranks such as 8-8 on one line.
  if (round.seats.length > 1) return round.ending?.showdown?.reason.replaceAll("-", "-\u2060");
  const kind = deck.kindName(round.seat(0).hand?.hand ?? "");
  return mode === "video" ? t.paid(kind, game.winnings === 0 ? null : amount(game.winnings)) : t.made(kind);
}

/** Marks the cards as the best hold would. */
export function takeAdvice() {
  const [round, best] = [game.table?.round, game.hints.holds?.holds[0]];
  if (best && round?.step === "draw" && !round.isWaiting) round.keepOnly(best.keep);
}

/** @param {Round} round */
function actionsView(round) {
  const { step } = round;
  const label = step === "draw" ? t.draw(round.discard.size) : t.steps[step];
  const off = round.isWaiting || game.loading.isBusy || game.isBroke || (step === "draw" && round.discardsTooMany);
  const canSkip = step === "deal" || step === "board" || (step === "turn" && round.turn === 0);
  const replay = () => game.replay(round.plan.request.seed);
  return h(
    "div.actions",
    null,
    button(label, () => game.advance(), { key: "next", class: "primary", off, "data-step": step }),
    canSkip && button(t.skip, () => game.hurry(), { off, "aria-keyshortcuts": "S" }),
    step === "draw" &&
      settings.hints &&
      button(t.bestHold, takeAdvice, { off: !game.hints.holds, "aria-keyshortcuts": "B" }),
    step === "next" && button(t.replay, replay, { "aria-keyshortcuts": "R" }),
  );
}

function scoreView() {
  const { mode } = game.options;
  if (mode === "video") return creditsView();
  const entry = (/** @type {string} */ name, /** @type {number} */ value) =>
    h("div", null, h("dt", null, name), h("dd", null, value));
  if (mode === "solo") {
    return h(
      "div.tally",
      null,
      h("dl", null, entry(t.hands, tally.rounds)),
      button(t.reshuffle, () => game.reshuffle()),
    );
  }
  const reset = () => {
    resetTally();
    redraw();
  };
  return h(
    "div.tally",
    null,
    h("dl", null, entry(seatName(0), tally.first), entry(seatName(1), tally.second), entry(t.splits, tally.splits)),
    tally.rounds > 0 && button(t.reset, reset),
  );
}

/** @param {Table} table */
export function tableView(table) {
  const { round, deck, report } = table;
  const { luck, mode } = game.options;
  const { failure } = round.work;
  return h(
    "section.table",
    { class: [mode, report.board > 0 && "shared"], "aria-label": t.table },
    h(
      "div.rail",
      null,
      scoreView(),
      h(
        "div.row",
        null,
        game.isReplay && h("span.flag", null, t.replaying),
        luck !== 0 && h("span.flag.luck", null, t.luckOn(signed(luck))),
      ),
    ),
    round.seats.length > 1 && seatView(table, 1),
    mode === "video" && payTableView(table),
    report.board > 0 && boardView(round, deck, report.board),
    h(
      "div.middle",
      null,
      stockView(table),
      failure
        ? warning(explained(t.cannotDeal, failure))
        : h("p.message", { role: "status", class: round.isOver && "final" }, message(table)),
    ),
    seatView(table, 0),
    actionsView(round),
    settings.hints && lampsView(game.hints, deck),
  );
}
