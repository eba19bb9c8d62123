// Generated from the JSON schema by bindings/generate; do not edit.

/** @type {Record<string, { seeded: boolean, digits: any }>} */
export const COMMANDS = {
  odds: {"seeded":false,"digits":{"total":true,"hands":{"count":true,"contained":true,"or_better":true,"vs":{"count":true}},"vs":{"total":true,"hands":{"count":true,"contained":true,"or_better":true,"vs":{"count":true}}}}},
  simulate: {"seeded":true,"digits":{"trials":true,"seed":true,"hands":{"count":true}}},
  eval: {"seeded":false,"digits":{"strength":true}},
  showdown: {"seeded":false,"digits":{"players":{"strength":true}}},
  reach: {"seeded":false,"digits":{"reaches":{"ways":true,"total":true}}},
  hold: {"seeded":false,"digits":{"holds":{"total":true,"hands":{"count":true}}}},
  payback: {"seeded":false,"digits":false},
  deal: {"seeded":true,"digits":{"seed":true,"deals":{"strength":true,"seed":true}}},
  tune: {"seeded":false,"digits":false},
  equity: {"seeded":true,"digits":{"total":true,"players":{"combinations":true,"wins":true,"ties":true},"seed":true}},
  rules: {"seeded":false,"digits":false},
  round: {"seeded":true,"digits":{"seed":true,"seats":{"hand":{"strength":true}},"showdown":{"players":{"strength":true}}}},
};
