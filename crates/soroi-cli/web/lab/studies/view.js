// Further questions about the deck. None is asked until it is opened.
import { h } from "../../dom.js";
import { forgetEntries } from "../../fields.js";

import { t } from "../../words/index.js";
import { lab } from "../session.js";
import { draws } from "./draws.js";
import { fullTable } from "./full-table.js";
import { orderMap } from "./order-map.js";
import { prices } from "./prices.js";
import { dealerView } from "./rates.js";
import { tryCards } from "./try-cards.js";

/**
 * @typedef {object} Study
 * @property {import("../../latest.js").Latest} work
 * @property {() => void} close forgets its question
 * @property {(checked: NonNullable<typeof lab.checked>) => import("../../dom.js").Child} view asks it, and shows the answer
 */

const STUDIES = { cards: tryCards, draws, table: fullTable, prices, orders: orderMap };

export const isStudying = () => Object.values(STUDIES).some(({ work }) => work.isBusy);

export const closeStudies = () => Object.values(STUDIES).forEach((study) => study.close());

export function studiesView() {
  const opened = lab.inquiry.study;
  const checked = lab.checking.failure ? null : lab.checked;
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
  const content =
    opened === "rates" ? lab.draft && dealerView(lab.draft) : opened && checked && STUDIES[opened].view(checked);
  const ids = /** @type {(keyof typeof t.studies)[]} */ (Object.keys(t.studies));
  return h(
    "section.panel.studies",
    null,
    h("div.row.heading", null, h("h2", null, t.explore), h("div.choices", null, ids.map(tab))),
    content && h("div.stack", { key: opened }, content),
  );
}
