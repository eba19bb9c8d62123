// The dialog that takes a whole deck from a list, pasted or in a file.
import { icon } from "../controls.js";
import { h } from "../dom.js";
import { failureView, notesView } from "../failure.js";
import { field } from "../fields.js";
import { Latest } from "../latest.js";
import { redraw } from "../redraw.js";
import { t } from "../words/index.js";
import { closeDialog, dialogView } from "../dialog.js";
import { bareRules, draftOf } from "./draft.js";
import { base64Of, fileInput } from "./files.js";
import { lab } from "./session.js";

/** @type {{ text: string, source?: string, read?: { report: import("../types.js").RulesReport, notes: string[] } } | null} */
let form = null;
export const readingList = new Latest();

export function pasteDeck() {
  form = { text: "" };
  redraw();
}

/** @param {Blob} list @param {{ text: string, source?: string }} given */
function read(list, given) {
  const { draft } = lab;
  form = given;
  if (!draft || (!given.source && !given.text.trim())) return readingList.cancel();
  readingList.run(async (ask) => {
    const { cards, notes } = await ask("read-deck", { rules: bareRules(draft), base64: await base64Of(list) });
    form = { ...given, read: { report: await ask("rules", { rules: bareRules(draft, cards) }), notes } };
  });
}

function forget() {
  form = null;
  readingList.cancel();
}

async function save() {
  await readingList.finished();
  const report = form?.read?.report;
  if (!report) return document.querySelector("textarea")?.focus();
  const { suits, copies, jokers, counts, oddCards, rest } = draftOf(report);
  lab.edit((draft) => {
    Object.assign(draft, { suits, copies, jokers, counts, oddCards });
    draft.rest.card?.forEach((card, place) => (card.count = rest.card?.[place].count));
  });
  closeDialog();
  forget();
}

export function deckListView() {
  if (!form) return null;
  const oninput = (/** @type {any} */ { target }) => read(new Blob([target.value]), { text: target.value });
  const picker = fileInput(".txt,.csv,.tsv,.json", (file) => read(file, { text: "", source: file.name }));
  return dialogView(t.deckList, {
    fields: [
      h("p.note", null, t.deckListNote),
      field(
        t.listOfCards,
        h("textarea", {
          rows: 8,
          spellcheck: "false",
          value: form.text,
          placeholder: "As Ks Qs\n3x 7h\n9_ Joker",
          oninput,
        }),
      ),
      h(
        "div.row",
        null,
        h("label.button", null, icon("upload"), t.openList, picker),
        h("span.note", null, form.source),
      ),
    ],
    result:
      failureView(readingList, t.badList) ??
      h(
        "div.tally-of-list",
        { role: "status" },
        form.read && [h("b", null, t.listHas(form.read.report.deck_size)), notesView(form.read.notes)],
      ),
    saveLabel: t.useList,
    save,
    forget,
  });
}
