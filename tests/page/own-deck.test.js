// The lab on a designer's own deck.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  CLIPBOARD,
  SERVER_ONLY,
  assertShows,
  attributes,
  cardsOf,
  choose,
  click,
  copiedLink,
  enter,
  follow,
  holdReplies,
  linkTo,
  named,
  pageTests,
  press,
  reload,
  settled,
  soroi,
  tap,
  textOf,
} from "./harness.js";
import {
  LAB,
  checkOdds,
  deckName,
  download,
  fileWith,
  oddsOf,
  ownDecks,
  problemWith,
  savedRules,
  upload,
} from "./lab.js";
import { TAROT } from "./scenes.js";

const test = pageTests();
const THREE = { ...TAROT, game: { deal: 3, score: 3 } };
const PRICED = {
  ...THREE,
  hand: [
    { id: "three-of-a-kind", pay: 9 },
    { id: "flush", pay: 3 },
    { id: "one-pair", pay: 1 },
  ],
};
const POT = "The pot goes to";

const pathOf = (rules) => fileWith("own.json", JSON.stringify(rules));
const kindsOf = (page) => attributes(page, ".ladder [data-kind]", "data-kind");
const textsOf = (page, selector) => page.locator(selector).allInnerTexts();

test("the deck is edited, given a hand, ranked by rarity, saved, opened and played", async (visit) => {
  const page = await visit(linkTo("lab", TAROT));
  for (const name of ["姫 of 剣", "Add a copy", "Page of Cups", "Every 4 is wild", "Suits: one more", "Invent a hand"])
    await click(page, name);
  await enter(page, "Name", "Court");
  await enter(page, "Only these ranks", "Page-King");
  await click(page, "Save");
  await click(page, "Keep in rarity order", "switch");
  await reload(page);
  const path = await download(page, "Save rules");
  const { deck_size: size, wilds, hands } = soroi("rules", "--rules", path);
  // Eight more for the suit, and five fours beside the wild three.
  assert.deepEqual([size, wilds, hands.find(({ id }) => id === "court").pattern.run], [41, 6, 3]);
  await checkOdds(page, "--rules", path);
  const other = await visit(LAB);
  await upload(other, readFileSync(path));
  assert.deepEqual(await oddsOf(other), await oddsOf(page));
  await click(other, "Play this deck");
  await press(other, "h", "s", "1", "Enter", "Enter");
  const shown = [await cardsOf(other, 0), await cardsOf(other, 1)].map((hand) => hand.join(" "));
  assert.equal(await textOf(other, ".message"), soroi("showdown", ...shown, "--rules", path).reason);
});

for (const [name, rules] of Object.entries({
  named: { ...TAROT, card: [{ id: "Low", ranks: "2-3", suits: "Cups Wands" }] },
  "ace-to-king": { name: "Ace low", deck: { ranks: "A-K", remove: "2s 5" } },
})) {
  test(`the map of orders varies this very deck, and a cell is what it counted: ${name}`, async (visit) => {
    const page = await visit(linkTo("lab", rules));
    const before = await oddsOf(page);
    await click(page, "Deck sizes");
    const cells = page.locator(".order-map button");
    assert.deepEqual([await cells.count(), await cells.and(page.locator("[aria-disabled]")).count()], [28, 0]);
    await tap(page, page.locator(".order-map [aria-current]"));
    assert.deepEqual(await oddsOf(page), before);
    const { rows } = soroi("sweep", "--rules", pathOf(rules), "--vary", "suits=3,5", "--vary", "ranks=7,12");
    for (const { settings, hands } of [rows[0], rows[3]]) {
      await tap(page, page.getByTitle(`Suits ${settings.suits}, Ranks ${settings.ranks}`));
      assert.deepEqual(
        await oddsOf(page),
        hands.map(({ id, count }) => [id, count]),
      );
      assert.deepEqual([await deckName(page), await ownDecks(page)], [rules.name, [rules.name]]);
      await click(page, "Undo");
    }
  });
}

