// The games of the manual's cookbook, to start from. A test keeps the two alike.

export const COOKBOOK = [
  {
    name: "A run of Balatro",
    name_ja: "Balatro の途中のデッキ",
    base: "balatro",
    deck: { remove: "9h Kc 2s 2d", add: "9_ Kc.glass Blank" },
    game: { bonuses: ["shortcut", "smeared", "bus", "duo"], targets: [2000] },
    edit: { flush: { level: 2 } },
    bonus: [{ id: "bus", name: "Ride the Bus", name_ja: "バスに乗れ", mult: 7, active: false }],
  },
  {
    name: "A rummy contract",
    name_ja: "ラミーの課題",
    deck: { ranks: "1-12", copies: 2, jokers: 8 },
    game: { deal: 10, score: 7 },
    hand: [{ name: "Set and run", name_ja: "セットと連番", parts: [{ groups: [3] }, { run: 4 }] }],
  },
  {
    name: "A climbing game",
    name_ja: "大富豪ふうのゲーム",
    deck: { ranks: "1-10", suits: 5, copies: 2, jokers: 5, add: "1_ 2_ 3_ 4_ 5_ _c _d _h _s _x" },
    game: { deal: 10, score: 8 },
    hand: [
      { name: "Six alike", name_ja: "同じ数字6枚", groups: [6] },
      { name: "Four pairs in a row", name_ja: "4連続ペア", run: 4, width: 2 },
      { name: "Suited run", name_ja: "階段", run: 5, suited: true },
    ],
  },
  {
    name: "Six-card poker",
    name_ja: "6枚ポーカー",
    game: { deal: 6, score: 6, order: "rarity" },
    hand: [
      { name: "Two triples", name_ja: "ツートリプル", groups: [3, 3], above: "four-of-a-kind" },
      { name: "Three pairs", name_ja: "スリーペア", groups: [2, 2, 2], above: "three-of-a-kind" },
      {
        name: "Straight and pair",
        name_ja: "ストレートとペア",
        parts: [{ run: 5 }, { cards: 1 }],
        also: ["one-pair"],
        below: "straight",
      },
    ],
  },
  {
    name: "A rainbow of five suits",
    name_ja: "5スートのレインボー",
    base: "five-suit",
    hand: [
      { name: "Rainbow straight", name_ja: "レインボーストレート", run: 5, rainbow: true, above: "straight" },
      { name: "Rainbow", name_ja: "レインボー", cards: 5, rainbow: true, above: "two-pair" },
    ],
  },
  {
    name: "A console casino",
    name_ja: "RPGのカジノ",
    deck: { suits: ["盾", "剣", "王冠", "スライム"], jokers: 1 },
    hand: [
      {
        id: "jackpot",
        name: "Royal slime",
        name_ja: "ロイヤルストレートスライム",
        run: 5,
        top: true,
        suits: "スライム",
        natural: true,
        pay: 500,
      },
      { id: "natural-royal", pay: 100 },
      { id: "five-of-a-kind", pay: 50 },
      { id: "straight-flush", pay: 20 },
      { id: "four-of-a-kind", pay: 10 },
      { id: "full-house", pay: 5 },
      { id: "flush", pay: 4 },
      { id: "straight", pay: 3 },
      { id: "three-of-a-kind", pay: 1 },
      { id: "two-pair", pay: 1 },
    ],
  },
];
