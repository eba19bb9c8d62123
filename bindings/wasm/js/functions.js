// Generated from the JSON schema by bindings/generate; do not edit.

import { Questions } from "./questions.js";
import { askEngine } from "./wire.js";

export const {
  odds,
  simulate,
  evaluate,
  showdown,
  reach,
  hold,
  payback,
  deal,
  tune,
  equity,
  table,
  describe,
  playRound,
  sweep,
  price,
  session,
  strategy,
  points,
  plan,
  pointsRound,
} = new Questions(askEngine);
