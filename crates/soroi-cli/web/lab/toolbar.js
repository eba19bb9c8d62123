// Choosing a deck, and the ways to take it out of the lab.
import { button, icon, undoButtons, warning } from "../controls.js";
import { copyLinkButton, copyWarning } from "../copy-link.js";
import { h } from "../dom.js";
import { finishTyping, focusProblem, isAnswering } from "../fields.js";
import { game } from "../game/session.js";
import { rulesPicker } from "../presets.js";
import { isUnkept } from "../shelf.js";
import { t } from "../words/index.js";
import { COOKBOOK } from "./cookbook.js";
import { downloadOdds, downloadRules, fileInput, uploadNotes, uploadRules } from "./files.js";
import { lab } from "./session.js";

/**
 * The tap on a button is often what enters the last edit, so a button waits for the answer and is never off.
 * Tells whether the draft is sound, and goes to its fault if not.
 */
async function isReady() {
  await finishTyping();
  await lab.loading.finished();
  await lab.checking.finished();
  if (focusProblem(".lab")) return false;
  if (lab.checked && lab.checked.draft === lab.draft) return true;
  document.querySelector(".summary")?.scrollIntoView({ block: "nearest" });
  return false;
}

async function saveRules() {
  if (await isReady()) downloadRules();
}

async function saveOdds() {
  if (!(await isReady())) return;
  while (lab.isBusy) await Promise.all([lab.loading, lab.checking, lab.counting].map((work) => work.finished()));
  if (lab.figures?.draft === lab.draft) downloadOdds();
}

export async function playDeck() {
  if (!(await isReady())) return;
  // The lab spells rules out in its own way, and the game would take those for another table.
  const isBackToGame = JSON.stringify(lab.piece?.given) === JSON.stringify(game.rules);
  location.hash = game.linkTo(isBackToGame ? game.rules : lab.rules, lab.report);
}

/** What was typed is an edit too, and the last. @param {"undo" | "redo"} way */
async function step(way) {
  await finishTyping();
  lab.step(way);
}

export function toolbar() {
  const { piece } = lab;
  const off = piece === null;
  return h(
    "div.toolbar",
    null,
    rulesPicker(
      { id: piece?.preset ?? piece?.id, name: piece?.draft.name },
      (rules, id) => lab.open(rules, id, "pushState"),
      { recipes: COOKBOOK },
    ),
    undoButtons(step, { undo: lab.undos.length > 0 || isAnswering(), redo: lab.redos.length > 0 }),
    h(
      "div.row.files",
      null,
      h("label.button", null, icon("upload"), t.openRules, fileInput(".toml,.txt", uploadRules)),
      button([icon("download"), t.saveRules], saveRules, { off }),
      button([icon("download"), t.saveOdds], saveOdds, { off }),
      copyLinkButton(isReady),
    ),
    button([icon("play"), t.playDeck], playDeck, { class: "primary", off }),
    copyWarning(),
    uploadNotes().map((note) => h("p.note", { role: "status" }, note)),
    isUnkept(piece?.id) && warning(t.unkept.lab),
  );
}
