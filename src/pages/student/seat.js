// Getting a seat and keeping it: signing in, resuming, giving way to another device, and signing out.

import { all, byId, onPress, onSubmit } from "../shared/dom.js";
import { betOf, usePoints } from "../shared/format.js";
import { answer, command, connect, disconnect, isAsked, isWaiting, listen, withdraw } from "./dialogue.js";
import { askCode, askName, askToContinue, codeField, nameField, setDoorError, showAway } from "./door.js";
import { forgetVisit, lastPlayer, setLastPlayer, updateVisit, visit } from "./memory.js";
import { clearNotices, showRefusal } from "./notices.js";
import { clearAnnouncements, setBanner } from "./screen.js";
import { clearTeacherNotices } from "./teacher.js";

/** @import { GameName, Messages } from "../shared/protocol.js" */

/** After any other closing, only the player brings the game back. */
const PASSING_CLOSINGS = ["shutdown", "stalled", "full", "crowded_out"];
/** The teacher's refusals, after which a pass is of no more use than one that has expired. */
const PASS_REFUSALS = ["removed", "locked"];
const GAME_COMMANDS = { guessing: "/guess", flip: "/flip" };

/** @type {string | null} What the player has asked to sign in with, until it is sent. */
let request = null;
/** Whether this connection's sign-in was the page's own doing. */
let isResuming = false;
let isSeated = false;

/** Wires up the ways in and out, and takes whichever this tab is due. */
export function startSeat() {
  usePoints(visit.points);
  listen({
    prompts: { name: answerName, code: askCode },
    messages: {
      welcome,
      pass: keepPass,
      lesson: followLesson,
      game: () => arriveAt("guessing"),
      board: () => arriveAt("flip"),
      renamed,
      error: refuse,
      closing,
      farewell: leave,
      parked,
    },
    onReady: () => setOffline(false),
    onLost,
  });
  onSubmit("name-form", () => signIn(nameField.value));
  onSubmit("code-form", () => giveCode(codeField.value));
  onPress(byId("as-guest"), () => signIn("guest"));
  onPress(byId("other-name"), () => giveCode(""));
  onPress(byId("play-here"), comeBack);
  onPress(byId("play-again"), () => goTo("guessing"));
  onPress(byId("not-me"), () => {
    setLastPlayer(null);
    askName();
  });
  for (const button of all("[data-sign-out]")) onPress(button, signOut);

  const last = lastPlayer();
  if (visit.pass) {
    if (!visit.farewell) connect();
  } else if (last) {
    onPress(byId("continue"), () => signIn(`/continue ${last.pass}`));
    askToContinue(last.name);
  } else {
    askName();
  }
}

/**
 * Goes to a game, signing in again if the last one ended the connection.
 * @param {GameName} game
 */
export function goTo(game) {
  if (isSeated && game === visit.game) return;
  updateVisit({ game });
  if (isSeated) command(GAME_COMMANDS[game]);
  else if (visit.farewell) comeBack();
}

/**
 * Signs in at the player's wish. The page connects only now, so an idle form holds no place on the server.
 * @param {string} line
 */
function signIn(line) {
  if (request !== null && !isAsked("name")) {
    request = line;
    return;
  }
  setDoorError("");
  request = line;
  if (isAsked("name")) answerName();
  else connect();
}

/** Takes the player's seat back, with the newest pass that this device has for them. */
function comeBack() {
  const last = lastPlayer();
  signIn(`/continue ${last?.name === visit.name ? last.pass : visit.pass}`);
}

/** Answers the name prompt with what the player asked for, or with this tab's pass, or else asks them. */
function answerName() {
  isResuming = request === null && visit.pass !== "";
  if (request !== null) answer("name", request);
  else if (visit.pass) answer("name", `/resume ${visit.pass}`);
  else askName();
  request = null;
  if (!visit.pass) setOffline(false);
}

/**
 * Answers the code prompt.
 * @param {string} line
 */
function giveCode(line) {
  setDoorError("");
  answer("code", line);
}

/**
 * Notes who is in, and heads for the game that the tab was in.
 * @param {Messages["welcome"]} message
 */
