// With a fifth suit, a flush is rarer than a full house.
import { Dealer, Rules, odds } from "soroi";

const { total, hands } = odds({ suits: 5, order: "rarity" });
for (const { name, count } of hands) console.log(`${name.padEnd(16)} ${count} of ${total}`);

const rules = new Rules("five-suit");
const dealer = new Dealer(rules, 7);
const hand = dealer.deal();
const { keep } = rules.hold(hand).holds[0];
const final = [...keep, ...dealer.draw(keep)];
console.log(`${hand.join(" ")} becomes ${final.join(" ")}: ${rules.evaluate(final).name}`);
