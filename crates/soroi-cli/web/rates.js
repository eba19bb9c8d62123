// Luck, and the rates or the pity that may stand in for it. They are kept as a request takes them:
// `flush=10%,full-house=5%`, and `{ "two-pair+": 10 }`.
import { h } from "./dom.js";
import { plainDigits, textInput } from "./fields.js";
import { estimate, percent, signed } from "./format.js";
import { redraw } from "./redraw.js";
import { t } from "./words/index.js";
import { phrase } from "./words/phrase.js";

/**
 * @import { Chance, DealerTable, RulesFile } from "./types.js"
 * @typedef {{ luck: number, rate?: string, pity?: DealerTable["pity"] }} Dealer
 */

const LUCK_RANGE = 5;

/** @type {Dealer} */
export const FAIR = { luck: 0, rate: undefined };

/** @param {Dealer} dealer */
export const isFair = ({ luck, rate, pity }) => luck === 0 && !rate && !pity;

/** Each kind's id, with its rate in percent. @param {string | undefined} rate */
export const ratesIn = (rate) =>
  new Map([...(rate ?? "").matchAll(/([^,=]+)=([^,%]+)%/g)].map(([, id, share]) => [id, share]));

/** @param {string[][]} rates */
const rateText = (rates) => rates.map(([id, share]) => `${id}=${share}%`).join(",") || undefined;

/** The dealer with one rate set, or unset by an empty share. @param {Dealer} dealer @param {string} id @param {string} share @returns {Dealer} */
export const withRate = ({ rate }, id, share) => ({
  luck: 0,
  rate: rateText([...ratesIn(rate).set(id, share)].filter(([, share]) => share)),
});

/** The dealer with the rates of some kinds only. @param {Dealer} dealer @param {{ id: string }[]} kinds @returns {Dealer} */
export const onlyFor = ({ luck, rate, pity }, kinds) => ({
  luck,
  pity,
  rate: rateText([...ratesIn(rate)].filter(([id]) => kinds.some((kind) => kind.id === id))),
});

/** @param {DealerTable} [table] of a rules file @returns {Dealer} */
export function dealerIn({ luck = 0, rates = {}, pity } = {}) {
  const inPercent = (/** @type {string | number} */ share) =>
    typeof share === "string" ? share.replace("%", "") : (share * 100).toFixed(15);
  return { luck, pity, rate: rateText(Object.entries(rates).map(([id, share]) => [id, inPercent(share)])) };
}

/** A fair dealer has no table. @param {Dealer} dealer @returns {DealerTable | undefined} */
export function dealerTable({ luck, rate, pity }) {
  if (pity) return { pity };
  if (rate) return { rates: Object.fromEntries([...ratesIn(rate)].map(([id, share]) => [id, `${share}%`])) };
  return luck === 0 ? undefined : { luck };
}

/** The label of a dealer who is not fair. @param {Dealer} dealer @param {import("./cards/deck.js").Deck} deck */
export function unfairness({ luck, rate, pity }, deck) {
  const [[aim, deals] = []] = Object.entries(pity ?? {});
  if (aim) return t.pityOn(aimName(aim, deck), deals ?? 0);
  return rate
    ? t.ratesOn([...ratesIn(rate)].map(([id, share]) => `${deck.kindName(id)} ${share}%`))
    : t.luckOn(signed(luck));
}

/** @param {string} aim such as `flush` or `two-pair+` @param {import("./cards/deck.js").Deck} deck */
export const aimName = (aim, deck) =>
  aim.endsWith("+") ? t.orBetter(deck.kindName(aim.slice(0, -1))) : deck.kindName(aim);

/** Pity goes by the deals before, so a question about one game alone is asked without it. @param {RulesFile} rules */
export const withoutPity = (rules) => (rules.dealer?.pity ? { ...rules, dealer: undefined } : rules);

/** @type {number | null} Where the luck slider is while it is held. */
let dragged = null;

/** @param {Dealer} dealer @param {(dealer: Dealer) => void} change */
export function luckSlider({ luck, rate, pity }, change) {
  const reach = Math.max(LUCK_RANGE, Math.ceil(Math.abs(luck)));
  const value = dragged ?? luck;
  const oninput = (/** @type {any} */ { target }) => {
    dragged = Number(target.value);
    redraw();
  };
  const onchange = (/** @type {any} */ { target }) => {
    dragged = null;
    change({ luck: Number(target.value), rate: undefined });
  };
  return h(
    "label.field",
    null,
    h("span", null, t.luck(value === 0 && !rate && !pity ? t.fairDeal : signed(value))),
    h("input", { type: "range", min: -reach, max: reach, step: 0.5, value, oninput, onchange }),
  );
}

/**
 * A field for each kind. In an empty one stands the share that the kind is left with, where that is known.
 * @param {(Partial<Chance> & { id: string, name: string })[]} kinds @param {Dealer} dealer
 * @param {(id: string, share: string) => ReturnType<import("./fields.js").Accept>} setRate
 */
export function ratesTable(kinds, { rate }, setRate) {
  const rates = ratesIn(rate);
  const row = (/** @type {typeof kinds[0]} */ { id, name, probability, fair_probability: fair, ...interval }) => {
    const accept = (/** @type {string} */ text) => {
      const share = plainDigits(text).replace(/\s*%$/, "");
      return /^(\d+\.?\d*|\.\d+)?$/.test(share) && Number(share) <= 100 ? setRate(id, share) : t.badPercent;
    };
    const placeholder = probability === undefined ? "–" : estimate(probability, interval);
    const props = { inputmode: "decimal", placeholder, "aria-label": t.rateOf(name) };
    const [input, note] = textInput(`rate-${id}`, rates.has(id) ? `${rates.get(id)}%` : "", accept, props);
    return [
      h(
        "tr",
        { key: id, "data-rate": id },
        h("th", { scope: "row" }, phrase(name)),
        h("td.figure.fair", null, fair === undefined ? "–" : percent(fair)),
        h("td.entry", null, input),
      ),
      note && h("tr.remark", { key: id }, h("td", { colspan: 3 }, note)),
    ];
  };
  const headings = [t.handKind, t.fair, t.rate].map((text, place) =>
    h("th", { scope: "col", class: place > 0 && "figure" }, text),
  );
  return [
    h("p.note", null, t.ratesNote),
    h("table.listing.rates", null, h("thead", null, h("tr", null, headings)), h("tbody", null, kinds.map(row))),
  ];
}
