// The deck laid out with a line to each suit, as the lab's grid and the game's map both show it.
import { h } from "../dom.js";
import { evenLines } from "../format.js";
import { suitIcon } from "./suits.js";

/** @import { Child } from "../dom.js" */

/** Short ranks stand in even columns. Where one has a name, each is as wide as its own. @param {string[]} ranks */
export const gridProps = (ranks) => ({
  class: ranks.some((rank) => !/^(.|\d\d)$/u.test(rank)) && "named",
  style: { "--columns": Math.max(8, evenLines(ranks.length, 16)), "--narrow": Math.max(6, evenLines(ranks.length, 7)) },
});

/** @param {import("./deck.js").Suit} suit @param {Child} cells */
export const suitLine = ({ name, shape, isUsual }, cells) =>
  h("div.line", null, suitIcon(shape), !isUsual && h("span.suit-name", null, name), h("div.cells", null, cells));

/** The line of the cards that have no one suit. @param {Child} cells */
export const looseLine = (cells) => h("div.line.named", null, h("div.cells.loose", null, cells));

/** How many cards of a hand go in a line, on a wide table and on a narrow one. @param {number} size */
export const lineLengths = (size) => ({ "--wide": evenLines(size, 13), "--narrow": evenLines(size, 7) });
