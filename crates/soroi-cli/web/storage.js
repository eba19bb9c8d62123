// What the browser remembers. Records are kept for good: a change of meaning needs a new format.

const FORMAT = 1;

/** @type {Map<string, string>} The records that the browser refused. They last as long as the page does. */
const refused = new Map();

/** Whether the browser refused the last writing of some record whose name begins so. @param {string} prefix */
export const isRefused = (prefix = "") => [...refused.keys()].some((name) => name.startsWith(prefix));

/** Rules as part of a record's name. A deck that is renamed keeps its records. @param {import("./types.js").Rules} rules */
export const rulesKey = (rules) =>
  typeof rules === "string" ? rules : JSON.stringify({ ...rules, name: undefined, name_ja: undefined });

/**
 * A record as it was last written. A field that is missing, or of another type, takes its default.
 * @template {object} T
 * @param {string} name @param {T} defaults @param {"localStorage" | "sessionStorage"} place
 * @returns {T}
 */
export function readRecord(name, defaults, place = "localStorage") {
  try {
    const saved = JSON.parse(refused.get(name) ?? window[place].getItem(name) ?? "{}");
    const sound = Object.entries(saved).filter(([key, value]) => typeof value === typeof Reflect.get(defaults, key));
    return { ...defaults, ...(saved.format === FORMAT && Object.fromEntries(sound)) };
  } catch {
    // Storage that is barred or damaged leaves the defaults.
    return { ...defaults };
  }
}

/** Tells whether the browser took the record. @param {string} name @param {object} values */
export function writeRecord(name, values) {
  const text = JSON.stringify({ format: FORMAT, ...values });
  try {
    localStorage.setItem(name, text);
    refused.delete(name);
  } catch {
    refused.set(name, text);
  }
  return !refused.has(name);
}

/** @param {string} name */
export function eraseRecord(name) {
  refused.delete(name);
  if (storedNames().includes(name)) localStorage.removeItem(name);
}

function storedNames() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** @param {string} prefix */
export const recordNames = (prefix) =>
  [...new Set([...storedNames(), ...refused.keys()])].filter((name) => name.startsWith(prefix));

const SETTINGS = "soroi.settings";

export const settings = readRecord(SETTINGS, { lang: "", hints: true, quick: false, sort: "", trainer: true });

export const saveSettings = (/** @type {Partial<typeof settings>} */ changes) =>
  writeRecord(SETTINGS, Object.assign(settings, changes));
