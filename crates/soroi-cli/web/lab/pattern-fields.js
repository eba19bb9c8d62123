// The fields of the hand editor that set a pattern, and the patterns within it.
import { button, choices, icon, iconButton, select, toggle } from "../controls.js";
import { h } from "../dom.js";
import { field, forgetEntries, problemOf, stepper, textField } from "../fields.js";
import { catalogue } from "../presets.js";
import { t } from "../words/index.js";
import { MOST } from "./dials.js";
import { FLOOR } from "./draft.js";
import { nameOf } from "./problems.js";
import { lab } from "./session.js";

/**
 * @import { Child } from "../dom.js"
 * @import { Pattern } from "../types.js"
 * @typedef {"groups" | "run" | "cards" | "parts" | "all_of" | "wilds"} Shape
 * @typedef {"parts" | "also" | "unless"} List
 * @typedef {object} Editor
 * @property {string} path what comes before this pattern's keys: nothing for the hand's own, or else as `parts[0].`
 * @property {(changes: Pattern) => void} reshape
 * @property {(key: string) => string | undefined} faultIn
 */

/** @type {Record<Shape, Pattern>} */
export const STARTS = {
  groups: { groups: [2, 2] },
  run: { run: 3 },
  cards: { cards: 4, suited: true },
  parts: { parts: [{ groups: [2] }, { run: 3 }] },
  all_of: { all_of: ["straight", "flush"] },
  wilds: { wilds: 1 },
};
export const SHAPES = /** @type {Shape[]} */ (Object.keys(STARTS));

/** @type {Record<string, Pattern>} The shapes of a pattern within another. */
const INNER_STARTS = { groups: { groups: [2] }, run: { run: 3 }, cards: { cards: 1 } };

/** @type {Pattern} A pattern has one rule for its suits at most. */
const NO_SUIT_RULE = { suited: undefined, suits: undefined, suit_sets: undefined, rainbow: undefined };

/** The place of the group whose ranks were typed last. */
let lastTyped = 0;

/** @param {Pattern} pattern */
export const shapeOf = (pattern) => SHAPES.find((shape) => pattern[shape]);

/** @param {Pattern} pattern @param {Editor} editor */
function groupFields({ groups = [], ranks }, { path, reshape, faultIn }) {
  const rows = groups.map((size, place) => ({ size, ranks: (Array.isArray(ranks) ? ranks[place] : ranks) ?? "" }));
  const put = (/** @type {typeof rows} */ next) => {
    const every = lab.draft?.ranks.join(" ") ?? "";
    const isAlike = next.every((row) => row.ranks === next[0].ranks);
    reshape({
      groups: next.map(({ size }) => size),
      ranks: isAlike ? next[0].ranks || undefined : next.map((row) => row.ranks || every),
    });
  };
  // The groups' ranks are one key to the engine, so its fault goes by the field that was typed in last.
  const blamed = rows[lastTyped]?.ranks ? rows[lastTyped] : (rows.findLast((row) => row.ranks) ?? rows.at(-1));
  const row = (/** @type {typeof rows[0]} */ group, /** @type {number} */ place) => {
    const change = (/** @type {Partial<typeof group>} */ changes) => put(rows.with(place, { ...group, ...changes }));
    const setRanks = (/** @type {string} */ ranks) => {
      lastTyped = place;
      change({ ranks });
    };
    return h(
      "div.group",
      null,
      stepper(
        `${path}group-${place}`,
        t.groupSize(place + 1),
        group.size,
        [1, MOST.scored],
        (size) => change({ size }),
        {
          problem: place === rows.length - 1 && faultIn("groups"),
        },
      ),
      textField(`${path}group-ranks-${place}`, t.onlyRanks, group.ranks, setRanks, {
        placeholder: t.ranksHint(lab.draft?.ranks ?? []),
        problem: group === blamed && faultIn("ranks"),
      }),
      iconButton("close", t.removeGroup(place + 1), () => put(rows.toSpliced(place, 1)), { off: rows.length === 1 }),
    );
  };
  const add = () => put([...rows, { size: 1, ranks: "" }]);
  return [rows.map(row), h("div", null, button([icon("plus"), t.addGroup], add, { off: rows.length >= MOST.scored }))];
}

/** Red and black where the deck has them, or else its suits in two halves. @param {string[]} suits */
function usualColours(suits) {
  if ([..."cdhs"].every((suit) => suits.includes(suit))) return ["d h", "c s"];
  const half = Math.ceil(suits.length / 2);
  return [suits.slice(0, half).join(" "), suits.slice(half).join(" ")].filter(Boolean);
}

/** @param {Pattern} pattern @param {Editor} editor */
function stepsField({ steps = [1] }, { path, reshape, faultIn }) {
  const options = Object.entries({ [steps.join()]: steps.join(", "), ...t.stepChoices });
  const { props, note } = problemOf(`${path}steps`, faultIn("steps"));
  const choose = (/** @type {string} */ text) =>
    reshape({ steps: text === "1" ? undefined : text.split(",").map(Number) });
  return field(t.runSteps, select(steps.join(), options, choose, props), note);
}

