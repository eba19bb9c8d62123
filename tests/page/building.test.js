// Special cards, deck lists, the hand editor, low games and the cookbook, against the command.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  CLIPBOARD,
  cardsOf,
  choose,
  click,
  copiedLink,
  enter,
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
import { LAB, checkOdds, download, fileWith, savedRules } from "./lab.js";
import { ODD } from "./scenes.js";
import { COOKBOOK } from "../../crates/soroi-cli/web/lab/cookbook.js";

const test = pageTests();

const within = (page, group, name, role = "button") => named(named(page, group, "group"), name, role);

test("special cards and a two-part hand are built, priced, played, and opened from a link", async (visit) => {
  const page = await visit(LAB, CLIPBOARD);
  await enter(page, "Ranks", "7");
  await click(page, "Add a special card");
  await tap(page, within(page, "Its rank", "9"));
  await click(page, "Copies: one more");
  assert.match(await textOf(page, ".preview"), /9 of any suit/);
  await click(page, "Save");
  await click(page, "Add a special card");
  await click(page, "My own");
  await enter(page, "Name", "Red court");
  for (const rank of ["A", "J", "Q"]) await within(page, "Ranks that it may be", rank).click();
  for (const suit of ["spades", "hearts", "diamonds"]) await within(page, "Suits that it may be", suit).click();
  await click(page, "Save");

  await click(page, "Invent a hand");
  await enter(page, "Name", "Pair and steps");
  await click(page, "Parts");
  await tap(page, within(page, "Part 2", "All of one suit", "switch"));
  await click(page, "Must not have…");
  await choose(page, "Must not have", "three-of-a-kind");
  const sentence = await textOf(page, ".preview p");
  await click(page, "Save");
  const unpriced = await download(page, "Save rules");
  const { tables } = soroi("price", "--return", "96.5%", "--rules", unpriced);
  await click(page, "Pay tables");
  await page.getByLabel("Wanted payback").fill("96.5");
  await click(page, "Find pay tables");
  const returns = tables.map((table) => `${(100 * table.return).toFixed(4)}%`);
  assert.deepEqual(await page.locator(".offers thead b").allInnerTexts(), returns);
  await tap(page, page.locator(".offers .button").last());
  await page.locator('[data-stat="payback"]').getByText(returns.at(-1)).waitFor({ timeout: 90_000 });
  assert.equal(await textOf(page, ".offers tfoot .in-use .button"), "In use");

  const path = await download(page, "Save rules");
  const { file, hands } = soroi("rules", "--rules", path);
  const place = hands.findIndex(({ id }) => id === "pair-and-steps");
  assert.deepEqual(
    [file.deck.add, file.card, file.hand[place].parts, file.hand[place].unless, sentence],
    [
      "9_ 9_",
      [{ id: "Redcourt", name: "Red court", count: 1, ranks: "J Q", suits: "d h" }],
      [{ groups: [2] }, { run: 3, suited: true }],
      ["three-of-a-kind"],
      hands[place].meaning,
    ],
  );
  await checkOdds(page, "--rules", path);
  await checkOdds(await visit(await copiedLink(page)), "--rules", path);

  await click(page, "Play this deck");
  await press(page, "s", "b", "Enter");
  const { name } = soroi("eval", (await cardsOf(page, 0)).join(" "), "--rules", path);
  assert.ok((await textOf(page, ".message")).startsWith(name));
});

test("the other special cards are added, changed and removed", async (visit) => {
  const page = await visit(LAB);
  for (const sort of ["Any rank", "Part joker", "Blank"]) {
    await click(page, "Add a special card");
    await click(page, sort);
    await click(page, "Save");
  }
  await click(page, "Edit Any rank of spades");
  await click(page, "hearts");
  await click(page, "Save");
  await click(page, "Edit Blank");
  await click(page, "Remove");
  await checkOdds(page, "--add", "_h Bug");

  const odd = await visit(linkTo("lab", ODD));
  await click(odd, "Edit Court");
  assert.equal(await textOf(odd, ".preview p"), "Court");
  await click(odd, "Cancel");
  await click(odd, "Deck list");
  await odd.getByLabel("Paste the cards").fill("As Ks Qs Court Court");
  await click(odd, "Use this list");
  assert.equal(soroi("rules", "--rules", await download(odd, "Save rules")).deck_size, 5);
});

test("a deck list is pasted or opened, and a bad one is refused by line", async (visit) => {
  const page = await visit(LAB);
  const list = "3x As\nKs x2\nqueen of hearts\nJx\n10d 9d 8d\n9_\nJoker";
  await click(page, "Deck list");
  await page.getByLabel("Paste the cards").fill("As\nKs\nZz");
  await click(page, "Use this list");
  assert.match(await textOf(page, "dialog .warning"), /line 3/i);
  await page.getByLabel("Paste the cards").fill(list);
  await click(page, "Use this list");
  await reload(page);
  await checkOdds(page, "--deck", fileWith("pasted.txt", list));

  const sheet = fileWith("sheet.csv", "card,count\nAh,4\nKh,3\n2c,2\n");
  await click(page, "Deck list");
  await page.getByLabel("Open a list").setInputFiles(sheet);
  await settled(page);
  assert.match(await textOf(page, "dialog [role=status]"), /has 9 cards/);
  await click(page, "Use this list");
  await checkOdds(page, "--deck", sheet);
});

