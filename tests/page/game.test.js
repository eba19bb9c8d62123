import assert from "node:assert/strict";
import {
  attributes,
  cardsOf,
  choose,
  click,
  enter,
  gameLink,
  linkTo,
  pageTests,
  press,
  reload,
  scoreOf,
  soroi,
  stepOf,
  tap,
  textOf,
} from "./harness.js";

const test = pageTests();

/** Checks the verdict on show against `soroi showdown`, and gives the winners. */
async function checkVerdict(page, ...flags) {
  const hands = [await cardsOf(page, 0), await cardsOf(page, 1)];
  const { winners, players, reason } = soroi("showdown", ...hands.map((hand) => hand.join(" ")), ...flags);
  for (const [seat, player] of players.entries()) {
    const place = `[data-seat="${seat}"]`;
    const verdict = winners.length > 1 ? "SPLIT" : winners[0] === seat ? "WIN" : "LOSE";
    const isComputer = (await textOf(page, `${place} .who`)) === "COMPUTER";
    assert.deepEqual(await page.locator(`${place} .stamp b`).allInnerTexts(), isComputer ? [] : [verdict]);
    assert.equal(await textOf(page, `${place} .kind`), player.name);
    const made = player.played
      .filter(({ card, kicker }) => !kicker && hands[seat].includes(card))
      .map(({ card }) => card);
    assert.deepEqual((await attributes(page, `${place} .card.made`, "data-card")).sort(), made.sort());
  }
  assert.equal(await textOf(page, ".message"), reason);
  return winners;
}

test("a whole duel with an exchange, from the title to the next round", async (visit) => {
  const page = await visit("", { reducedMotion: "no-preference" });
  await tap(page, page.locator(".title"));
  assert.deepEqual([await page.locator(".slot").count(), await page.locator(".card").count()], [10, 0]);
  await tap(page, page.locator(".stock"));
  assert.deepEqual([await page.locator(".card").count(), await page.locator(".face").count()], [10, 0]);
  assert.equal(await page.locator('[data-seat="1"] .cover').count(), 0);
  await tap(page, page.locator('[data-seat="0"] .cover'));
  const before = await cardsOf(page, 0);
  for (const place of [0, 3]) await tap(page, page.getByRole("checkbox").nth(place));
  await click(page, "Draw 2");
  const after = await cardsOf(page, 0);
  assert.deepEqual(
    after.map((card) => before.includes(card)),
    [false, true, true, false, true],
  );
  assert.deepEqual(await cardsOf(page, 1), []);
  await click(page, "Showdown");
  const winners = await checkVerdict(page);
  const expected = winners.length > 1 ? [0, 0, 1] : [1 - winners[0], winners[0], 0];
  assert.deepEqual(await scoreOf(page), expected);
  await click(page, "Next round");
  assert.deepEqual([await page.locator(".card").count(), await scoreOf(page)], [0, expected]);
});

test("a round by keyboard alone, and its replay, which is not scored", async (visit) => {
  const page = await visit();
  await press(page, "x", "Enter", " ");
  const dealt = await cardsOf(page, 0);
  await press(page, "2");
  while (!(await page.locator('[role="checkbox"]:focus').count())) await press(page, "Tab");
  await press(page, " ");
  assert.deepEqual(await attributes(page, '[role="checkbox"]', "aria-checked"), [
    "true",
    "true",
    "false",
    "false",
    "false",
  ]);
  await press(page, "Enter", "Enter");
  await checkVerdict(page);
  const ending = [await cardsOf(page, 0), await cardsOf(page, 1), await scoreOf(page)];
  await press(page, "r", "s");
  assert.deepEqual(await cardsOf(page, 0), dealt);
  await press(page, "1", "2", "Enter", "Enter");
  assert.deepEqual([await cardsOf(page, 0), await cardsOf(page, 1), await scoreOf(page)], ending);
});

test("two players never see each other's cards before the showdown", async (visit) => {
  const page = await visit(gameLink("mode=friend&seed=3"));
  await press(page, "s", "1", "1", "Enter");
  const first = await cardsOf(page, 0);
  assert.deepEqual([first.length, await cardsOf(page, 1)], [5, []]);
  await click(page, "Hide and pass");
  assert.equal(await page.locator(".face, [data-card]:is(.is-held, .is-gone), .lamp.lit").count(), 0);
  await click(page, "Turn over");
  assert.deepEqual([await cardsOf(page, 0), await page.locator(".cell[data-card].is-gone").count()], [[], 0]);
  await click(page, "Stand pat");
  await click(page, "Showdown");
  assert.deepEqual(await cardsOf(page, 0), first);
  await checkVerdict(page);
});

