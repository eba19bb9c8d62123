// Further questions about the deck. None is asked until it is opened.
import { h } from "../../dom.js";
import { forgetEntries } from "../../fields.js";

import { withoutPity } from "../../rates.js";
import { t } from "../../words/index.js";
import { lab } from "../session.js";
import { draws } from "./draws.js";
import { evening } from "./evening.js";
import { fullTable } from "./full-table.js";
import { orderMap } from "./order-map.js";
import { pity } from "./pity.js";
import { prices } from "./prices.js";
import { dealerView } from "./rates.js";
import { strategy } from "./strategy.js";
import { tryCards } from "./try-cards.js";

/**
 * @typedef {object} Study
 * @property {import("../../latest.js").Latest} work
 * @property {() => void} close forgets its question
 * @property {(checked: NonNullable<typeof lab.checked>) => import("../../dom.js").Child} view asks it, and shows the answer
 */

const STUDIES = { cards: tryCards, draws, table: fullTable, evening, prices, strategy, orders: orderMap };

export const isStudying = () => [pity, ...Object.values(STUDIES)].some(({ work }) => work.isBusy);

export const closeStudies = () => [pity, ...Object.values(STUDIES)].forEach((study) => study.close());

/** The dealer can be set while the rules are unsound, since it may be what is wrong. @param {keyof typeof t.studies} id @param {import("../draft.js").Draft} draft */
function contentOf(id, draft) {
  if (id === "rates") return dealerView(draft);
  if (id === "pity") return pity.view(draft);
  const checked = lab.checking.failure ? null : lab.checked;
  if (!checked) return null;
  const rules = id === "evening" || id === "cards" ? checked.half.rules : withoutPity(checked.half.rules);
  return [
    STUDIES[id].view({ ...checked, half: { ...checked.half, rules } }),
    rules !== checked.half.rules && h("p.note", null, t.withoutPity),
  ];
}

export function studiesView() {
  const opened = lab.inquiry.study;

  const tab = (/** @type {keyof typeof t.studies} */ id) => {
    const onclick = () => {
      closeStudies();
      forgetEntries();
      lab.inquire({ study: id === opened ? undefined : id });
    };
    return h(
      "button.choice",
      { type: "button", "aria-expanded": id === opened, "data-study": id, onclick },
      t.studies[id],
    );
  };
  const content = opened && lab.draft && contentOf(opened, lab.draft);
  const ids = /** @type {(keyof typeof t.studies)[]} */ (Object.keys(t.studies));
  return h(
    "section.panel.studies",
    null,
    h("div.row.heading", null, h("h2", null, t.explore), h("div.choices", null, ids.map(tab))),
    content && h("div.stack", { key: opened }, content),
  );
}
