// Seeded random edits, taps and reloads, with replies that come late and out of order.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { SERVER_ONLY, attributes, linkTo, pageTests, partOf, reload, settled, soroi, textOf } from "./harness.js";
import { fileWith, oddsOf } from "./lab.js";
import { TAROT } from "./scenes.js";

const test = pageTests();
const SEED = Number(process.env.SOROI_MONKEY_SEED ?? 1);

/** Gives whole numbers below a bound. */
const dice = (seed) => (bound) => {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return Math.floor((seed / 2 ** 32) * bound);
};

/** Each step is a selector, a number that picks among its matches, and any text to type there. None is a reload. */
function stepsOf(count, choices) {
  const roll = dice(SEED);
  return Array.from({ length: count }, () => {
    if (roll(25) === 0) return null;
    const [selector, texts] = choices[roll(choices.length)];
    return [selector, roll(10_000), texts?.[roll(texts.length)]];
  });
}

/** Runs in the page, which is many times quicker than a driven mouse. As on a phone, a tap leaves the focus in a field. */
function act([selector, number, text]) {
  const all = document.querySelectorAll(selector);
  const target = all[number % all.length];
  if (text === undefined) return target?.click();
  if (!target) return;
  target.focus();
  target.click();
  target.value = text;
  target.dispatchEvent(new Event(target.localName === "select" ? "change" : "input", { bubbles: true }));
}

/** Takes the steps with late replies, and calls `check` now and then, once all is quiet. `slow` commands are refused. */
async function play(page, steps, slow, check) {
  const roll = dice(SEED + 1);
  await page.route("**/api/*", async (route) => {
    if (slow.test(route.request().url()))
      return route.fulfill({ json: { error: { kind: "over-budget", faults: [] } } });
    await sleep(roll(120));
    await route.continue().catch(() => {});
  });
  for (const [place, step] of steps.entries()) {
    if (step) await page.evaluate(act, step);
    else await page.reload().then(() => page.locator(".bench, .table").waitFor());
    if (place % 40 < 39) continue;
    await page.evaluate(() => document.activeElement.dispatchEvent(new Event("change")));
    await settled(page);
    await check();
  }
}

const recordOf = (page, name) => page.evaluate((name) => JSON.parse(localStorage.getItem(name)), name);

test(
  "in the calculator, the screen, the link and storage agree",
  async (visit) => {
    const page = await visit("#v=1&view=calc&preset=holdem&hands=Ah|-");
    const steps = stepsOf(240, [
      [".pile input", ["QQ+", "asks", "2c 3D", "AKs, 77", "10h", "", "Zz", "ah"]],
      [".pile input", ["JJ-99", "7s8s9s", "kd"]],
      ...Array(3).fill([".picker :is([data-card], [data-hand])"]),
      [".pile-name, .picker .segments button"],
      [".held"],
      [".piles .button, .undoing button, .files button:first-child"],
    ]);
    const screen = () =>
      page.locator(".pile").evaluateAll((piles) =>
        piles.map((pile) => ({
          text: pile.querySelector("input").value,
          cards: [...pile.querySelectorAll(".held")].map(({ dataset }) => dataset.card).join(" "),
          isRefused: pile.querySelector(".problem") !== null,
        })),
      );
    await play(page, steps, /equity|hold|reach/, async () => {
      const { players, board, dead } = (await recordOf(page, "soroi.spot.holdem")).spot;
      const stored = [...players, board.join(" "), dead.join(" ")];
      const linked = [...partOf(page, "hands").split("|"), partOf(page, "board"), partOf(page, "dead")];
      assert.deepEqual(
        linked.map((text) => (text === "-" ? "" : (text ?? ""))),
        stored,
      );
      const shown = await screen();
      assert.deepEqual(
        shown.map(({ text, cards, isRefused }, place) => cards || (isRefused ? stored[place] : text)),
        stored,
      );
      assert.ok(shown.every(({ text, isRefused }, place) => isRefused || text === stored[place]));
      await reload(page);
      assert.deepEqual(await screen(), shown);
    });
  },
  SERVER_ONLY,
);

test(
  "in the lab, the screen, the link and storage agree",
  async (visit) => {
    const page = await visit(linkTo("lab", { ...TAROT, game: { deal: 3, score: 3 } }));
    const steps = stepsOf(120, [
      [".deck .field:is(:nth-child(1), :nth-child(2)) .stepper button"],
      [".chip"],
      [".ladder .order button, .ladder .tools button:last-child"],
      [".undoing button"],
      [".pay input", ["2", "", "３"]],
      [".summary input", ["Sun", "月"]],
      [".deck details .field input", ["Cups Coins 剣 Wands", "a b c d"]],
      ['.deal select:has([value="split"])', ["high", "low", "split"]],
    ]);
    await play(page, steps, /payback/, async () => {
      const { rules } = await recordOf(page, `soroi.deck.${await page.evaluate(() => history.state.deck)}`);
      assert.deepEqual(JSON.parse(Buffer.from(partOf(page, "rules"), "base64url")), rules);
      assert.deepEqual(
        [
          await page.locator(".summary input").inputValue(),
          await oddsOf(page),
          await page.locator("optgroup:first-of-type option").count(),
        ],
        [
          rules.name,
          soroi("odds", "--rules", fileWith("monkey.json", JSON.stringify(rules))).hands.map(({ id, count }) => [
            id,
            count,
          ]),
          1,
        ],
      );
    });
  },
  SERVER_ONLY,
);

test(
  "at the table, the screen, the link and storage agree, and every round that began is scored or waits",
  async (visit) => {
    const page = await visit("#v=1&view=game");
    // Notes the seed of every scored round that is ever saved with cards out.
    await page.addInitScript(() => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (name, text) {
        const { round } = JSON.parse(text);
        if (round?.plan.isScored && round.progress.dealt > 0)
          setItem.call(localStorage, `begun.${round.plan.seed}`, "");
        setItem.call(this, name, text);
      };
    });
    await reload(page);
    const steps = stepsOf(160, [
      ...Array(4).fill([".actions button"]),
      [".slot"],
      [".seed input", ["1", "2"]],
      [".seed button"],
      [".switches .toggle input"],
    ]);
    await play(page, steps, /hold|reach|odds/, async () => {
      const { round, waiting, first, second, splits } = await recordOf(page, "soroi.game.computer.standard");
      assert.deepEqual(
        [
          partOf(page, "seed"),
          partOf(page, "exchange") !== "0",
          (await attributes(page, '[data-seat="0"] .card', "class")).length,
        ],
        [round.plan.seed, round.plan.exchange, round.progress.dealt > 0 ? 5 : 0],
      );
      assert.deepEqual((await textOf(page, ".tally dl")).match(/\d+/g).map(Number), [first, second, splits]);
      const unfinished = [round, ...waiting].filter(
        ({ plan, progress }) => plan.isScored && progress.dealt > 0 && !progress.isOver,
      );
      assert.equal(
        first + second + splits + unfinished.length,
        await page.evaluate(() => Object.keys(localStorage).filter((name) => name.startsWith("begun.")).length),
      );
    });
  },
  SERVER_ONLY,
);