test("colours, rainbow, gaps and also reach the rules, and picked cards are judged by them", async (visit) => {
  const page = await visit(LAB);
  await click(page, "Edit Flush");
  await click(page, "All of one colour", "switch");
  await click(page, "Save");
  await click(page, "Invent a hand");
  await choose(page, "Gaps in the run", "2");
  await click(page, "All of different suits", "switch");
  await click(page, "Also has…");
  await choose(page, "Also has", "cards");
  await within(page, "Also has", "Only these ranks", "textbox").fill("A");
  await click(page, "Save");
  const path = await download(page, "Save rules");
  const { hands } = soroi("rules", "--rules", path);
  assert.deepEqual(hands.find(({ id }) => id === "hand").pattern, {
    run: 3,
    steps: [2],
    rainbow: true,
    also: [{ cards: 1, ranks: "A" }],
  });
  assert.deepEqual(hands.find(({ id }) => id === "flush").pattern.suit_sets, ["d h", "c s"]);
  await click(page, "In words", "switch");
  assert.deepEqual(
    await page.locator(".meaning").allInnerTexts(),
    hands.map(({ meaning }) => meaning),
  );

  await click(page, "Try some cards");
  const cards = [];
  for (const more of ["Ah Qd 9h 4d 2h", "Tc"]) {
    for (const card of more.split(" ")) await page.locator(`.studies [data-card="${card}"]`).click();
    await settled(page);
    cards.push(more);
    assert.equal(await textOf(page, ".verdict strong"), soroi("eval", cards.join(" "), "--rules", path).name);
  }
});

test("a low game and a split game are built, and each half has its own ladder", async (visit) => {
  const page = await visit(LAB);
  await choose(page, "The pot goes to", "low");
  await checkOdds(page, "--rules", "ace-to-five");
  assert.equal(await page.locator(".ladder .flagged").count(), 0);
  await choose(page, "The pot goes to", "split");
  await enter(page, "Cards dealt", "7");
  await checkOdds(page, "--rules", "stud-hi-lo");
  await click(page, "Low");
  await checkOdds(page, "--rules", "stud-hi-lo", "--side", "low");
  await click(page, "Edit Eight low");
  await click(page, "All of different suits", "switch");
  await click(page, "All of different suits", "switch");
  await click(page, "Save");
  await click(page, "Remove Five low");
  await enter(page, "Cards scored", "4");
  await enter(page, "Cards scored", "5");
  await reload(page);
  const file = await savedRules(page);
  assert.deepEqual(
    [file.hand.length, file.low_hand.map(({ id }) => id)],
    [soroi("rules").file.hand.length, ["six-low", "seven-low", "eight-low"]],
  );
});

test("the map shows each deck's order, and a cell opens its deck", async (visit) => {
  const page = await visit(LAB);
  await click(page, "Deck sizes");
  await choose(page, "Across the map", "jokers");
  await tap(page, within(page, "Down the map", "To: one fewer"));
  const { rows } = soroi("sweep", "--vary", "suits=3..5", "--vary", "jokers=0..3");
  const legend = await page
    .locator("[data-order]")
    .evaluateAll((all) => all.map((item) => [item.firstChild.textContent, item.dataset.order]));
  const cells = await page
    .locator(".order-map button")
    .evaluateAll((all) => all.map((cell) => [cell.firstChild.data, cell.textContent.includes("✓")]));
  assert.deepEqual(
    cells.map(([letter, isTicked]) => [new Map(legend).get(letter), isTicked]),
    rows.map(({ order, consistent }) => [order.join(" "), consistent]),
  );
  await page.locator(".order-map [aria-current]").focus();
  await press(page, "ArrowDown", "ArrowRight", "Enter");
  await checkOdds(page, "--suits", "5", "--jokers", "1");
});

test("the cookbook's games are in the list, as the manual gives them", async (visit) => {
  const manual = readFileSync(new URL("../../docs/cookbook.md", import.meta.url), "utf8");
  const nameless = (text) => {
    const { file } = soroi("rules", "--rules", fileWith("recipe.toml", text));
    return JSON.stringify(file, (key, value) => (key.startsWith("name") ? undefined : value));
  };
  const texts = [...manual.matchAll(/^\$ cat \w+\.toml\n([^$]+)/gm)].map(([, text]) => text);
  assert.deepEqual(
    COOKBOOK.map((recipe) => nameless(JSON.stringify(recipe))),
    texts.map(nameless),
  );
  const page = await visit(LAB);
  await choose(page, "Rules", { label: "Six-card poker" });
  await checkOdds(page, "--rules", fileWith("six.toml", texts[3]));
});
