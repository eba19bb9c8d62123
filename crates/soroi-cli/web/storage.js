// What the browser remembers. Records are kept for good: a change of meaning needs a new format.

const FORMAT = 1;

/**
 * A record as it was last saved. A field that is missing, or of another type, takes its default.
 * @template {Record<string, string | number | boolean>} T
 * @param {"localStorage" | "sessionStorage"} place
 * @param {string} name
 * @param {T} defaults
 */
export function remembered(place, name, defaults) {
  const values = { ...defaults };
  try {
    const saved = JSON.parse(window[place].getItem(name) ?? "{}");
    const isSound = (/** @type {[string, unknown]} */ [key, value]) => typeof value === typeof defaults[key];
    if (saved.format === FORMAT) Object.assign(values, Object.fromEntries(Object.entries(saved).filter(isSound)));
  } catch {
    // Storage that is barred or damaged leaves the defaults.
  }
  const save = (/** @type {Partial<T>} */ changes) => {
    Object.assign(values, changes);
    try {
      window[place].setItem(name, JSON.stringify({ format: FORMAT, ...values }));
    } catch {
      // The change still holds until the page is closed.
    }
  };
  return /** @type {[Readonly<T>, typeof save]} */ ([values, save]);
}

export const [settings, saveSettings] = remembered("localStorage", "soroi.settings", {
  lang: "",
  hints: Boolean(true),
  quick: Boolean(false),
});
