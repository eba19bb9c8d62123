import { saveSettings, settings } from "../storage.js";
import { en } from "./en.js";
import { ja } from "./ja.js";

const wanted = [settings.lang, ...navigator.languages].map((tag) => tag.split("-")[0]);

/** The language chosen on the page, or else the first of the browser's that the page speaks. */
export let lang = wanted.find((tag) => tag === "ja" || tag === "en") ?? "en";

/** Everything that the page says, in that language. */
export let t = lang === "ja" ? ja : en;

export function switchLanguage() {
  lang = lang === "ja" ? "en" : "ja";
  t = lang === "ja" ? ja : en;
  saveSettings({ lang });
}
