// What the teacher does to a seated player: announcements, pauses, closed games and the end of time.

import { all, byId, onPress, setText } from "../shared/dom.js";
import { listen } from "./dialogue.js";
import { setBanner, showScreen } from "./screen.js";

/** @import { Messages } from "../shared/protocol.js" */

/** @type {Element | null} What had the keyboard when play was paused. */
let pausedFocus = null;

/** Shows the teacher's doings as they come. */
export function startTeacher() {
  listen({
    messages: {
      lesson: showOpenGames,
      notice({ message }) {
        setText("notice-text", message);
        byId("notice").hidden = false;
      },
      pause: ({ on, message }) => setPaused(on ? message : null),
      time_up: endPlay,
      game_closed: showClosedGame,
      game: () => (byId("games").inert = false),
      board: () => (byId("games").inert = false),
    },
  });
  for (const id of ["notice", "game-closed"]) onPress(byId(`${id}-noted`), () => (byId(id).hidden = true));
}

/** Takes down what was meant for the last player. */
export function clearTeacherNotices() {
  byId("notice").hidden = byId("game-closed").hidden = true;
}

/** Lifts the blocks that a connection had, since the next one is told of any that still hold. */
export function unblock() {
  setPaused(null);
  byId("games").inert = false;
}

/**
 * Hides the tab of a game that is closed.
 * @param {Messages["lesson"]} lesson
 */
function showOpenGames({ guessing, flip }) {
  for (const tab of all("[data-game]")) tab.hidden = !(tab.dataset.game === "flip" ? flip : guessing);
}

/**
 * Blocks the games and says why, or for null gives them back with the keyboard where it was.
 * @param {string | null} message
 */
function setPaused(message) {
  const isPaused = message !== null;
  if (isPaused) pausedFocus ??= document.activeElement;
  setBanner("pause", message);
  document.body.classList.toggle("is-paused", isPaused);
  for (const part of all("#guessing, #flip, [data-game], #quit")) part.inert = isPaused;
  if (isPaused) return;
  if (pausedFocus instanceof HTMLElement && document.activeElement === document.body) pausedFocus.focus({ preventScroll: true });
  pausedFocus = null;
}

/**
 * Puts the games away until play reopens.
 * @param {Messages["time_up"]} message
 */
function endPlay({ message }) {
  setText("time-up-why", message);
  showScreen("time-up");
  byId("games").inert = true;
  byId("time-up-title").focus({ preventScroll: true });
}

/**
 * Says how a game ended that the player did not end, and reveals its seed.
 * @param {Messages["game_closed"]} game
 */
function showClosedGame({ message, hash, seed }) {
  setText("game-closed-text", message);
  setText("game-closed-hash", hash);
  setText("game-closed-seed", seed);
  byId("game-closed").hidden = false;
}
