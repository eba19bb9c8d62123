import assert from "node:assert/strict";
import axe from "axe-core";
import { DESKTOP, PHONE, pageTests, press } from "./harness.js";
import { SCENES } from "./scenes.js";

const test = pageTests({ fullSize: true });

async function seriousFindings(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false, resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}

Object.entries(SCENES).forEach(([scene, [hash, lead]], place) => {
  test(`${scene} has no serious axe finding, and fits a phone`, async (visit) => {
    const page = await visit(hash, { locale: place % 2 ? "ja" : "en", viewport: DESKTOP });
    await lead?.(page);
    // The scenes take turns, which covers both languages at both widths in half the time.
    if (place % 4 < 2) await page.setViewportSize(PHONE);
    assert.deepEqual(await seriousFindings(page), []);
    await page.setViewportSize(PHONE);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  });
});

test("cards fly only for those who do not ask for reduced motion", async (visit) => {
  for (const [reducedMotion, flies] of [
    ["no-preference", true],
    ["reduce", false],
  ]) {
    const page = await visit("#v=1&view=game", { reducedMotion });
    const moves = await page.locator(".stock").evaluate(async (stock) => {
      await stock.click();
      return document.getAnimations().some(({ effect }) => effect.target.matches(".card"));
    });
    assert.equal(moves, flies);
    await press(page, "s");
    if (!flies) assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
  }
});

test("every suit has a shape and a colour of its own", async (visit) => {
  const page = await visit(SCENES.huge[0]);
  const paths = page.locator(".map .suit path");
  for (const name of ["d", "fill"]) {
    assert.equal(
      await paths.evaluateAll((all, name) => new Set(all.map((path) => path.getAttribute(name))).size, name),
      16,
    );
  }
});
