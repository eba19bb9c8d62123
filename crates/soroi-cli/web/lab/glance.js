// Where the odds lie below the editors, this strip keeps in sight what an edit did to them.
import { button, icon } from "../controls.js";
import { h } from "../dom.js";
import { estimate, percent } from "../format.js";
import { t } from "../words/index.js";
import { FLOOR } from "./draft.js";
import { lab } from "./session.js";
import { roughly, rounds } from "./spread.js";

/** @import { Chance } from "../types.js" */

const SHOWN = 3;

/** The hands that the last edit moved most, or else the commonest. */
function movers() {
  const rows = lab.chances
    .filter(({ id, probability }) => id !== FLOOR && probability > 0)
    .map((chance) => {
      const was =
        lab.before.length > 0 ? (lab.before.find(({ id }) => id === chance.id)?.probability ?? 0) : chance.probability;
      return {
        chance,
        was,
        move:
          percent(was) === percent(chance.probability)
            ? 0
            : Math.abs(Math.log(chance.probability / Math.max(was, 1e-30))),
      };
    });
  return rows.toReversed().sort((one, other) => other.move - one.move);
}

/** @param {{ chance: Chance, was: number, move: number }} mover */
const moverView = ({ chance, was, move }) =>
  h(
    "li",
    { key: chance.id, "data-moved": chance.id },
    h("span", null, chance.name),
    h("b", null, estimate(chance.probability, chance)),
    h("small", null, move > 0 && [was < chance.probability ? "↑ " : "↓ ", t.wasChance(percent(was))]),
  );

function averageView() {
  const mean = rounds.work.isBusy ? undefined : rounds.report?.spread?.mean;
  return h("li", null, h("span", null, t.averageRound), h("b", null, mean === undefined ? "…" : `≈${roughly(mean)}`));
}

export function glanceView() {
  const toOdds = () => document.querySelector(".summary")?.scrollIntoView();
  return h(
    "div.glance.cloth",
    { role: "group", "aria-label": t.atAGlance },
    lab.failed
      ? h("p", null, t.badRules)
      : h("ul", null, [rounds.isAsked && averageView(), ...movers().map(moverView)].filter(Boolean).slice(0, SHOWN)),
    button([icon("down"), h("span.unseen", null, t.allOdds)], toOdds, {
      key: "odds",
      class: "square",
      title: t.allOdds,
    }),
  );
}
