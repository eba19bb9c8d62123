// The page explains itself.
import assert from "node:assert/strict";
import {
  PHONE,
  TOUCH,
  assertShows,
  attributes,
  cardsOf,
  choose,
  click,
  enter,
  follow,
  gameLink,
  linkTo,
  named,
  pageTests,
  press,
  reload,
  scoreOf,
  settled,
  soroi,
  stepOf,
  tap,
  textOf,
} from "./harness.js";
import { LAB, fileWith, oddsOf, savedRules } from "./lab.js";
import { SCENES, TAROT } from "./scenes.js";

const test = pageTests();
const textsOf = (page, selector) => page.locator(selector).allInnerTexts();

test("a table says who wins, and its sheet has the hands and the lamps", async (visit) => {
  const page = await visit(gameLink("seed=1&preset=razz"));
  assert.equal(await textOf(page, ".rules-line p"), "7 cards, the best 5 count. The lowest hand wins.");
  await press(page, "Enter", "Enter");
  assert.equal(await page.locator(".lamp, .reaches, .is-out[data-card]").count(), 0);

  await follow(page, gameLink("seed=3&preset=deuce-to-seven"));
  await press(page, "?", "s");
  const { hands } = soroi("rules", "--rules", "deuce-to-seven");
  assert.deepEqual(
    await textsOf(page, ".hands-list .note"),
    hands.filter(({ example }) => example).map(({ meaning }) => meaning),
  );
  assert.deepEqual(
    [await textsOf(page, ".lamps-list .badge"), await stepOf(page)],
    [["7", "8", "9", "10", "J", "Q"], "deal"],
  );
  await press(page, "Escape", "s", "Enter", "Enter");
  assert.deepEqual(
    [await textOf(page, ".headline"), await textsOf(page, ".stamp b")],
    ["The computer wins with the lower hand.", ["LOSE"]],
  );
});

test("three quarters of a pot is a win, and each low has five marked cards", async (visit) => {
  const page = await visit(SCENES.quartered[0]);
  await press(page, "s");
  assert.deepEqual(
    [await textOf(page, ".headline"), await textsOf(page, ".stamp.win b"), await scoreOf(page)],
    ["You take 75% of the pot.", ["75%"], [1, 0, 0]],
  );
  const [hands, board] = [
    [await cardsOf(page, 0), await cardsOf(page, 1)],
    await attributes(page, ".board [data-card]", "data-card"),
  ];
  const { players } = soroi(
    "showdown",
    ...hands.map((hand) => hand.join(" ")),
    "--board",
    board.join(" "),
    "--rules",
    "omaha-hi-lo",
  );
  assert.deepEqual(
    new Set(await attributes(page, ".card.low", "data-card")),
    new Set(players.flatMap(({ low }) => low.cards)),
  );
});

test("a sorted hand stays sorted, and its keys and clicks mark the cards on show", async (visit) => {
  const page = await visit(gameLink("seed=21"));
  await press(page, "s");
  const by = (order, sign) => (one, other) => order.indexOf(one[sign]) - order.indexOf(other[sign]);
  const [byRank, bySuit] = [by("AKQJT98765432", 0), by("shdc", 1)];
  const sorted = (await cardsOf(page, 0)).toSorted(bySuit).sort(byRank);
  await click(page, "As dealt");
  await reload(page);
  assert.deepEqual(await cardsOf(page, 0), sorted);
  await press(page, "1");
  await tap(page, page.getByRole("checkbox").last());
  await press(page, "o");
  assert.deepEqual(await cardsOf(page, 0), sorted.toSorted(bySuit));
  assert.deepEqual(new Set(await attributes(page, ".card.leaving", "data-card")), new Set([sorted[0], sorted[4]]));
});

test("a lit lamp is named for the hand that is near", async (visit) => {
  const page = await visit(gameLink("seed=1&mode=solo&rate=three-of-a-kind%3D100%25"));
  await press(page, "s");
  assert.deepEqual(await textsOf(page, '.lit[data-lamp$="-group"] .name'), ["Four of a kind", "Full house"]);
});

test("a new hand lands by its rarity, in one edit, and the odds can count what deals contain", async (visit) => {
  const page = await visit(LAB);
  const kinds = () => attributes(page, ".ladder [data-kind]", "data-kind");
  const usual = await kinds();
  await click(page, "Invent a hand");
  await click(page, "Any cards");
  await click(page, "Save");
  assert.deepEqual(await kinds(), usual.toSpliced(usual.indexOf("two-pair"), 0, "hand"));
  await click(page, "Undo");
  await click(page, "Contains");
  await enter(page, "Cards dealt", "10");
  await reload(page);
  const { hands } = soroi("odds", "--deal", "10", "--by", "contains");
  assert.deepEqual(
    await oddsOf(page),
    hands.map(({ id, contained }) => [id, contained]),
  );
  assert.equal(await textOf(page, '[data-kind="one-pair"] .chance small'), "98 in 100");
});

test("a full table is the command's, exact on a small deck, and is in the link", async (visit) => {
  const small = { deck: { ranks: "T-A", suits: 2 }, game: { deal: 2, score: 2, draws: 0 } };
  const page = await visit(linkTo("lab", small));
  async function check(...flags) {
    for (const { id, wins, holds_up: holdsUp } of soroi("table", "--players", "3", ...flags).hands.slice(-3, -1)) {
      assertShows(await textOf(page, `[data-seated="${id}"] .wins`), wins);
      assertShows(await textOf(page, `[data-seated="${id}"] .holds-up`), holdsUp);
    }
  }
  await click(page, "A full table");
  await click(page, "Players: one fewer");
  await reload(page);
  await check("--rules", fileWith("small.json", JSON.stringify(small)));
  assert.match(await textOf(page, ".studies .method"), /^Exact/);
  await choose(page, "Rules", "holdem");
  await check("--rules", "holdem", "--trials", "100000", "--seed", "1");
});

test("on a phone an edit's result is in sight, and a suit's look is chosen, renamed and played", async (visit) => {
  const page = await visit(LAB, TOUCH);
  await click(page, "Suits: one more");
  const [strip, card] = await Promise.all([".glance", ".chip"].map((part) => page.locator(part).first().boundingBox()));
  assert.ok(strip.y + strip.height <= PHONE.height && card.width >= 36);
  assertShows(
    await textOf(page, '[data-moved="flush"] b'),
    soroi("odds", "--suits", "5").hands.find(({ id }) => id === "flush").probability,
  );

  await follow(page, linkTo("lab", TAROT));
  await page.locator("summary").click();
  assert.equal(await named(page, "Symbol of Coins", "combobox").inputValue(), "◎");
  await choose(page, "Symbol of Cups", "♥");
  await enter(page, "Any character as the symbol of Wands", "火");
  await page.getByLabel("Colour of Wands").fill("#aa3300");
  await settled(page);
  await enter(page, "Suits from low to high, with spaces between", "Cups Coins 剣 Fire");
  const { symbols, colours } = (await savedRules(page)).deck;
  assert.deepEqual([symbols, colours], [{ Cups: "♥", Fire: "火" }, { Fire: "#aa3300" }]);
  await click(page, "Play this deck");
  assert.deepEqual(await attributes(page, ".map .suit text", "fill"), ["#aa3300"]);
});