test("a cell is what it counted with more copies, and with fewer cards dealt than scored", async (visit) => {
  const page = await visit(linkTo("lab", TAROT));
  await click(page, "Deck sizes");
  await choose(page, "Down the map", "decks");
  await choose(page, "Across the map", "deal");
  await named(page, "Across the map", "group").getByLabel("From: one fewer").click();
  await tap(page, page.getByTitle("Copies of each card 2, Cards dealt 4"));
  const [{ hands }] = soroi("sweep", "--rules", pathOf(TAROT), "--vary", "decks=2", "--vary", "deal=4").rows;
  assert.deepEqual(
    await oddsOf(page),
    hands.map(({ id, count }) => [id, count]),
  );
});

test("the low ladder is made for the deck, and follows it until it is edited", async (visit) => {
  const page = await visit(linkTo("lab", PRICED));
  await choose(page, POT, "low");
  const winner = async (...hands) => soroi("showdown", ...hands, "--rules", await download(page, "Save rules")).winners;
  assert.deepEqual(await winner("2Coins 2剣 2Wands", "KingCups 姫Cups PageCups"), [1]);
  await enter(page, "Cards scored", "5");
  assert.deepEqual(await winner("2Coins 2剣 2Wands 3Cups 3剣", "2_ 3Coins 4Cups 5Cups PageCups"), [1]);
  assert.equal(await page.locator(".ladder .reason").count(), 0);
  await choose(page, POT, "split");
  await click(page, "Low");
  assert.deepEqual(await kindsOf(page), ["six-low", "high-card"]);
  await checkOdds(page, "--rules", await download(page, "Save rules"), "--side", "low");
});

test("the pot goes away and back with every ladder's edits, through a reload and a renaming", async (visit) => {
  const page = await visit(linkTo("lab", { ...PRICED, dealer: { rates: { flush: "10%" } } }));
  const high = await savedRules(page);
  await choose(page, POT, "low");
  await click(page, "Remove Page low");
  const low = await oddsOf(page);
  await choose(page, POT, "split");
  await click(page, "Low");
  await click(page, "Remove Four low");
  const half = await oddsOf(page);
  await choose(page, POT, "high");
  assert.deepEqual(await savedRules(page), high);
  await page.locator("summary").click();
  await enter(page, "Ranks from low to high, with spaces between", "Two 3 4 5 Six Page 姫 Sun");
  await reload(page);
  await choose(page, POT, "low");
  assert.deepEqual(await oddsOf(page), low);
  await choose(page, POT, "split");
  await click(page, "Low");
  assert.deepEqual(await oddsOf(page), half);
});

test("payback is that of the deck's dealer, and a sample says so and stays the same", async (visit) => {
  const page = await visit(linkTo("lab", PRICED));
  const payback = async () => {
    await page.locator('[data-stat="payback"] b', { hasText: "%" }).waitFor();
    return textOf(page, '[data-stat="payback"]');
  };
  await click(page, "Rates");
  await enter(page, "Rate of Three of a kind", "50");
  const rigged = soroi("payback", "--rules", pathOf(PRICED), "--rate", "three-of-a-kind=50%");
  const percent = (share, places) => `${(100 * share).toFixed(places)}%`;
  assert.match(
    await payback(),
    new RegExp(`${percent(rigged.return, 4)}[^]*${percent(rigged.fair_return, 4)} if dealt fairly`),
  );
  await click(page, "Deal fairly again");
  await click(page, "Number of draws: one more");
  const { return: share, sampled } = soroi("payback", "--rules", pathOf(PRICED), "--draws", "2", "--seed", "1");
  const shown = await payback();
  assert.match(shown, new RegExp(`≈${percent(share, 1)}[^]*95% interval ${percent(sampled.low, 1)}`));
  await reload(page);
  assert.equal(await payback(), shown);
});

