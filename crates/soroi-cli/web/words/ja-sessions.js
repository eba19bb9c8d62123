/** @type {typeof import("./en-sessions.js").enSessions} */
export const jaSessions = {
  // An evening
  eveningNote: "毎回1クレジットを賭けて最善手で遊び、クレジットが尽きたらやめる場合です。",
  eveningWithoutPays: "1つの役を狙って、何ゲームも続ける場合です。役に配当を付けると、クレジットの増減もわかります。",
  games: "ゲーム数",
  bankroll: "最初のクレジット",
  waitingFor: "待つ役",
  orBetter: (kind) => `${kind}以上`,
  endsAhead: "勝ち越す確率",
  goesBroke: "尽きる確率",
  averageResult: "平均の収支",
  safeBankroll: "95%は足りる元手",
  courseChart: "ゲーム数とクレジットの推移",
  creditsOf: (credits) => `${credits}クレジット`,
  courseKey: ["ふつう", "2回に1回の範囲", "10回に9回の範囲"],
  courseEnds: (middle, low, high) => `ふつうは${middle}クレジットで終わり、10回に9回は${low}から${high}に収まります。`,
  endingChart: "最後の収支",
  droughtFinding: (aim, usual, unlucky) =>
    `${aim}が出ない最長のハマりは、ふつう${usual}ゲーム。20回に1回は${unlucky}ゲームを超えます。`,
  inOneGame: "1ゲームで出る",
  atLeastOnce: "1回以上出る",
  usualDrought: "ふつうの最長ハマり",
  droughtChart: "そのゲーム数を超えてハマる確率",
  longerThan: (games) => `${games}ゲーム超`,
  exactEvenings: "すべての展開を数えた厳密な値です。",
  sampledEvenings: (trials, margin) =>
    `${trials}回の試行による推定です。95%の確からしさで、確率の誤差は${margin}以内です。`,

  // Pity
  pityNote:
    "天井を決めると、その役を長く待った人に必ず配ります。ルールの一部になり、運の補正や出現率の代わりに働きます。",
  pityAim: "保証する役",
  noPity: "天井なし",
  pityDeals: "何回目までに出すか",
  pityOn: (aim, deals) => `天井：${deals}回以内に${aim}`,
  missedSoFar: (count) => `連続ハズレ ${count}回`,
  withPity: "天井あり",
  dealtIt: "配られる確率",
  usualWait: (deals) => `${deals}回中の最長ハマり（ふつう）`,
  unluckyWait: "20人に1人の不運な人では",
  withoutPity: "天井はそれまでの配り方で決まるため、ここでは天井なしで計算しています。",
  beforePity: "（天井なし）",

  // The strategy card
  cardNote: "人が覚えられる長さで、最善手とほぼ同じ成績になる打ち方の一覧です。",
  cardNeedsPays: "攻略表は、配当を狙う打ち方の一覧です。役に配当を付けると表示されます。",
  cardRefused: "攻略表を作れるのは、交換1回・5枚以下・場札なしのゲームです。",
  cardLength: "行数の上限",
  fullCard: "標準の長さに戻す",
  print: "印刷",
  cardFor: (rules) => `残し方の攻略表：${rules}`,
  cardKey: "各行の右は、例（薄いカードは交換）と、その行を使う割合です。",
  cardReturns: (own, best) => `この表の還元率は${own}、最善手では${best}です。`,
  cardSlips: "この表が最善でない手",
  cardLine: (line) => `${line}行目`,
  betsLost: (bets) => `−${bets}ベット`,
  keepOutOf: (kept, hand) =>
    `${hand.join("、")}のうち、${kept.length > 0 ? `${kept.join("、")}を残す` : "何も残さない"}`,

  // The trainer
  trainer: "コーチ",
  trainerWaits: "残し方を、毎回最善手と比べます。",
  trainerWithHints: "残し方を毎回採点します。ヒントを切ると腕試しになります。",
  heldBest: "最善の残し方でした。",
  heldWorse: (credits) => `最善ではありません。平均で${credits}クレジットの損です。`,
  youHeld: "あなた",
  lastSlip: "前回のミス",
  lineOfCard: (line) => `攻略表の${line}行目：`,
  cardDiffers: "攻略表のとおりでは最善にならない、数少ない手です。",
  accuracy: (share, best, holds) => `正解率 ${share}（${holds}回中${best}回）`,
  slipsCost: (credits) => `ミスによる損は、合計${credits}クレジットです。`,
  startAfresh: "記録を消す",
};
