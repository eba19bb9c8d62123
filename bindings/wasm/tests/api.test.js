import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import * as soroi from "soroi";
import { COMMANDS } from "../js/commands.js";

const { Dealer, Rules, SoroiError } = soroi;
const FOUR_HEARTS = "2h 6h 9h Kh 4c";
const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url));

const QUESTIONS = {
  odds: (of) => of.odds({ vs: new Rules({ suits: 5 }) }).vs.total === 8259888n,
  simulate: (of) => of.simulate({ trials: 1000, seed: 2n ** 63n }).seed === 2n ** 63n,
  eval: (of) => of.evaluate(["As", "Ad"]).strength > of.evaluate("Ks Kd").strength,
  showdown: (of) => of.showdown([FOUR_HEARTS, ["As", "Ad"]]).winners[0] === 1,
  reach: (of) => of.reach(FOUR_HEARTS).reaches[0].ways === 9n,
  hold: (of) => of.hold(FOUR_HEARTS, { aim: "flush" }).holds[0].hands[0].count === 9n,
  points: (of) => of.points("Kh.glass Kd", { bonus: ["joker"] }).plays[0].points === 240,
  plan: (of) => of.plan({ target: 300, trials: 20, seed: 7 }).value > 0.5,
  "points-round": (of) => of.pointsRound({ seed: 7 }).hand.length === 8,
  payback: (of) => of.payback({ ranks: "9-A", pay: { "full-house": 6 } }).return > 0,
  deal: (of) => of.deal({ seed: 1, count: 3 }).deals[2].dealt.length === 5,
  tune: (of) => of.tune("two-pair+", 0.25).luck > 0,
  equity: (of) => of.equity(["AsKs", "QdQc"], { board: "2c 7d 9s" }).total === 990n,
  table: (of) => of.table({ players: 3, draws: 0, trials: 100, seed: 1 }).trials === 100n,
  rules: (of) => of.describe().deck_size === 52,
  round: (of) => of.playRound({ actions: [{ action: "deal" }] }).stock === 42,
};

for (const [command, question] of Object.entries(QUESTIONS)) {
  test(`${command} answers as a function and as a method`, () => {
    assert.ok(question(soroi));
    const preset = /^(points|plan)/.test(command) ? "balatro" : "standard";
    assert.ok(question(new Rules(command === "equity" ? "holdem" : preset)));
  });
}

test("every function and method reaches its command", () => {
  for (const [command, { function: name }] of Object.entries(COMMANDS)) {
    for (const ask of [soroi[name], new Rules()[name]]) {
      const fields = Array(ask.length - 1).fill(undefined);
      assert.throws(() => ask(...fields, { nonsense: 1 }), new RegExp(`${command}: .*nonsense`));
    }
  }
});

test("a whole table shares a royal on the board", () => {
  const { split, hands } = new Rules("holdem").table({ players: 6, board: "As Ks Qs Js Ts", trials: 20 });
  assert.deepEqual([split, hands.map(({ id, wins }) => [id, wins])], [1, [["royal-flush", 1]]]);
});

test("the best hold for a pot expects the rival to draw", () => {
  const discard = (against) => soroi.hold("Jc 7d 4h 3s 2c", { rules: "triple-draw", against, seed: 1 }).holds[0].discard;
  assert.deepEqual([discard(undefined), discard("dealt")], [["Jc"], []]);
});

test("counts stay exact past 128 bits", () => {
  const { hands } = soroi.odds({ suits: 16, ranks: "1-32", deal: 30, rules: { hand: [{ id: "one-pair" }] } });
  assert.equal(hands[1].count, 496n * 16n ** 30n);
});

test("rules keep their language, and travel as JSON", () => {
  const rules = new Rules({ jokers: 1, lang: "ja" });
  assert.equal(rules.evaluate("As Joker").name, "ワンペア");
  assert.equal(soroi.odds({ rules: JSON.parse(JSON.stringify(rules)) }).total, rules.odds().total);
});

test("no argument is passed over", () => {
  assert.equal(new Rules("five-suit", { jokers: 1 }).odds().total, 8936928n);
  assert.equal(new Rules(new Rules({ suits: 5 })).odds().total, 8259888n);
  assert.equal(soroi.evaluate("As Ad", { pay: new Map([["one-pair", 3]]) }).pay, 3);
  assert.deepEqual(new Dealer("standard", 7, 3).deal(), soroi.deal({ seed: 7, luck: 3 }).deals[0].dealt);
});

test("each start picks new seeds", () => {
  const script = "import { deal } from 'soroi'; console.log(deal().seed)";
  const seed = () => execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" });
  assert.notEqual(seed(), seed());
});

