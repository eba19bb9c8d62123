// The ladder of hand kinds, each with an example, its odds and its pay.
import { miniHand } from "../cards/mini.js";
import { button, icon, iconButton, segments, select, sideChoice, toggle, warning } from "../controls.js";
import { h } from "../dom.js";
import { plainly } from "../failure.js";
import { figureInput } from "../fields.js";
import { count, howOften, percent } from "../format.js";
import { catalogue } from "../presets.js";
import { redraw } from "../redraw.js";
import { t } from "../words/index.js";
import { phrase } from "../words/phrase.js";
import { FLOOR, addHand, ladderKey, listInOrder, putHand, removeHand } from "./draft.js";
import { editKind } from "./kind-editor.js";
import { hasPoints } from "./scoring.js";
import { faultAt, glossary, nameOf, unusedName } from "./problems.js";
import { lab } from "./session.js";

/** @import { HandEntry } from "../types.js" @import { Draft } from "./draft.js" */

/** Whether each hand has its sentence under it. */
let isExplained = false;

/** @param {boolean} on */
function explain(on) {
  isExplained = on;
  redraw();
}

/** What a hand is worth. The low half of a split pot has nothing. @returns {("pay" | "chips" | "mult")[]} */
function worthKeys() {
  if (lab.draft?.side !== "high") return [];
  return !hasPoints(lab.draft) ? ["pay"] : lab.hasPays ? ["chips", "mult", "pay"] : ["chips", "mult"];
}

/** The dealer goes by the high hand. */
const isTilted = () => lab.draft?.side === "high" && Boolean(lab.draft.rest.dealer);

/** A sample counts only what deals score as. */
const isByContains = () => lab.inquiry.by === "contains" && lab.figures?.isExact !== false;

function countByView() {
  const by = lab.inquiry.by ?? "scores";
  const choose = (/** @type {"scores" | "contains"} */ by) => lab.inquire({ by: by === "scores" ? undefined : by });
  return h(
    "div.row.count-by",
    null,
    segments(
      t.countBy,
      by,
      [
        ["scores", t.countsBy.scores],
        ["contains", t.countsBy.contains],
      ],
      choose,
    ),
    h("p.note", null, by === "contains" && !isByContains() ? t.containsNeedsCount : t.countByNotes[by]),
  );
}

/** A known hand, under another name if one of the designer's has its own. @param {string} id */
function addKnown(id) {
  const usual = catalogue.builtin_hands.find((kind) => kind.id === id)?.name;
  const name = usual && unusedName(usual);
  if (name) lab.edit((draft) => addHand(draft, name === usual ? { id } : { id, name, name_ja: name }));
}

/** Moving a kind by hand ends ranking by rarity. @param {number} place @param {number} step */
function move(place, step) {
  const ids = lab.ladder.map(({ id }) => id);
  ids.splice(place + step, 0, ...ids.splice(place, 1));
  lab.edit((draft) => listInOrder(draft, ids));
}

/** @param {boolean} byRarity */
function setOrder(byRarity) {
  const ids = lab.ladder.map(({ id }) => id);
  lab.edit((draft) => (byRarity ? (draft.game.order = "rarity") : listInOrder(draft, ids)));
}

/** @param {import("./figures.js").Counted} chance */
function figureCells({ count: deals, probability, fair_probability: fair = probability, low, high }) {
  const second =
    high === undefined ? probability > 0 && howOften(probability) : `${percent(low ?? 0)} – ${percent(high)}`;
  return [
    h(
      "td.figure.deals",
      { "data-label": high === undefined ? t.deals : t.inSample },
      count(deals).replaceAll(",", ",\u200b"),
    ),
    h(
      "td.figure.chance",
      null,
      h("b", null, high !== undefined && "≈", percent(probability)),
      h("small", null, second),
      high === undefined && isTilted() && h("small.fair", null, `${t.fair} ${percent(fair)}`),
    ),
  ];
}

