// A designer's own names, and the lab's words for what is wrong.
import assert from "node:assert/strict";
import { TOUCH, click, enter, linkTo, named, pageTests, reload, textOf } from "./harness.js";
import { LAB, oddsOf, problemWith } from "./lab.js";
import { HUGE } from "./scenes.js";

const test = pageTests({ fullSize: true });
const RANKS = "Ranks from low to high, with spaces between";
const SUITS = "Suits from low to high, with spaces between";

async function openNames(visit, hash, options) {
  const page = await visit(hash, options);
  await page.locator("summary").click();
  return page;
}

test("renaming ranks changes no odds and no payback", async (visit) => {
  const page = await openNames(visit, `${LAB}&preset=jacks-or-better`);
  const before = await oddsOf(page);
  await enter(page, RANKS, "2 3 4 5 6 7 8 9 T Knave Q K Dragon");
  await reload(page);
  assert.deepEqual([await oddsOf(page), await page.locator('[data-card="Knaveh"]').count()], [before, 1]);
  await page.getByText("99.5439%").waitFor({ timeout: 90_000 });
});

test("renaming follows every spelling in the rules, and a word too many changes nothing", async (visit) => {
  const hand = [
    { id: "red-royals", cards: 2, ranks: "10-king", suits: "♥ d" },
    { id: "black-pair", groups: [1, 1], ranks: ["a", "2 3"], suits: "cs" },
    { id: "straight" },
  ];
  const page = await openNames(
    visit,
    linkTo("lab", { deck: { ranks: "A-K", add: "Ac", remove: "Kh", wild: "2 7s" }, hand }),
  );
  const before = await oddsOf(page);
  await enter(page, SUITS, "Wands Gold Coins Cups Swords");
  assert.match(await problemWith(page, SUITS), /5 names for 4 suits/);
  await click(page, "Play this deck");
  assert.deepEqual(
    [await oddsOf(page), await page.getByLabel(SUITS).inputValue()],
    [before, "Wands Gold Coins Cups Swords"],
  );
  await enter(page, SUITS, "Wands Coins Cups Swords");
  await enter(page, RANKS, "One Two 3 4 5 6 7 8 9 Ten J Q A");
  assert.deepEqual([await oddsOf(page), await page.locator(".problem").count()], [before, 0]);
  assert.equal(await page.locator('[data-card="ACups"]').getAttribute("aria-pressed"), "false");
});

test("own names show whole on the grid and the example cards", async (visit) => {
  const deck = { ranks: ["Peasant", "Knight", "Chancellor", "大将軍", "Dragon"], suits: ["Cups", "Pentacles", "水"] };
  const page = await visit(linkTo("lab", { deck }), TOUCH);
  assert.deepEqual(await page.locator(".grid .suit-name").allInnerTexts(), deck.suits);
  assert.deepEqual(await page.locator(".grid .line:first-child .chip b").allInnerTexts(), deck.ranks);
  const example = page.locator('[data-kind="straight-flush"] .mini');
  assert.deepEqual((await example.locator("b").allInnerTexts()).sort(), deck.ranks.toSorted());
  assert.ok(deck.suits.includes(await example.first().locator("small").innerText()));
  const clipped = await page
    .locator(".chip, .chip b, .rank, .mini, .mini b")
    .evaluateAll((all) =>
      all.filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.textContent),
    );
  assert.deepEqual(clipped, []);
});

test("an error stands beside its field, in plain words and the page's language", async (visit) => {
  const page = await openNames(visit, linkTo("lab", { deck: { ranks: "K-A" } }));
  await enter(page, SUITS, "c d h h");
  assert.equal(await problemWith(page, SUITS), "The suit “h” is listed twice");
  await enter(page, "Jokers", "many");
  assert.match(await problemWith(page, "Jokers", "spinbutton"), /whole number from 0 to 1024/);
  await enter(page, "Pay for Flush", "4 or 5");
  assert.match(await problemWith(page, "Pay for Flush"), /A pay is a number/);
  await enter(page, "Cards dealt", "9");
  assert.match(await problemWith(page, "Cards dealt", "spinbutton"), /cannot deal 9 cards from a deck of 8/i);
  await click(page, "日本語");
  const problems = await page.locator(".problem").allInnerTexts();
  assert.deepEqual([problems.length, problems.filter((text) => /`|[a-z]{2}/i.test(text))], [4, []]);

  await click(page, "English");
  await enter(page, "Cards dealt", "5");
  await click(page, "Invent a hand");
  await enter(page, "Only these ranks", "Z");
  await click(page, "Save");
  assert.match(await problemWith(page, "Only these ranks"), /^“New hand” asks for the ranks “Z”/);
  assert.ok(await named(page, "Only these ranks", "textbox").evaluate((field) => field === document.activeElement));
});

test("a sampled ranking explains the pairs that it leaves out of order", async (visit) => {
  const page = await visit(linkTo("lab", { ...HUGE, game: { ...HUGE.game, order: "rarity" } }));
  await reload(page);
  assert.match(await textOf(page, '[data-stat="deals"]'), /sampled/);
  assert.match(await textOf(page, ".ladder .warning"), /out of order either way[^]*no ranking cures this/);
  assert.equal(await named(page, "Rank by rarity").count(), 0);
});
