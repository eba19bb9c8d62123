// Bonuses in a list, as the lab and the calculator both set them.
import { select } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../words/index.js";
import { phrase } from "../words/phrase.js";

/** @import { Child } from "../dom.js" @import { RulesReport } from "../types.js" */

/** @param {{ id: string, name: string, meaning?: string }} bonus @param {Child} tools @param {Child} [problem] */
export const bonusItem = ({ id, name, meaning }, tools, problem) =>
  h(
    "li",
    { key: id, "data-bonus": id },
    h(
      "div",
      null,
      h("b", null, phrase(name)),
      problem ? h("small.problem", null, problem) : h("small.note", null, meaning),
    ),
    tools,
  );

/** A list of the bonuses that are off until they are named. @param {RulesReport} report @param {(id: string) => void} add */
export function bonusPicker({ bonuses }, add) {
  const spare = bonuses.filter(({ active }) => !active).map(({ id, name, meaning }) => [id, `${name}: ${meaning}`]);
  return (
    spare.length > 0 && select("", [["", t.addBonus], ...spare], (id) => id && add(id), { "aria-label": t.addBonus })
  );
}
