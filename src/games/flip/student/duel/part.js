// A duel's share of `reduce`, for its players and its watchers. The board and the turn are the server's.

import { show } from "../../../../pages/student/reduce/activity.js";
import { answer, isAsked } from "../../../../pages/student/reduce/dialogue.js";
import { tellEnding } from "../../../../pages/student/reduce/endings.js";
import { judgeMove } from "../../../../pages/student/reduce/line.js";
import { cause, isSettling, ownState, say, unsettle } from "../../../../pages/student/state.js";
import { LOBBY, leaveLobby, request, tickLobby } from "./lobby.js";
import { NO_FLIPS, addFlip, advance } from "./replay.js";
import { flipWords, reason, summary, verdict } from "./words.js";

/** @import { Handlers, Part, State } from "../../../../pages/student/state.js" */
/** @import { DuelMessages, Flip, Result, Terms, Turn } from "./messages.js" */
/** @import { Replay } from "./replay.js" */

/**
 * @typedef {object} Own
 * @property {Terms | null} terms
 * @property {string | null} watched The first player's name, for a watcher.
 * @property {string} opponent
 * @property {Turn | null} turn
 * @property {number} endsAt When the turn ends, by `playTime`.
 * @property {Replay} replay
 * @property {string | null} nextPick A turn's second tile, tapped before the first was answered.
 * @property {number} cursor The tile that is the grid's stop for the Tab key.
 * @property {Result | null} result
 * @property {string} pairing How a pairing of many duels came out.
 */

const ID = "duel";
export const RESIGN_DIALOG = "duel-resigning";

/** @type {Own} */
const NO_DUEL = {
  terms: null,
  watched: null,
  opponent: "",
  turn: null,
  endsAt: 0,
  replay: NO_FLIPS,
  nextPick: null,
  cursor: 0,
  result: null,
  pairing: "",
};

const { own, change } = ownState(ID, NO_DUEL);
export { own };

/** @type {Handlers<DuelMessages>} */
const messages = {
  activity: (state, { activity }) => (activity === ID ? show(change(state, NO_DUEL), ID) : state),
  duel: (state, terms) => begin(leaveLobby(state), terms, null, terms.opponent),
  duel_watched: (state, terms) => begin(state, terms, terms.players[0], terms.players[1]),
  duel_flip: takeFlip,
  duel_turn: takeTurn,
  duel_over: finishOwn,
  duel_watched_over: finish,
  pairing_over: (state, { message }) => say(change(state, { pairing: message }), message),
  page_tick: (state) => tickLobby(playOn(state)),
  user_duel_pick: pick,
  user_duel_point: (state, { index }) =>
    cause(change(state, { cursor: index }), { kind: "focus", id: `tile-${index}` }),
  user_resign: (state) => request({ ...state, dialog: null }, "/resign"),
  user_rematch: rematch,
  user_leave_duel: leave,
};

/** @type {Part} */
export const duel = {
  id: ID,
  messages: { ...LOBBY, ...messages },
  prompts: { duel_tile: sendNextPick },
  isTimed: (state) => own(state).result === null && own(state).watched === null,
  load: () => import("./view.js"),
};

/**
 * Starts on a duel.
 * @param {State} state
 * @param {Terms} terms
 * @param {string | null} watched
 * @param {string} opponent
 */
function begin(state, terms, watched, opponent) {
  const begun = change(state, { ...NO_DUEL, terms, watched, opponent });
  return say(begun, `A duel: ${watched ?? "you"} against ${opponent}.`);
}

/**
 * Takes a flip. No prompt follows a miss, so the player's own flip is the reply to their line.
 * @param {State} before
 * @param {Flip} flip
 */
function takeFlip(before, flip) {
  const state = flip.yours ? judgeMove({ ...before, sent: null }, true) : before;
  const nextPick = flip.result === "first" ? own(state).nextPick : null;
  const replay = addFlip(own(state).replay, flip, state.now);
  return say(change(state, { replay, nextPick }), flipWords(flip));
}

/**
 * Takes the board, the score and the clock.
 * @param {State} state
 * @param {Turn} turn
 */
function takeTurn(state, turn) {
  const taken = change(state, { turn, endsAt: state.playTime + turn.seconds * 1000 });
  return turn.yours && !own(state).turn?.yours ? say(taken, "Your turn.") : taken;
}

/**
 * Moves the replay on.
 * @param {State} state
 */
function playOn(state) {
  const replay = advance(own(state).replay, state.now);
  return replay === own(state).replay ? state : change(state, { replay });
}

/**
 * Flips a tile, if it is the player's turn and they have seen all that came before it.
 * A press in a duel's first moment was meant for their own game.
 * @param {State} before
 * @param {DuelMessages["user_duel_pick"]} message
 */
function pick(before, { index }) {
  const state = change(before, { cursor: index });
  const { turn, replay, result } = own(state);
  if (!turn?.yours || result || replay.waiting.length > 0 || isSettling(state)) return state;
  const nextPick = turn.board[index].tile;
  if (isAsked(state, "duel_tile")) return sendNextPick(change(state, { nextPick }));
  const isFirstUnanswered = state.sent?.prompt.first === null || replay.showing.length === 1;
  return isFirstUnanswered ? change(state, { nextPick }) : state;
}

/**
 * Sends the tile that was tapped, unless it is matched or is the turn's first again.
 * @param {State} before
 */
function sendNextPick(before) {
  const { nextPick, turn } = own(before);
  const face = turn?.board.find(({ tile }) => tile === nextPick);
  const state = change(before, { nextPick: null });
  const isFree = face && face.state !== "matched" && face.tile !== state.prompt?.first;
  return isFree ? answer(state, "duel_tile", face.tile) : state;
}

/**
 * Ends the player's own duel. One that the class cut short has no screen left, so it is told as an ending.
 * @param {State} before
 * @param {Result} result
 */
function finishOwn(before, result) {
  const { terms } = own(before);
  const isShowing = before.activity === ID && terms?.hash === result.hash;
  const state = isShowing ? finish(before, result) : before;
  const staysInView = isShowing && (result.ending !== "closed" || terms.round !== null);
  return staysInView ? state : tellEnding(state, { ...result, message: summary(result) });
}

/**
 * Shows the result.
 * @param {State} state
 * @param {Result} result
 */
function finish(state, result) {
  const { watched } = own(state);
  const dialog = state.dialog === RESIGN_DIALOG ? null : state.dialog;
  const over = change(judgeMove({ ...state, dialog }, true), { result, replay: NO_FLIPS, nextPick: null });
  return say(unsettle(over), `${verdict(result, watched)} ${reason(result, watched)}`);
}

/**
 * Asks the same opponent for another duel, or accepts their challenge.
 * @param {State} state
 */
function rematch(state) {
  const { terms, opponent } = own(state);
  if (isSettling(state)) return state;
  return request(state, terms?.house ? `/practice ${terms.house}` : `/duel ${opponent}`);
}

/**
 * Goes back to where the player was. A tap that was meant for a tile must not skip the result.
 * @param {State} state
 */
function leave(state) {
  return isSettling(state) ? state : answer(state, own(state).result ? "duel_over" : "duel_watch", "");
}
