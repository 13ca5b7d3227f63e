// How amounts and counts are worded.

const FULL = new Intl.NumberFormat("en-US");
const SHORT = new Intl.NumberFormat("en-US", { notation: "compact", maximumFractionDigits: 1 });

/**
 * An amount, as `$1,500`, or as `$1.5K` where room is short. Nothing else knows the unit.
 * @param {number} amount
 * @param {{short?: boolean}} options
 */
export function money(amount, { short = false } = {}) {
  return `$${(short ? SHORT : FULL).format(amount)}`;
}

/**
 * Says `1 round` or `2 rounds`.
 * @param {number} number
 * @param {string} thing
 */
export function count(number, thing) {
  return `${FULL.format(number)} ${thing}${number === 1 ? "" : "s"}`;
}
