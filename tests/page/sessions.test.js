// An evening, pity, the strategy card and the trainer, against the command.
import assert from "node:assert/strict";
import {
  CLIPBOARD,
  assertShows,
  attributes,
  cardsOf,
  choose,
  click,
  copiedLink,
  enter,
  linkTo,
  pageTests,
  partOf,
  press,
  reload,
  soroi,
  textOf,
} from "./harness.js";
import { download, fileWith } from "./lab.js";
import { MACHINE } from "./scenes.js";

const test = pageTests();
const machine = ["--rules", fileWith("machine.json", JSON.stringify(MACHINE))];
const textsOf = (page, selector) => page.locator(selector).allInnerTexts();

test("an evening's figures and charts are the command's, and are in the link", async (visit) => {
  const page = await visit(linkTo("lab", MACHINE), CLIPBOARD);
  await click(page, "An evening");
  await enter(page, "Games", "120");
  await enter(page, "Credits at the start", "20");
  await choose(page, "Waiting for", "three-of-a-kind+");
  const other = await visit(await copiedLink(page));
  const report = soroi(
    "session",
    "--games",
    "120",
    "--bankroll",
    "20",
    "--risk",
    "5%",
    "--aim",
    "three-of-a-kind+",
    ...machine,
  );
  const figure = (name) => textOf(other, `[data-figure="${name}"] b`);
  for (const [name, chance] of Object.entries({ ahead: report.ahead, ruin: report.ruin, once: report.aim.probability }))
    assertShows(await figure(name), chance);
  assert.deepEqual(
    [Number(await figure("safe")), Number(await figure("drought"))],
    [report.safe_bankroll, report.aim.drought_median],
  );
  const bars = await attributes(other, ".charts .columns span", "title");
  report.spread.forEach(({ probability }, place) => assertShows(bars[place].split(": ")[1], probability));
  const { result } = report.percentiles.find(({ percent }) => percent === 50);
  assert.match((await attributes(other, ".course", "aria-label"))[0], new RegExp(`ends with ${20 + result} credits`));
});

test("the strategy card is the command's at any length, and prints alone", async (visit) => {
  const page = await visit(`${linkTo("lab", MACHINE)}&study=strategy`);
  for (const lines of [[], ["--lines", "4"]]) {
    if (lines.length > 0) await enter(page, "Lines, at most", lines[1]);
    const card = soroi("strategy", ...lines, ...machine);
    assert.deepEqual(
      await textsOf(page, ".strategy-card .words"),
      card.lines.map(({ text }) => text),
    );
    assert.match(await textOf(page, ".strategy-card .finding"), new RegExp(`${(100 * card.return).toFixed(4)}%`));
  }
  await page.emulateMedia({ media: "print" });
  assert.equal((await textOf(page, "body")).trim(), (await textOf(page, ".strategy-card")).trim());
});

test("pity is in the file and the odds, and the game counts misses through a reload and a link", async (visit) => {
  const page = await visit(linkTo("lab", MACHINE), CLIPBOARD);
  await click(page, "Pity");
  await choose(page, "Promise this hand", "straight-flush+");
  await enter(page, "Once in so many deals", "2");
  const rules = ["--rules", await download(page, "Save rules")];
  const [{ probability }] = soroi("odds", ...rules).hands;
  assertShows(await textOf(page, '.ladder [data-kind="straight-flush"] .chance b'), probability);
  assertShows(await textOf(page, ".pitied tbody td >> nth=1"), probability);

  await click(page, "Play this deck");
  assert.match(await textOf(page, ".flag.luck"), /^Pity: Straight flush or better, at least once in 2 deals/);
  while (partOf(page, "misses") !== "1") await press(page, "s", "1", "2", "3", "Enter", "Enter");
  await reload(page);
  for (const shown of [await visit(await copiedLink(page)), page]) {
    await press(shown, "s");
    assert.equal(await textOf(shown, ".kind"), "Straight flush");
  }
});

test("the trainer grades each hold once, names the card's line, and counts no replay", async (visit) => {
  const page = await visit(`${linkTo("game", MACHINE)}&mode=video&seed=3`);
  await enter(page, "Bet", "4");
  await press(page, "s");
  const cards = await cardsOf(page, 0);
  const { holds } = soroi("hold", cards.join(" "), ...machine);
  const worst = holds.at(-1);
  await press(page, ...worst.keep.map((card) => String(cards.indexOf(card) + 1)), "Enter");
  await reload(page);
  assert.equal(
    await textOf(page, ".graded"),
    `Not the best hold. On average it costs ${Number((4 * worst.loss).toFixed(2))} credits.`,
  );
  const { line, text } = soroi("strategy", cards.join(" "), ...machine);
  assert.equal(await textOf(page, ".card-line"), `Strategy card, line ${line}: ${text}`);
  await press(page, "r", "s", "b", "Enter");
  assert.deepEqual(await textsOf(page, ".accuracy, .graded"), ["0% best (0 of 1)", "That was the best hold."]);
  await press(page, "Enter", "s", "b", "Enter");
  assert.equal(await textOf(page, ".accuracy"), "50.0% best (1 of 2)");
  await click(page, "Trainer", "switch");
  assert.equal(await page.locator(".trainer").count(), 0);
});
