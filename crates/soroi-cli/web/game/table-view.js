// The cloth and all that lies on it.
import { sortButton } from "../cards/sorting.js";
import { button, icon } from "../controls.js";
import { h } from "../dom.js";
import { failureView } from "../failure.js";
import { amount } from "../format.js";
import { rulesLineView } from "../help.js";
import { TIEBREAKS } from "../link.js";
import { unfairness } from "../rates.js";
import { redraw } from "../redraw.js";
import { settings } from "../storage.js";
import { t } from "../words/index.js";
import { phrase } from "../words/phrase.js";
import { actionsView, headline, message, seatName } from "./actions-view.js";
import { boardView, handView } from "./hand-view.js";
import { rulesLine } from "./help.js";
import { lampsView } from "./lamps.js";
import { creditsView, payTableView } from "./machine-view.js";
import { game } from "./session.js";

/** @import { Side } from "../cards/deck.js"  @import { Table } from "./table.js" */

/** A seat's hand in each half of a split pot, and at the end the halves that it won. @param {Table} table @param {number} seat */
function halvesView({ round }, seat) {
  const { hand } = round.seat(seat);
  const showdown = round.progress.isOver && round.seats.length > 1 ? round.view.showdown : null;
  const half = (/** @type {Side} */ side, /** @type {string | undefined} */ name, isWon = false) =>
    h(
      "span.half",
      { class: isWon && "won", "data-half": side },
      h("small", null, t.sides[side]),
      h("strong", null, phrase(name ?? t.noLow)),
      isWon && [icon("check"), h("span.unseen", null, t.halfWon)],
    );
  return h(
    "span.halves",
    null,
    half("high", hand?.name, showdown?.winners.includes(seat)),
    half("low", hand?.low?.name, showdown?.low_winners?.includes(seat)),
  );
}

/** @param {Table} table @param {number} seat */
function seatView(table, seat) {
  const { round, deck, report } = table;
  const state = seat < round.progress.dealt ? round.seat(seat) : null;
  const winners = round.progress.isOver && round.seats.length > 1 && round.leaders;
  const verdict = winners && (winners.length > 1 ? "split" : winners.includes(seat) ? "win" : "lose");
  const kind = round.isFaceUp(seat) && round.boardShown === round.board.length && state?.hand?.hand;
  const share = winners ? round.view.showdown?.shares?.[seat] : undefined;
  const size = report.deal - report.board;
  // A stamp speaks to a person, so the computer has none.
  const stamp =
    verdict &&
    round.people.includes(seat) &&
    (share && share < 1 && verdict !== "split" ? `${amount(share * 100, 0)}%` : verdict.toUpperCase());
  const exchanges = state?.exchanges ?? [];
  return h(
    "div.seat",
    {
      key: seat,
      class: [verdict === "lose" && "lost", seat > 0 && "far", size <= 5 && "roomy"],
      role: "group",
      "aria-label": seatName(round, seat),
      "data-seat": seat,
    },
    h(
      "div.plate",
      null,
      h("span.who", null, seatName(round, seat)),
      share !== undefined && h("span.note.share", null, t.potShare(amount(share * 100, 1))),
      kind && !report.split_pot && h("strong.kind", { key: kind }, phrase(deck.kindName(kind))),
      kind && report.split_pot && halvesView(table, seat),
      exchanges.length > 0 &&
        (round.isUnadvised(seat)
          ? h("span.note", null, t.unadvised)
          : h("span.note.drew", null, exchanges.length > 1 ? t.exchanges(exchanges) : t.exchanged(exchanges[0]))),
      round.isFaceUp(seat) && !round.progress.isOver && size > 2 && sortButton(),
    ),
    handView(round, deck, seat, size),
    stamp && h("span.stamp", { class: verdict }, h("b", { lang: "en" }, stamp), h("small", null, t.verdicts[verdict])),
  );
}

/** @param {Table} table */
function stockView({ round, report, isBroke }) {
  const full = report.deck_size - round.plan.dead.length;
  const left = round.step === "deal" ? full - round.progress.dealt * (report.deal - report.board) : round.view.stock;
  const isReady = round.step === "deal" && !isBroke;
  const props = { type: "button", "aria-disabled": !isReady, onclick: () => isReady && game.advance() };
  return h("button.stock", props, h("span.back"), h("span.left", null, t.stock(left)));
}

/** @param {Table} table */
function scoreView(table) {
  const { mode, round, ledger } = table;
  if (mode === "video") return creditsView(table);
  const { first, second, splits, rounds } = ledger.kept;
  const entry = (/** @type {string} */ name, /** @type {number} */ value) =>
    h("div", null, h("dt", null, name), h("dd", null, value));
  if (mode === "solo") {
    return h(
      "div.tally",
      null,
      h("dl", null, entry(t.hands, rounds)),
      button(t.reshuffle, () => game.reshuffle()),
    );
  }
  const isReset = ledger.kept.beforeReset !== null;
  const reset = () => {
    if (isReset) ledger.undoReset();
    else ledger.reset();
    redraw();
  };
  return h(
    "div.tally",
    null,
    h("dl", null, entry(seatName(round, 0), first), entry(seatName(round, 1), second), entry(t.splits, splits)),
    (rounds > 0 || isReset) && button(isReset ? t.undoReset : t.reset, reset, { key: "reset" }),
  );
}

/** Whatever makes this round other than a fair one, by the rules and for the score. @param {Table} table */
function flagsView({ round, deck, ledger }) {
  const { luck, exchange, tiebreak } = round.switches;
  const flags = [
    !round.plan.isScored && t.replaying,
    ledger.kept.waiting.length > 0 && t.roundWaits,
    !exchange && t.noExchange,
    tiebreak && t.tiebreakOn(t.tiebreaks[TIEBREAKS.indexOf(tiebreak)]),
    luck === 0 && t.fairUnlikeRules,
    round.dealer.pity && t.missedSoFar(round.plan.misses?.[0] ?? 0),
  ];
  return h(
    "div.row",
    null,
    flags.map((text) => text && h("span.flag", null, text)),
    round.isTilted && h("span.flag.luck", null, unfairness(round.dealer, deck)),
  );
}

/** @param {Table} table */
function saidView(table) {
  const { round } = table;
  const { isOver } = round.progress;
  const isLoss = !round.isShared && !round.leaders.includes(0);
  return h(
    "p.said",
    { role: "status", class: isOver && "final" },
    isOver && round.seats.length > 1 && [h("strong.headline", { class: isLoss && "loss" }, headline(table)), " "],
    h("span.message", null, message(table)),
  );
}

/** @param {Table} table @param {import("../dom.js").Child} outcomes the chances of the draw, where they go on the cloth */
export function tableView(table, outcomes) {
  const { round, deck, report, mode } = table;
  return h(
    "section.table",
    { class: [mode, report.board > 0 && "shared", report.split_pot && "two-halves"], "aria-label": t.table },
    h("div.rail", null, scoreView(table), flagsView(table), rulesLineView(rulesLine(table))),
    round.seats.length > 1 && seatView(table, 1),
    mode === "video" && payTableView(table),
    report.board > 0 && boardView(round, deck, report.board),
    h(
      "div.middle",
      null,
      stockView(table),
      failureView(round.drawing, t.cannotDeal) ?? saidView(table),
      round.drawing.isBusy &&
        h(
          "div.working",
          null,
          button(t.stop, () => round.drawing.stop()),
        ),
    ),
    seatView(table, 0),
    actionsView(table),
    outcomes,
    settings.hints && round.canImprove && lampsView(game.hints),
  );
}
