// The dialog in which a bonus is invented or changed, with a sentence that follows each change.
import { segments, select, toggle } from "../controls.js";
import { closeDialog, dialogView } from "../dialog.js";
import { h } from "../dom.js";
import { causesOf, failureView } from "../failure.js";
import { field, figureField, finishTyping, focusProblem, forgetEntries, stepper, textField } from "../fields.js";
import { Latest } from "../latest.js";
import { redraw } from "../redraw.js";
import { t } from "../words/index.js";
import { FLOOR, fileOf } from "./draft.js";
import { glossary, idFrom, nameOf } from "./problems.js";
import { putBonus } from "./scoring.js";
import { lab } from "./session.js";

/** @import { BonusEntry } from "../types.js" @import { Draft } from "./draft.js" */

const MOST_AGAIN = 1000;
const NO_CARDS = {
  first: undefined,
  ranks: undefined,
  suits: undefined,
  card: undefined,
  mark: undefined,
  again: undefined,
};

/** @type {{ entry: BonusEntry, name: string, isNew: boolean } | null} */
let form = null;
let meaning = "";
export const readingBonus = new Latest();

/** @param {BonusEntry | null} entry none for a new bonus @param {string} name */
export function editBonus(entry, name) {
  form = { entry: entry ?? { id: "", mult: 4 }, name, isNew: !entry };
  meaning = "";
  change({});
}

/** @param {Draft} draft @param {NonNullable<typeof form>} form @returns {BonusEntry} */
function entryOf(draft, { entry, name, isNew }) {
  const taken = draft.rest.bonus?.map(({ id }) => id) ?? [];
  return isNew ? { ...entry, id: idFrom(name, "bonus", taken), name: name || t.unnamedBonus } : entry;
}

/** @param {Partial<BonusEntry>} changes */
function change(changes) {
  if (!form || !lab.draft) return;
  form = { ...form, name: "name" in changes ? (changes.name ?? "") : form.name, entry: { ...form.entry, ...changes } };
  const draft = structuredClone(lab.draft);
  const entry = entryOf(draft, form);
  putBonus(draft, entry);
  readingBonus.run(async (ask) => {
    const { bonuses } = await ask("rules", { rules: fileOf(draft), order: "listed" });
    meaning = bonuses.find(({ id }) => id === entry.id)?.meaning ?? "";
  });
}

function forget() {
  form = null;
  readingBonus.cancel();
  forgetEntries();
  redraw();
}

async function save() {
  await finishTyping();
  await readingBonus.finished();
  const saved = form;
  if (!saved || focusProblem("dialog") || readingBonus.failure?.kind === "rules") return;
  lab.edit((draft) => putBonus(draft, entryOf(draft, saved)));
  closeDialog();
  forget();
}

/** @param {Draft} draft @param {BonusEntry} entry @param {string} name */
function fieldsOf({ ranks, suits, hands, game }, entry, name) {
  const { each = "once", contains = "", at_most: atMost = game.score, again = 0 } = entry;
  const text = (
    /** @type {"ranks" | "suits" | "mark"} */ key,
    /** @type {string} */ label,
    /** @type {string} */ placeholder,
  ) =>
    textField(`bonus-${key}`, label, entry[key] ?? "", (text) => change({ [key]: text || undefined }), { placeholder });
  const figure = (/** @type {"chips" | "mult" | "times"} */ key) =>
    figureField(`bonus-${key}`, t.bonusGives[key], entry[key], (value) => change({ [key]: value }));
  const setEach = (/** @type {string} */ each) =>
    change(each === "once" ? { each: undefined, ...NO_CARDS } : { each, first: undefined });
  const kinds = hands.filter(({ id }) => id !== FLOOR).map((hand) => [hand.id, nameOf(hand)]);
  return [
    textField("bonus-name", t.name, name, (name) => change({ name: name || undefined, name_ja: undefined }), {
      maxlength: 100,
      placeholder: t.unnamedBonus,
    }),
    segments(t.bonusActs, each, Object.entries(t.bonusTimes), setEach),
    h(
      "div.fields",
      null,
      figure("chips"),
      figure("mult"),
      figure("times"),
      each !== "once" && [
        text("ranks", t.onlyRanks, t.ranksHint(ranks)),
        text("suits", t.onlySuits, t.suitsHint(suits.slice(-2).join(" "))),
        text("mark", t.onlyMark, t.markHint),
        stepper("bonus-again", t.actsMore, again, [0, MOST_AGAIN], (again) => change({ again: again || undefined })),
      ],
      field(
        t.onlyContaining,
        select(contains, [["", t.anyPlay], ...kinds], (id) => change({ contains: id || undefined })),
      ),
      stepper("bonus-at-most", t.mostPlayed, Math.min(atMost, game.score), [1, game.score], (most) =>
        change({ at_most: most < game.score ? most : undefined }),
      ),
    ),
    h(
      "div.row.flags",
      null,
      each === "scored" && toggle(t.onlyFirst, entry.first ?? false, (on) => change({ first: on || undefined })),
      toggle(t.isPrize, entry.active === false, (on) => change({ active: on ? false : undefined })),
    ),
  ];
}

export function bonusEditorView() {
  if (!form || !lab.draft) return null;
  const { entry, name, isNew } = form;
  return dialogView(isNew ? t.newBonus : t.editKind(name), {
    fields: fieldsOf(lab.draft, entry, name),
    result:
      failureView(readingBonus, t.badBonus, { causes: (failure) => causesOf(failure, glossary()) }) ??
      h("div.preview.of-bonus", { role: "status" }, h("p", null, meaning)),
    save,
    forget,
  });
}
