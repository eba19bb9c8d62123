// The cloth of the points game: the target, the bonuses, the play being scored, and the hand.
import { face } from "../cards/face.js";
import { lineLengths } from "../cards/lines.js";
import { flyFromStock } from "../cards/motion.js";
import { placesOf } from "../cards/places.js";
import { placesInOrder, sortButton } from "../cards/sorting.js";
import { andReturn, button } from "../controls.js";
import { h } from "../dom.js";
import { failureView } from "../failure.js";
import { evenLines, pointsText } from "../format.js";
import { openHelp, rulesLineView } from "../help.js";
import { settings } from "../storage.js";
import { t } from "../words/index.js";
import { phrase } from "../words/phrase.js";
import { gainsView, playName, productView } from "./play-view.js";
import { isBegun, nextTarget } from "./run.js";
import { points } from "./session.js";

/**
 * @import { Card } from "../cards/deck.js"
 * @import { Play, RulesReport } from "../types.js"
 * @import { Prize } from "./run.js"
 * @import { Scene } from "./session.js"
 */

/** @param {RulesReport} report */
export const rulesLine = ({ score, plays, discard_limits: limits }) =>
  t.pointsRules(score, plays, limits.filter((limit) => limit > 0).length);

/** The bonuses that are on, but for those that act through a card's mark or belong to one card. @param {RulesReport} report */
export const bonusesOnShow = ({ bonuses, file }) =>
  bonuses.filter(
    ({ id, marks, times_on: timesOn }) =>
      timesOn > 0 && marks.length === 0 && !file.bonus?.some((entry) => entry.id === id && entry.card),
  );

export function takeAdvice() {
  const [best] = points.advice.report?.moves ?? [];
  if (best) points.pickOnly(best.cards);
}

/** What the step on show adds, if it acts through this card or bonus. @param {(step: Play["steps"][0]) => boolean} isMine */
function popView(isMine) {
  const { step, at } = points.countUp ?? {};
  return step && isMine(step) && h("span.pop", { key: at, "aria-hidden": true }, gainsView(step));
}

/** @param {Card} card @param {unknown[]} classes @param {number} [arrival] its place among cards that fly in */
const cardView = (card, classes, arrival) =>
  h(
    "span.card.up",
    {
      class: classes,
      "data-card": card.name,
      mount: (/** @type {Element} */ element) => arrival === undefined || flyFromStock(element, arrival),
    },
    h("span.sides", null, h("span.paper", null, face(card))),
  );

/** @param {Scene} scene */
function railView({ run, report }) {
  const { best, waiting, dropped } = points.kept;
  const entry = (/** @type {string} */ name, /** @type {number} */ value) =>
    h("div", null, h("dt", null, name), h("dd", null, value));

  return h(
    "div.rail",
    null,
    h(
      "div.tally",
      null,
      h("dl", null, entry(t.stage, run.stage), !run.isLinked && entry(t.bestRun, best)),
      run.isLinked && h("span.flag", { title: t.setsNoRecord }, t.linkedRun),
      (isBegun(run) || waiting || dropped) &&
        button(waiting || dropped ? t.backToRun : t.newRun, () => points.startOver()),
    ),

    rulesLineView(rulesLine(report)),
  );
}

/** @param {Scene} scene */
function goalView({ run, round }) {
  const { countUp, preview } = points;
  const scored = countUp?.step ? countUp.before.points : round.points;
  const coming = countUp ? 0 : (preview.report?.plays[0].points ?? 0);
  const share = (/** @type {number} */ points) => Math.max(0, Math.min(points / run.target, 1));
  const left = (/** @type {string} */ name, /** @type {string} */ label, /** @type {number} */ count) =>
    h("div", { class: name }, h("dt", null, label), h("dd", { key: count }, count));
  return h(
    "div.goal",
    { class: scored >= run.target && "reached" },
    h(
      "div.progress",
      null,
      h(
        "p",
        null,
        h("b.scored", { key: scored }, pointsText(scored)),
        h("span", null, t.ofTarget, h("b.target", null, pointsText(run.target))),
      ),
      h("span.gauge", { style: { "--share": share(scored), "--coming": share(scored + coming) } }),
    ),
    h(
      "dl",
      null,
      left("plays", t.playsLeft, round.plays_left),
      left("discards", t.discardsLeft, round.discards_left.length),
    ),
  );
}