function welcome({ name, code }) {
  if (name !== visit.name) {
    forgetVisit();
    clearTeacherNotices();
  }
  setDoorError("");
  updateVisit({ name, farewell: null, ...(code !== null && { code, isCodeNoted: false }) });
  isSeated = true;
  nameField.value = codeField.value = "";
  if (visit.game !== "guessing") command(GAME_COMMANDS[visit.game]);
}

/**
 * Takes up the lesson's wording, and stops heading for a game that it has closed.
 * @param {Messages["lesson"]} lesson
 */
function followLesson(lesson) {
  usePoints(lesson.points);
  updateVisit({ points: lesson.points });
  if (lesson[visit.game]) return;
  withdraw(GAME_COMMANDS[visit.game]);
  updateVisit({ game: visit.game === "flip" ? "guessing" : "flip" });
}

/**
 * Notes the game that the server has put the player in, unless they are only passing through it.
 * @param {GameName} game
 */
function arriveAt(game) {
  withdraw(GAME_COMMANDS[game]);
  if (!isWaiting(GAME_COMMANDS[visit.game])) updateVisit({ game });
}

/**
 * Takes the name that the teacher has given.
 * @param {Messages["renamed"]} message
 */
function renamed({ name }) {
  const last = lastPlayer();
  if (last?.name === visit.name) setLastPlayer({ ...last, name });
  updateVisit({ name });
}

/**
 * Keeps a pass. A tab that merely resumed does not undo a "Not me", or displace a later player.
 * @param {Messages["pass"]} message
 */
function keepPass({ pass }) {
  updateVisit({ pass });
  if (!isResuming || lastPlayer()?.name === visit.name) setLastPlayer({ name: visit.name, pass });
}

/**
 * Deals with a refused line, which before the welcome is a refused sign-in.
 * @param {Messages["error"]} message
 */
function refuse({ code, message }) {
  // A change of game that crossed with the start of a table is tried again afterwards.
  if (isSeated && code === "game_is_off" && document.body.dataset.screen === "table") return command(GAME_COMMANDS[visit.game]);
  if (isSeated) return showRefusal(message);
  if (code === "playing_elsewhere") return stepAway(message);
  if (code === "pass_expired" || (visit.pass && PASS_REFUSALS.includes(code))) {
    const name = visit.name || (lastPlayer()?.name ?? "");
    if (!isResuming) setLastPlayer(null);
    updateVisit({ pass: "", farewell: null });
    nameField.value = name;
  } else if (visit.pass) {
    return stepAway(message);
  }
  setDoorError(message);
}

/**
 * Waits out a closing that will pass, and stops at any other.
 * @param {Messages["closing"]} message
 */
function closing({ code, message }) {
  if (code === "removed") {
    signOut();
    return setDoorError(message);
  }
  if (visit.pass) {
    if (!PASSING_CLOSINGS.includes(code)) stepAway(message);
    return;
  }
  // An unused name form loses nothing when the server tires of it.
  if (code !== "idle" || !isAsked("name")) setDoorError(message);
  leave();
  askName();
}

/**
 * Says that an open round waits.
 * @param {Messages["parked"]} message
 */
function parked({ stake }) {
  stepAway(`Your ${betOf(stake)} and your card will be here when you come back.`);
}

/**
 * Leaves the seat until the player asks for it again.
 * @param {string} reason
 */
function stepAway(reason) {
  leave();
  showAway(reason);
}

/** Forgets the player, whose game waits on the server. */
function signOut() {
  if (lastPlayer()?.name === visit.name) setLastPlayer(null);
  leave();
  forgetVisit();
  clearAnnouncements();
  clearTeacherNotices();
  setDoorError("");
  askName();
}

/** Ends the connection for good. */
function leave() {
  disconnect();
  request = null;
  isSeated = false;
  setOffline(false);
  clearNotices();
}

/** Says that the line is down, while the socket keeps trying. */
function onLost() {
  isSeated = false;
  clearNotices();
  setOffline(true);
}

/**
 * Shows or clears the signs of a lost connection.
 * @param {boolean} isOffline
 */
function setOffline(isOffline) {
  const text = visit.pass ? "Reconnecting… Your game is saved." : "Cannot reach the server. Trying again…";
  setBanner("connection", isOffline ? text : null);
  document.body.classList.toggle("is-offline", isOffline);
}