test("without an exchange, suits settle a tie only when they are switched on", async (visit) => {
  const rules = { format: 1, deck: { ranks: ["A"] }, game: { deal: 2, score: 2 } };
  const flags = ["--ranks", "A-A", "--deal", "2", "--score", "2"];
  const page = await visit(linkTo("game", rules));
  await click(page, "Exchange", "switch");
  await click(page, "Skip");
  assert.deepEqual(await checkVerdict(page, ...flags), [0, 1]);
  await choose(page, "Suits break ties", "before-kickers");
  await click(page, "Quick deal", "switch");
  assert.equal((await checkVerdict(page, ...flags, "--suit-tiebreak=before-kickers")).length, 1);
  await click(page, "Next round");
  assert.equal(
    (await scoreOf(page)).reduce((sum, wins) => sum + wins),
    3,
  );
});

test("a solo deck runs down, deals no card twice, and is then reshuffled", async (visit) => {
  const page = await visit(gameLink("mode=solo"));
  const seen = [];
  for (let round = 0; round < 7; round += 1) {
    assert.equal(await textOf(page, ".stock"), `Stock ${52 - seen.length}`);
    assert.deepEqual((await attributes(page, ".is-gone[data-card]", "data-card")).sort(), seen.toSorted());
    await press(page, "s");
    seen.push(...(await cardsOf(page, 0)));
    await press(page, "1", "2", "Enter");
    const hand = await cardsOf(page, 0);
    seen.push(...hand.slice(0, 2));
    assert.equal(await textOf(page, ".kind"), soroi("eval", hand.join(" ")).name);
    await press(page, "Enter");
  }
  assert.equal(new Set(seen).size, 49);
  assert.equal(await textOf(page, ".stock"), "Stock 52");
  assert.match(await textOf(page, ".message"), /whole again/);
});

test("video poker takes the bet and pays by the table", async (visit) => {
  const page = await visit(gameLink("luck=5"));
  await click(page, "Video poker");
  await enter(page, "Bet", "3");
  await click(page, "Skip");
  assert.equal(await textOf(page, ".credits"), "97");
  await click(page, "Best hold");
  await press(page, "Enter");
  const { pay = 0 } = soroi("eval", (await cardsOf(page, 0)).join(" "), "--rules", "jacks-or-better");
  assert.equal(await textOf(page, ".credits"), (97 + 3 * pay).toLocaleString("en"));
  assert.equal(await page.locator(".pays .won").count(), pay > 0 ? 1 : 0);
});

test("a board opens street by street, and plays for both hands", async (visit) => {
  const page = await visit(gameLink("seed=4&preset=holdem"));
  const board = () => attributes(page, ".board [data-card]", "data-card");
  await press(page, "Enter", "Enter");
  for (const shown of [3, 4, 5]) {
    await click(page, "Open the board");
    assert.deepEqual([(await board()).length, await page.locator(".is-held[data-card]").count()], [shown, 2 + shown]);
  }
  await click(page, "Showdown");
  await checkVerdict(page, "--rules", "holdem", "--board", (await board()).join(" "));
});

test("the limit on discards holds, and the game plays on where hints are refused", async (visit) => {
  const page = await visit(`${linkTo("game", { format: 1, game: { deal: 14, max_discards: 1 } })}&seed=1`);
  await press(page, "s", "1", "2", "Enter");
  assert.deepEqual([await stepOf(page), await textOf(page, ".message")], ["draw", "You may swap at most 1 card."]);
  assert.match(await textOf(page, ".reaches"), /The game plays on/);
  await press(page, "2", "Enter", "Enter");
  assert.match(await textOf(page, '[data-seat="1"] .plate'), /drew 1/);
  await checkVerdict(page, "--deal", "14");
});

test("a computer that has no best hold says so, after a reload too", async (visit) => {
  const page = await visit(`${linkTo("game", { game: { deal: 14 }, hand: [{ id: "flush", pay: 2 }] })}&seed=1`);
  await press(page, "h", "s", "Enter");
  await reload(page);
  assert.match(await textOf(page, '[data-seat="1"] .plate'), /no best hold can be counted/);
});

test("a deck too small for two hands says so", async (visit) => {
  const page = await visit(linkTo("game", { format: 1, deck: { ranks: "K-A" } }));
  assert.match(await textOf(page, ".game > .warning"), /takes 10 cards, but the stock has 8/);
});