/** @param {Scene} scene */
function bonusesView({ report }) {
  const tile = (/** @type {RulesReport["bonuses"][0]} */ { id, name, meaning, times_on: timesOn }) => {
    const pop = popView((step) => step.bonus === id);
    return h(
      "li",
      { key: id, class: pop && "acting", "data-bonus": id },
      h(
        "button",
        { type: "button", title: meaning, onclick: openHelp },
        h("b", null, phrase(name), timesOn > 1 && ` ×${timesOn}`),
        h("small", null, meaning),
      ),
      points.countUp?.step?.by === "bonus" && pop,
    );
  };
  const bonuses = bonusesOnShow(report);
  return bonuses.length > 0 && h("ul.bonuses", { "aria-label": t.bonuses }, bonuses.map(tile));
}

/** @param {Play} play @param {{ chips: number, mult: number }} worth @param {boolean} hasTotal */
const sumView = (play, { chips, mult }, hasTotal) => [
  h("strong.kind", { key: play.hand }, playName(play)),
  h(
    "p.sum",
    null,
    h("span.box.chips", { key: chips }, h("b", null, pointsText(chips)), h("small", null, t.chips)),
    "×",
    h("span.box.mult", { key: mult }, h("b", null, pointsText(mult)), h("small", null, t.mult)),
    "=",
    h(
      "span.box.total",
      { key: hasTotal, class: hasTotal && "known" },
      h("b", null, hasTotal ? pointsText(play.points) : "?"),
      h("small", null, t.pointsHeading),
    ),
  ),
];

/** The cards of a play, as they were laid. @param {Play} play @param {Scene} scene */
function laidView(play, { deck }) {
  const scoring = placesOf(play.scored, play.cards);
  const slot = (/** @type {string} */ name, /** @type {number} */ place) => {
    const [card, pop] = [deck.card(name), popView((step) => step.by === "scored" && step.place === place)];
    return h(
      "span.slot",
      { role: "img", "aria-label": card.spoken },
      cardView(card, [pop && "made", !scoring.includes(place) && "faded"]),
      pop,
    );
  };
  return h("div.hand.laid", { style: lineLengths(play.cards.length) }, play.cards.map(slot));
}

/** @param {Prize} prize @param {number} place @param {RulesReport} report */
function prizeView(prize, place, { bonuses, hands, file }) {
  const props = {
    type: "button",
    "aria-pressed": place === points.prize,
    "aria-keyshortcuts": place + 1,
    onclick: () => points.choosePrize(place),
  };
  if ("bonus" in prize) {
    const { name = "", meaning } = bonuses.find(({ id }) => id === prize.bonus) ?? {};
    return h(
      "button.prize",
      { ...props, "data-prize": prize.bonus },
      h("b", null, phrase(name)),
      h("small", null, meaning),
    );
  }
  const { name = "" } = hands.find(({ id }) => id === prize.kind) ?? {};
  const { level_chips: chips = 0, level_mult: mult = 0 } = file.hand.find(({ id }) => id === prize.kind) ?? {};
  return h(
    "button.prize.levels",
    { ...props, "data-prize": prize.kind },
    h("b", null, playName({ name, level: prize.level })),
    h("small", null, t.levelGives(pointsText(chips), pointsText(mult))),
  );
}

/** @param {Scene} scene */
function endView({ run, round, report }) {
  const { prizes } = points;
  if (round.phase !== "won") {
    return h(
      "p.said.final",
      null,
      h("strong.headline.loss", null, t.runLost),
      " ",
      h("span.message", null, t.fellShort(pointsText(round.needed ?? 0), run.stage - 1)),
    );
  }
  const next = pointsText(nextTarget(run, report, prizes.length > 0));
  return [
    h(
      "p.said.final",
      null,
      h("strong.headline", null, t.roundWon),
      " ",
      h("span.message", null, t.nextTarget(next), prizes.length > 0 && t.choosePrize),
    ),
    prizes.length > 0 &&
      h(
        "div.prizes",
        { role: "group", "aria-label": t.prizes },
        prizes.map((prize, place) => prizeView(prize, place, report)),
      ),
  ];
}

/** The middle of the table: a play that is being counted, or one that is being chosen, or how the round ended. @param {Scene} scene */
function stageView(scene) {
  const {
    countUp,
    preview,
    most,
    kept: { picked },
  } = points;
  const [play, last] = [
    preview.report?.plays[0],
    scene.run.moves.at(-1)?.action === "play" && scene.round.history.at(-1),
  ];
  if (countUp)
    return [sumView(countUp.play, countUp.step ?? countUp.play, !countUp.step), laidView(countUp.play, scene)];
  if (scene.round.phase !== "turn") return endView(scene);
  const failure = failureView(points.moving, t.cannotDeal) ?? failureView(preview.work, t.cannotCount);
  if (failure || play) return failure ?? sumView(/** @type {Play} */ (play), /** @type {Play} */ (play), true);
  return [
    last && h("p.last-play", null, playName(last), " ", productView(last), ` = ${pointsText(last.points)}`),
    h(
      "p.said",
      null,
      h(
        "span.message",
        null,
        picked.length > most.play ? t.tooManyToPlay(most.play) : t.pickCards(most.play, most.discard > 0),
      ),
    ),
  ];
}

