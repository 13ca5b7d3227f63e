// Getting a seat and keeping it: signing in, resuming, giving way to another device, and signing out.

import { NOBODY, UNCONNECTED, cause, isInGame, say } from "../state.js";
import { answer, isAsked } from "./dialogue.js";

/** @import { Message, Messages } from "../protocol.js" */
/** @import { Door, Handlers, State } from "../state.js" */

/** After any other closing, only the player brings the game back. */
const PASSING_CLOSINGS = ["shutdown", "stalled", "full", "crowded_out"];
/** The teacher's refusals, after which a pass is of no more use than one that has expired. */
const PASS_REFUSALS = ["removed", "locked"];
/** How long a pass waits to be tried again, when the server cannot save. */
const RETRY_MS = 2_000;

/** @type {Handlers<Messages>} */
export const SEAT = {
  page_opened: open,
  page_last_player: followDevice,
  user_name: (state, { name }) => signIn(changeDoor(state, { name }), name),
  user_guest: (state) => signIn(state, "guest"),
  user_code: (state, { code }) => answer(changeDoor(state, { error: "" }), "code", code),
  user_continue: (state) => (state.lastPlayer ? signIn(state, `/continue ${state.lastPlayer.pass}`) : state),
  user_not_me: (state) => showDoor({ ...state, lastPlayer: null }, { step: "name" }),
  user_come_back: comeBack,
  user_sign_out: signOut,
  user_noted_code: noteCode,
  welcome,
  pass: keepPass,
  renamed,
  error: refuse,
  closing,
};

/**
 * Takes whichever way in this tab is due. Its own pass resumes unasked; the device's is only ever offered.
 * @param {State} state
 */
function open(state) {
  if (state.isResting) return state;
  if (state.pass) return connect(state);
  return showDoor(state, { step: state.lastPlayer ? "continue" : "name" });
}

/**
 * Follows another tab's change to the device's last player.
 * @param {State} state
 * @param {Messages["page_last_player"]} message
 */
function followDevice(state, { player }) {
  const step = state.door.step === "continue" && !player ? "name" : state.door.step;
  return changeDoor({ ...state, lastPlayer: player }, { step });
}

/**
 * Signs in at the player's wish. The page connects only now, so an idle form holds no place on the server.
 * @param {State} before
 * @param {string} line
 * @returns {State}
 */
function signIn(before, line) {
  if (before.sent || before.isSeated) return before;
  const state = changeDoor({ ...before, request: line, retryAt: 0 }, { error: "" });
  if (isAsked(state, "name")) return offerName(state);
  return before.request === null ? connect(state) : state;
}

/**
 * Takes the player's seat back, with the newest pass that this device has for them.
 * @param {State} state
 */
export function comeBack(state) {
  const { lastPlayer, name, pass } = state;
  return signIn(state, `/continue ${lastPlayer?.name === name ? lastPlayer.pass : pass}`);
}

/**
 * Answers the name prompt with what the player asked for, or with this tab's pass, or else asks them.
 * @param {State} before
 * @returns {State}
 */
export function offerName(before) {
  const { request, pass, retryAt } = before;
  if (retryAt > 0) return before;
  const isOffline = before.isOffline && pass !== "";
  const state = { ...before, request: null, isResuming: request === null, isOffline };
  if (request !== null) return answer(state, "name", request);
  return pass ? answer(state, "name", `/resume ${pass}`) : showDoor(state, { step: "name" });
}

/**
 * Offers a pass again that the server could not take, if that is due.
 * @param {State} state
 */
export function retrySignIn(state) {
  const isDue = state.retryAt > 0 && state.now >= state.retryAt && isAsked(state, "name");
  return isDue ? offerName({ ...state, retryAt: 0 }) : state;
}

/**
 * Asks for the rejoin code.
 * @param {State} state
 */
export function askCode(state) {
  return cause(showDoor(state, { step: "code" }), { kind: "focus", id: "code" });
}

/**
 * Notes who is in. Nothing of an earlier player stays.
 * @param {State} before
 * @param {Messages["welcome"]} message
 * @returns {State}
 */
function welcome(before, { name, code }) {
  // A pass still belongs to a player who was renamed while away.
  const isOwnPass = before.pass !== "" && before.sent?.line.endsWith(` ${before.pass}`);
  const known = name === before.name || isOwnPass ? before : { ...before, ...NOBODY };
  const seated = { ...known, name, isSeated: true, isResting: false, room: null, sent: null, hold: null };
  const state = changeDoor(seated, { name: "", error: "" });
  if (code === null) return state;
  const greeting = `Welcome, ${name}. Your rejoin code is ${code}. Write it down.`;
  return say({ ...state, code, isCodeNoted: false }, greeting);
}

