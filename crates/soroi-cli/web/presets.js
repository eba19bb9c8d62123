import { select } from "./controls.js";
import { t } from "./words/index.js";

/**
 * A list of the presets. Rules that are no preset are its first entry.
 * @param {import("./reports.js").Rules} rules
 * @param {import("./reports.js").RulesReport | null | undefined} report
 * @param {(preset: string) => void} choose
 */
export function presetPicker(rules, report, choose) {
  // Rules that cannot be read bring no list, but there must be a way out.
  const presets = (report?.presets ?? [{ id: "standard", name: t.standardDeck }]).map(({ id, name }) => [id, name]);
  const current = presets.find(([id]) => id === rules)?.[0] ?? "";
  const own = current ? [] : [["", report?.name || t.ownDeck]];
  return select(current, [...own, ...presets], (id) => id && choose(id), { "aria-label": t.preset });
}
