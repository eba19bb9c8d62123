// The round that the hand is in: its target, what is left of it, the jokers and the levels.
import { iconButton } from "../controls.js";
import { h } from "../dom.js";
import { figureField, stepper } from "../fields.js";
import { MOST_DRAWS, MOST_PLAYS } from "../link.js";
import { bonusItem, bonusPicker } from "../points/bonus-list.js";
import { t } from "../words/index.js";
import { roundOf } from "./scoring.js";
import { calc } from "./session.js";

/** @import { Stakes } from "../link.js" @import { RulesReport } from "../types.js" */

const MOST_LEVEL = 1_000_000;

/** @param {Stakes} changes */
const set = (changes) => calc.do("stake", changes);

/** They act in the order of the list. @param {RulesReport} report */
function bonusesView(report) {
  const { bonus = [] } = calc.spot.stakes ?? {};
  const item = (/** @type {string} */ id, /** @type {number} */ place) => {
    const known = report.bonuses.find((known) => known.id === id) ?? { id, name: id };
    const others = bonus.toSpliced(place, 1);
    return bonusItem(known, [
      iconButton("up", t.moveUp(known.name), () => set({ bonus: others.toSpliced(place - 1, 0, id) }), {
        off: place === 0,
      }),
      iconButton("close", t.removeKind(known.name), () => set({ bonus: others })),
    ]);
  };
  return [
    bonus.length > 0 && h("ol.bonus-list", { "aria-label": t.bonuses }, bonus.map(item)),
    bonusPicker(report, (id) => set({ bonus: [...bonus, id] })),
  ];
}

/** @param {RulesReport} report */
function levelsView({ hands, file }) {
  const { level = {} } = calc.spot.stakes ?? {};
  const kinds = hands.filter(({ id }) =>
    file.hand.some((hand) => hand.id === id && (hand.level_chips || hand.level_mult)),
  );
  const fields = kinds.map(({ id, name, points }) =>
    stepper(`level-${id}`, name, Object.hasOwn(level, id) ? level[id] : (points?.level ?? 1), [1, MOST_LEVEL], (to) =>
      set({ level: { ...level, [id]: to } }),
    ),
  );
  const raised = kinds.filter(({ id }) => level[id] > 1).map(({ id, name }) => `${name} ${level[id]}`);
  return (
    kinds.length > 0 &&
    h("details", null, h("summary", null, t.levels(raised)), h("div.stack", null, h("div.fields", null, fields)))
  );
}

/** @param {import("./desk.js").Loaded} loaded */
export function stakesView({ report }) {
  const { target, plays, discards } = roundOf(calc.spot, report);
  return h(
    "section.panel.stakes",
    null,
    h("h2", null, t.theRound),
    h(
      "div.fields",
      null,
      figureField("target", t.pointsNeeded, target || undefined, (target = 0) => set({ target: Math.max(target, 0) }), {
        placeholder: t.noTarget,
        most: 1e300,
      }),
      stepper("plays", t.playsLeft, plays, [1, MOST_PLAYS], (plays) => set({ plays })),
      stepper("discards", t.discardsLeft, discards, [0, MOST_DRAWS], (discards) => set({ discards })),
    ),
    bonusesView(report),
    levelsView(report),
  );
}
