// Low games, split pots, Omaha and rates at the table.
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
  gameLink,
  named,
  pageTests,
  press,
  reload,
  scoreOf,
  soroi,
  stepOf,
  tap,
  textOf,
} from "./harness.js";
import { problemWith } from "./lab.js";

const test = pageTests();

const handsOf = async (page) => [(await cardsOf(page, 0)).join(" "), (await cardsOf(page, 1)).join(" ")];
const boardOf = async (page) => (await attributes(page, ".board [data-card]", "data-card")).join(" ");

async function checkReaches(page, { reaches }) {
  assert.ok(reaches.length > 0);
  assert.deepEqual(
    await attributes(page, "[data-reach]", "data-reach"),
    reaches.map(({ id }) => id),
  );
  for (const { id, probability } of reaches)
    assertShows(await textOf(page, `[data-reach="${id}"] .chance`), probability);
}

test("every preset of the duels plays to the command's verdict", async (visit) => {
  const page = await visit(gameLink("seed=1"));
  await press(page, "h");
  const { presets, priced_presets: priced, points_presets: scored } = soroi("rules");
  for (const { id } of presets.filter(({ id }) => ![...priced, ...scored].includes(id))) {
    await choose(page, "Rules", id);
    await press(page, "s");
    while ((await stepOf(page)) !== "next") await press(page, "Enter");
    const { reason } = soroi("showdown", ...(await handsOf(page)), "--board", await boardOf(page), "--rules", id);
    assert.equal(await textOf(page, ".message"), reason);
  }
});

test("a low game's lamps are its own", async (visit) => {
  const page = await visit(gameLink("seed=21&preset=deuce-to-seven"));
  await press(page, "s");
  const report = soroi("reach", (await cardsOf(page, 0)).join(" "), "--rules", "deuce-to-seven");
  await checkReaches(page, report);
  assert.deepEqual(
    await attributes(page, ".lamp.lit", "data-lamp"),
    report.lamps.filter((id) => id.endsWith("-low")),
  );
  assert.ok((await attributes(page, ".lamp", "data-lamp")).every((id) => id.endsWith("-low")));
});

test("a split pot shows each half, has hints for both, and is scored as a split", async (visit) => {
  const page = await visit(gameLink("seed=25&preset=omaha-hi-lo"));
  await press(page, "h", "Enter", "Enter", "Enter", "h");
  const known = [(await cardsOf(page, 0)).join(" "), "--board", await boardOf(page), "--rules", "omaha-hi-lo"];
  await checkReaches(page, soroi("reach", ...known));
  await click(page, "Low");
  await checkReaches(page, soroi("reach", ...known, "--side", "low"));
  await press(page, "s");
  const result = soroi("showdown", ...(await handsOf(page)), "--board", await boardOf(page), "--rules", "omaha-hi-lo");
  assert.notDeepEqual(result.winners, result.low_winners);
  for (const [seat, { name, low }] of result.players.entries()) {
    const plate = `[data-seat="${seat}"]`;
    assert.deepEqual(await page.locator(`${plate} .half strong`).allInnerTexts(), [name, low?.name ?? "No low"]);
    assert.deepEqual(await attributes(page, `${plate} .half.won`, "data-half"), [
      result.winners.includes(seat) ? "high" : "low",
    ]);
    assertShows(await textOf(page, `${plate} .share`), result.shares[seat]);
  }
  assert.deepEqual(await scoreOf(page), [0, 0, 1]);
});

test("rates stand in for luck, are labelled, and last through a reload and a link", async (visit) => {
  const page = await visit(gameLink("luck=1"), CLIPBOARD);
  await tap(page, page.locator(".switches summary"));
  await enter(page, "Rate of Flush", "６０");
  await enter(page, "Rate of Full house", "50");
  assert.match(await problemWith(page, "Rate of Full house"), /100%/);
  await enter(page, "Rate of Full house", "40%");
  await reload(page);
  assert.equal(await textOf(page, ".flag.luck"), "Flush 60%, Full house 40%: not a fair deal");
  for (const { id, probability } of soroi("odds", "--rate", "flush=60%,full-house=40%").hands)
    assertShows(await textOf(page, `.deal-odds [data-kind="${id}"] .chance`), probability);
  const other = await visit(await copiedLink(page));
  await Promise.all([page, other].map((each) => press(each, "s")));
  assert.deepEqual(await cardsOf(other, 0), await cardsOf(page, 0));
  assert.match(await textOf(other, ".kind"), /^(Flush|Full house)$/);
  await press(other, "Enter", "Enter");
  await named(other, /^Luck/, "slider").focus();
  await press(other, "ArrowRight");
  assert.match(await textOf(other, ".flag.luck"), /^Luck/);
});
