// Every screen of the page: a link, and the keys or steps that lead on from it in either language.
import { linkTo, press, settled } from "./harness.js";

const game = (parts) => `#v=1&view=game&${parts}`;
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

/** Too much to count between two edits. */
export const HUGE = {
  format: 1,
  deck: { ranks: "1-32", suits: 16, jokers: 4, remove: "1c 2d 3h 4s 5x 6y 7z 8w 9v 10u 11r 12p" },
  game: { deal: 20 },
};

const clickOn = (selector) => async (page) => {
  await page.locator(selector).first().click();
  await settled(page);
};

export const SCENES = {
  title: [""],
  deal: [game("seed=1"), keys("Enter")],
  draw: [game("seed=21&preset=five-suit"), keys("s", "b")],
  showdown: [game("seed=21&preset=five-suit"), keys("s", "b", "Enter", "Enter")],
  pass: [game("mode=friend&seed=3&preset=eight-card"), keys("s", "1", "2", "Enter")],
  solo: [game("mode=solo&seed=8&luck=1.5&dead=2c+9d+Kh+As+7h+4s+Td"), keys("s", "1", "4")],
  video: [game("mode=video&seed=12&preset=deuces-wild"), keys("s", "b")],
  paid: [game("mode=video&seed=5&luck=3&preset=joker-poker"), keys("s", "b", "Enter")],
  holdem: [game("seed=4&preset=holdem"), keys("Enter", "Enter", "Enter", "Enter")],
  elements: [`${linkTo("game", ELEMENTS)}&seed=9`, keys("s")],
  huge: [`${linkTo("game", HUGE)}&seed=2`, keys("s")],
  lab: [linkTo("lab", { format: 1, name: "A fifth suit", name_ja: "5つ目のスート", deck: { suits: 5, remove: "2x" } })],
  prices: ["#v=1&view=lab&preset=joker-poker"],
  kind: [linkTo("lab", ELEMENTS), clickOn('[data-kind="stairs"] .tools button')],
  sampled: [linkTo("lab", HUGE)],
};
