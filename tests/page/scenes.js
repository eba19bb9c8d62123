// Every screen of the page: a link, and the keys or steps that lead on from it in either language.
import { gameLink as game, linkTo, press, settled, tap } from "./harness.js";

const keys =
  (...list) =>
  (page) =>
    press(page, ...list);

export const ELEMENTS = {
  format: 1,
  name: "Five elements",
  name_ja: "五行",
  deck: {
    ranks: ["1", "2", "3", "4", "5", "6", "7", "侍", "姫", "Dragon"],
    suits: ["木", "火", "土", "金", "Water"],
    copies: 2,
    jokers: 2,
    wild: "1",
  },
  game: { deal: 6 },
  hand: [
    { id: "five-of-a-kind" },
    { id: "stairs", name: "Stairs", name_ja: "階段", run: 2, width: 2 },
    { id: "flush" },
    { id: "one-pair" },
  ],
};

/** A designer's own deck: named, with cards taken out, added and wild. Faults in the lab hide on a plain one. */
export const TAROT = {
  format: 2,
  name: "Small tarot",
  deck: {
    ranks: ["2", "3", "4", "5", "6", "Page", "姫", "King"],
    suits: ["Cups", "Coins", "剣", "Wands"],
    remove: "2Cups",
    add: "King剣 2_",
    wild: "3Wands",
  },
};

/** Odd cards, and patterns of every sort. */
export const ODD = {
  format: 2,
  name: "Curiosities",
  name_ja: "変わり札",
  deck: { ranks: "8-A", jokers: 1, add: "9_ _h Bug Blank Blank", wild: "Imp" },
  game: { deal: 4, score: 4 },
  card: [
    { id: "Red9", name: "Red nine", name_ja: "赤の9", count: 2, ranks: "9", suits: "d h" },
    { id: "Court", ranks: "J-K", suits: "any", wild_in: ["skip", "straight"] },
    { id: "Stone", ranks: "8 T", suits: "none" },
    { id: "Imp", ranks: "8", suits: "c" },
  ],
  hand: [
    { id: "mixed", parts: [{ groups: [2], ranks: "J-A" }, { run: 2 }], unless: ["flush"] },
    { id: "skip", run: 3, steps: [2] },
    { id: "colour", cards: 4, suit_sets: ["d h", "c s"], also: [{ cards: 1, suits: "h" }] },
    { id: "straight" },
    { id: "one-pair", rainbow: true },
  ],
};

/** A solo hand from a deck in which little but the odd cards is left. */
export const ODD_HAND = `${linkTo("game", ODD)}&mode=solo&exchange=0&seed=1&dead=${[..."89TJQKA"]
  .flatMap((rank) => [..."cdhs"].map((suit) => rank + suit))
  .join("+")}`;

/** Too much to count between two edits. */
export const HUGE = {
  format: 1,
  deck: { ranks: "1-32", suits: 16, jokers: 4, remove: "1c 2d 3h 4s 5x 6y 7z 8w 9v 10u 11r 12p" },
  game: { deal: 20 },
};

const clickOn = (selector) => (page) => tap(page, page.locator(selector).first());

const clicksOn =
  (...selectors) =>
  async (page) => {
    for (const selector of selectors) await clickOn(selector)(page);
  };

async function pasteList(page) {
  await clickOn(".deck > .row > button >> nth=1")(page);
  await page.locator("textarea").fill("card,count\nAs,3\nKs,2\nQh,2\n9_,1\nJoker,2");
  await settled(page);
}

/** A hand set aside, a refused name and a refused pay. */
async function slipUp(page) {
  await clickOn(".deal .stepper button >> nth=2")(page);
  await clickOn("summary")(page);
  await page.locator("details .field input").last().fill("Cups Gold Coins Swords Wands");
  await page.locator(".pay input").first().fill("lots");
  await press(page, "Tab");
}

/** The games that have the most on the table. */
export const LONG_TABLES = ["razz", "stud", "stud-hi-lo", "omaha-hi-lo"].map((preset) =>
  game(`seed=25&preset=${preset}`),
);

