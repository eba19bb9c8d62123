import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { cardsOf, click, linkTo, pageTests, press, serve, settled, textOf } from "./harness.js";

const test = pageTests();

// Links that people have shared must open for good. Add to this file, and never change what is in it.
const STORED = JSON.parse(readFileSync(new URL("stored-links.json", import.meta.url), "utf8"));

test("a stored lab link shows the same deck", async (visit) => {
  const page = await visit(STORED.lab.link);
  assert.equal(await page.getByLabel("Name of the deck").inputValue(), STORED.lab.name);
  assert.equal(await textOf(page, '[data-stat="deals"] b'), STORED.lab.deals);
  assert.equal(await textOf(page, '[data-kind="stairs"] .deals'), STORED.lab.stairs);
});

test("a stored game link deals the same cards", async (visit) => {
  const page = await visit(STORED.game.link);
  await press(page, "s");
  assert.deepEqual(await cardsOf(page, 0), STORED.game.cards);
  assert.equal(await textOf(page, ".message"), STORED.game.message);
});

test("stored settings are still read", async (visit) => {
  const page = await visit("#v=1&view=game");
  await page.evaluate((settings) => localStorage.setItem("soroi.settings", JSON.stringify(settings)), STORED.settings);
  await page.reload();
  await settled(page);
  assert.equal(await page.getByRole("switch", { name: "ヒント" }).isChecked(), false);
  assert.equal((await cardsOf(page, 0)).length, 5);
});

test("a copied link gives someone else the same rules", async (visit) => {
  const page = await visit("#v=1&view=lab", { permissions: ["clipboard-read", "clipboard-write"] });
  await click(page, "Jokers: one more");
  await click(page, "Copy link");
  const other = await visit(new URL(await page.evaluate(() => navigator.clipboard.readText())).hash);
  assert.equal(await textOf(other, '[data-stat="cards"] b'), "53");
  assert.equal(await textOf(other, ".ladder table"), await textOf(page, ".ladder table"));
});

test("`soroi play` puts the rules from its flags in its link", async (visit) => {
  const { url, stop } = await serve("--rules", "five-suit", "--jokers", "2");
  stop();
  assert.equal(await textOf(await visit(new URL(url).hash), ".stock"), "Stock 67");
});

test("a damaged or newer link says which part cannot be read", async (visit) => {
  const page = await visit();
  for (const [hash, cause] of [
    [STORED.lab.link.slice(0, -9), /“rules”/],
    ["#v=2&view=lab", /“v”/],
    ["#v=1&seed=1e3", /“seed”/],
    ["#v=1&suits=5", /“suits”/],
    ["#v=1&preset=standrad", /standrad/],
    ["#v=1&mode=solo&dead=Zq", /Zq/],
    [linkTo("lab", { format: 1, deck: { suits: 99 } }), /99/],
  ]) {
    await page.evaluate((hash) => (location.hash = hash), hash);
    await settled(page);
    assert.match(await page.locator(".warning").first().innerText(), cause);
  }
});

test("names from a link stay text", async (visit) => {
  const name = '<img src="x" id="injected">';
  const rules = {
    format: 1,
    name,
    deck: { suits: ["<b>", "&amp", "__proto__"] },
    hand: [{ id: "constructor", name, cards: 1, pay: 1 }],
  };
  const page = await visit(linkTo("lab", rules));
  assert.equal(await textOf(page, '[data-kind="constructor"] .name'), name);
  await click(page, "Play this deck");
  await press(page, "s");
  assert.equal(await textOf(page, ".kind"), name);
  assert.equal(await page.locator("#injected").count(), 0);
});

test("the language follows the browser, and switches in the middle of a round", async (visit) => {
  const page = await visit("#v=1&view=game&seed=21&preset=five-suit", { locale: "ja-JP" });
  await press(page, "s", "b", "Enter", "Enter");
  assert.equal(await textOf(page, ".message"), "スリーカードはツーペアより強い役です。");
  await click(page, "English");
  assert.equal(await textOf(page, ".message"), "Three of a kind beats two pair.");
  assert.equal(await page.locator("html").getAttribute("lang"), "en");
});
