// Odd cards and patterns from a rules file must open, last and play.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  CLIPBOARD,
  attributes,
  cardsOf,
  click,
  copiedLink,
  enter,
  linkTo,
  pageTests,
  press,
  reload,
  soroi,
  textOf,
} from "./harness.js";
import { LAB, checkOdds, download, oddsOf, savedRules, upload } from "./lab.js";
import { ODD, ODD_HAND } from "./scenes.js";

const test = pageTests();

test("odd cards and their patterns outlast edits, a reload, a file and a link", async (visit) => {
  const page = await visit(linkTo("lab", ODD), CLIPBOARD);
  const labels = await page.locator(".odd-cards li").evaluateAll((all) => all.map((card) => card.childNodes[1].data));
  assert.deepEqual(labels.sort(), [
    "9 of any suit",
    "Any rank of hearts",
    "Blank",
    "Court",
    "Imp",
    "Part joker",
    "Red nine",
    "Stone",
  ]);
  assert.doesNotMatch(await page.locator(".odd-cards").textContent(), /JOKER/);
  const [file, odds] = [await savedRules(page), await oddsOf(page)];
  assert.deepEqual([file.hand, file.card.length, file.deck.wild], [ODD.hand, 4, "Imp"]);

  for (const label of ["Copies of each card", "Suits"]) {
    await click(page, `${label}: one more`);
    await reload(page);
    await click(page, `${label}: one fewer`);
  }
  await click(page, "Edit Skip");
  await click(page, "Ranks in a row: one more");
  await click(page, "Ranks in a row: one fewer");
  await click(page, "Save");
  await click(page, "Edit Mixed");
  await click(page, "Save");
  assert.deepEqual(await savedRules(await visit(await copiedLink(page))), file);

  await page.locator("summary").click();
  await enter(page, "Ranks from low to high, with spaces between", "8 Nine T Knave Q K Dragon");
  await enter(page, "Suits from low to high, with spaces between", "c Coins Cups s");
  assert.deepEqual(await oddsOf(page), odds);
  await click(page, "Remove Skip");
  const path = await download(page, "Save rules");
  const other = await visit(LAB);
  await upload(other, readFileSync(path));
  await checkOdds(other, "--rules", path);
});

test("a hand of odd cards is judged as the command judges it", async (visit) => {
  const page = await visit(ODD_HAND);
  await press(page, "h", "s");
  const cards = await cardsOf(page, 0);
  const faces = await page.locator(".hand .face").allTextContents();
  assert.deepEqual(
    faces.map((face) => face.includes("JOKER")),
    cards.map((card) => card === "Joker"),
  );
  assert.match(await page.locator(".tag.made").first().innerText(), /^= \w+$/);
  await press(page, "h");
  assert.ok((await attributes(page, ".loose .cell", "data-card")).includes("Red9"));
  const kind = await textOf(page, ".kind");
  await click(page, "Deck lab", "link");
  assert.equal(kind, soroi("eval", cards.join(" "), "--rules", await download(page, "Save rules")).name);
});
