import { printedRank } from "../cards/deck.js";
import { h } from "../dom.js";
import { catalogue } from "../presets.js";
import { redraw } from "../redraw.js";
import { t } from "../words/index.js";
import { phrase } from "../words/phrase.js";

/** @import { Hints } from "./hints.js" @import { Deck } from "../cards/deck.js" @import { Pattern } from "../types.js" */

/** Each has the letter that `soroi reach` prints, so that it reads without its colour. */
const USUAL = new Map([
  ["straight-flush", { letter: "R", colour: "#ffe873" }],
  ["flush", { letter: "F", colour: "#ff6e66" }],
  ["straight", { letter: "S", colour: "#ffa53d" }],
  ["bigger-group", { letter: "B", colour: "#5ed68b" }],
  ["second-group", { letter: "G", colour: "#66b0ff" }],
  ["pair", { letter: "P", colour: "#c699ff" }],
]);
/** No letters, which would be taken for ranks. */
const SPARE_SIGNS = "●▲■▼✚◐◎△□▽";
/** These stand for several hands, so a lit one is named for the hand that is near. */
const GROUPS = ["bigger-group", "second-group"];
const SPARE_COLOURS = ["#62e0dc", "#ff9fd0", "#c5e063", "#e3c9a8", "#a9b8ff", "#ffc46b"];

/** The usual lamps are for hands that a low game avoids. @param {string} id @param {Deck} deck */
export const suitsRules = (id, deck) => !(deck.isLow && USUAL.has(id));

/** The lanterns that hang unlit: the usual ones on a ladder like the usual one, or else those of its best kinds. @param {Deck} deck */
export function unlitLamps(deck) {
  const ids = deck.kinds.slice(0, -1).map(({ id }) => id);
  const isUsual = !deck.isLow && ["straight", "flush", "two-pair", "one-pair"].some((id) => ids.includes(id));
  const own = ids.filter((id) => suitsRules(id, deck) && (deck.isLow || !isBuiltIn(id)));
  return isUsual ? [...USUAL.keys()] : own.slice(0, USUAL.size);
}

const isBuiltIn = (/** @type {string} */ id) => catalogue.builtin_hands.some((kind) => kind.id === id);

/** The rank that a low is named for, such as the 8 of an eight low. @param {Pattern} pattern @param {Deck} deck */
function topRankOf({ groups, ranks, rainbow }, deck) {
  if (!deck.isLow || rainbow || !groups?.every((size) => size === 1)) return undefined;
  const top = ranks === undefined ? deck.descending[0] : printedRank(String(ranks).split("-").at(-1) ?? "", deck.ranks);
  return deck.descending.includes(top) && [...top].length <= 2 ? top : undefined;
}

/** How a lamp looks. One for any other kind gets a spare sign and colour by that kind's place on the ladder. */
export function lampLook(/** @type {string} */ id, /** @type {Deck} */ deck) {
  const usual = USUAL.get(id);
  if (usual) return { ...usual, name: t.lamps[/** @type {keyof typeof t.lamps} */ (id)] };
  const place = deck.kinds.findIndex((kind) => kind.id === id);
  return {
    letter: topRankOf(deck.kinds[place]?.pattern ?? {}, deck) ?? SPARE_SIGNS[place % SPARE_SIGNS.length],
    colour: SPARE_COLOURS[place % SPARE_COLOURS.length],
    name: deck.kindName(id),
  };
}

/** @param {string} id @param {Deck} deck */
export function lampBadge(id, deck) {
  const { letter, colour } = lampLook(id, deck);
  return h("span.badge", { style: { "--lamp": colour }, "aria-hidden": true }, letter);
}

/** Listeners that single out a lamp's cards while the pointer or the focus is on an element. */
export function pointing(/** @type {Hints} */ hints, /** @type {string | null} */ id) {
  const point = (/** @type {string | null} */ lamp) => () => {
    hints.pointed = lamp;
    redraw();
  };
  return { onpointerenter: point(id), onpointerleave: point(null), onfocus: point(id), onblur: point(null) };
}

/** The row of lanterns. @param {Hints} hints */
export function lampsView(hints) {
  const { deck } = hints;
  const unlit = unlitLamps(deck);
  const ids = new Set([...unlit, ...hints.lamps.map(({ id }) => id)]);
  // Unlit lamps give up their places, so that the row stays one row.
  for (const id of unlit) {
    if (ids.size > USUAL.size && !hints.lamps.some((lamp) => lamp.id === id)) ids.delete(id);
  }
  const lantern = (/** @type {string} */ id) => {
    const { letter, colour, name } = lampLook(id, deck);
    const lit = hints.lamps.find((lamp) => lamp.id === id);
    const onclick = () => {
      hints.pinned = hints.pinned === id ? null : id;
      hints.pointed = null;
      redraw();
    };
    return h(
      "button.lamp",
      {
        key: id,
        type: "button",
        class: [lit && "lit", hints.chosen && hints.chosen !== lit && "faded"],
        style: { "--lamp": colour },
        disabled: !lit,
        "data-lamp": id,
        "aria-pressed": hints.pinned === id,
        onclick,
        ...pointing(hints, id),
      },
      h("span.lantern", { "aria-hidden": true }, letter),
      h("span.name", null, phrase(lit && GROUPS.includes(id) ? deck.kindName(lit.reaches[0]) : name)),
      h("span.outs", null, lit && t.outs(lit.outs_left)),
    );
  };
  return h("div.lamps", { role: "group", "aria-label": t.reachLamps }, [...ids].map(lantern));
}

/** Each out, with the first of some lamps that it serves. @param {{ id: string, outs: string[] }[]} lamps */
export const marksOf = (lamps) => new Map(lamps.toReversed().flatMap(({ id, outs }) => outs.map((out) => [out, id])));
