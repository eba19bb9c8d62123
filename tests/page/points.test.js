// Points: the game, the calculator and the lab, against the command.
import assert from "node:assert/strict";
import {
  CLIPBOARD,
  assertShows,
  attributes,
  choose,
  click,
  copiedLink,
  enter,
  follow,
  gameLink,
  linkTo,
  pageTests,
  partOf,
  press,
  reload,
  settled,
  soroi,
  stepOf,
  tap,
  textOf,
} from "./harness.js";
import { download, fileWith, savedRules } from "./lab.js";
import { HARVEST, TAROT } from "./scenes.js";

const test = pageTests();
const harvest = ["--rules", fileWith("harvest.json", JSON.stringify(HARVEST))];

const numberIn = async (page, selector) => Number((await textOf(page, selector)).replace(/[^\d.]/g, ""));
const handOf = (page) => attributes(page, ".own [data-card]", "data-card");
const pickedOf = (page) => attributes(page, ".card.picked", "data-card");
const stateOf = async (page) => [
  await handOf(page),
  await textOf(page, ".goal"),
  await textOf(page, ".tally dd >> nth=0"),
];

/** Checks the arithmetic on show, step by step. */
async function checkSteps(page, { steps, points }) {
  const shown = await page.locator(".arithmetic .product").allInnerTexts();
  assert.deepEqual(
    shown.map((text) => text.replaceAll(",", "")),
    steps.map(({ chips, mult }) => `${chips} × ${mult}`),
  );
  assert.equal(await numberIn(page, ".arithmetic .total"), points);
}

async function checkMoves(page, { moves }) {
  const shown = await attributes(page, "[data-move]", "data-move");
  assert.deepEqual(
    shown,
    moves.slice(0, Math.max(shown.length, 1)).map(({ action, cards }) => `${action} ${cards.join(" ")}`),
  );
  assertShows(await textOf(page, "[data-move] .figure b >> nth=0"), moves[0].value);
}

test("a points game is built with a bonus of its own, played through a reload, and opened from its link", async (visit) => {
  const page = await visit(linkTo("lab", { ...TAROT, game: { deal: 5, score: 3 } }), CLIPBOARD);
  await click(page, "Add points");
  await enter(page, "Plays in a round", "2");
  await enter(page, "Chips for King", "２５");
  await enter(page, "Mult for One pair", "2.5");
  await enter(page, "Targets, round by round", "150, 1,000");
  await click(page, "Invent a bonus");
  await enter(page, "Name", "Toast");
  await click(page, "Each scored card");
  await enter(page, "Only these suits", "Cups 剣");
  await enter(page, "Adds chips", "7");
  const sentence = await textOf(page, ".preview");
  await click(page, "Save");
  const rules = ["--rules", await download(page, "Save rules")];
  const { file, bonuses } = soroi("rules", ...rules);
  assert.deepEqual(
    [file.bonus, bonuses[0].meaning, file.deck.chips.at(-1), file.game.targets],
    [[{ id: "toast", name: "Toast", each: "scored", suits: "Cups 剣", chips: 7, mult: 4 }], sentence, 25, [150, 1000]],
  );

  await click(page, "Play this deck");
  assert.deepEqual(
    [await numberIn(page, ".target"), await attributes(page, ".bonuses li", "data-bonus")],
    [150, ["toast"]],
  );
  const dealt = await handOf(page);
  await press(page, "4", "5", "d", "1", "2");
  const [hand, picked] = [await handOf(page), await pickedOf(page)];
  assert.equal(await textOf(page, ".discards dd"), "0");
  assert.ok(dealt.slice(0, 3).every((card) => hand.includes(card)));
  const [play] = soroi("points", hand.join(" "), "--play", picked.join(" "), ...rules).plays;
  const before = await stateOf(page);
  await reload(page);
  assert.deepEqual(
    [await stateOf(page), await pickedOf(page), await numberIn(page, ".box.total b")],
    [before, picked, play.points],
  );
  await checkSteps(page, play);
  await press(page, "Enter");
  assert.equal(await numberIn(page, ".scored"), play.points);

  const other = await visit(await copiedLink(page));
  assert.deepEqual(await stateOf(other), await stateOf(page));
  if ((await stepOf(other)) === "play") await press(other, "b", "Enter");
  assert.equal(await stepOf(other), (await numberIn(other, ".scored")) >= 150 ? "next" : "again");
});

test("hints are the plan's, a prize acts in the next round, and a link leaves one's own run waiting", async (visit) => {
  const game = `${linkTo("game", HARVEST)}&mode=points`;
  const page = await visit(game);
  await press(page, "1", "d");
  const own = await stateOf(page);
  await follow(page, `${game}&seed=3`);
  await checkMoves(page, soroi("plan", (await handOf(page)).join(" "), "--target", "60", "--seed", "1", ...harvest));
  while ((await stepOf(page)) === "play") {
    await press(page, "b");
    await press(page, /discard/.test(await textOf(page, ".advised")) ? "d" : "Enter");
  }
  assert.deepEqual(await attributes(page, ".prize", "data-prize"), ["miser", "flush"]);
  await press(page, "Enter", "1", "2", "3");
  assert.deepEqual([await numberIn(page, ".target"), partOf(page, "bonus")], [90, "miser"]);
  const play = ["--play", (await pickedOf(page)).join(" "), "--bonus", "miser"];
  await checkSteps(page, soroi("points", (await handOf(page)).join(" "), ...play, ...harvest).plays[0]);
  await reload(page);
  await click(page, "Back to your run");
  await click(page, "New run");
  await reload(page);
  await click(page, "Back to your run");
  assert.deepEqual([await stateOf(page), await textOf(page, ".tally dd >> nth=1")], [own, "0"]);
});

