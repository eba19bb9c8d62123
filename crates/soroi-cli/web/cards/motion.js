export const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Sends a card that has just appeared from the stock to its place. @param {Element} card @param {number} order */
export function flyFromStock(card, order) {
  const from = document.querySelector(".stock .back")?.getBoundingClientRect();
  if (!from || prefersStillness.matches) return;
  const to = card.getBoundingClientRect();
  const shift = `${from.x + from.width / 2 - to.x - to.width / 2}px ${from.y + from.height / 2 - to.y - to.height / 2}px`;
  card.animate(
    [
      { translate: shift, rotate: "-25deg", scale: from.width / to.width, opacity: 0 },
      { opacity: 1, offset: 0.1 },
      { translate: "0 0", rotate: "0deg", scale: 1 },
    ],
    { duration: 420, delay: Math.min(order, 12) * 60, easing: "cubic-bezier(.2, .7, .2, 1)", fill: "backwards" },
  );
}
