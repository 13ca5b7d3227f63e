// How amounts and counts are worded.

const FULL = new Intl.NumberFormat("en-US");
const SHORT = new Intl.NumberFormat("en-US", { notation: "compact", maximumFractionDigits: 1 });

let isPoints = false;

/**
 * Words amounts as points from now on, or as dollars.
 * @param {boolean} on
 */
export function usePoints(on) {
  isPoints = on;
}

/** What a player runs out of. */
export function currency() {
  return isPoints ? "points" : "money";
}

/**
 * An amount, as `$1,500` or `1,500 points`, or as `$1.5K` or `1.5K` where room is short.
 * Nothing else knows the unit.
 * @param {number} amount
 * @param {{short?: boolean}} options
 */
export function money(amount, { short = false } = {}) {
  if (isPoints) return short ? SHORT.format(amount) : count(amount, "point");
  return `$${(short ? SHORT : FULL).format(amount)}`;
}

/**
 * Says `$10 bet` or `10-point bet`.
 * @param {number} stake
 */
export function betOf(stake) {
  return isPoints ? `${FULL.format(stake)}-point bet` : `${money(stake)} bet`;
}

/**
 * Says `1 round` or `2 rounds`.
 * @param {number} number
 * @param {string} thing
 */
export function count(number, thing) {
  return `${FULL.format(number)} ${thing}${number === 1 ? "" : "s"}`;
}