/** Runs in the page. It measures with every animation at its start, where a stamp is largest. */
export function fitOfTable() {
  const root = document.documentElement;
  scrollTo(0, 0);
  document.getAnimations().forEach((animation) => (animation.currentTime = 0));
  const overflow = root.scrollWidth - root.clientWidth;
  document.getAnimations().forEach((animation) => animation.cancel());
  const [button, hand] = ["[data-step]", '[data-seat="0"] .hand'].map((part) =>
    document.querySelector(part).getBoundingClientRect(),
  );
  return { isButtonOnScreen: button.bottom <= innerHeight, isCardUnderButton: hand.bottom > button.top, overflow };
}

/** A small game of points on a designer's own deck. */
export const HARVEST = {
  format: 2,
  name: "Harvest",
  name_ja: "豊作",
  deck: { ranks: "1-7", suits: ["Cups", "Coins", "剣"], chips: [1, 2, 3, 4, 5, 6, 7], add: "7Coins.gold" },
  game: { deal: 5, score: 3, plays: 2, draws: 1, targets: [60, 90] },
  hand: [
    { id: "three-of-a-kind", chips: 20, mult: 4 },
    { id: "flush", chips: 15, mult: 3, level_chips: 10, level_mult: 1 },
    { id: "one-pair", chips: 10, mult: 2 },
  ],
  bonus: [
    { id: "gold", name: "Gold", name_ja: "金", each: "scored", mark: "gold", times: 2 },
    { id: "miser", name: "Miser", name_ja: "けち", each: "held", suits: "Coins", mult: 1, active: false },
  ],
};

/** A small game with pays, whose strategy card and evenings are quick to work out. */
export const MACHINE = {
  format: 2,
  name: "Little machine",
  name_ja: "小さな台",
  deck: { ranks: "8-A" },
  game: { deal: 3, score: 3 },
  hand: [
    { id: "straight-flush", pay: 8 },
    { id: "three-of-a-kind", pay: 6 },
    { id: "straight", pay: 2 },
    { id: "flush", pay: 2 },
    { id: "one-pair" },
  ],
};

const JOKERS = "bonus=jolly+greedy+baron&level=two-pair:2";

