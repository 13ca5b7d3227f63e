// Resting on a farewell. The connection is over, and the screen stays.

import { show } from "./activity.js";
import { leave } from "./door.js";

/** @import { State } from "../state.js" */

/**
 * Ends the connection, and stays on a screen.
 * @param {State} state
 * @param {string} screen
 */
export function rest(state, screen) {
  return show({ ...leave(state), isResting: true, lastGame: screen, askedStatusAt: state.now }, screen);
}
