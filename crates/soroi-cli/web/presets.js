// The list of rules to choose from: the presets, and the designer's own decks.
import { h } from "./dom.js";
import { shelvedDecks } from "./shelf.js";
import { lang, t } from "./words/index.js";

/** @import { Rules, RulesReport } from "./types.js" */

/** @type {Pick<RulesReport, "presets" | "priced_presets" | "points_presets" | "builtin_hands">} What the engine last said that it offers. */
export let catalogue = { presets: [], priced_presets: [], points_presets: [], builtin_hands: [] };

/** Asks about some rules, and notes the catalogue that comes with the answer. @param {import("./latest.js").Ask} ask @param {object} request */
export async function askRules(ask, request) {
  try {
    return (catalogue = await ask("rules", request));
  } catch (error) {
    // Faulty rules bring no catalogue, but there must be a way out of them.
    catalogue = await ask("rules", {}).catch(() => catalogue);
    throw error;
  }
}

/**
 * @param {{ id: string | undefined, name?: string }} current a preset's id or a deck's, and a name if it is neither
 * @param {(rules: Rules, deckId?: string) => void} choose
 * @param {{ suits?: (preset: string) => boolean, recipes?: { name: string, name_ja: string }[] }} offer which presets, and any rules files to start from
 */
export function rulesPicker(current, choose, { suits = () => true, recipes = [] } = {}) {
  const decks = shelvedDecks();
  const presets = catalogue.presets.filter(({ id }) => id === current.id || suits(id));
  const value = [...decks, ...presets].find(({ id }) => id === current.id)?.id ?? "";
  const option = (/** @type {string} */ id, /** @type {string} */ label) => h("option", { key: id, value: id }, label);
  const onchange = (/** @type {any} */ { target }) => {
    const deck = decks.find(({ id }) => id === target.value);
    const recipe = recipes.find(({ name }) => name === target.value);
    if (target.value) choose(deck?.rules ?? recipe ?? target.value, deck?.id);
  };
  return h(
    "select",
    { value, onchange, "aria-label": t.preset },
    !value && option("", current.name || t.ownDeck),
    decks.length > 0 &&
      h(
        "optgroup",
        { key: "own", label: t.ownDecks },
        decks.map(({ id, label }) => option(id, label)),
      ),
    h(
      "optgroup",
      { label: t.presets },
      presets.map(({ id, name }) => option(id, name)),
    ),
    recipes.length > 0 &&
      h(
        "optgroup",
        { key: "recipes", label: t.cookbook },
        recipes.map(({ name, name_ja }) => option(name, lang === "ja" ? name_ja : name)),
      ),
  );
}
