import assert from "node:assert/strict";
import {
  TOUCH,
  cardsOf,
  choose,
  click,
  doubleTap,
  gameLink,
  named,
  pageTests,
  partOf,
  press,
  scoreOf,
  settled,
  stepOf,
  textOf,
} from "./harness.js";

const test = pageTests();
const seedOf = (page) => partOf(page, "seed");
const rulesOffered = (page) => page.locator(".toolbar option").evaluateAll((all) => all.map(({ value }) => value));

for (const [pointer, device] of Object.entries({ mouse: {}, finger: TOUCH })) {
  test(`a double tap takes one step: ${pointer}`, async (visit) => {
    const page = await visit(gameLink("seed=21"), device);
    for (const step of ["turn", "draw", "showdown", "next", "deal"]) {
      await doubleTap(page, page.locator("[data-step]"));
      assert.equal(await stepOf(page), step);
    }
    await doubleTap(page, named(page, "Skip"));
    assert.deepEqual([await stepOf(page), await page.locator(".card.leaving").count()], ["draw", 0]);
  });
}

test("keys are not slowed, and nor is a stepper", async (visit) => {
  const page = await visit(gameLink("mode=video&seed=21"));
  await doubleTap(page, named(page, "Bet: one more"));
  assert.equal(await named(page, "Bet", "spinbutton").inputValue(), "3");
  await page.locator("[data-step]").focus();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  assert.equal(await stepOf(page), "draw");
});

test("the luck slider acts on release, and plays no paid hand", async (visit) => {
  const page = await visit(gameLink("mode=video&exchange=0&seed=5"));
  await click(page, "Quick deal", "switch");
  await page.getByRole("slider").hover();
  const { x, y, width, height } = await page.getByRole("slider").boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width, y + height / 2, { steps: 8 });
  await settled(page);
  assert.match(await textOf(page, ".switches"), /Luck: \+5/);
  assert.deepEqual([seedOf(page), await page.locator(".flag.luck").count()], ["5", 0]);
  await page.mouse.up();
  await settled(page);
  assert.match(await textOf(page, ".flag.luck"), /Luck \+5/);
  assert.deepEqual([await scoreOf(page), await stepOf(page)], [[100], "deal"]);
});

test("Enter after Skip draws", async (visit) => {
  const page = await visit(gameLink("seed=21"));
  await named(page, "Skip").focus();
  await press(page, "Enter", "Enter");
  assert.match(await textOf(page, '[data-seat="0"] .plate'), /stood pat/);
});

test("a mistyped seed replays nothing, and full-width digits are read", async (visit) => {
  const page = await visit(gameLink("seed=21"));
  await press(page, "s");
  const cards = await cardsOf(page, 0);
  await press(page, "Enter", "Enter", "Enter");
  const seed = seedOf(page);
  await page.getByLabel("Seed of this round").fill("2l");
  await click(page, "Replay");
  assert.match(await textOf(page, ".seed .problem"), /whole number/);
  assert.deepEqual([seedOf(page), await page.locator(".flag").count()], [seed, 0]);
  await page.getByLabel("Seed of this round").fill("２１");
  await press(page, "Enter", "s");
  assert.deepEqual([seedOf(page), await cardsOf(page, 0)], ["21", cards]);
});

test("duels offer no video-poker rules, and the machine offers no others", async (visit) => {
  const page = await visit(gameLink("preset=holdem"));
  const duels = await rulesOffered(page);
  await click(page, "Video poker");
  const machines = await rulesOffered(page);
  assert.ok(duels.includes("standard") && machines.includes("jacks-or-better") && machines.includes("deuces-wild"));
  assert.deepEqual(
    duels.filter((id) => machines.includes(id)),
    [],
  );
  await choose(page, "Rules", "deuces-wild");
  await click(page, "Two players");
  assert.deepEqual([await named(page, "Rules", "combobox").inputValue(), await rulesOffered(page)], ["holdem", duels]);
});
