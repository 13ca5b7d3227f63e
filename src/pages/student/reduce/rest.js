// Resting on a farewell. The connection is over, so the page asks now and then whether a room has opened.

import { cause } from "../state.js";
import { show } from "./activity.js";
import { leave } from "./seat.js";

/** @import { State } from "../state.js" */

const ASK_EVERY_MS = 1_000;

/**
 * Ends the connection, and stays on a screen.
 * @param {State} state
 * @param {string} screen
 */
export function rest(state, screen) {
  return show({ ...leave(state), isResting: true, lastGame: screen, askedStatusAt: state.now }, screen);
}

/**
 * Asks the server what is under way, if that is due.
 * @param {State} state
 */
export function askStatus(state) {
  if (!state.isResting || Math.abs(state.now - state.askedStatusAt) < ASK_EVERY_MS) return state;
  return cause({ ...state, askedStatusAt: state.now }, { kind: "ask_status" });
}