test("the dealer keeps count", () => {
  const dealer = new Dealer(new Rules(), 1);
  const hand = dealer.deal();
  dealer.putBack(hand.slice(0, 3));
  dealer.remove(hand[0]);
  assert.equal(dealer.remaining, 49);
  assert.equal(dealer.draw(hand.slice(3)).length, 3);
});

test("the dealer deals at rates and to an aim", () => {
  const rules = new Rules();
  const dealer = new Dealer(rules, 1, 2);
  dealer.rates = "Full house=100%";
  assert.deepEqual([dealer.rates, dealer.luck], [{ "full-house": 1 }, 0]);
  assert.equal(rules.evaluate(dealer.deal()).hand, "full-house");
  dealer.rates = null;
  assert.deepEqual(dealer.rates, {});
  dealer.shuffle();
  dealer.remove("As Ks");
  assert.deepEqual(dealer.draw("As Ks", "royal-flush").sort(), ["Js", "Qs", "Ts"]);
});

test("pity comes when the count is up", () => {
  const rules = new Rules();
  const dealer = Object.assign(new Dealer(rules, 1), { pity: "Royal flush=10", misses: 8, rates: null });
  dealer.deal();
  assert.deepEqual([dealer.pity, dealer.misses], [{ "royal-flush": 10 }, 9]);
  assert.equal(rules.evaluate(dealer.deal()).hand, "royal-flush");
  dealer.pity = null;
  assert.deepEqual(dealer.pity, {});
  assert.throws(() => (dealer.misses = -1), /misses/);
});

test("a card is looked up, and a session is followed", () => {
  const game = new Rules("three-card", { draws: 1, ranks: 6, pay: { flush: 5 } });
  assert.deepEqual(game.strategy({ cards: "Ah 9h Kc" }).keep, ["Ah", "9h"]);
  const { ruin, spread } = game.session({ games: 20, bankroll: 3 });
  assert.ok(ruin > 0 && Math.abs(spread.reduce((sum, band) => sum + band.probability, 0) - 1) < 1e-9);
});

test("a low hand's strength is a bigint too", () => {
  assert.equal(typeof soroi.evaluate("As 2d 3c 4h 8s Kd Kc", { rules: "stud-hi-lo" }).low.strength, "bigint");
});

test("the browser's soroi/init waits to be told, and takes the exported WebAssembly", () => {
  const script = `
    import { readFileSync } from "node:fs";
    import { createRequire } from "node:module";
    import { init, odds } from "./pkg/init.js";
    try { odds(); } catch (error) { console.log(error.message); }
    await init(new Uint8Array(4)).catch((error) => console.log(error.name));
    await init(readFileSync(createRequire(import.meta.url).resolve("soroi/soroi.wasm")));
    await (await import("soroi/init")).init();
    console.log(odds().total);`;
  const options = { encoding: "utf8", cwd: new URL("..", import.meta.url) };
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script], options);
  assert.match(printed, /`await init\(\)` first\nCompileError\n2598960n\n$/);
});

test("bad input is an error that names its cause", () => {
  for (const [work, cause] of [
    [() => soroi.evaluate("As Zq"), /`Zq`/],
    [() => soroi.odds({ suit: 5 }), /suits/],
    [() => soroi.odds({ luck: NaN }), /luck: NaN/],
    [() => soroi.odds(5), /options are a plain object/],
    [() => soroi.odds(new Rules({ suits: 5 })), /not a Rules/],
    [() => soroi.deal({ seed: 2 ** 60 }), /bigint/],
    [() => soroi.call("ods"), /odds/],
    [() => new Dealer(new Rules(), -1), /seed/],
    [() => new Dealer(new Rules(), 2n ** 64n), /seed/],
    [() => new Dealer({ suits: 5 }, 1), /needs rules/],
    [() => new Dealer(new Rules(), 1).deal({ aim: "flush" }), /an aim is text/],
    [() => (new Dealer(new Rules(), 1).rates = { flush: 2 }), /100%/],
    [() => new Dealer(new Rules(), 1).draw("As"), /still in the stock/],
  ]) {
    assert.throws(work, (error) => error instanceof SoroiError && error.kind === "input" && cause.test(error.message));
  }
  const isPlaced = ({ kind, faults }) => kind === "rules" && faults[0].line === 3;
  assert.throws(() => new Rules({ rules_text: "format = 1\n[deck]\nsuits = 99" }), isPlaced);
});

test("the WebAssembly is under 1.6 MB gzipped, uses SIMD, and has the crates' version", () => {
  assert.ok(gzipSync(read("pkg/soroi_wasm_bg.wasm")).length < 1.6e6);
  const [features] = WebAssembly.Module.customSections(
    new WebAssembly.Module(read("pkg/soroi_wasm_bg.wasm")),
    "target_features",
  );
  assert.match(Buffer.from(features).toString(), /simd128/);
  assert.ok(read("../../Cargo.toml").includes(`\nversion = "${JSON.parse(read("package.json")).version}"`));
});
