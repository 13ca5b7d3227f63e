// Wording that several of the console's panels share.

export const TRANSPORTS = { terminal: "Terminal", browser: "Browser", bot: "Bot port" };
/** What a cell holds when there is no figure. */
export const NOTHING = "–";

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "medium" });
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * A time of day, to the second.
 * @param {number} time
 */
export function timeOfDay(time) {
  return TIME.format(time);
}

/**
 * A date and time, to the minute.
 * @param {number} time
 */
export function moment(time) {
  return MOMENT.format(time);
}

/**
 * A name for the middle of a sentence, isolated so that right-to-left script cannot reorder its neighbours.
 * @param {string} name
 */
export function isolated(name) {
  return `\u2068${name}\u2069`;
}
