// The deck as a grid, where a click takes a card out, puts it back, doubles it or makes it wild.
import { dressSuits, printedRank, suitName } from "../cards/deck.js";
import { gridProps, suitLine } from "../cards/lines.js";
import { pipIcon } from "../cards/suits.js";
import { segments } from "../controls.js";
import { h } from "../dom.js";
import { redraw } from "../redraw.js";
import { roving } from "../roving.js";
import { t } from "../words/index.js";
import { copiesOf, setCopies } from "./draft.js";
import { lab } from "./session.js";

/** @import { Draft } from "./draft.js" @typedef {"toggle" | "copy" | "wild"} Tool */

/** @type {Tool} */
let tool = "toggle";

/** @param {Set<string>} set @param {string} word */
const flip = (set, word) => set.delete(word) || set.add(word);

/** @param {Draft} draft @param {string} rank @param {string} suit */
function useTool(draft, rank, suit) {
  const card = rank + suit;
  const copies = copiesOf(draft, card);
  if (tool === "toggle") setCopies(draft, card, copies > 0 ? 0 : draft.copies);
  else if (tool === "copy") setCopies(draft, card, copies + 1);
  else {
    if (draft.wild.delete(rank)) draft.suits.forEach((other) => draft.wild.add(rank + other));
    flip(draft.wild, card);
  }
}

/** @param {Draft} draft @param {string} rank */
function flipRank(draft, rank) {
  draft.suits.forEach((suit) => draft.wild.delete(rank + suit));
  flip(draft.wild, rank);
}

/** The draft's suits, which may be newer than the engine's last answer. @param {Draft} draft */
export function suitsOf(draft) {
  const symbols = lab.checked?.report.suits ?? [];
  return dressSuits(
    draft.suits.map((name) => symbols.find((known) => known.name === name) ?? { name }),
    draft.looks,
  );
}

/** @param {Draft} draft */
export function cardGridView(draft) {
  const { ranks } = draft;
  const suits = suitsOf(draft);
  const keys = roving("lab", ranks.length * (suits.length + 1), ranks.length);
  const cell = (/** @type {number} */ row, /** @type {string} */ rank, /** @type {number} */ column) => {
    const suit = suits[row];
    const [card, printed] = [rank + suit.name, printedRank(rank, ranks)];
    const copies = copiesOf(draft, card);
    const isWild = copies > 0 && (draft.wild.has(rank) || draft.wild.has(card));
    const label = [t.cardName(printed, suitName(suit)), copies > 1 && `×${copies}`, isWild && t.wild]
      .filter(Boolean)
      .join(", ");
    return h(
      "button.chip",
      {
        ...keys.cell(row * ranks.length + column),
        class: isWild && "wild",
        style: { "--suit": suit.shape.colour },
        "aria-pressed": copies > 0,
        "aria-label": label,
        title: label,
        "data-card": card,
        onclick: () => lab.edit((next) => useTool(next, rank, suit.name)),
      },
      h("b", null, printed),
      pipIcon(suit.shape),
      (copies > 1 || isWild) && h("i", { "data-badge": `${isWild ? "W" : ""}${copies > 1 ? copies : ""}` }),
    );
  };
  const wildRank = (/** @type {string} */ rank, /** @type {number} */ column) =>
    h(
      "button.rank",
      {
        ...keys.cell(suits.length * ranks.length + column),
        "aria-pressed": draft.wild.has(rank),
        "aria-label": t.wildRank(printedRank(rank, ranks)),
        onclick: () => lab.edit((next) => flipRank(next, rank)),
      },
      printedRank(rank, ranks),
    );
  const choose = (/** @type {Tool} */ chosen) => {
    tool = chosen;
    redraw();
  };
  return [
    segments(
      t.clickDoes,
      tool,
      [
        ["toggle", t.tools.toggle],
        ["copy", t.tools.copy],
        ["wild", t.tools.wild],
      ],
      choose,
    ),
    h(
      "div.grid",
      {
        ...keys.grid,
        "aria-label": t.cardGrid,
        ...gridProps(ranks),
      },
      suits.map((suit, row) =>
        suitLine(
          suit,
          ranks.map((rank, column) => cell(row, rank, column)),
        ),
      ),
      h("p.note", null, t.wildRanks),
      h("div.line.ranks", null, h("b", { "aria-hidden": true }, "W"), h("div.cells", null, ranks.map(wildRank))),
    ),
  ];
}