test("rates and luck are in the file, the link, Undo, Redo and the game", async (visit) => {
  const page = await visit(linkTo("lab", TAROT), CLIPBOARD);
  const label = () => textsOf(page, ".dealer .warning > div");
  await click(page, "Jokers: one more");
  await click(page, "Rates");
  await enter(page, "Rate of Flush", "10");
  const path = await download(page, "Save rules");
  assert.deepEqual(soroi("rules", "--rules", path).file.dealer, { rates: { flush: "10%" } });
  for (const { id, probability } of soroi("odds", "--rules", path).hands)
    assertShows(await textOf(page, `.ladder [data-kind="${id}"] .chance b`), probability);
  await click(page, "Undo");
  assert.deepEqual([await label(), await named(page, "Jokers", "spinbutton").inputValue()], [[], "1"]);
  await click(page, "Redo");
  const other = await visit(await copiedLink(page));

  await named(other, /^Luck/, "slider").focus();
  await press(other, "ArrowRight");
  assert.deepEqual((await savedRules(other)).dealer, { luck: 0.5 });

  await click(page, "Play this deck");
  assert.deepEqual(await textsOf(page, ".flag"), ["Flush 10%: not a fair deal"]);
  await tap(page, page.locator(".switches summary"));
  await click(page, "Deal fairly again");
  assert.deepEqual(
    [await textsOf(page, ".flag"), await page.locator(".deal-odds .fair").count()],
    [["A fair deal, unlike the rules"], 0],
  );
  await click(page, "Deck lab", "link");
  await click(page, "Deal fairly again");
  await click(page, "Play this deck");
  assert.deepEqual(await textsOf(page, ".flag"), []);
});

test("the calculator's holds follow the deck's dealer, and its shares are fair", async (visit) => {
  const rules = { ...THREE, dealer: { luck: 2 } };
  const hands = ["4Cups 4Coins 6剣", "5Cups 6Cups PageCups"];
  const page = await visit(`${linkTo("calc", rules)}&hands=${hands.join("|")}`);
  assert.match(await textOf(page, ".calc > .warning"), /^Luck \+2[^]*fair deal/);
  const { holds } = soroi("hold", hands[0], "--dead", hands[1], "--rules", pathOf(rules));
  assertShows(await textOf(page, "[data-keep] .chance b >> nth=0"), holds[0].value);
  await enter(page, "Player 2, typed", "20%");
  const [{ keep, discard }] = soroi("hold", hands[0], "--rules", pathOf(rules)).holds;
  const duel = [keep.join(" "), "20%", "--dead", discard.join(" ")];
  const { players } = soroi("equity", ...duel, "--rules", pathOf(rules), "--fair", "--seed", "1");
  assertShows(await textOf(page, ".equity >> nth=0"), players[0].equity);
});

test("a rate stays in sight for as long as it is in the rules, even one that cannot be met", async (visit) => {
  const page = await visit(linkTo("lab", { ...TAROT, dealer: { rates: { "full-house": "60%" } } }));
  await click(page, "Rates");
  await enter(page, "Rate of Flush", "50");
  assert.match(await textOf(page, ".studies .problem"), /100%/);
  await enter(page, "Rate of Flush", "");
  await enter(page, "Rate of High card", "1");
  await enter(page, "Cards scored", "4");
  assert.equal(await page.getByLabel("Rate of Full house").inputValue(), "60%");
  await click(page, "Remove Full house");
  assert.deepEqual((await savedRules(page)).dealer, { rates: { "high-card": "1%" } });
});

test("a special card goes with its rank or suit, and one such as 2_ comes back with it", async (visit) => {
  const card = [
    { id: "Low", ranks: "2-3", suits: "any" },
    { id: "Stick", ranks: "any", suits: "Wands" },
  ];
  const page = await visit(linkTo("lab", { name: "Odd", deck: { suits: TAROT.deck.suits, add: "2_ _Wands" }, card }));
  const specials = async () => (await attributes(page, ".odd-cards [data-card]", "data-card")).sort();
  await click(page, "Ranks: one fewer");
  await click(page, "Suits: one fewer");
  assert.deepEqual([await specials(), await page.locator(".summary .warning").count()], [["Low"], 0]);
  await click(page, "Ranks: one more");
  assert.deepEqual(await specials(), ["2_", "Low"]);
});

