// The panel that sets a game of points: its rounds, the chips of each rank, and its bonuses.
import { printedRank } from "../cards/deck.js";
import { button, icon, iconButton } from "../controls.js";
import { h } from "../dom.js";
import { figureInput, plainDigits, problemOf, stepper, textField } from "../fields.js";
import { MOST_PLAYS } from "../link.js";
import { bonusItem, bonusPicker } from "../points/bonus-list.js";
import { t } from "../words/index.js";
import { editBonus } from "./bonus-editor.js";
import { faultAt } from "./problems.js";
import { addPoints, hasPoints, nameBonuses, removeBonus, removePoints } from "./scoring.js";
import { lab } from "./session.js";

/** @import { BonusEntry } from "../types.js" @import { Draft } from "./draft.js" */

/** @param {string} text */
function setTargets(text) {
  const targets = plainDigits(text)
    .replace(/(?<=\b\d{1,2}|,\d{3}),(?=\d{3}\b)/g, "")
    .split(/[\s,、]+/)
    .filter(Boolean)
    .map(Number);
  if (!targets.every((target) => Number.isFinite(target) && target > 0)) return t.badTargets;
  lab.edit((draft) => (draft.game.targets = targets.length > 0 ? targets : undefined));
}

/** @param {Draft} draft */
function chipsView({ ranks, chips }) {
  const fields = ranks.map((rank) => {
    const set = (/** @type {number | undefined} */ value) => lab.edit((draft) => draft.chips.set(rank, value ?? 0));
    const printed = printedRank(rank, ranks);
    const [input, note] = figureInput(`chips-of-${rank}`, chips.get(rank) ?? 0, set, {
      "aria-label": t.worthOf.chips(printed),
    });
    return { cell: h("div", { key: rank }, h("b", { "aria-hidden": true }, printed), input), note };
  });
  return h(
    "fieldset",
    null,
    h("legend", null, t.rankChips),
    h(
      "div.chip-fields",
      null,
      fields.map(({ cell }) => cell),
    ),
    fields.map(({ note }) => note),
  );
}

/** @param {Draft} draft */
function bonusesView({ rest: { bonus: entries = [] }, game: { bonuses: named = [] } }) {
  const { report } = lab;
  const item = (
    /** @type {BonusEntry} */ entry,
    /** @type {(draft: Draft) => void} */ remove = (draft) => removeBonus(draft, entry),
  ) => {
    const known = report?.bonuses.find(({ id }) => id === entry.id) ?? { id: entry.id, name: entry.name ?? entry.id };
    const tools = [
      iconButton("edit", t.editKind(known.name), () => editBonus(entry, known.name)),
      iconButton("close", t.removeKind(known.name), () => lab.edit(remove)),
    ];
    return bonusItem(known, tools, faultAt(new RegExp(`^bonus\\[${entries.indexOf(entry)}]`)));
  };
  const isUsual = (/** @type {BonusEntry} */ { active, mark, card }) => active !== false && !mark && !card;
  const switchedOn = named.flatMap((id, place) =>
    entries
      .filter((entry) => entry.id === id)
      .map((entry) => item(entry, (draft) => nameBonuses(draft, named.toSpliced(place, 1)))),
  );
  const others = entries.filter((entry) => !isUsual(entry) && !named.includes(entry.id));
  return [
    h(
      "ol.bonus-list",
      { "aria-label": t.bonuses },
      entries.filter(isUsual).map((entry) => item(entry)),
      switchedOn,
    ),
    h(
      "div.row.adding",
      null,
      button([icon("plus"), t.newBonus], () => editBonus(null, "")),
      report && bonusPicker(report, (id) => lab.edit((draft) => nameBonuses(draft, [...named, id]))),
    ),
    others.length > 0 &&
      h(
        "details",
        null,
        h("summary", null, t.otherBonuses(others.length)),
        h(
          "ol.bonus-list",
          null,
          others.map((entry) => item(entry)),
        ),
      ),
  ];
}

/** @param {Draft} draft */
export function pointsPanel(draft) {
  const { plays = 1, targets = [] } = draft.game;
  if (!hasPoints(draft)) {
    return h(
      "section.panel.scoring",
      null,
      h(
        "div.row.spread",
        null,
        h("h2", null, t.pointsHeading),
        button([icon("plus"), t.addPoints], () => lab.edit(addPoints)),
      ),
      h("p.note", null, t.pointsPitch),
    );
  }
  return h(
    "section.panel.scoring",
    null,
    h(
      "div.row.spread",
      null,
      h("h2", null, t.pointsHeading),
      iconButton("trash", t.removePoints, () => lab.edit(removePoints)),
    ),
    h(
      "div.fields",
      null,
      stepper(
        "game.plays",
        t.playsInRound,
        plays,
        [1, MOST_PLAYS],
        (plays) => lab.edit((next) => (next.game.plays = plays)),
        { problem: faultAt(/^game\.plays/) },
      ),
      textField("game.targets", t.targets, targets.join(" "), setTargets, {
        placeholder: "300 450 600",
        problem: faultAt(/^game\.targets/),
      }),
    ),
    chipsView(draft),
    problemOf("scoring", faultAt(/^(deck\.chips|game\.bonuses)/)).note,
    h("p.note", null, t.handChipsNote),
    bonusesView(draft),
  );
}
