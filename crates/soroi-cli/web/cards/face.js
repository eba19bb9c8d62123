import { h } from "../dom.js";
import { t } from "../words/index.js";
import { court, fox, isCourt } from "./figures.js";
import { pip } from "./suits.js";

/** @import { Card } from "./deck.js" */

const [JOKER_COLOUR, INK, MARK_COLOUR] = ["#8a1c7c", "#1b1e2b", "#0b6470"];

/** The heights of the pips in the side columns and in the middle one, for ranks 2 to 10. */
const PIPS = new Map([
  ["2", [[], [48, 96]]],
  ["3", [[], [42, 72, 102]]],
  ["4", [[52, 92], []]],
  ["5", [[48, 96], [72]]],
  ["6", [[48, 72, 96], []]],
  ["7", [[48, 72, 96], [60]]],
  [
    "8",
    [
      [48, 72, 96],
      [60, 84],
    ],
  ],
  ["9", [[47, 64, 81, 98], [72]]],
  [
    "10",
    [
      [47, 64, 81, 98],
      [55.5, 89.5],
    ],
  ],
]);

/** Text of at most `size`, shrunk and then squeezed until it is no wider than `width`. */
function label(/** @type {string} */ text, /** @type {Record<"x" | "y" | "size" | "width", number>} */ box, fill = "") {
  const ems = [...text].reduce((sum, letter) => sum + (letter > "\u2e7f" ? 1 : /[mwMW]/.test(letter) ? 0.95 : 0.62), 0);
  const size = Math.max(Math.min(box.size, (1.2 * box.width) / ems), box.size * 0.4);
  const squeeze = ems * size > box.width && { textLength: box.width, lengthAdjust: "spacingAndGlyphs" };
  return h("text", { x: box.x, y: box.y + size * 0.36, "font-size": size, fill, ...squeeze }, text);
}

/** @param {Card} card */
function picture({ rank, suit, choice }) {
  if (choice) return oddPicture(choice);
  if (!suit) return [fox(), label("JOKER", { x: 50, y: 17, size: 17, width: 70 }, JOKER_COLOUR)];
  const { shape } = suit;
  const isShort = [...rank].length <= 2;
  const corner = (/** @type {number} */ x, /** @type {number} */ y, /** @type {number} */ pipY) => [
    isShort && label(rank, { x, y, size: 25, width: 24 }, shape.colour),
    pip(shape, x, isShort ? pipY : y, 14),
  ];
  return [
    corner(15, 16.5, 39),
    !isCourt(rank) && pip(shape, 86, 125, 14),
    middle(rank, shape),
    !suit.isUsual && label(suit.name, { x: 61, y: 15, size: 13, width: 60 }, shape.colour),
  ];
}

/** @param {import("./deck.js").Choice} choice */
function oddPicture({ label: name, ranks, suits }) {
  const across = Math.min(suits.length, suits.length > 12 ? 6 : 4);
  const size = Math.min(26, 68 / Math.max(across, 2), 34 / Math.ceil(suits.length / across) - 1);
  const step = size + 2;
  return [
    h("rect", {
      x: 5,
      y: 5,
      width: 90,
      height: 130,
      rx: 5,
      fill: "none",
      stroke: "#c79a3a",
      "stroke-dasharray": "4 3",
    }),
    label(name, { x: 50, y: 20, size: 15, width: 80 }, JOKER_COLOUR),
    ranks && label(ranks, { x: 50, y: 55, size: 38, width: 80 }, INK),
    suits.map(({ shape }, place) =>
      pip(
        shape,
        50 + ((place % across) - (across - 1) / 2) * step,
        82 + size / 2 + Math.floor(place / across) * step,
        size,
      ),
    ),
  ];
}

/** @param {string} rank @param {import("./suits.js").Shape} shape */
function middle(rank, shape) {
  const ring = (/** @type {number} */ r, /** @type {number} */ width) =>
    h("circle", { cx: 52, cy: 76, r, fill: "none", stroke: "#c79a3a", "stroke-width": width });
  if (isCourt(rank)) return court(rank, shape);
  if (rank === "A" || rank === "1") return [ring(30, 1.6), ring(26.5, 0.6), pip(shape, 52, 75.5, 34)];
  const [sides, centre] = PIPS.get(rank) ?? [];
  if (!sides) return [label(rank, { x: 50, y: 66, size: 36, width: 84 }, shape.colour), pip(shape, 50, 101, 24)];
  const size = sides.length === 4 ? 15 : sides.length === 3 ? 18 : 22;
  return [
    sides.map((y) => [pip(shape, 35, y + 5, size), pip(shape, 69, y + 5, size)]),
    centre.map((y) => pip(shape, 52, y + 5, size)),
  ];
}

/** A card's face. Whatever holds it gives it a name for screen readers. */
export function face(/** @type {Card} */ card) {
  const ribbon = card.isWild && [
    h("rect", { x: 8, y: 119, width: 54, height: 15, rx: 3, fill: JOKER_COLOUR }),
    label(t.wild, { x: 35, y: 126.5, size: 11, width: 46 }, "#fff"),
  ];
  return h(
    "svg.face",
    { viewBox: "0 0 100 140", "aria-hidden": true },
    picture(card),
    ribbon,
    card.marks?.map(markView),
  );
}

/** @param {string} name @param {number} place @param {string[]} marks */
function markView(name, place, marks) {
  const height = Math.min(21, 84 / marks.length);
  const y = 134 - (place + 1) * height;
  return [
    h("rect", { x: 4, y, width: 92, height: height - 2, rx: 4, fill: MARK_COLOUR }),
    label(name, { x: 50, y: y + height / 2 - 1, size: height * 0.76, width: 84 }, "#fff"),
  ];
}
