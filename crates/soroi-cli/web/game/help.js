// What a game of poker says of its own rules.
import { h } from "../dom.js";
import { payText } from "../format.js";
import { handsList, helpSection, helpSheet } from "../help.js";
import { t } from "../words/index.js";
import { lampBadge, lampLook, unlitLamps } from "./lamps.js";

/** @import { Deck } from "../cards/deck.js" @import { Table } from "./table.js" */

/** @param {Table} table */
export function rulesLine({ report, round, mode }) {
  const { deal, board, score, use_hole: useHole, wilds, low, split_pot: isSplit } = report;
  const side = isSplit ? "split" : low ? "low" : "high";
  const facts = [
    t.rulesLine.cards(deal - board, board),
    useHole ? t.rulesLine.useHole(useHole) : score < deal && t.rulesLine.best(score),
    round.limits.length > 0 && t.rulesLine.draws(round.limits.length),
    wilds > 0 && t.rulesLine.wilds(wilds),
  ];
  const goal = mode === "video" ? t.rulesLine.paid : t.rulesLine[mode === "solo" ? "alone" : "duel"][side];
  return t.rulesLine.whole(
    facts.filter((fact) => typeof fact === "string"),
    goal,
  );
}

/** @param {Deck[]} decks */
function lampsHelp(decks) {
  const item = (/** @type {Deck} */ deck) => (/** @type {string} */ id) =>
    h(
      "li",
      null,
      lampBadge(id, deck),
      h("b", null, lampLook(id, deck).name),
      h("span.note", null, t.lampMeanings[id] ?? t.lampMeanings.other),
    );
  return helpSection(t.reachLamps, [
    h("p", null, t.lampsHelp),
    h(
      "ul.lamps-list",
      null,
      decks.map((deck) => unlitLamps(deck).map(item(deck))),
    ),
  ]);
}

/** @param {Table} table */
export function helpView(table) {
  const { report, decks, round, mode } = table;
  return helpSheet(report.name || t.ownDeck, () => [
    h("p.lead", null, rulesLine(table)),
    helpSection(
      report.low ? t.lowHandsHelp : t.handsHelp,
      handsList(decks.high, ({ pay }) => mode === "video" && pay !== null && payText(pay)),
    ),
    report.split_pot && helpSection(t.lowHandsHelp, handsList(decks.low)),
    round.canImprove && lampsHelp(report.split_pot ? [decks.high, decks.low] : [decks.high]),
    helpSection(
      t.finePrint,
      h(
        "ul.note",
        null,
        report.conventions.map((sentence) => h("li", null, sentence)),
      ),
    ),
  ]);
}
