// What the calculator asks under rules with points.
import { Answer } from "../answer.js";
import { whatIsLeft } from "../points/run.js";
import { SAMPLE_SEED } from "../seed.js";
import { deckEdits } from "./dress.js";
import { cardsIn } from "./spot.js";

/** @import { RulesReport } from "../types.js" @import { Loaded } from "./desk.js" @import { Spot } from "./spot.js" */

const SHOWN = 5;

/** What is left of the round, which is all of it until the user says otherwise. @param {Spot} spot @param {RulesReport} report */
export function roundOf({ stakes = {} }, { plays, discard_limits: limits, targets }) {
  const { target = targets.at(0), plays: playsLeft = plays, discards = limits.length } = stakes;
  return { target, plays: playsLeft, discards };
}

export class Scoring {
  plays = new Answer("points", { lingers: true });
  plan = new Answer("plan", { lingers: true });

  /** @param {Spot} spot @param {Loaded} loaded */
  follow(spot, { rules, report, deck }) {
    const { bonus, level } = spot.stakes ?? {};
    const cards = cardsIn(spot, 0, deck);
    const asked = { rules, fair: true, bonus, level, ...deckEdits(spot, deck), cards, top: SHOWN };
    const { target, plays, discards } = roundOf(spot, report);
    // The discards left are the last of the rules' own, and any more are like the first.
    const own = report.discard_limits;
    const limits = Array.from({ length: discards }, (_, place) => own.at(place - discards) ?? own[0] ?? report.score);
    this.plays.follow(cards.length > 0 ? asked : null);
    this.plan.follow(
      cards.length === report.deal
        ? { ...asked, ...whatIsLeft(plays, limits), dead: spot.dead, target: target || undefined, seed: SAMPLE_SEED }
        : null,
    );
  }
}