export const SCENES = {
  title: [""],
  deal: [game("seed=1"), keys("Enter")],
  draw: [game("seed=21&preset=five-suit"), keys("s", "b")],
  showdown: [game("seed=21&preset=five-suit"), keys("s", "b", "Enter", "Enter")],
  pass: [game("mode=friend&seed=3&preset=eight-card"), keys("s", "1", "1", "2", "Enter")],
  handover: [game("mode=friend&seed=3&preset=holdem"), keys("s", "1", "Enter")],
  solo: [game("mode=solo&seed=8&luck=1.5&dead=2c+9d+Kh+As+7h+4s+Td"), keys("s", "1", "4")],
  video: [game("mode=video&seed=12&preset=deuces-wild"), keys("s", "b")],
  paid: [game("mode=video&seed=5&luck=3&preset=joker-poker"), keys("s", "b", "Enter")],
  holdem: [game("seed=4&preset=holdem"), keys("Enter", "Enter", "Enter")],
  lowball: [game("seed=21&preset=deuce-to-seven"), keys("s", "b")],
  badugi: [game("seed=21&preset=badugi&mode=solo"), keys("s", "b")],
  split: [game("seed=25&preset=omaha-hi-lo"), keys("s")],
  stud: [game("seed=25&preset=stud-hi-lo"), keys("s")],
  points: [game(`mode=points&preset=balatro&seed=7&stage=4&target=2400&${JOKERS}`), keys("b")],
  prizes: [`${linkTo("game", HARVEST)}&mode=points&seed=3&target=5`, keys("1", "Enter")],
  trainer: [`${linkTo("game", MACHINE)}&mode=video&seed=3`, keys("h", "s", "1", "Enter")],
  lost: [game("seed=3&preset=deuce-to-seven"), keys("s", "Enter", "Enter")],
  quartered: [game("seed=4&preset=omaha-hi-lo"), keys("s")],
  help: [game("seed=21&preset=deuces-wild&mode=video"), keys("?")],
  rates: [game("seed=2&rate=flush%3D10%25%2Cfull-house%3D5%25"), clickOn(".switches summary")],
  elements: [`${linkTo("game", ELEMENTS)}&seed=9`, keys("s")],
  huge: [`${linkTo("game", HUGE)}&seed=2`, keys("s")],
  lab: [linkTo("lab", { format: 1, name: "A fifth suit", name_ja: "5つ目のスート", deck: { suits: 5, remove: "2x" } })],
  prices: ["#v=1&view=lab&preset=joker-poker"],
  kind: [linkTo("lab", ELEMENTS), clickOn('[data-kind="stairs"] .tools button')],
  names: [linkTo("lab", ELEMENTS)],
  odd: [linkTo("lab", ODD)],
  card: [linkTo("lab", ODD), clickOn('.odd-cards [data-card="Court"] button')],
  parts: [linkTo("lab", ODD), clickOn('[data-kind="mixed"] .tools button')],
  list: ["#v=1&view=lab", pasteList],
  lows: [
    "#v=1&view=lab&preset=stud-hi-lo",
    clicksOn(
      ".ladder .segments button >> nth=1",
      ".ladder .toggle",
      '[data-study="cards"]',
      ...["As", "2d", "5h", "7h", "8c", "8s"].map((card) => `.studies [data-card="${card}"]`),
    ),
  ],
  after: [linkTo("lab", { format: 2, base: "three-card", game: { draws: 2 } }), clickOn('[data-study="draws"]')],
  offers: ["#v=1&view=lab&preset=three-card", clicksOn('[data-study="prices"]', ".asking .button")],
  orders: [linkTo("lab", TAROT), clickOn('[data-study="orders"]')],
  scoring: [linkTo("lab", HARVEST)],
  bonus: [linkTo("lab", HARVEST), clicksOn(".scoring summary", '[data-bonus="miser"] button')],
  evening: [`${linkTo("lab", MACHINE)}&study=evening`],
  strategy: [`${linkTo("lab", MACHINE)}&study=strategy`],
  pity: [`${linkTo("lab", { ...MACHINE, dealer: { pity: { "flush+": 8 } } })}&study=pity`],
  seated: [`${linkTo("lab", TAROT)}&study=table&players=5&by=contains`],
  looks: [
    linkTo("lab", { ...TAROT, deck: { ...TAROT.deck, symbols: { Wands: "火" } } }),
    clicksOn("summary", '.chip[data-card="4Coins"]'),
  ],
  rated: ["#v=1&view=lab&preset=three-card&rate=flush%3D10%25", clickOn('[data-study="rates"]')],
  curious: [ODD_HAND, keys("s")],
  slips: ["#v=1&view=lab", slipUp],
  blank: ["#v=1&view=calc"],
  holds: ["#v=1&view=calc&preset=eight-card&hands=Ah+Kh+9h+9s+7d+6c+5h+2s&dead=Qh+8d&aim=flush"],
  ranges: [
    "#v=1&view=calc&preset=holdem&hands=Ah+Qh|22%2B,A2s%2B,K9s%2B,QTs%2B,JTs,ATo%2B,KQo&board=2h+7h+Kc",
    clickOn('[data-pile="1"] button'),
  ],
  halves: ["#v=1&view=calc&preset=omaha-hi-lo&hands=As+2s+3d+Kd|Jh+Jd+Qc+Tc&board=4s+8d+Js"],
  jokers: [
    `#v=1&view=calc&preset=balatro&hands=Kh.glass+Kd+9_+9d+Ks.steel+4d+Blank+2c&recast=9h:9_+3s:Blank&target=9000&plays=2&discards=0&${JOKERS}`,
  ],
  sampled: [linkTo("lab", HUGE)],
};