/**
 * Puts the new code away under the player's name.
 * @param {State} state
 */
function noteCode(state) {
  const noted = cause({ ...state, isCodeNoted: true }, { kind: "focus", id: "open-account" });
  return say(noted, "Your code stays under this button for the rest of the visit.");
}

/**
 * Keeps a pass. A tab that merely resumed does not undo a "Not me", or displace a later player.
 * @param {State} state
 * @param {Messages["pass"]} message
 * @returns {State}
 */
function keepPass(state, { pass }) {
  const isLastPlayer = !state.isResuming || state.lastPlayer?.name === state.name;
  return { ...state, pass, lastPlayer: isLastPlayer ? { name: state.name, pass } : state.lastPlayer };
}

/**
 * Takes the name that the teacher has given.
 * @param {State} state
 * @param {Messages["renamed"]} message
 */
function renamed(state, { name }) {
  const last = state.lastPlayer;
  const lastPlayer = last?.name === state.name ? { ...last, name } : last;
  return say({ ...state, name, lastPlayer }, `Your name is now ${name}.`);
}

/**
 * Deals with a refused line. A change of game that crossed with the start of a room is tried afterwards.
 * @param {State} state
 * @param {Message & Messages["error"]} error
 * @returns {State}
 */
function refuse(state, error) {
  if (!state.isSeated) return refuseSignIn(state, error);
  if (error.code === "game_is_off" && !isInGame(state)) return state;
  const wish = error.code === "game_is_off" ? null : state.wish;
  return cause({ ...state, wish, refusal: error.message }, { kind: "select" });
}

/**
 * Deals with a refused sign-in.
 * @param {State} state
 * @param {Message & Messages["error"]} error
 * @returns {State}
 */
function refuseSignIn(state, error) {
  const { code, message } = error;
  const line = state.sent?.line ?? "";
  if (code === "cannot_save" && /^\/(resume|continue) /.test(line)) {
    const request = state.isResuming ? null : line;
    return { ...state, request, retryAt: state.now + RETRY_MS, hold: message };
  }
  if (code === "pass_expired" || (state.pass && PASS_REFUSALS.includes(code))) {
    const name = state.name || (state.lastPlayer?.name ?? "");
    const lastPlayer = state.isResuming ? state.lastPlayer : null;
    return changeDoor({ ...state, pass: "", lastPlayer }, { name, error: message });
  }
  if (code === "playing_elsewhere" || state.pass) return stepAway(state, error);
  return cause(changeDoor(state, { error: message }), { kind: "select" });
}

/**
 * Waits out a closing that will pass, and stops at any other.
 * @param {State} state
 * @param {Message & Messages["closing"]} closing
 */
function closing(state, closing) {
  const { code, message } = closing;
  if (code === "removed") return changeDoor(signOut(state), { error: message });
  if (state.pass) return PASSING_CLOSINGS.includes(code) ? state : stepAway(state, closing);
  // An unused name form loses nothing when the server tires of it.
  const error = code === "idle" && isAsked(state, "name") ? state.door.error : message;
  return showDoor(leave(state), { step: "name", error });
}

/**
 * Leaves the seat until the player asks for it again.
 * @param {State} state
 * @param {Message} why
 */
export function stepAway(state, why) {
  return showDoor(leave(state), { step: "away", why, error: "" });
}

/**
 * Forgets the player, whose game waits on the server.
 * @param {State} state
 */
function signOut(state) {
  const lastPlayer = state.lastPlayer?.name === state.name ? null : state.lastPlayer;
  const forgotten = cause({ ...leave(state), ...NOBODY, lastPlayer }, { kind: "hush" });
  return showDoor(forgotten, { step: "name", name: "", error: "" });
}

/**
 * Starts a new connection.
 * @param {State} state
 */
function connect(state) {
  return cause({ ...state, ...UNCONNECTED, heardAt: state.now }, { kind: "connect" });
}

/**
 * Ends the connection, and does not reconnect.
 * @param {State} state
 */
export function leave(state) {
  const ended = { request: null, wish: null, doubted: null, lostMove: null, isOffline: false };
  return cause({ ...state, ...UNCONNECTED, ...ended }, { kind: "disconnect" });
}

/**
 * Shows one step of getting in, in place of everything else.
 * @param {State} state
 * @param {Partial<Door>} door
 */
function showDoor(state, door) {
  return changeDoor({ ...state, screen: "door", dialog: null, isResting: false, room: null }, door);
}

/**
 * Changes what the door says.
 * @param {State} state
 * @param {Partial<Door>} changes
 * @returns {State}
 */
function changeDoor(state, changes) {
  return { ...state, door: { ...state.door, ...changes } };
}