/** The patterns of `parts`, `also` or `unless`. @param {List} list @param {Pattern} pattern @param {Editor} editor @returns {Child} */
function entriesView(list, pattern, editor) {
  const entries = pattern[list] ?? [];
  const put = (/** @type {typeof entries} */ next) => editor.reshape({ [list]: next.length > 0 ? next : undefined });
  const shapes = Object.keys(INNER_STARTS).map((shape) => [shape, t.shapes[/** @type {Shape} */ (shape)]]);
  const options = [...shapes, ...catalogue.builtin_hands.map(({ id, name }) => [id, name])];
  const entryView = (/** @type {typeof entries[0]} */ entry, /** @type {number} */ place) => {
    const title =
      list === "parts" ? t.part(place + 1) : t.entryLists[list] + (entries.length > 1 ? ` (${place + 1})` : "");
    const path = `${list}[${place}].`;
    const remove = () => {
      forgetEntries();
      put(entries.toSpliced(place, 1));
    };
    const restart = (/** @type {string} */ chosen) => put(entries.with(place, INNER_STARTS[chosen] ?? chosen));
    return h(
      "div.inner",
      { key: list, role: "group", "aria-label": title },
      h(
        "div.inner-head",
        null,
        h("b", null, title),
        select(typeof entry === "string" ? entry : (shapeOf(entry) ?? ""), options, restart, { "aria-label": title }),
        iconButton("close", t.removeKind(title), remove, { off: list === "parts" && entries.length === 1 }),
      ),
      typeof entry !== "string" &&
        patternFields(entry, {
          path,
          reshape: (changes) => put(entries.with(place, { ...entry, ...changes })),
          faultIn: (key) => editor.faultIn(path + key),
        }),
    );
  };
  return entries.map(entryView);
}

/** @param {List} list @param {Pattern} pattern @param {Editor} editor */
function addButton(list, pattern, { reshape }) {
  const entry = { parts: INNER_STARTS.cards, also: "one-pair", unless: "flush" }[list];
  return button([icon("plus"), t.addEntry[list]], () => reshape({ [list]: [...(pattern[list] ?? []), entry] }));
}

/** @param {Pattern} pattern @param {Editor} editor */
function flagsView(pattern, { reshape }) {
  const isSuited = Boolean(pattern.suited || pattern.suits);
  const suitRule = (/** @type {string} */ label, /** @type {unknown} */ value, /** @type {Pattern} */ rule) =>
    toggle(label, Boolean(value), (on) => reshape({ ...NO_SUIT_RULE, ...(on && rule) }));
  const flag = (/** @type {string} */ label, /** @type {"top" | "natural"} */ key) =>
    toggle(label, pattern[key] ?? false, (on) => reshape({ [key]: on || undefined }));
  return h(
    "div.row.flags",
    null,
    suitRule(t.suited, isSuited && !pattern.suit_sets, { suited: true }),
    suitRule(t.oneColour, pattern.suit_sets, { suit_sets: usualColours(lab.draft?.suits ?? []) }),
    suitRule(t.rainbow, pattern.rainbow, { rainbow: true }),
    flag(t.natural, "natural"),
    pattern.run && flag(t.topRun, "top"),
  );
}

/** @param {Pattern} pattern @param {Editor} editor */
export function patternFields(pattern, editor) {
  const { path, reshape, faultIn } = editor;
  const { ranks = [], suits = [] } = lab.draft ?? {};
  const shape = shapeOf(pattern);
  const number = (/** @type {string} */ label, /** @type {"run" | "width" | "cards" | "wilds"} */ key, least = 1) =>
    stepper(
      `kind-${path}${key}`,
      label,
      pattern[key] ?? least,
      [least, MOST.scored],
      (value) => reshape({ [key]: value || undefined }),
      { problem: faultIn(key) },
    );
  const text = (/** @type {string} */ label, /** @type {"ranks" | "suits"} */ key, /** @type {string} */ placeholder) =>
    textField(
      `kind-${path}${key}`,
      label,
      [pattern[key] ?? []].flat().join(" "),
      (value) => reshape({ [key]: value || undefined }),
      { placeholder, problem: faultIn(key) },
    );
  const setColours = (/** @type {string} */ text) => {
    const sets = text
      .split(/[/／]/)
      .map((set) => set.trim())
      .filter(Boolean);
    reshape({ suit_sets: sets.length > 0 ? sets : undefined });
  };
  return [
    shape === "groups" && groupFields(pattern, editor),
    shape === "parts" && [entriesView("parts", pattern, editor), h("div", null, addButton("parts", pattern, editor))],
    h(
      "div.fields",
      null,
      shape === "run" && [number(t.runLength, "run"), number(t.runWidth, "width"), stepsField(pattern, editor)],
      shape === "cards" && number(t.cardCount, "cards"),
      shape !== "groups" && shape !== "wilds" && text(t.onlyRanks, "ranks", t.ranksHint(ranks)),
      (pattern.suited || pattern.suits) && text(t.onlySuits, "suits", t.suitsHint(suits.slice(-2).join(" "))),
      pattern.suit_sets &&
        textField(`kind-${path}colours`, t.colours, pattern.suit_sets.join(" / "), setColours, {
          problem: faultIn("suit_sets"),
        }),
      (!path || pattern.wilds !== undefined) && number(t.leastWilds, "wilds", shape === "wilds" ? 1 : 0),
    ),
    shape !== "wilds" && flagsView(pattern, editor),
    !path &&
      shape !== "wilds" && [
        entriesView("also", pattern, editor),
        entriesView("unless", pattern, editor),
        h("div.row", null, addButton("also", pattern, editor), addButton("unless", pattern, editor)),
      ],
  ];
}

/** @param {Pattern} pattern @param {string | undefined} own the hand's id @param {Editor} editor */
export function allOfFields({ all_of: chosen = [] }, own, { reshape, faultIn }) {
  const hands = lab.draft?.hands.filter(({ id }) => id !== own && id !== FLOOR) ?? [];
  const choose = (/** @type {string[]} */ ids) =>
    reshape({ all_of: ids.filter((id) => hands.some((hand) => hand.id === id)) });
  return [
    choices(
      t.allOfThese,
      hands.map((hand) => [hand.id, nameOf(hand)]),
      chosen,
      choose,
    ),
    problemOf("all-of", faultIn("all_of")).note,
  ];
}