/** @param {HandEntry} entry @param {number} place @param {number} length of the ladder above the floor */
function rowView(entry, place, length) {
  const { id } = entry;
  const { checked } = lab;
  const figures = lab.failed ? null : lab.figures;
  const [name, isFloor] = [nameOf(entry), id === FLOOR];
  const kind = lab.checking.failure ? undefined : checked?.deck.kinds.find((known) => known.id === id);
  const chance = figures && lab.chances.find((row) => row.id === id);
  const misfit = checked?.report.set_aside.find((aside) => aside.id === id)?.reason;
  const fault = lab.draft && faultAt(new RegExp(`^${ladderKey(lab.draft)}\\[${lab.draft.hands.indexOf(entry)}]`));
  const isFlagged = !isByContains() && figures?.out_of_order.some(({ upper }) => upper === id);
  const isIdle = misfit !== undefined || (figures && kind && !chance && !lab.isBusy);

  const remove = () => lab.edit((draft) => removeHand(draft, id));
  const worths = worthKeys().map((key) => {
    const set = (/** @type {number | undefined} */ value) =>
      lab.edit((draft) => putHand(draft, { ...entry, [key]: value }));
    const props = {
      "aria-label": t.worthOf[key](name),
      ...{ pay: { isPay: true }, chips: { placeholder: "0" }, mult: { placeholder: "1" } }[key],
    };
    const [input, note] = figureInput(`${key}-${id}`, entry[key], set, props);
    return { cell: h("td.pay", { key, class: key, "data-label": t[key] }, input), note };
  });
  const remark =
    worths.find(({ note }) => note)?.note ||
    (fault ? h("small.problem", null, fault) : misfit && h("small.reason", null, plainly(misfit, glossary()))) ||
    (isExplained && kind && h("small.meaning", null, kind.meaning)) ||
    (lab.justPlaced === id && h("small.placed", { role: "status" }, t.placedByRarity));
  const row = h(
    "tr",
    { key: id, class: [lab.justPlaced === id && "new", isIdle && "idle", isFlagged && "flagged"], "data-kind": id },
    h(
      "td.order",
      null,
      !isFloor && [
        iconButton("up", t.moveUp(name), () => move(place, -1), { off: place === 0 }),
        iconButton("down", t.moveDown(name), () => move(place, 1), { off: place === length - 1 }),
      ],
    ),
    h(
      "th",
      { scope: "row" },
      h("span.name", null, phrase(name)),
      isFlagged && h("small", null, icon("warning"), t.tooCommon),
    ),
    h("td.example", null, checked && kind?.example && miniHand(kind.example.map((card) => checked.deck.card(card)))),
    chance && !misfit ? figureCells(chance) : h("td.never", { colspan: 2 }, isIdle && (misfit ? t.misfit : t.never)),
    worths.map(({ cell }) => cell),
    h(
      "td.tools",
      null,
      !isFloor && [
        iconButton("edit", t.editKind(name), () => editKind(entry, name, kind?.pattern)),
        iconButton("close", t.removeKind(name), remove),
      ],
    ),
  );
  return [
    row,
    remark && h("tr.remark", { key: id, "data-remark": id }, h("td"), h("td", { colspan: 5 + worths.length }, remark)),
  ];
}

/** @param {Draft} draft */
function orderWarning(draft) {
  const { figures, checked } = lab;
  if (!checked || !figures?.out_of_order.length || lab.failed || isByContains()) return null;
  const isRanked = draft.game.order !== "listed" || figures.paradox || lab.isRankedBySample;
  const sentence = figures.paradox ? t.paradox : t.outOfOrder;
  const sentences = figures.out_of_order
    .slice(0, 3)
    .map(({ upper, lower }) => h("p", null, sentence(checked.deck.kindName(upper), checked.deck.kindName(lower))));
  const more = figures.out_of_order.length - sentences.length;
  if (more > 0) sentences.push(h("p", null, t.moreOutOfOrder(more)));
  if (figures.paradox) sentences.push(h("p", null, t.paradoxCause));
  return warning(sentences, !isRanked && draft.side === "high" && button(t.rankByRarity, () => setOrder(true)));
}

/** @param {Draft} draft */
export function ladderView(draft) {
  const kinds = lab.ladder.filter(({ id }) => id !== FLOOR);
  const floor = draft.hands.find(({ id }) => id === FLOOR) ?? { id: FLOOR };
  const spare = catalogue.builtin_hands.filter(({ id }) => !kinds.some((kind) => kind.id === id));
  const isSampled = lab.figures?.isExact === false;
  const heading = (/** @type {string} */ text, /** @type {string} */ style) =>
    h("th", { scope: "col", class: style }, text);
  const headings = [
    h("td"),
    heading(t.handKind, ""),
    heading(t.example, "example"),
    heading(isSampled ? t.inSample : t.deals, "figure deals"),
    heading(isSampled ? t.chanceInterval : t.chance, "figure"),
    worthKeys().map((key) => heading(t[key], "figure pay")),
    h("td"),
  ];
  return h(
    "section.panel.ladder",
    null,
    h(
      "div.row.heading",
      null,
      h("h2", null, t.ladder),
      toggle(t.inWords, isExplained, explain),
      draft.side === "high" && toggle(t.keepRarity, draft.game.order === "rarity", setOrder),
    ),
    draft.otherHands && sideChoice(t.halfOfPot, draft.side, (side) => lab.turnTo(side)),
    isExplained &&
      h(
        "ul.note.conventions",
        null,
        lab.checked?.report.conventions.map((sentence) => h("li", null, sentence)),
      ),
    countByView(),
    orderWarning(draft),
    lab.isRankedBySample && h("p.note", null, t.rankedBySample),
    h(
      "table",
      null,
      h("thead", null, h("tr", null, headings)),
      h(
        "tbody",
        null,
        [...kinds, floor].map((entry, place) => rowView(entry, place, kinds.length)),
      ),
    ),
    h(
      "div.row.adding",
      null,
      button([icon("plus"), t.newKind], () => editKind(null, "", undefined)),
      spare.length > 0 &&
        select("", [["", t.addKnown], ...spare.map(({ id, name }) => [id, name])], addKnown, {
          "aria-label": t.addKnown,
        }),
    ),
  );
}