test("the score counts up step by step, and Enter skips to its end", async (visit) => {
  const page = await visit(gameLink("seed=1"), { reducedMotion: "no-preference" });
  await press(page, "h");
  await click(page, "Points");
  await follow(page, gameLink("mode=points&preset=balatro&seed=7&target=9000&bonus=joker"));
  await press(page, "1", "2");
  const [play] = soroi(
    "points",
    (await handOf(page)).join(" "),
    "--play",
    (await pickedOf(page)).join(" "),
    "--rules",
    "balatro",
    "--bonus",
    "joker",
  ).plays;
  await page.evaluate(() => {
    window.seen = new Set();
    const note = () =>
      window.seen.add([...document.querySelectorAll(".counting .box b")].map((box) => box.textContent).join(" "));
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await press(page, "Enter");
  const seen = await page.evaluate(() => [...window.seen].filter(Boolean));
  assert.deepEqual(seen, [
    ...play.steps.map(({ chips, mult }) => `${chips} ${mult} ?`),
    `${play.chips} ${play.mult} ${play.points}`,
  ]);
  await press(page, "1");
  await page.keyboard.press("Enter");
  await page.locator(".counting").waitFor();
  await page.keyboard.press("Enter");
  assert.deepEqual([await page.locator(".counting").count(), await textOf(page, ".plays dd")], [0, "2"]);
});

test("a deck with chips and no targets plays, and one without chips says so", async (visit) => {
  const page = await visit(`${linkTo("game", { ...HARVEST, game: { deal: 4, score: 3 } })}&mode=points`);
  assert.ok((await numberIn(page, ".target")) > 1);
  await follow(page, `${linkTo("game", TAROT)}&mode=points`);
  assert.match(await textOf(page, ".game > .warning"), /no points/);
});

test("the calculator changes a card in one click, and its play and move are the command's", async (visit) => {
  const page = await visit("#v=1&view=calc&preset=balatro&hands=Kh+Kd+9h+9d+Ks+4d+3s+2d&plays=2&discards=0", CLIPBOARD);
  await enter(page, "Plays left", "1");
  await click(page, "Change 9 of hearts");
  await click(page, "Glass");
  await click(page, "Change K of diamonds");
  await click(page, "Stone");
  for (const card of ["3 of spades", "2 of diamonds"]) await click(page, `Change ${card}`);
  await click(page, "Change Stone");
  for (const joker of ["duo", "joker"]) await choose(page, "Add a joker or bonus…", joker);
  await click(page, "Move Joker up");
  await tap(page, page.locator(".stakes summary"));
  await click(page, "Full house: one more");
  await enter(page, "Points still needed", "5,000");

  const known = [
    "Kh Kd.glass 9_ 9d Ks 4d 3s Blank",
    "--rules",
    "balatro",
    "--add",
    "9_ Blank",
    "--remove",
    "9h 2d",
    "--bonus",
    "joker,duo",
    "--level",
    "full-house=2",
  ];
  const plan = (draws) => soroi("plan", ...known, "--target", "5000", "--plays", "1", "--draws", draws, "--seed", "1");
  await reload(page);
  for (const shown of [page, await visit(await copiedLink(page))]) {
    await checkSteps(shown, soroi("points", ...known).plays[0]);
    await checkMoves(shown, plan("0"));
  }
  await click(page, "Discards left: one more");
  await checkMoves(page, plan("1"));
});

test("the lab shows a round's spread, and chips and marks follow a renaming", async (visit) => {
  const page = await visit(linkTo("lab", HARVEST));
  // The page's sample is a smaller one, so its interval is what must agree.
  for (const { target, value } of soroi("plan", "--target", "60,90", "--seed", "1", ...harvest).targets) {
    const [low, high] = (await textOf(page, `[data-target="${target}"] small`))
      .match(/[\d.]+/g)
      .map((end) => end / 100);
    assert.ok(low <= value && value <= high + 0.001 && high - low < 0.03, `${value} is not from ${low} to ${high}`);
  }
  const mean = soroi("plan", "--seed", "1", ...harvest).spread.mean;
  assert.ok(Math.abs((await numberIn(page, '[data-stat="payback"] b')) / mean - 1) < 0.03);
  const spread = await textOf(page, ".round-points");
  await page.locator(".deck summary").click();
  await enter(page, "Ranks from low to high, with spaces between", "1 2 3 4 5 6 Sun");
  await enter(page, "Suits from low to high, with spaces between", "Cups Gems 剣");
  await settled(page);
  const { deck, bonus } = await savedRules(page);
  assert.deepEqual(
    [deck.chips, deck.add, bonus[1].suits, await textOf(page, ".round-points")],
    [HARVEST.deck.chips, "SunGems.gold", "Gems", spread],
  );
  await click(page, "Deck sizes");
  assert.equal(await page.locator(".order-map [aria-disabled]").count(), 0);
  await click(page, "Take the points away");
  assert.deepEqual([(await savedRules(page)).deck.add, await page.locator(".round-points").count()], ["SunGems", 0]);
});
