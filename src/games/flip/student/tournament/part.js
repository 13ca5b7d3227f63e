// The tournament's share of `reduce`: the wait between pairings. The pairings themselves are duels.

import { show } from "../../../../pages/student/reduce/activity.js";
import { answer } from "../../../../pages/student/reduce/dialogue.js";
import { isSettling, ownState, say, unsettle } from "../../../../pages/student/state.js";
import { declineTournament, request } from "../duel/lobby.js";
import { summary } from "../duel/words.js";

/** @import { Handlers, Part, State } from "../../../../pages/student/state.js" */
/** @import { Result } from "../duel/messages.js" */

/**
 * @typedef {{place: number, name: string, points: number, lead: number, lead_per_duel: number | null,
 *   margin: number | null, you: boolean}} Line
 * @typedef {{phase: "gathering" | "playing" | "break" | "over", round: number, rounds: number, duels: number,
 *   entrants: number, hidden: boolean, table: Line[], in_play: string[][], counted: string}} Standing
 */

/**
 * @typedef {object} Messages
 * @property {{activity: string}} activity
 * @property {Standing} tournament
 * @property {Result} duel_over
 * @property {{message: string}} pairing_over
 * @property {{}} user_leave_tournament
 */

/**
 * @typedef {object} Own
 * @property {Standing | null} standing
 * @property {{message: string, hash: string, seed: string} | null} last The player's last pairing.
 */

const ID = "tournament";

/** @type {Own} */
const OUTSIDE = { standing: null, last: null };

const { own, change } = ownState(ID, OUTSIDE);
export { own };

/** @type {Handlers<Messages>} */
const messages = {
  activity: (state, { activity }) =>
    activity === ID || activity === "duel" ? state : change(state, OUTSIDE),
  tournament: takeStanding,
  duel_over: (state, result) => change(state, { last: { ...result, message: summary(result) } }),
  pairing_over: (state, { message }) => {
    const { last } = own(state);
    return change(state, { last: last && { ...last, message } });
  },
  user_leave_tournament: leave,
};

/** @type {Part} */
export const tournament = { id: ID, messages, prompts: {}, load: () => import("./view.js") };

/**
 * What the tournament is doing.
 * @param {Standing} standing
 */
export function headline({ phase, round, rounds }) {
  if (phase === "gathering") return "You are in the tournament";
  if (phase === "over") return "The tournament is over";
  return phase === "break" ? `After round ${round} of ${rounds}` : `Round ${round} of ${rounds}`;
}

/**
 * Shows how the tournament stands, and says when it has moved on.
 * @param {State} before
 * @param {Standing} standing
 */
function takeStanding(before, standing) {
  const old = own(before).standing;
  const last = standing.phase === "gathering" ? null : own(before).last;
  const state = show(change(before, { standing, last }), ID);
  return old && headline(old) === headline(standing) ? state : say(unsettle(state), headline(standing));
}

/**
 * Goes back to the player's own game, and does not call them straight back.
 * @param {State} state
 */
function leave(state) {
  if (isSettling(state)) return state;
  if (own(state).standing?.phase === "over") return answer(state, "duel_over", "");
  return request(declineTournament(state), "/leave");
}
