// The pictures on court cards and jokers: kokeshi dolls and a fox mask, in a card of 100 by 140.
import { h } from "../dom.js";
import { pip } from "./suits.js";

const [INK, GOLD, SKIN, RED] = ["#1b1e2b", "#d9a93f", "#fff6e6", "#c5222b"];

const fill = (/** @type {string} */ d, /** @type {string} */ colour) => h("path", { d, fill: colour });
const line = (/** @type {string} */ d, /** @type {string} */ colour, width = 1.3) =>
  h("path", { d, fill: "none", stroke: colour, "stroke-width": width, "stroke-linecap": "round" });
const dot = (/** @type {number} */ cx, /** @type {number} */ cy, /** @type {number} */ r, colour = INK) =>
  h("circle", { cx, cy, r, fill: colour });

/** @type {Record<string, (colour: string) => import("../dom.js").Child>} */
const HEADS = {
  J: (colour) => [
    fill("M39 59a16 16 0 0 1 32 0q-8-3-16-8q-8 5-16 8z", INK),
    fill("M51 44q-3-12 6-14q7 1 2 14z", INK),
    line("M40 52q15-7 30 0", colour, 3.4),
    line("M70 52l7-5m-7 5l8 2", colour, 2.4),
  ],
  Q: (colour) => [
    line("M42 33l26 9m0-9l-26 9", GOLD, 1.8),
    dot(55, 38, 7.5),
    fill("M37 69C33 35 77 35 73 69l-5 2q2-9-1-16h-24q-3 7-1 16z", INK),
    dot(68, 48, 4.6, GOLD),
    dot(68, 48, 2.2, colour),
  ],
  K: (colour) => [
    fill("M39 60a16 16 0 0 1 32 0l-4-7h-24z", INK),
    fill("M41 50l-3-17l9 7l8-12l8 12l9-7l-3 17q-14-4-28 0z", GOLD),
    dot(55, 42, 2.5, colour),
    fill("M55 65q-6-1-9 4q6 1 9-2q3 3 9 2q-3-5-9-4zM52 72h6l-3 9z", INK),
  ],
};

export const isCourt = (/** @type {string} */ rank) => Object.hasOwn(HEADS, rank);

/** @param {string} rank @param {import("./suits.js").Shape} shape */
export function court(rank, shape) {
  return h(
    "g",
    { transform: "translate(0 -2)" },
    h("circle", { cx: 55, cy: 70, r: 31, fill: shape.colour, opacity: 0.12 }),
    fill("M45 73h20q12 5 11 22l-3 27q-18 5-36 0l-3-27q-1-17 11-22z", shape.colour),
    line("M46 75l9 11l9-11", SKIN, 2.4),
    fill("M35.8 111q19 4 38.4 0l-.6 5q-18.6 4-37.2 0z", GOLD),
    pip(shape, 55, 100, 16, SKIN),
    h("circle", { cx: 55, cy: 60, r: 15.5, fill: SKIN, stroke: INK, "stroke-width": 0.8 }),
    line("M46 60.5q2.5 2 5 0m8 0q2.5 2 5 0", INK),
    dot(55, 69, 1.5, RED),
    HEADS[rank](shape.colour),
  );
}

export function fox() {
  const half = [
    fill("M33 54l-1-15l11 10z", RED),
    line("M35 72q7 0 10 7q-8 0-10-7z", INK, 2),
    line("M34 66q8-1 12 6M29 83l9 3M32 89l8 1", RED, 2),
  ];
  const outline =
    "M50 106Q42 104 37 97Q21 88 26 64Q24 45 29 30Q41 37 46 47H54Q59 37 71 30Q76 45 74 64Q79 88 63 97Q58 104 50 106z";
  return [
    h("circle", { cx: 50, cy: 72, r: 36, fill: GOLD, opacity: 0.3 }),
    h("path", { d: outline, fill: "#fff", stroke: INK, "stroke-width": 1.4, "stroke-linejoin": "round" }),
    h("g", null, half),
    h("g", { transform: "matrix(-1 0 0 1 100 0)" }, half),
    fill("M50 52q5 7 0 13q-5-6 0-13z", GOLD),
    fill("M46 96h8l-4 5z", INK),
  ];
}