/** @param {Scene} scene */
function handView({ round: now, deck, run }) {
  const {
    countUp,
    preview,
    kept: { picked },
  } = points;
  const { hand, drawn } = countUp?.before ?? now;
  const gone = placesOf(countUp?.play.cards ?? [], hand);
  const held = placesOf(
    countUp?.play.held ?? [],
    hand.map((name, place) => (gone.includes(place) ? "" : name)),
  );
  const play = countUp ? undefined : preview.report?.plays[0];
  const scoring = placesOf(
    play?.scored ?? [],
    hand.map((name, place) => (picked.includes(place) ? name : "")),
  );
  const slot = (/** @type {number} */ place, /** @type {number} */ position) => {
    const card = deck.card(hand[place]);
    const key = `${run.seed} ${run.stage} ${place} ${card.name}`;
    if (gone.includes(place)) return h("span.slot.vacant", { key });
    const isPicked = picked.includes(place);
    const pop = popView((step) => step.by === "held" && held[step.place ?? -1] === place);
    const props = {
      key,
      role: "checkbox",
      tabindex: 0,
      "aria-checked": isPicked,
      "aria-label": card.spoken,
      "aria-keyshortcuts": position < 10 ? (position + 1) % 10 : null,
      onclick: () => points.toggle(place),
    };
    const arrival = Math.max(drawn.indexOf(card.name), 0);
    return h(
      "span.slot",
      props,
      cardView(card, [isPicked && "picked", (pop || scoring.includes(place)) && "scores"], arrival),
      pop,
    );
  };
  return h(
    "div.hand.own",
    {
      role: "group",
      "aria-label": t.yourHand,
      style: { ...lineLengths(hand.length), "--fanned": evenLines(hand.length, 8) },
    },
    placesInOrder(hand, deck, "rank").map(slot),
  );
}

/** @param {Scene} scene */
function actionsView({ round }) {
  const { countUp, advice, prizes, kept } = points;
  const step = countUp ? "count" : round.phase === "turn" ? "play" : round.phase === "won" ? "next" : "again";
  const label = {
    count: t.skip,
    play: t.actions.play,
    next: prizes.length > 0 ? t.takePrize : t.steps.next,
    again: kept.waiting ? t.backToRun : t.newRun,
  }[step];
  const isTurn = step === "play" || step === "count";
  return h(
    "div.actions",
    null,
    button(label, () => points.advance(), {
      key: "next",
      class: "primary",
      off: step === "play" && !points.can("play"),
      "data-step": step,
    }),
    isTurn &&
      button(
        t.actions.discard,
        andReturn(() => points.move("discard")),
        {
          class: "discard",
          off: !points.can("discard"),
          "aria-keyshortcuts": "D",
        },
      ),
    isTurn &&
      settings.hints &&
      button(t.bestMove, andReturn(takeAdvice), { off: !advice.report || countUp !== null, "aria-keyshortcuts": "B" }),
  );
}

/** What the hint says to do, once its cards are selected. */
function advisedView() {
  const [best] = points.advice.report?.moves ?? [];
  const inOrder = (/** @type {string[]} */ cards) => cards.toSorted().join(" ");
  return (
    best &&
    inOrder(best.cards) === inOrder(points.pickedCards) &&
    h("span.flag.luck.advised", null, t.advised[best.action])
  );
}

/** @param {Scene} scene */
export function tableView(scene) {
  const { countUp } = points;
  const isInPlay = countUp !== null || scene.round.phase === "turn";
  return h(
    "section.table.points",
    { "aria-label": t.table },
    railView(scene),
    goalView(scene),
    bonusesView(scene),
    // The steps of a count come too fast to be read out.
    h(
      "div.stage",
      { role: "status", "aria-live": countUp ? "off" : "polite", class: countUp && "counting" },
      stageView(scene),
    ),
    isInPlay &&
      h(
        "div.seat",
        { "data-seat": 0 },
        h(
          "div.plate",
          null,
          h("span.stock", null, h("span.back"), h("span.left", null, t.stock((countUp?.before ?? scene.round).stock))),
          h("span", { role: "status" }, advisedView()),
          sortButton("rank"),
        ),
        handView(scene),
      ),
    actionsView(scene),
  );
}