test("no two hands get one name, and a hand's dialog closes on Back", async (visit) => {
  const page = await visit("#v=1&view=lab");
  await follow(page, linkTo("lab", PRICED));
  await click(page, "Invent a hand");
  await enter(page, "Name", "ｆｌｕｓｈ");
  await click(page, "Save");
  assert.equal(await problemWith(page, "Name"), "Another hand has this name.");
  await enter(page, "Name", "Straight");
  await click(page, "Save");
  await choose(page, "Add a known hand…", "straight");
  for (let count = 0; count < 2; count += 1) for (const name of ["Invent a hand", "Save"]) await click(page, name);
  const names = await textsOf(page, ".ladder .name");
  assert.deepEqual(names.filter((name) => /^(New|Straight)/.test(name)).sort(), [
    "New hand",
    "New hand 2",
    "Straight",
    "Straight 2",
  ]);
  await click(page, "Edit Flush");
  await page.goBack();
  await settled(page);
  assert.equal(await page.locator("dialog").count(), 0);
});

test("pay tables are refused in the page's own words, and a count is no star", async (visit) => {
  const page = await visit(linkTo("lab", { ...PRICED, game: { ...PRICED.game, draws: 2 } }));
  await click(page, "Pay tables");
  await click(page, "Find pay tables");
  assert.match(await textOf(page, ".studies .cause"), /^Pay tables are found for games with at most one draw/);
  await click(page, "Number of draws: one fewer");
  await enter(page, "Wanted payback", "150");
  await click(page, "One pair");
  await click(page, "Find pay tables");
  assert.match(await textOf(page, ".studies"), /points short/);
  assert.doesNotMatch(await textOf(page, ".studies"), /--|“|vary/);
  await follow(page, "#v=1&view=lab");
  await click(page, "Deck list");
  await page.locator("textarea").fill("As Ks\n3x 7h");
  await settled(page);
  assert.equal(await textOf(page, ".tally-of-list"), "The list has 5 cards.");
});

test(
  "typed names come before a later step, and outlast a reload",
  async (visit) => {
    const page = await visit(linkTo("lab", TAROT));
    const suits = page.getByLabel("Suits from low to high");
    await page.locator("summary").click();
    const release = await holdReplies(page, "rules");
    await suits.fill("Wands 剣 Coins Cups");
    await named(page, "Suits: one more").click();
    await release();
    assert.equal(await suits.inputValue(), "Wands 剣 Coins Cups x");
    await suits.fill("Wands 剣 Coins Cups Stars");
    await reload(page);
    assert.equal(await suits.inputValue(), "Wands 剣 Coins Cups Stars");
  },
  SERVER_ONLY,
);

test("an edit that comes as a reload begins leaves one deck", async (visit) => {
  const page = await visit(linkTo("lab", TAROT));
  await named(page, "Jokers: one more").evaluate((button) =>
    addEventListener("beforeunload", () => {
      button.click();
      // As the reply to an edit does.
      history.replaceState(history.state, "", `${location.hash}&`);
    }),
  );
  await reload(page);
  assert.deepEqual([await ownDecks(page), await textOf(page, '[data-stat="cards"] b')], [[TAROT.name], "34"]);
});

test("Play returns from the lab to a paid hand under rules from a link", async (visit) => {
  const page = await visit(`${linkTo("game", PRICED)}&mode=video`);
  await press(page, "s");
  await click(page, "Deck lab", "link");
  await click(page, "Play", "link");
  assert.equal(await textOf(page, ".credits"), "99");
});
