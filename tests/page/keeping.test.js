// The lab never loses work.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  CLIPBOARD,
  attributes,
  choose,
  click,
  copiedLink,
  doubleTap,
  enter,
  linkTo,
  named,
  pageTests,
  reload,
  settled,
  soroi,
  textOf,
} from "./harness.js";
import { LAB, checkOdds, deckName, download, oddsOf, ownDecks, savedRules } from "./lab.js";

const test = pageTests();

test("a hand that is set aside stays in the page, the file and the link, with its pay", async (visit) => {
  const page = await visit(linkTo("lab", { game: { deal: 6, score: 6 } }), CLIPBOARD);
  await click(page, "Invent a hand");
  await enter(page, "Name", "Three pairs");
  await click(page, "Groups");
  await click(page, "Add a group");
  await click(page, "Cards in group 3: one more");
  await click(page, "Save");
  await enter(page, "Pay for Three pairs", "30");
  const whole = await oddsOf(page);
  await enter(page, "Cards scored", "3");
  await reload(page);
  assert.match(await textOf(page, '[data-kind="three-pairs"]'), /Set aside/);
  assert.match(
    await textOf(page, '[data-remark="three-pairs"] small'),
    /^“Three pairs” takes 6 cards, but “Cards scored” is 3/,
  );
  const path = await download(page, "Save rules");
  const { file, set_aside: aside } = soroi("rules", "--rules", path);
  const isOwn = ({ id }) => id === "three-pairs";
  assert.deepEqual([file.hand.find(isOwn).pay, aside.some(isOwn), aside.at(-1).id], [30, true, "two-pair"]);
  assert.match(soroi("odds", "--rules", path).rules.notes.join(), /three-pairs|Three pairs/);
  await checkOdds(page, "--rules", path);

  const other = await visit(await copiedLink(page));
  await enter(other, "Cards scored", "6");
  assert.deepEqual([await oddsOf(other), await other.getByLabel("Pay for Three pairs").inputValue()], [whole, "30"]);
});

test("the first tap after typing saves, copies and plays what was typed", async (visit) => {
  const page = await visit(LAB, CLIPBOARD);
  await page.getByLabel("Name of the deck").fill("Typed");
  assert.equal((await savedRules(page)).name, "Typed");
  await page.getByLabel("Pay for Flush").fill("７");
  assert.equal(await (await visit(await copiedLink(page))).getByLabel("Pay for Flush").inputValue(), "7");
  await named(page, "Suits", "spinbutton").fill("5");
  assert.match(readFileSync(await download(page, "Odds as CSV"), "utf8"), /\nflush,Flush,6385,/);
  await page.getByText("Names, symbols and colours").click();
  await page.getByLabel("Suits from low to high").fill("Cups d h s x");
  await click(page, "Play this deck");
  assert.equal(await textOf(page, ".map .suit-name"), "Cups");
  await click(page, "Deck lab", "link");
  await page.getByLabel("Pay for Flush").fill("8");
  await click(page, "Play", "link");
  assert.equal(await textOf(page, ".pays dd"), "8");
});

test("a reload keeps what is still being typed", async (visit) => {
  const page = await visit(linkTo("lab", { name: "Old" }));
  await page.getByLabel("Name of the deck").fill("New");
  await reload(page);
  assert.deepEqual(await ownDecks(page), ["New"]);
});

test("own decks are listed by name, and outlast a preset, Back and a closed tab", async (visit) => {
  const page = await visit(LAB);
  await click(page, "Suits: one more");
  await enter(page, "Name of the deck", "Stars");
  await choose(page, "Rules", "short-deck");
  await page.goBack();
  await settled(page);
  assert.equal(await deckName(page), "Stars");
  await checkOdds(page, "--suits", "5");
  for (const jokers of ["1", "2"]) {
    await choose(page, "Rules", "standard");
    await enter(page, "Jokers", jokers);
  }
  await page.close();

  const later = await visit("#v=1&view=game", { beside: page });
  assert.deepEqual(await ownDecks(later), ["Stars", "My deck", "My deck (2)"]);
  await choose(later, "Rules", { label: "Stars" });
  assert.equal(await textOf(later, ".stock"), "Stock 65");
  await click(later, "Deck lab", "link");
  await click(later, "Delete this deck");
  assert.deepEqual(await ownDecks(later), ["My deck", "My deck (2)"]);
  await click(later, "Undo");
  assert.deepEqual([await ownDecks(later), await deckName(later)], [["Stars", "My deck", "My deck (2)"], "Stars"]);
});

test("a deck that does not work yet survives a reload, and two tabs keep both their edits", async (visit) => {
  const page = await visit(linkTo("lab", { name: "Small", deck: { ranks: "K-A", add: "Ac", remove: "Kd" } }));
  const other = await visit(new URL(page.url()).hash, { beside: page });
  await enter(page, "Cards dealt", "9");
  await enter(other, "Jokers", "1");
  await reload(page);
  assert.deepEqual(await ownDecks(page), ["Small", "Small (2)"]);
  assert.equal(await named(page, "Cards dealt", "spinbutton").inputValue(), "9");
  await enter(page, "Cards dealt", "6");
  await checkOdds(page, "--ranks", "K-A", "--add", "Ac", "--remove", "Kd", "--deal", "6");
});

test("a browser that keeps nothing says so", async (visit) => {
  const page = await visit(LAB);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await click(page, "Suits: one more");
  assert.match(await textOf(page, ".toolbar .warning"), /will not keep/);
  await reload(page);
  await checkOdds(page, "--suits", "5");
});

test("more copies keep an added copy and a missing card, and a double click removes one hand", async (visit) => {
  const page = await visit(linkTo("lab", { deck: { add: "Ac", remove: "Kh" } }));
  await click(page, "Copies of each card: one more");
  await checkOdds(page, "--decks", "2", "--add", "Ac", "--remove", "Kh Kh");
  const kinds = () => attributes(page, ".ladder [data-kind]", "data-kind");
  const before = await kinds();
  await doubleTap(page, named(page, "Remove Flush"));
  assert.deepEqual(
    await kinds(),
    before.filter((id) => id !== "flush"),
  );
});

test("a built-in hand that is edited means what its switches show", async (visit) => {
  const page = await visit(linkTo("lab", { hand: [{ id: "natural-royal" }] }));
  await click(page, "Edit Natural royal flush");
  for (const flag of ["All of one suit", "Without wilds", "Ends at the top rank"]) await click(page, flag, "switch");
  await click(page, "Save");
  // Ten runs, in any of four suits for each of five cards.
  assert.deepEqual((await oddsOf(page))[0], ["natural-royal", String(10 * 4 ** 5)]);
});
