// The points game's room: its table, the panels beside it, its help and its keys.
import { printedRank } from "../cards/deck.js";
import { placesInOrder, sortAnew } from "../cards/sorting.js";
import { copyLinkButton, copyWarning } from "../copy-link.js";
import { h } from "../dom.js";
import { answerView } from "../failure.js";
import { pointsText } from "../format.js";
import { deckMapView } from "../game/deck-map.js";
import { handsList, helpSection, helpSheet, keysList } from "../help.js";
import { settings } from "../storage.js";
import { t } from "../words/index.js";
import { arithmeticView, movesView, playName, productView } from "./play-view.js";
import { points } from "./session.js";
import { bonusesOnShow, rulesLine, tableView, takeAdvice } from "./table-view.js";

/** @import { Child } from "../dom.js" @import { Kind } from "../types.js" @import { Scene } from "./session.js" */

/** @param {string} name @param {string} title @param {Child} content */
const panel = (name, title, content) => h("section.panel", { key: name, class: name }, h("h2", null, title), content);

/** @param {Scene} scene */
function worthView({ deck }) {
  const played = (points.countUp?.play ?? points.preview.report?.plays[0])?.hand;
  const row = (/** @type {Kind} */ { id, name, points: worth, example }) =>
    example &&
    worth &&
    h(
      "tr",
      { key: id, "aria-current": id === played ? "true" : null },
      h("th", { scope: "row" }, playName({ name, level: worth.level })),
      h("td.figure", null, productView(worth)),
    );
  return panel("worths", t.handWorths, h("table", null, h("tbody", null, deck.kinds.map(row))));
}

/** @param {Scene} scene */
function helpView({ report, deck }) {
  const { bonuses, marked_cards: marked, ranks, chips, file } = report;
  const marks = marked.flatMap((card) => deck.partsOf(card).slice(1));
  const isInDeck = (/** @type {string} */ id) =>
    file.bonus?.some(
      (entry) => entry.id === id && (marks.includes(entry.mark ?? "") || deck.cards.get(entry.card ?? "")?.copies),
    );
  const acting = [
    ...bonusesOnShow(report),
    ...bonuses.filter(({ id, times_on: timesOn }) => timesOn > 0 && isInDeck(id)),
  ];
  return helpSheet(report.name || t.ownDeck, () => [
    h("p.lead", null, rulesLine(report)),
    h("p", null, t.pointsHelp),
    acting.length > 0 &&
      helpSection(
        t.bonuses,
        h(
          "ul.lamps-list",
          null,
          acting.map(({ name, meaning }) => h("li", null, h("b", null, name), h("span.note", null, meaning))),
        ),
      ),
    chips.length > 0 &&
      helpSection(
        t.rankChips,
        h(
          "dl.rank-chips",
          null,
          ranks.map((rank, place) =>
            h("div", null, h("dt", null, printedRank(rank, ranks)), h("dd", null, pointsText(chips[place]))),
          ),
        ),
      ),
    helpSection(
      t.handsHelp,
      handsList(deck, ({ points: worth }) => worth && productView(worth)),
    ),
  ]);
}

/** @param {Scene} scene */
export function pointsRoom(scene) {
  const { deck, round: now } = scene;
  const { advice, preview, countUp } = points;
  const round = countUp?.before ?? now;
  const [chosen, last] = [preview.report?.plays[0], round.history.at(-1)];
  const shown = chosen ?? last;
  return [
    h(
      "div.room",
      null,
      tableView(scene),
      h(
        "div.side",
        null,
        settings.hints &&
          round.phase === "turn" &&
          panel(
            "advised-moves",
            t.bestMoves,
            !countUp && answerView(advice, (plan) => movesView(plan, deck, (cards) => points.pickOnly(cards))),
          ),
        shown
          ? panel("working-out", chosen ? t.howItScores : t.howItScored, arithmeticView(shown, deck))
          : worthView(scene),
        settings.hints && deckMapView(deck, { held: round.hand, gone: round.dead }),
      ),
      h(
        "section.panel.switches",
        null,
        h("div.row.spread", null, keysList(t.pointsKeys), copyLinkButton()),
        copyWarning(),
      ),
    ),
    helpView(scene),
  ];
}

/** What a key does in this game alone. @param {string} key @param {Scene} scene */
export function pointsActionFor(key, { round, deck }) {
  if (/^\d$/.test(key)) {
    const position = (Number(key) + 9) % 10;
    return () =>
      round.phase === "won"
        ? points.choosePrize(position)
        : points.toggle(placesInOrder(round.hand, deck, "rank")[position]);
  }
  return new Map([
    ["d", () => points.move("discard")],
    ["b", takeAdvice],
    ["o", () => sortAnew("rank")],
  ]).get(key);
}
