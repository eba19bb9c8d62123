// Answers the parity test in bindings/tests. Its arguments are RULES SEED LUCK COUNT.
import { Dealer, Rules, call } from "soroi";

const [json, seed, luck, count] = process.argv.slice(2);
const rules = new Rules(JSON.parse(json));
const dealer = new Dealer(rules, seed);
dealer.luck = Number(luck);
console.log(JSON.stringify(call("odds", JSON.parse(json))));
for (let left = Number(count); left > 0; left--) {
  dealer.shuffle();
  const hand = dealer.deal();
  console.log(rules.evaluate(hand).hand, ...hand);
}
