// Generated from the JSON schema by bindings/generate; do not edit.

/** @type {Record<string, { function: string, seeded: boolean, report: string }>} */
export const COMMANDS = {
  odds: {"function":"odds","seeded":true,"report":"OddsReport"},
  simulate: {"function":"simulate","seeded":true,"report":"SimulateReport"},
  eval: {"function":"evaluate","seeded":false,"report":"HandReport"},
  showdown: {"function":"showdown","seeded":false,"report":"ShowdownReport"},
  reach: {"function":"reach","seeded":false,"report":"ReachReport"},
  hold: {"function":"hold","seeded":true,"report":"HoldReport"},
  payback: {"function":"payback","seeded":true,"report":"PaybackReport"},
  deal: {"function":"deal","seeded":true,"report":"DealReport"},
  tune: {"function":"tune","seeded":true,"report":"TuneReport"},
  equity: {"function":"equity","seeded":true,"report":"EquityReport"},
  table: {"function":"table","seeded":true,"report":"TableReport"},
  rules: {"function":"describe","seeded":false,"report":"RulesReport"},
  round: {"function":"playRound","seeded":true,"report":"RoundReport"},
  sweep: {"function":"sweep","seeded":false,"report":"SweepReport"},
  price: {"function":"price","seeded":false,"report":"PriceReport"},
  session: {"function":"session","seeded":true,"report":"SessionReport"},
  strategy: {"function":"strategy","seeded":false,"report":"StrategyReport"},
};

/**
 * The type of each field that holds numbers written as digits, at any depth.
 * @type {Record<string, Record<string, string>>}
 */
export const DIGIT_FIELDS = {
  OddsReport: {"total":"Digits","hands":"OddsRow","vs":"Comparison","aim":"AimReport"},
  OddsRow: {"count":"Digits","contained":"Digits","or_better":"Digits","vs":"VsRow"},
  VsRow: {"count":"Digits"},
  Sampled: {"trials":"Digits","seed":"Digits"},
  Comparison: {"total":"Digits","hands":"OddsRow","beats":"Beats","aim":"AimReport"},
  Beats: {"trials":"Digits","seed":"Digits"},
  SimulateReport: {"trials":"Digits","seed":"Digits","hands":"SimulateRow"},
  SimulateRow: {"count":"Digits"},
  HandReport: {"strength":"Digits","low":"HandReport"},
  ShowdownReport: {"players":"HandReport"},
  ReachRow: {"ways":"Digits","total":"Digits"},
  HoldRow: {"total":"Digits","sampled":"Sampled","fair_sampled":"Sampled","hands":"HoldOutcome","endings":"SampledEndings"},
  HoldOutcome: {"count":"Digits"},
  SampledEndings: {"trials":"Digits","seed":"Digits"},
  PaybackReport: {"sampled":"Sampled","fair_sampled":"Sampled","vs":"PaybackComparison"},
  PaybackComparison: {"sampled":"Sampled"},
  DealReport: {"seed":"Digits","deals":"Deal"},
  Deal: {"strength":"Digits","low":"HandReport","seed":"Digits"},
  TuneReport: {"sampled":"Sampled","fair_sampled":"Sampled"},
  EquityReport: {"total":"Digits","seed":"Digits","players":"EquityRow"},
  EquityRow: {"combinations":"Digits","wins":"Digits","ties":"Digits","scoops":"Digits"},
  TableReport: {"trials":"Digits","seed":"Digits","vs":"TableReport"},
  RoundReport: {"seed":"Digits","showdown":"ShowdownReport","seats":"RoundSeat"},
  RoundSeat: {"hand":"HandReport"},
  SweepRow: {"total":"Digits","hands":"OddsRow"},
  SessionSample: {"trials":"Digits","seed":"Digits"},
  AimReport: {"sampled":"Sampled","fair":"AimReport"},
  ReachReport: {"reaches":"ReachRow"},
  HoldReport: {"holds":"HoldRow"},
  SweepReport: {"rows":"SweepRow"},
  SessionReport: {"sampled":"SessionSample"},
};
