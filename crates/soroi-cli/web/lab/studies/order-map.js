// A map of the decks around this one, coloured by the order that their hands take by rarity.
import { Answer } from "../../answer.js";
import { select } from "../../controls.js";
import { h } from "../../dom.js";
import { answerView, causesOf } from "../../failure.js";
import { field, forgetEntries, stepper } from "../../fields.js";
import { redraw } from "../../redraw.js";
import { roving } from "../../roving.js";
import { t } from "../../words/index.js";
import { phrase } from "../../words/phrase.js";
import { DIALS } from "../dials.js";
import { FLOOR, unscored } from "../draft.js";
import { lab } from "../session.js";

/**
 * @import { Deck } from "../../cards/deck.js"
 * @import { HandEntry, RulesFile, SweepReport } from "../../types.js"
 * @import { Draft } from "../draft.js"
 * @typedef {{ dial: string, from: number, to: number }} Axis
 */

/** @type {Record<string, number[]>} */
const USUAL_SPANS = { ranks: [7, 13], suits: [3, 6], decks: [1, 3], jokers: [0, 3], deal: [5, 8], score: [3, 5] };
const LONGEST_AXIS = 12;
/** Hues this far apart do not come round again, and neighbours differ well. */
const GOLDEN_ANGLE = 137.5;

const family = new Answer("sweep");

/** An axis, moved as far as it takes to have the deck on it. @param {Axis} axis @param {Draft} draft @returns {Axis} */
function around({ dial, from, to }, draft) {
  const { now, limits } = DIALS[dial];
  const shift = Math.min(now(draft) - from, 0) + Math.max(now(draft) - to, 0);
  return { dial, from: Math.max(from + shift, limits[0]), to: to + shift };
}

/** @param {string} dial @returns {Axis} */
const usualAxis = (dial) => ({ dial, from: USUAL_SPANS[dial][0], to: USUAL_SPANS[dial][1] });

/** Down the map, and then across it. */
let axes = [usualAxis("suits"), usualAxis("ranks")];

/** The deck's rules, with a fair dealer and no points. As under the steppers, a hand that does not fit is set aside. @param {RulesFile} rules */
function yielding(rules) {
  const { deck, hand, low_hand, ...rest } = unscored(rules);
  const optional = (/** @type {HandEntry} */ entry) => (entry.id === FLOOR ? entry : { ...entry, optional: true });
  return { ...rest, deck: { ...deck, chips: undefined }, hand: hand.map(optional), low_hand: low_hand?.map(optional) };
}

/** Makes a draft the deck of a cell. Unlike their steppers, the deal and the score leave each other be. @param {Draft} draft @param {Record<string, number>} settings */
function resize(draft, { deal = draft.game.deal, score = draft.game.score, ...deck }) {
  Object.entries(deck).forEach(([dial, value]) => DIALS[dial].set(draft, value));
  Object.assign(draft.game, { deal, score });
}

/** @param {Axis} axis */
const valuesOf = ({ from, to }) => Array.from({ length: to - from + 1 }, (_, step) => from + step);

/** @param {Axis} axis @param {number} place @param {Draft} draft */
function axisFields(axis, place, draft) {
  const { dial, from, to } = axis;
  const put = (/** @type {Axis} */ next) => {
    axes = axes.with(place, next);
    redraw();
  };
  const choose = (/** @type {string} */ dial) => {
    forgetEntries();
    put(around(usualAxis(dial), draft));
  };
  const dials = Object.keys(DIALS).filter((other) => other !== axes[1 - place].dial);
  const { limits } = DIALS[dial];
  const setFrom = (/** @type {number} */ from) =>
    put({ dial, from, to: Math.min(Math.max(from, to), from + LONGEST_AXIS - 1) });
  const setTo = (/** @type {number} */ to) =>
    put({ dial, to, from: Math.max(Math.min(from, to), to - LONGEST_AXIS + 1) });
  return h(
    "div.axis-fields",
    { role: "group", "aria-label": t.axes[place] },
    field(
      t.axes[place],
      select(
        dial,
        dials.map((dial) => [dial, DIALS[dial].label()]),
        choose,
      ),
    ),
    stepper(`from-${place}`, t.from, from, limits, setFrom),
    stepper(`to-${place}`, t.to, to, limits, setTo),
  );
}

