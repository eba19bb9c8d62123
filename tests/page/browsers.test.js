// What turns on a browser's own events and layout, in the two that are not Chromium.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { DRIVERS, eventually } from "./drivers.js";
import { DESKTOP, PHONE, gameLink, servePage, soroi } from "./harness.js";
import { LONG_TABLES, fitOfTable } from "./scenes.js";

for (const [name, start] of Object.entries(DRIVERS)) {
  describe(name, () => {
    let server, page;
    before(async () => {
      server = await servePage();
      page = await start();
      await page.goto(server.url);
    });
    after(() => Promise.all([page?.stop(), server?.stop()]));

    const shows = (part) =>
      eventually(part, () =>
        page.evaluate((part) => !!document.querySelector(`main[aria-busy="false"] ${part}`), part),
      );
    const all = (selector, property = "textContent") =>
      page.evaluate(
        (selector, property) =>
          [...document.querySelectorAll(selector)].map((part) => part[property].replace(/[\u200b\u2060]/g, "")),
        selector,
        property,
      );
    async function open(hash, part) {
      await page.evaluate(
        (hash) =>
          new Promise((resolve) => {
            addEventListener("hashchange", () => resolve(), { once: true });
            location.hash = hash;
          }),
        hash,
      );
      await shows(part);
    }

    test("a round, and an edit in the lab", async () => {
      await page.resize(DESKTOP);
      await open(gameLink("seed=21"), '[data-step="deal"]');
      await page.type("s");
      await shows('[data-step="draw"]');
      await page.type("b\n");
      await shows('[data-step="showdown"]');
      await page.click("[data-step]");
      await shows('[data-step="next"]');
      const hands = await page.evaluate(() =>
        [...document.querySelectorAll("[data-seat]")]
          .reverse()
          .map((seat) => [...seat.querySelectorAll("[data-card]")].map(({ dataset }) => dataset.card).join(" ")),
      );
      assert.deepEqual(await all(".message"), [soroi("showdown", ...hands).reason]);

      await page.click("nav a[href]");
      await shows("td.deals");
      await page.click('[aria-label="Suits: one more"]');
      await shows('[data-card="Ax"]');
      await page.reload();
      await shows("td.deals");
      assert.deepEqual(
        (await all("td.deals")).map((count) => count.replaceAll(",", "")),
        soroi("odds", "--suits", "5").hands.map(({ count }) => count),
      );
      assert.deepEqual(await all("optgroup:first-of-type option"), ["My deck"]);
    });

    test("a tap after typing comes after it, and text that is not entered outlasts a reload", async () => {
      await page.evaluate(() => {
        const prompt = window.fetch;
        window.fetch = (...request) =>
          new Promise((resolve) => setTimeout(resolve, 150)).then(() => prompt(...request));
      });
      // The first hand is a card short, so that no time goes on shares of the pot.
      for (const [start, target, expected] of [
        ["22,", '.picker [data-hand="AKs"]', ["Ah", "22,QQ+,AKs", "2h", ""]],
        ["-", '.picker [data-card="Kc"]', ["Ah", "QQ+", "2h Kc", ""]],
        ["33,", ".files button", ["", "", "", ""]],
        ["44,", '[data-pile="1"] .square', ["Ah", "2h", ""]],
        ["55,", null, ["Ah", "55,QQ+", "2h", ""]],
      ]) {
        await open(`#v=1&view=calc&preset=holdem&hands=Ah|${start}|2c&board=2h`, ".pile");
        await page.click('[data-pile="1"] input');
        await shows('[data-pile="1"].chosen');
        await page.type("QQ+");
        await (target ? page.click(target) : page.reload());
        await shows(".pile");
        const texts = await all(".pile input", "value");
        assert.deepEqual(texts.toSpliced(-3, 1), expected);
      }
    });

    test("on a phone, the main button is on the screen and the page is no wider, in the points game too", async () => {
      await page.resize(PHONE);
      assert.equal(
        await eventually("a phone's width", () =>
          page.evaluate((most) => innerWidth <= most && innerWidth, PHONE.width),
        ),
        PHONE.width,
      );
      await shows("*");
      for (const link of LONG_TABLES) {
        await open(link, '[data-step="deal"]');
        await page.type("s");
        await shows('[data-step="next"]');
        assert.deepEqual(
          await page.evaluate(fitOfTable),
          { isButtonOnScreen: true, isCardUnderButton: false, overflow: 0 },
          link,
        );
      }
      await open(gameLink("mode=points&preset=balatro&seed=7&bonus=joker"), '[data-step="play"]');
      await page.type("12");
      await shows(".box.known");
      assert.deepEqual(await page.evaluate(fitOfTable), {
        isButtonOnScreen: true,
        isCardUnderButton: false,
        overflow: 0,
      });
      const hand = await page.evaluate(() =>
        [...document.querySelectorAll(".own [data-card]")].map(({ dataset }) => dataset.card),
      );
      const known = [hand.join(" "), "--play", hand.slice(0, 2).join(" "), "--rules", "balatro", "--bonus", "joker"];
      await page.type("\n");
      await shows(".last-play");
      assert.deepEqual(await all(".scored"), [String(soroi("points", ...known).plays[0].points)]);
    });
  });
}
