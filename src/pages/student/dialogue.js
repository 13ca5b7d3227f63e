// Turn-taking with the server: one line for each prompt, and each message to the parts that listen for it.

import { route } from "../shared/protocol.js";
import { Socket } from "../shared/socket.js";

/** @import { Messages, Prompts, Routes } from "../shared/protocol.js" */

/**
 * @typedef {object} Part
 * @property {Routes<Messages>} [messages]
 * @property {Routes<Prompts>} [prompts]
 * @property {() => void} [onReady] The server is waiting for the player, at any prompt after the name, or time is up,
 *   or they have a seat at the table.
 * @property {(line: string) => void} [onSent] A line has gone out.
 * @property {() => void} [onLost] The connection dropped, and is being retried.
 */

/** These can come unasked, and the prompt that was open is then no longer the question. */
const VOIDING = ["welcome", "game", "board", "time_up", "table", "table_round", "table_answered", "table_card", "table_result", "table_over"];

/** @type {Part[]} */
const parts = [];
/** @type {string[]} Lines that answer the next prompts, whatever those ask. */
let waiting = [];
/** @type {string | null} The prompt that has not been answered yet. */
let openPrompt = null;
/** While the teacher has paused play, the prompt stays open and nothing is sent. */
let isPaused = false;

const socket = new Socket("ws", {
  onMessage(message) {
    if ("prompt" in message && message.type === "prompt") return takePrompt(String(message.prompt), message);
    if (VOIDING.includes(message.type)) openPrompt = null;
    if (message.type === "pause") setPaused("on" in message && message.on === true);
    if (message.type === "time_up" || message.type === "table") markReady();
    for (const part of parts) route(part.messages ?? {}, message.type, message);
  },
  onLost() {
    reset();
    for (const part of parts) part.onLost?.();
  },
});

/**
 * Adds a part of the page, which hears the messages and prompts that it names.
 * @param {Part} part
 */
export function listen(part) {
  parts.push(part);
}

/** Starts a new connection. */
export function connect() {
  reset();
  socket.open();
}

/** Ends the connection, and does not reconnect. */
export function disconnect() {
  reset();
  socket.close();
}

/**
 * Whether this prompt is waiting for its answer.
 * @param {keyof Prompts} prompt
 */
export function isAsked(prompt) {
  return openPrompt === prompt && !isPaused;
}

/**
 * Answers a prompt if it is the open one, and does nothing otherwise.
 * @param {keyof Prompts} prompt
 * @param {string} line
 */
export function answer(prompt, line) {
  if (isAsked(prompt)) send(line);
}

/**
 * Sends a command now, or at the next prompt that can take one.
 * @param {string} line
 */
export function command(line) {
  if (takesCommands(openPrompt)) send(line);
  else waiting.push(line);
}

/**
 * Whether a command is waiting for a prompt.
 * @param {string} line
 */
export function isWaiting(line) {
  return waiting.includes(line);
}

/**
 * Takes back a command, if it has not been sent.
 * @param {string} line
 */
export function withdraw(line) {
  waiting = waiting.filter((other) => other !== line);
}

/**
 * Whether a command may use up this prompt. Commands concern one's own game, so they wait out a table.
 * @param {string | null} prompt
 */
function takesCommands(prompt) {
  return prompt !== null && !prompt.startsWith("table_") && !isPaused;
}

/**
 * Starts or ends a pause. A command that waited it out takes the open prompt.
 * @param {boolean} on
 */
function setPaused(on) {
  isPaused = on;
  const line = takesCommands(openPrompt) ? waiting.shift() : undefined;
  if (line !== undefined) send(line);
}

/** Notes that the connection has got as far as a player's seat. */
function markReady() {
  socket.markHealthy();
  for (const part of parts) part.onReady?.();
}

/**
 * Spends a prompt on a waiting command, or else puts it to the player.
 * @param {string} prompt
 * @param {object} message
 */
function takePrompt(prompt, message) {
  if (prompt === "name") waiting = []; // Commands mean nothing before sign-in.
  const line = takesCommands(prompt) ? waiting.shift() : undefined;
  if (line !== undefined) return send(line);
  openPrompt = prompt;
  if (prompt !== "name") markReady();
  for (const part of parts) route(part.prompts ?? {}, prompt, message);
}

/**
 * Sends a line, which uses up the open prompt.
 * @param {string} line
 */
function send(line) {
  openPrompt = null;
  socket.send(line);
  for (const part of parts) part.onSent?.(line);
}

/** Drops whatever belonged to the last connection. */
function reset() {
  openPrompt = null;
  isPaused = false;
  waiting = [];
}
