// Resting on a farewell. The connection is over, and the screen stays.

import { show } from "./activity.js";
import { leave } from "./door.js";

/** @import { State } from "../state.js" */

/**
 * Ends the connection, and stays on a screen. An open question can only call the player from there.
 * @param {State} state
 * @param {string} screen
 */
export function rest(state, screen) {
  const waitingQuestion = state.question?.right === null ? state.question.id : null;
  const resting = { isResting: true, lastGame: screen, askedStatusAt: state.now };
  return show({ ...leave(state), ...resting, question: null, waitingQuestion }, screen);
}
