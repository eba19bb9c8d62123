// The cards that have no place on the grid, and the ways to bring more into the deck.
import { face } from "../cards/face.js";
import { button, icon } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../words/index.js";
import { editCard } from "./card-editor.js";
import { pasteDeck } from "./deck-list.js";
import { lab } from "./session.js";

/** @param {import("../cards/deck.js").Card} card */
function markedView(card) {
  const onclick = () =>
    lab.edit(({ oddCards }) => oddCards.includes(card.name) && oddCards.splice(oddCards.indexOf(card.name), 1));
  return h(
    "li",
    { key: card.name, "data-card": card.name },
    h(
      "span.paper",
      null,
      face(card),
      h("button", { type: "button", "aria-label": t.removeKind(card.spoken), title: t.remove, onclick }),
    ),
  );
}

export function oddCardsView() {
  const cards = lab.checked?.deck.loose.filter((card) => card.choice) ?? [];
  const marked = lab.report?.marked_cards.flatMap((name) => lab.checked?.deck.card(name) ?? []) ?? [];
  const shown = (/** @type {typeof cards[0]} */ card) =>
    h(
      "li",
      { key: card.name, "data-card": card.name },
      h(
        "span.paper",
        null,
        face(card),
        h("button", { type: "button", "aria-label": t.editKind(card.spoken), onclick: () => editCard(card.name) }),
      ),
      card.spoken,
      card.copies > 1 && ` ×${card.copies}`,
    );
  return [
    cards.length + marked.length > 0 &&
      h("div.odd-cards", null, h("p.note", null, t.oddCards), h("ul", null, cards.map(shown), marked.map(markedView))),
    h(
      "div.row",
      null,
      button([icon("plus"), t.newCard], () => editCard(null)),
      button([icon("upload"), t.deckList], pasteDeck),
    ),
  ];
}
