import { face } from "./cards/face.js";
import { SHAPES } from "./cards/suits.js";
import { h } from "./dom.js";
import { t } from "./words/index.js";

/** A run across five suits, which no ordinary deck can show. */
const FAN = ["10", "J", "Q", "K", "A"].map((rank, place) => {
  const shape = SHAPES[place];
  return {
    name: rank,
    rank,
    suit: { name: shape.letter, shape, isUsual: true },
    isWild: false,
    copies: 1,
    spoken: rank,
  };
});

/** @param {() => void} start */
export function titleView(start) {
  const fanned = FAN.map((card, place) => h("div.paper", { style: { "--place": place - 2 } }, face(card)));
  return h(
    "main.title",
    { onclick: start },
    h("div.fan", { "aria-hidden": true }, fanned),
    h("h1", null, h("span", null, "Soroi"), h("span.seal", { lang: "ja" }, "揃い")),
    h("p", null, t.tagline),
    h("button.start", { type: "button" }, t.start),
  );
}
