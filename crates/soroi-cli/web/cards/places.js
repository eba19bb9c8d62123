/** Where some cards lie in a hand, which may hold copies. @param {string[]} cards @param {string[]} hand */
export function placesOf(cards, hand) {
  const rest = [...hand];
  return cards.map((card) => {
    const place = rest.indexOf(card);
    rest[place] = "";
    return place;
  });
}
