import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  attributes,
  cardsOf,
  click,
  enter,
  linkTo,
  named,
  pageTests,
  press,
  reload,
  settled,
  soroi,
  textOf,
} from "./harness.js";
import { LAB, checkOdds, download, upload } from "./lab.js";
import { HUGE } from "./scenes.js";

const test = pageTests();

test("a five-suit deck is built, ranked by rarity, and played", async (visit) => {
  const page = await visit("#v=1&view=game");
  await click(page, "Deck lab", "link");
  await click(page, "Suits: one more");
  await checkOdds(page, "--suits", "5");
  const flagged = () => attributes(page, ".ladder .flagged", "data-kind");
  assert.deepEqual(
    await flagged(),
    soroi("odds", "--suits", "5").out_of_order.map(({ upper }) => upper),
  );
  assert.equal(await page.locator(".chart ol .usual").count(), soroi("odds").hands.length);
  await click(page, "Rank by rarity");
  await checkOdds(page, "--suits", "5", "--order", "rarity");
  assert.deepEqual(await flagged(), []);

  await click(page, "Play this deck");
  assert.equal(await textOf(page, ".stock"), "Stock 65");
  await press(page, "s", "1", "Enter", "Enter");
  const hands = [await cardsOf(page, 0), await cardsOf(page, 1)].map((hand) => hand.join(" "));
  assert.equal(await textOf(page, ".message"), soroi("showdown", ...hands, "--suits", "5", "--order", "rarity").reason);
});

test("the grid and the steppers edit the deck, undo goes back, and a reload loses nothing", async (visit) => {
  const page = await visit(LAB);
  await click(page, "K of hearts");
  await press(page, "ArrowDown", "Enter");
  await click(page, "Add a copy");
  await click(page, "A of clubs");
  await click(page, "Ranks: one fewer");
  await click(page, "Every 3 is wild");
  await click(page, "Jokers: one more");
  await click(page, "Cards dealt: one more");
  await click(page, "Copies of each card: one more");
  await click(page, "Undo");
  const flags = ["--ranks", "3-A", "--jokers", "1", "--add", "Ac", "--remove", "Kh Ks", "--wild", "3", "--deal", "6"];
  await checkOdds(page, ...flags);
  await reload(page);
  await checkOdds(page, ...flags);
});

test("a kind is invented, moved and priced, and the saved file is the command's", async (visit) => {
  const page = await visit(`${LAB}&preset=three-card`);
  await click(page, "Invent a hand");
  await enter(page, "Name", "Suited neighbours");
  await click(page, "Ranks in a row: one fewer");
  await click(page, "All of one suit", "switch");
  await page.locator(".preview .mini:nth-child(2):last-child").waitFor();
  await click(page, "Save");
  await click(page, "Move Suited neighbours up");
  await press(page, "Enter");
  await enter(page, "Pay for Suited neighbours", "2.5");
  await click(page, "Remove Flush");
  const path = await download(page, "Save rules");
  assert.deepEqual(soroi("rules", "--rules", path).file.hand[2], {
    id: "suited-neighbours",
    run: 2,
    suited: true,
    pay: 2.5,
  });
  await checkOdds(page, "--rules", path);
  await page.getByText(`${(soroi("payback", "--rules", path).return * 100).toFixed(4)}%`).waitFor();
  assert.match(
    readFileSync(await download(page, "Odds as CSV"), "utf8"),
    /^\ufeffid,name,count,.*\nstraight-flush,Straight flush,48,/,
  );

  const fresh = await visit(LAB);
  await upload(fresh, readFileSync(path));
  await checkOdds(fresh, "--rules", path);
});

test("files in other encodings open, and a faulty one is refused by line", async (visit) => {
  const page = await visit(LAB);
  const name = () => page.getByLabel("Name of the deck").inputValue();
  await upload(page, Buffer.from('\ufeffformat = 1\r\nname = "花札"', "utf16le"));
  assert.equal(await name(), "花札");
  await upload(page, Buffer.concat([Buffer.from('format = 1\nname = "'), Buffer.from([0x90, 0xaf]), Buffer.from('"')]));
  assert.equal(await name(), "星");
  await page.getByText("read the text as Shift_JIS").waitFor();
  await upload(page, Buffer.from("format = 1\n[deck]\nsuits = 99"));
  assert.match(await textOf(page, ".lab > .warning"), /line 3: the number of suits/i);
  assert.equal(await name(), "星");
  await click(page, "日本語");
  assert.match(await textOf(page, ".lab > .warning"), /3行目: スートの数/);
});

test("rules that cannot work show the cause and no figures", async (visit) => {
  const page = await visit(linkTo("lab", { format: 1, deck: { ranks: "K-A" } }));
  await click(page, "Ranks: one fewer");
  assert.match(await textOf(page, ".summary .warning"), /cannot deal 5 cards from a deck of 4/i);
  assert.equal(await page.locator("td.chance, .chart").count(), 0);
  await click(page, "日本語");
  assert.match(await textOf(page, ".summary .warning"), /4枚のデッキから5枚は配れません/);
});

test("odds over budget are sampled and say so, and a slow answer never replaces a newer one", async (visit) => {
  const page = await visit(linkTo("lab", HUGE));
  assert.match(await textOf(page, ".summary .warning"), /made at random/);
  assert.match(await textOf(page, '[data-kind="flush"] .chance'), /^≈.*%\s+.*% – .*%$/);
  await click(page, "Rank by rarity");
  assert.match(await textOf(page, ".ladder > .note"), /order comes from a sample/);
  assert.equal((await attributes(page, ".ladder [data-kind]", "data-kind"))[0], "royal-flush");
  await named(page, "Try an exact count").press("Enter");
  await page.getByLabel("Rules", { exact: true }).selectOption("standard");
  for (let suits = 4; suits < 8; suits += 1) {
    await page
      .locator(".grid .line")
      .nth(suits + 1)
      .waitFor({ state: "detached" });
    await page.getByRole("button", { name: "Suits: one more" }).click();
  }
  await settled(page);
  await checkOdds(page, "--suits", "8");
});
