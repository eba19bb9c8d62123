import { h } from "../dom.js";

/**
 * @typedef {{ letter: string, symbol: string, colour: string, path?: string }} Shape
 *   A path in a box from -10 to 10. Without one, the symbol is drawn as text.
 * @typedef {{ symbols?: Record<string, string>, colours?: Record<string, string> }} Looks Those chosen, by suit.
 */

const disc = (/** @type {number} */ x, /** @type {number} */ y, /** @type {number} */ r, sweep = 1) =>
  `M${x - r} ${y}a${r} ${r} 0 1 ${sweep} ${2 * r} 0a${r} ${r} 0 1 ${sweep} ${-2 * r} 0z`;

const STEM = "M-.9 0H.9Q1 7 4 10H-4Q-1 7-.9 0z";
const PETALS = [
  [0, -5.6],
  [5.5, -1.6],
  [3.4, 4.9],
  [-3.4, 4.9],
  [-5.5, -1.6],
].map(([x, y]) => disc(x, y, 3.9));

/** @type {Shape[]} One for each suit that a deck can have, under its usual letter. */
export const SHAPES = [
  ["c", "#17703f", disc(0, -5.2, 4.7) + disc(-5.1, 2, 4.7) + disc(5.1, 2, 4.7) + disc(0, 0, 2) + STEM],
  ["d", "#1c5cc0", "M0-10Q3.5-4.5 8 0Q3.5 4.5 0 10Q-3.5 4.5-8 0Q-3.5-4.5 0-10z"],
  ["h", "#c5222b", "M0 9.5C-3 5-9.5 1-9.5-4C-9.5-10-1.5-11 0-4.8C1.5-11 9.5-10 9.5-4C9.5 1 3 5 0 9.5z"],
  ["s", "#1b1e2b", `M0-10C3-5.5 9-2.5 9 2.2C9 7.2 2 8 0 3C-2 8-9 7.2-9 2.2C-9-2.5-3-5.5 0-10z${STEM}`],
  ["x", "#a86400", "M0-10L2.9-3.4L10-2.7L4.7 2.1L6.2 9.2L0 5.6L-6.2 9.2L-4.7 2.1L-10-2.7L-2.9-3.4z"],
  ["y", "#6b35b5", "M2-9.5A9.6 9.6 0 1 0 9.3 4A7.9 7.9 0 0 1 2-9.5z"],
  ["z", "#06788a", "M0-10C2.5-5 7 -1.5 7 3A7 7 0 0 1-7 3C-7-1.5-2.5-5 0-10z"],
  ["w", "#c22c84", PETALS.join("") + disc(0, 0, 1.1)],
  ["v", "#74421e", "M0-9L10 8.5H-10z"],
  ["u", "#5d6b0c", "M0-10L8.7-5V5L0 10L-8.7 5V-5z"],
  ["r", "#cc4a08", "M4-10L-7.5 2H-1.5L-4 10L7.5-2.5H1.5z"],
  ["p", "#7d1538", "M0 9L-10-3A13.5 13.5 0 0 1 10-3z"],
  ["n", "#46586c", "M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3z"],
  ["m", "#2b2a8c", disc(0, 0, 9) + disc(0, 0, 4.5, 0)],
  ["l", "#3d7f12", "M-8.5 9C-10-4-2-9 8.5-9C10 4 2 9-8.5 9z"],
  ["g", "#74587a", "M-8-9H8L1.5 0L8 9H-8L-1.5 0z"],
].map(([letter, colour, path], place) => ({ letter, colour, path, symbol: [..."♣♦♥♠★☾💧✿▲⬢⚡▼✚○🍃⧗"][place] }));

