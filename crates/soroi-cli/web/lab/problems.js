// What is wrong with the draft, in the words that the lab's own fields use.
import { plainly } from "../failure.js";
import { catalogue } from "../presets.js";
import { lang, t } from "../words/index.js";
import { FLOOR } from "./draft.js";
import { lab } from "./session.js";

/** @import { Failure, HandEntry } from "../types.js" */

/** @param {HandEntry} entry @param {import("../cards/deck.js").Side} [side] of its ladder */
export function nameOf({ id, name, name_ja }, side = lab.draft?.side) {
  const { hands = [], low_hands = [], set_aside = [] } = lab.checked?.report ?? {};
  const known = [...(side === "low" ? low_hands : hands), ...set_aside, ...catalogue.builtin_hands].find(
    (kind) => kind.id === id,
  );
  return (lang === "ja" && name_ja) || name || known?.name || id;
}

/** Whether a hand on the bench has a name already. @param {string} name @param {string} [id] one to pass over */
export function isNameTaken(name, id) {
  const folded = (/** @type {string} */ text) => text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");
  const hands = lab.draft?.hands ?? [];
  return [...hands, { id: FLOOR }].some((hand) => hand.id !== id && folded(nameOf(hand)) === folded(name));
}

/** A name, numbered if it is taken. @param {string} stem */
export function unusedName(stem) {
  let name = stem;
  for (let number = 2; isNameTaken(name); number += 1) name = `${stem} ${number}`;
  return name;
}

/** An id made from a name, and unlike some others. @param {string} name @param {string} fallback @param {string[]} taken */
export function idFrom(name, fallback, taken) {
  const stem =
    name
      .normalize("NFKC")
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join("-")
      .slice(0, 40) ?? fallback;
  let id = stem;
  for (let number = 2; taken.some((other) => other.toLowerCase() === id); number += 1) id = `${stem}-${number}`;
  return id;
}

/** The page's names for the keys and ids that the engine's messages quote. @param {HandEntry[]} hands */
export const glossary = (hands = lab.draft?.hands ?? []) =>
  new Map([
    ["deal", t.dealt],
    ["draws", t.draws],
    ["max_discards", t.discards],
    ["score", t.scored],
    ["ranks", t.onlyRanks],
    ["steps", t.runSteps],
    ["parts", t.shapes.parts],
    ["also", t.entryLists.also],
    ["unless", t.entryLists.unless],
    ["rainbow", t.rainbow],
    ["suit_sets", t.colours],
    ...hands.map((entry) => /** @type {[string, string]} */ ([entry.id, nameOf(entry)])),
  ]);

/** The first fault whose key is one of these. @param {RegExp} keys @param {Failure | null} failure */
export function faultAt(keys, failure = lab.checking.failure, names = glossary()) {
  const fault = failure?.faults.find(({ key }) => keys.test(key));
  return fault && plainly(fault.message, names);
}
