import assert from "node:assert/strict";
import { PHONE, TOUCH, follow, gameLink, pageTests, press, stepOf, textOf } from "./harness.js";
import { LONG_TABLES, SCENES, fitOfTable } from "./scenes.js";

const test = pageTests({ fullSize: true });
const JAPANESE = { ...TOUCH, locale: "ja" };

/** The text that is drawn smaller than 10 px. */
const smallPrint = (page) =>
  page.locator("body *:not(svg *)").evaluateAll((all) =>
    all
      .filter((element) => [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE))
      .filter((element) => parseFloat(getComputedStyle(element).fontSize) < 10)
      .map((element) => element.textContent),
  );

/** The words of katakana that lie on more than one line. */
const brokenWords = (page) =>
  page.evaluate(() => {
    const [texts, broken] = [document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT), []];
    while (texts.nextNode()) {
      const node = texts.currentNode;
      for (const { segment, index } of new Intl.Segmenter("ja", { granularity: "word" }).segment(node.data)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + segment.length);
        if (/^[ァ-ヺ]/.test(segment) && new Set([...range.getClientRects()].map(({ top }) => top)).size > 1)
          broken.push(segment);
      }
    }
    return broken;
  });

for (const scene of ["draw", "showdown", "video", "paid", "elements", "prices", "points", "trainer"]) {
  test(`${scene} has no small print and no broken name, in Japanese on a phone`, async (visit) => {
    const [hash, lead] = SCENES[scene];
    const page = await visit(hash, JAPANESE);
    await lead?.(page);
    assert.deepEqual([await smallPrint(page), await brokenWords(page)], [[], []]);
  });
}

test("the hold tag leaves the rank clear, and the chances share a screen with the cards", async (visit) => {
  for (const scene of ["video", "draw"]) {
    const [hash, lead] = SCENES[scene];
    const page = await visit(hash, JAPANESE);
    await lead(page);
    if (scene === "video") await press(page, "1");
    const box = (selector) => page.locator(selector).first().boundingBox();
    const [tag, rank] = [await box(".slot .tag"), await box(".slot:has(.tag) .face text")];
    assert.ok(tag.y > rank.y + rank.height, scene);
    const [hand, chances] = [await box('[data-seat="0"] .hand'), await box(".outcomes")];
    assert.ok(chances.y + chances.height - hand.y < PHONE.height * 0.7, scene);
  }
});

test("hold'em's button is on the first screen, under the cards, and prompts say tap", async (visit) => {
  const page = await visit(gameLink("seed=4&preset=holdem"), JAPANESE);
  for (let step = 0; step < 7; step += 1) {
    const [hand, button] = await Promise.all(
      ['[data-seat="0"] .hand', "[data-step]"].map((part) => page.locator(part).boundingBox()),
    );
    assert.ok(hand.y + hand.height < button.y && button.y + button.height <= PHONE.height, `step ${step}`);
    await press(page, "Enter");
  }
  assert.match(await textOf(page, ".message"), /タップ/);
  assert.match(await textOf(await visit(gameLink(""), TOUCH), ".message"), /^Tap the deck/);
  assert.match(await textOf(await visit(gameLink("")), ".message"), /^Click the deck/);
});

test("at every step of the longest tables, the main button is on the screen and the page is no wider", async (visit) => {
  const page = await visit(gameLink(""), { ...TOUCH, reducedMotion: "no-preference" });
  await press(page, "h");
  for (const link of [gameLink("seed=21"), ...LONG_TABLES]) {
    await follow(page, link);
    do {
      await press(page, "Enter");
      assert.deepEqual(
        await page.evaluate(fitOfTable),
        { isButtonOnScreen: true, isCardUnderButton: false, overflow: 0 },
        link,
      );
    } while ((await stepOf(page)) !== "next");
  }
});
