// The parts of the table that only video poker has.
import { button, stepper } from "../controls.js";
import { h } from "../dom.js";
import { amount } from "../format.js";
import { redraw } from "../redraw.js";
import { t } from "../words/index.js";
import { game } from "./session.js";
import { CREDITS, MOST_BET, saveTally, tally } from "./tally.js";

export const MACHINE = "jacks-or-better";

/** Once the cards are out, a new bet waits for the next round. @param {number} bet */
function setBet(bet) {
  saveTally({ bet });
  if (game.table?.round.dealt === 0) game.stake = bet;
  redraw();
}

function refill() {
  saveTally({ credits: CREDITS });
  redraw();
}

export function creditsView() {
  const round = game.table?.round;
  const isStaked = round && round.dealt > 0 && !round.isOver && !game.isReplay;
  const credits = tally.credits - (isStaked ? game.stake : 0);
  return h(
    "div.tally",
    null,
    h("dl", null, h("div", null, h("dt", null, t.credits), h("dd.credits", null, amount(credits)))),
    stepper(t.bet, tally.bet, [1, MOST_BET], setBet),
    game.isBroke && button(t.refill, refill),
  );
}

/** @param {import("./table-view.js").Table} table */
export function payTableView({ report, round }) {
  const paying = report.hands.filter((kind) => kind.pay);
  if (paying.length === 0) {
    return h(
      "div.pays.empty",
      null,
      t.noPays,
      button(t.useMachine, () => game.change({ rules: MACHINE })),
    );
  }
  const held = round.faceUp.has(0) && round.boardShown === round.board.length && round.seat(0).hand?.hand;
  const row = (/** @type {typeof paying[0]} */ { id, name, pay }) =>
    h(
      "div",
      { key: id, class: id === held && round.isOver && "won", "aria-current": id === held ? "true" : null },
      h("dt", null, name),
      h("dd", null, amount((pay ?? 0) * game.stake)),
    );
  return h("dl.pays", { "aria-label": t.payTable }, paying.map(row));
}
