// The house rules of one game. A switch that is not set leaves things as the rules have them.
import { dealerIn, onlyFor } from "../rates.js";

/**
 * @import { RulesReport } from "../types.js"
 * @typedef {{ luck?: number, rate?: string, exchange: boolean, tiebreak?: string }} Switches
 */

/** @type {Switches} */
export const BY_THE_RULES = { exchange: true };

/** A draw that allows no discards is passed over. @param {RulesReport} report @param {Switches} switches */
export const limitsOf = (report, { exchange }) => (exchange ? report.discard_limits.filter((limit) => limit > 0) : []);

/** The luck or the rates in force. @param {RulesReport} report @param {Switches} switches */
export function dealerOf({ file, hands }, { luck, rate }) {
  if (rate) return { luck: 0, rate };
  return luck === undefined ? onlyFor(dealerIn(file.dealer), hands) : { luck, rate };
}

/** Only the switches that depart from the rules. @param {RulesReport} report @param {Switches} switches @returns {Switches} */
export function departures(report, switches) {
  const [{ luck, rate, pity }, usual] = [dealerOf(report, switches), dealerOf(report, BY_THE_RULES)];
  const isUsual = luck === usual.luck && rate === usual.rate && pity === usual.pity;
  return {
    luck: isUsual || rate ? undefined : luck,
    rate: isUsual ? undefined : rate,
    exchange: switches.exchange || limitsOf(report, BY_THE_RULES).length === 0,
    tiebreak: switches.tiebreak === report.file.game.suit_tiebreak ? undefined : switches.tiebreak,
  };
}

/** @param {RulesReport} report @param {Switches} one @param {Switches} other */
export const areAlike = (report, one, other) =>
  JSON.stringify(departures(report, one)) === JSON.stringify(departures(report, other));
