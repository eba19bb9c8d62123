import assert from "node:assert/strict";
import {
  attributes,
  cardsOf,
  choose,
  click,
  enter,
  follow,
  gameLink,
  named,
  pageTests,
  press,
  reload,
  scoreOf,
  soroi,
  stepOf,
  textOf,
} from "./harness.js";

const test = pageTests();
const bet = (page) => named(page, "Bet", "spinbutton");
const payOf = (cards) => soroi("eval", cards.join(" "), "--rules", "jacks-or-better").pay ?? 0;

test("each game and set of rules keeps its own score, in a later tab too", async (visit) => {
  const page = await visit(gameLink("seed=21"));
  await press(page, "s", "Enter", "Enter");
  const duel = await scoreOf(page);
  assert.equal(duel[0] + duel[1] + duel[2], 1);
  for (const rules of ["holdem", "omaha"]) {
    await choose(page, "Rules", rules);
    assert.deepEqual(await scoreOf(page), [0, 0, 0]);
    await press(page, "s");
  }
  await click(page, "Video poker");
  await press(page, "s");
  await choose(page, "Rules", "deuces-wild");
  assert.deepEqual(await scoreOf(page), [100]);
  await click(page, "Deck lab", "link");
  await click(page, "Play", "link");
  await choose(page, "Rules", "jacks-or-better");
  assert.deepEqual([await scoreOf(page), await stepOf(page)], [[99], "draw"]);
  await page.close();
  assert.deepEqual(await scoreOf(await visit(gameLink(""), { beside: page })), duel);
});

test("a stake is spent at the deal, and nothing gives it back", async (visit) => {
  const page = await visit(gameLink("mode=video&preset=jacks-or-better&seed=5&luck=5"));
  await enter(page, "Bet", "３");
  await press(page, "s", "b");
  const state = async () => [
    await scoreOf(page),
    await bet(page).inputValue(),
    await cardsOf(page, 0),
    await attributes(page, ".card.held", "data-card"),
  ];
  const inPlay = await state();
  assert.deepEqual(inPlay.slice(0, 2), [[97], "3"]);
  await reload(page);
  assert.deepEqual(await state(), inPlay);
  await named(page, "Bet: one more").dispatchEvent("click");
  await click(page, "Replay");
  assert.match(await textOf(page, ".seed .problem"), /under way/);
  await choose(page, "Suits break ties", "after-kickers");
  assert.match(await textOf(page, ".later"), /next round/);
  assert.deepEqual(await state(), inPlay);

  await follow(page, gameLink("mode=video&preset=jacks-or-better&seed=6&luck=5"));
  await press(page, "s", "Enter");
  const credits = 94 + 3 * payOf(await cardsOf(page, 0));
  await press(page, "Enter");
  assert.deepEqual(await state(), [[credits], ...inPlay.slice(1)]);
  await press(page, "Enter");
  const won = 3 * payOf(await cardsOf(page, 0));
  assert.ok(won > 0);
  await reload(page);
  assert.deepEqual([await scoreOf(page), await stepOf(page)], [[credits + won], "next"]);

  await enter(page, "Bet", "5");
  await press(page, "r", "s", "b", "Enter");
  assert.match(await textOf(page, ".message"), new RegExp(`pays ${won}\\.`));
  await press(page, "Enter");
  await follow(page, gameLink("mode=video&preset=jacks-or-better&seed=5&luck=5"));
  await press(page, "s", "b", "Enter");
  assert.deepEqual([await scoreOf(page), await page.getByText("Replay: not scored").count()], [[credits + won], 1]);
});

test("a reload resumes a duel at every step, and scores it once", async (visit) => {
  const page = await visit(gameLink("seed=21"));
  const state = async () => [await textOf(page, ".table"), await cardsOf(page, 0), await cardsOf(page, 1)];
  for (const keys of [["Enter"], ["Enter", "1", "3"], ["Enter"], ["Enter"]]) {
    await press(page, ...keys);
    const before = await state();
    await reload(page);
    assert.deepEqual(await state(), before);
  }
  assert.deepEqual([await stepOf(page), (await scoreOf(page)).sort()], ["next", [0, 0, 1]]);
});

test("used solo cards stay used through a reload, a replay, a switch, a link and another game", async (visit) => {
  const page = await visit(gameLink("mode=solo"));
  await press(page, "s");
  const used = await cardsOf(page, 0);
  await press(page, "1", "2", "Enter");
  used.push(...(await cardsOf(page, 0)).slice(0, 2));
  await reload(page);
  await press(page, "r", "s", "Enter", "Enter", "s");
  used.push(...(await cardsOf(page, 0)));
  await choose(page, "Suits break ties", "after-kickers");
  await press(page, "Enter", "Enter");
  await follow(page, gameLink("mode=solo&seed=8&exchange=0"));
  await press(page, "s", "Enter");
  await click(page, "Computer");
  await click(page, "Solo");
  assert.deepEqual((await attributes(page, ".is-gone[data-card]", "data-card")).sort(), used.sort());
  assert.deepEqual([await textOf(page, ".stock"), await scoreOf(page)], ["Stock 40", [3]]);
});

test("two tabs play one hand, and it is paid once", async (visit) => {
  const link = gameLink("mode=video&preset=jacks-or-better&seed=5&luck=5");
  const page = await visit(link);
  await press(page, "s", "b");
  const other = await visit(link, { beside: page });
  await press(other, "Enter");
  await page.locator('[data-step="next"]').waitFor();
  const credits = [99 + payOf(await cardsOf(page, 0))];
  assert.deepEqual([await scoreOf(page), await scoreOf(other)], [credits, credits]);
});