/** @type {(Shape & { names: RegExp })[]} The suits of tarot and of Latin decks, which a suit of that name takes unasked. */
const NAMED_SHAPES = [
  {
    letter: "coin",
    symbol: "◎",
    names: /^(coins?|pentacles?|コイン|金貨|貨幣)$/i,
    colour: "#8f6a00",
    path: `${disc(0, 0, 9.5)}M-3.2-3.2V3.2H3.2V-3.2z`,
  },
  {
    letter: "cup",
    symbol: "🏆",
    names: /^(cups?|chalices?|カップ|聖杯|杯)$/i,
    colour: "#a3243b",
    path: "M-8-9H8Q8 1 1.5 2.5V7L6 8V10H-6V8L-1.5 7V2.5Q-8 1-8-9z",
  },
  {
    letter: "sword",
    symbol: "†",
    names: /^(swords?|ソード|剣|刀)$/i,
    colour: "#2f5f8f",
    path: "M0-10L2.6-6V3H7V5.6H1.5V10H-1.5V5.6H-7V3H-2.6V-6z",
  },
  {
    letter: "wand",
    symbol: "⚚",
    names: /^(wands?|batons?|staves|ワンド|棍棒|杖)$/i,
    colour: "#4a6b1f",
    path: `M-9.5 7L2-4.5L4.5-2L-7 9.5z${disc(5.2, -5.2, 4.6)}`,
  },
];

/** Every shape that a designer can choose. @type {Shape[]} */
export const ALL_SHAPES = [...SHAPES.slice(0, 5), ...NAMED_SHAPES, ...SHAPES.slice(5)];

/** @param {Record<string, string> | undefined} table @param {string} name */
const chosenIn = (table, name) => (table && Object.hasOwn(table, name) ? table[name] : undefined);

/**
 * The usual suits keep their shapes, and so do those whose names have one. A designer's others take those that are
 * left, the familiar four last. A symbol or a colour that was chosen comes before all that.
 * @param {{ name: string, symbol?: string | null }[]} suits @param {Looks} looks
 */
export function shapesFor(suits, { symbols, colours }) {
  const taken = new Set();
  const claim = (/** @type {Shape | undefined} */ shape) =>
    shape && !taken.has(shape) && taken.add(shape) ? shape : undefined;
  const usual = suits.map(({ name, symbol }) =>
    claim(SHAPES.find((shape) => shape.symbol === symbol || shape.letter === name)),
  );
  const spare = [...SHAPES.slice(4), ...SHAPES.slice(0, 4)].filter((shape) => !taken.has(shape));
  return suits.map(({ name }, place) => {
    const own =
      usual[place] ?? claim(NAMED_SHAPES.find(({ names }) => names.test(name))) ?? /** @type {Shape} */ (spare.shift());
    const symbol = chosenIn(symbols, name) ?? own.symbol;
    const { path } = ALL_SHAPES.find((shape) => shape.symbol === symbol.replace("\ufe0f", "")) ?? {};
    const shape = { letter: own.letter, symbol, path, colour: chosenIn(colours, name) ?? own.colour };
    return { shape, isUsual: usual[place] !== undefined };
  });
}

/** A suit's shape, `size` wide, centred on a point of a drawing. */
export function pip(/** @type {Shape} */ shape, x = 0, y = 0, size = 20, fill = shape.colour) {
  const props = { fill, transform: `translate(${x} ${y}) scale(${size / 20})` };
  if (shape.path) return h("path", { d: shape.path, ...props });
  return h("text", { y: 6.5, "font-size": 18, "text-anchor": "middle", ...props }, shape.symbol);
}

/** A symbol stays out of the text, or it would be part of a button's name. @param {Shape} shape */
export const pipIcon = (shape) =>
  shape.path
    ? h("svg.pip", { viewBox: "-10 -10 20 20", "aria-hidden": true }, pip(shape))
    : h("span.glyph", { "data-glyph": shape.symbol, "aria-hidden": true, style: { "--suit": shape.colour } });

/** @param {Shape} shape */
export function suitIcon(shape) {
  return h("svg.suit", { viewBox: "-14 -14 28 28", "aria-hidden": true }, pip(shape));
}