/** An order in words. The kinds that stand otherwise on the deck's own ladder are marked. @param {string[]} order @param {Deck} deck */
function orderView(order, deck) {
  const own = deck.kinds.map(({ id }) => id).filter((id) => order.includes(id));
  const kinds = order.map((id, place) => h(own[place] === id ? "span" : "mark", null, phrase(deck.kindName(id))));
  return h(
    "p",
    null,
    kinds.slice(0, -1).map((kind, place) => [place > 0 && " › ", kind]),
  );
}

/** @param {SweepReport} report @param {Deck} deck @param {Draft} draft */
function mapView({ rows }, deck, draft) {
  const [down, across] = axes.map(valuesOf);
  const orders = [...new Set(rows.flatMap(({ order }) => (order ? [order.join(" ")] : [])))];
  const look = (/** @type {number} */ place) => ({
    letter: place < 26 ? String.fromCharCode(65 + place) : String(place + 1),
    style: { "--order": `oklch(0.87 0.07 ${250 + place * GOLDEN_ANGLE})` },
  });
  const keys = roving("map", rows.length, across.length);
  const cell = (/** @type {number} */ place) => {
    const { settings, order, consistent } = rows[place];
    const name = axes.map(({ dial }) => `${DIALS[dial].label()} ${settings[dial]}`).join(", ");
    const { letter, style } = order
      ? look(orders.indexOf(order.join(" ")))
      : { letter: "–", style: { "--order": null } };
    const open = () => lab.edit((next) => resize(next, settings));
    const isNow = axes.every(({ dial }) => settings[dial] === DIALS[dial].now(draft));
    const props = {
      ...keys.cell(place),
      "data-repeats": null,
      style,
      "aria-current": isNow ? "true" : null,
      title: name,
    };
    return h(
      "td",
      null,
      h(
        "button",
        { ...props, "aria-disabled": !order || null, onclick: order && !isNow ? open : null },
        letter,
        consistent && h("i", null, "✓"),
        h("span.unseen", null, ` ${name}`),
      ),
    );
  };
  const refusals = [...new Set(rows.flatMap(({ error }) => (error ? causesOf(error).slice(0, 1) : [])))];
  return [
    h(
      "div.wide-table",
      { ...keys.grid, "aria-label": t.studies.orders },
      h(
        "table.order-map",
        null,
        h("caption", null, t.mapAxes(DIALS[axes[0].dial].label(), DIALS[axes[1].dial].label())),
        h(
          "thead",
          null,
          h(
            "tr",
            null,
            h("td"),
            across.map((value) => h("th", { scope: "col" }, value)),
          ),
        ),
        h(
          "tbody",
          null,
          down.map((value, row) =>
            h(
              "tr",
              null,
              h("th", { scope: "row" }, value),
              across.map((_, column) => cell(row * across.length + column)),
            ),
          ),
        ),
      ),
    ),
    h("p.note", null, t.mapNote),
    h(
      "ul.orders",
      null,
      orders.map((order, place) =>
        h(
          "li",
          { "data-order": order },
          h("b", { style: look(place).style }, look(place).letter),
          orderView(order.split(" "), deck),
        ),
      ),
      refusals.length > 0 &&
        h(
          "li",
          null,
          h("b", null, "–"),
          h(
            "p",
            null,
            refusals.slice(0, 2).map((cause) => h("span.cause", null, cause)),
          ),
        ),
    ),
  ];
}

/** @type {import("./view.js").Study} */
export const orderMap = {
  work: family.work,
  close: () => family.follow(null),
  view({ half, deck, draft }) {
    if (!family.isAsked) axes = axes.map((axis) => around(axis, draft));
    family.follow({
      ...half,
      rules: yielding(half.rules),
      vary: axes.map(({ dial, from, to }) => `${dial}=${from}..${to}`),
    });
    return [
      h("p.note", null, t.mapPurpose),
      axes.map((axis, place) => axisFields(axis, place, draft)),
      answerView(family, (report) => mapView(report, deck, draft)),
    ];
  },
};
