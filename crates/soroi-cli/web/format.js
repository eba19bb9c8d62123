// Numbers for people. English and Japanese group digits alike.

import { t } from "./words/index.js";

const digits = (/** @type {number} */ value, /** @type {number} */ count) =>
  value.toLocaleString("en", { minimumSignificantDigits: count, maximumSignificantDigits: count });

/** Three figures, and never 0% or 100% unless it is exactly so. */
export function percent(/** @type {number} */ chance) {
  if (chance <= 0 || chance >= 1 - 1e-12) return chance <= 0 ? "0%" : "100%";
  if (chance >= 0.9995) return ">99.9%";
  return `${chance < 1e-9 ? (chance * 100).toExponential(1) : digits(chance * 100, 3)}%`;
}

/** A count, which may be too large for a number. */
export const count = (/** @type {string | number} */ value) => BigInt(value).toLocaleString("en");

export const amount = (/** @type {number} */ value, places = 2) =>
  value.toLocaleString("en", { maximumFractionDigits: places });

/** A chance as people say it: "1 in 500", or "42 in 100" for one so common that no "1 in" would do. */
export function howOften(/** @type {number} */ chance) {
  if (chance >= 0.995) return chance >= 1 - 1e-12 ? t.always : t.nearlyAlways;
  if (chance >= 0.1) return t.inHundred(Math.round(chance * 100));
  return t.oneIn(chance <= 1e-12 ? (1 / chance).toExponential(2) : amount(1 / chance, 0));
}

export const signed = (/** @type {number} */ value) => (value > 0 ? `+${value}` : String(value).replace("-", "−"));

/** The length of line that folds `items` most evenly into lines of at most `most`. */
export const evenLines = (/** @type {number} */ items, /** @type {number} */ most) =>
  Math.ceil(items / Math.ceil(items / most));

/** @typedef {{ low?: number | null, high?: number | null }} Interval The 95% interval of a figure that was sampled. */

/** A figure, marked if it was sampled. @param {number} value @param {Interval} interval */
export const estimate = (value, { high }, write = percent) => (high == null ? "" : "≈") + write(value);

/** Nothing for an exact figure. @param {Interval} interval */
export const intervalText = ({ low, high }, write = percent) =>
  high == null ? "" : `${write(low ?? 0)} – ${write(high)}`;

/** A return under best play, to the places that pay tables are compared by. */
export const returnText = (/** @type {number} */ share, places = 4) => `${(share * 100).toFixed(places)}%`;

/** What a stake of one is worth. */
export const payText = (/** @type {number} */ pay) => `×${amount(pay, 4)}`;

/** Points, chips or mult. They may be far past what fits a line. @param {number} value */
export const pointsText = (value) => (Math.abs(value) < 1e12 ? amount(value) : value.toExponential(3).replace("+", ""));
