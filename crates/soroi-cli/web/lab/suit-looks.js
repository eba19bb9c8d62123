// The symbol and the colour of each suit.
import { suitName } from "../cards/deck.js";
import { ALL_SHAPES, suitIcon } from "../cards/suits.js";
import { select } from "../controls.js";
import { h } from "../dom.js";
import { textInput } from "../fields.js";
import { t } from "../words/index.js";
import { suitsOf } from "./card-grid.js";
import { lab } from "./session.js";

/** @import { Suit } from "../cards/deck.js" @import { Draft } from "./draft.js" */

/** Without a look, the suit has its usual one again. @param {keyof Draft["looks"]} table @param {string} suit @param {string} look */
const choose = (table, suit, look) =>
  lab.edit(({ looks }) => {
    const others = Object.entries(looks[table]).filter(([name]) => name !== suit);
    looks[table] = Object.fromEntries(look ? [...others, [suit, look]] : others);
  });

/** @param {Suit} suit */
function rowView(suit) {
  const [{ symbol, colour }, name] = [suit.shape, suitName(suit)];
  const drawn = ALL_SHAPES.map(({ symbol, letter }) => [symbol, t.suitNames[letter]]);
  const isDrawn = drawn.some(([known]) => known === symbol);
  const accept = (/** @type {string} */ text) =>
    [...text.replace(/\ufe0f$/, "")].length > 1 ? t.oneCharacter : choose("symbols", suit.name, text);
  const [input, note] = textInput(`symbol-${suit.name}`, isDrawn ? "" : symbol, accept, {
    "aria-label": t.ownSymbolOf(name),
    placeholder: t.ownSymbol,
  });
  const onchange = (/** @type {any} */ { target }) => choose("colours", suit.name, target.value);
  return h(
    "li",
    { key: suit.name },
    suitIcon(suit.shape),
    h("b", null, name),
    select(symbol, isDrawn ? drawn : [[symbol, symbol], ...drawn], (symbol) => choose("symbols", suit.name, symbol), {
      "aria-label": t.symbolOf(name),
    }),
    input,
    h("input", { type: "color", value: colour, onchange, "aria-label": t.colourOf(name) }),
    note,
  );
}

/** @param {Draft} draft */
export const suitLooksView = (draft) =>
  h("fieldset", null, h("legend", null, t.suitLooks), h("ul.suit-looks", null, suitsOf(draft).map(rowView)));
