// The panels that set the deck and the deal.
import { select, toggle } from "../controls.js";
import { h } from "../dom.js";
import { field, problemOf, stepper, textField } from "../fields.js";
import { MOST_DRAWS, TIEBREAKS } from "../link.js";
import { t } from "../words/index.js";
import { cardGridView } from "./card-grid.js";
import { DIALS } from "./dials.js";
import { oddCardsView } from "./odd-cards.js";
import { potField } from "./pot.js";
import { faultAt } from "./problems.js";
import { enterNames } from "./rename.js";
import { lab } from "./session.js";
import { suitLooksView } from "./suit-looks.js";

/** @import { Draft } from "./draft.js" @import { GameTable } from "../types.js" */

/** @param {Partial<GameTable>} changes */
const setGame = (changes) => lab.edit((draft) => Object.assign(draft.game, changes));

/**
 * A stepper that shows the faults of one key of the rules.
 * @param {string} key @param {string} label @param {number} value @param {number[]} range @param {(value: number) => void} change
 */
const number = (key, label, value, range, change) =>
  stepper(key, label, value, range, change, { problem: faultAt(new RegExp(`^${key}$`)) });

/** @param {Draft} draft @param {string[]} names */
const dialFields = (draft, ...names) =>
  names
    .map((name) => DIALS[name])
    .map(({ key, label, limits, now, set }) =>
      number(key, label(), now(draft), limits, (value) => lab.edit((next) => set(next, value))),
    );

/** @param {Draft} draft */
export function deckPanel(draft) {
  const names = (/** @type {"ranks" | "suits"} */ list, /** @type {string} */ label) =>
    textField(`${list}-names`, label, draft[list].join(" "), (text) => enterNames(list, text), { maxlength: 800 });
  return h(
    "section.panel.deck",
    null,
    h("h2", null, t.deck),
    h("div.fields", null, dialFields(draft, "ranks", "suits", "decks", "jokers")),
    cardGridView(draft),
    oddCardsView(),
    problemOf("grid", faultAt(/^(deck(\.(add|remove|wild|symbols.*|colours.*))?$|card)/)).note,
    h(
      "details",
      null,
      h("summary", null, t.ownNames),
      h("div.stack", null, names("ranks", t.rankNames), names("suits", t.suitNamesField), suitLooksView(draft)),
    ),
  );
}

/** Where each draw has a limit of its own, a new draw takes the last. @param {GameTable} game @param {string} id */
export function drawsField({ draws = 1, max_discards: most }, id = "game.draws") {
  const change = (/** @type {number} */ length) => {
    const limits = Array.isArray(most) ? Array.from({ length }, (_, draw) => most[draw] ?? most.at(-1)) : most;
    setGame({ draws: length === 1 ? undefined : length, max_discards: length === 0 ? undefined : limits });
  };
  return number(id, t.draws, draws, [0, MOST_DRAWS], change);
}

/** @param {GameTable} game */
function discardFields({ deal, board, max_discards: most }) {
  const hole = deal - board;
  const limit = (
    /** @type {string} */ key,
    /** @type {string} */ label,
    /** @type {number} */ value,
    /** @type {(limit: number) => typeof most} */ changed,
  ) => number(key, label, Math.min(value, hole), [0, hole], (limit) => setGame({ max_discards: changed(limit) }));
  if (!Array.isArray(most))
    return limit("game.max_discards", t.discards, most ?? hole, (limit) => (limit < hole ? limit : undefined));
  return most.map((value, draw) =>
    limit(`discards-${draw}`, t.discardsIn(draw + 1), value, (limit) => most.with(draw, limit)),
  );
}

/** @param {Draft} draft */
export function dealPanel(draft) {
  const { game } = draft;
  const hole = game.deal - game.board;
  const setBoard = (/** @type {number} */ board) => setGame({ board, use_hole: board > 0 ? game.use_hole : undefined });
  const holeChoices = Array.from({ length: Math.max(game.use_hole ?? 0, Math.min(hole, game.score)) }, (_, n) => [
    String(n + 1),
    t.exactly(n + 1),
  ]);
  const holeFault = problemOf("hole", faultAt(/^game\.use_hole$/));
  const tiebreaks = TIEBREAKS.map((mode, place) => [mode, t.tiebreaks[place]]);
  return h(
    "section.panel.deal",
    null,
    h("h2", null, t.theDeal),
    h(
      "div.fields",
      null,
      dialFields(draft, "deal", "score"),
      number("game.board", t.shared, game.board, [0, game.deal - 1], setBoard),
      drawsField(game),
      game.draws !== 0 && discardFields(game),
      field(
        t.suitTiebreak,
        select(game.suit_tiebreak, tiebreaks, (mode) => setGame({ suit_tiebreak: mode })),
      ),
      potField(draft),
      game.board > 0 &&
        field(
          t.useHole,
          select(
            String(game.use_hole ?? ""),
            [["", t.anyNumber], ...holeChoices],
            (used) => setGame({ use_hole: Number(used) || undefined }),
            holeFault.props,
          ),
          holeFault.note,
        ),
    ),
    h(
      "div",
      null,
      toggle(t.aceLow, game.ace_low ?? lab.checked?.report.ace_low ?? false, (on) => setGame({ ace_low: on })),
      toggle(t.wrap, game.wrap, (wrap) => setGame({ wrap })),
    ),
  );
}
