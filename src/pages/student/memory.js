// What the browser keeps: this tab's visit, and the device's last player.

import { INITIAL } from "./state.js";

/** @import { Player } from "./protocol.js" */
/** @import { State } from "./state.js" */

const KEY = "cardtable";

/** @type {(keyof State)[]} What a reload keeps. The server says the rest again. */
const VISIT = [
  "name", "pass", "code", "isCodeNoted", "lesson", "notice", "notedNotice", "endings", "revealed",
];
/** @type {(keyof State)[]} On a farewell there is no server to say it, so the whole screen is kept. */
const RESTING_VISIT = [...VISIT, "isResting", "screen", "games", "lastGame", "top", "parts"];

/**
 * The state that a page starts in.
 * @returns {State}
 */
export function recall() {
  const visit = read("sessionStorage") ?? {};
  return { ...INITIAL, ...pick(visit), now: Date.now(), lastPlayer: lastPlayer() };
}

/**
 * Stores what a step has changed.
 * @param {State} before
 * @param {State} state
 */
export function remember(before, state) {
  if (state.lastPlayer !== before.lastPlayer) write("localStorage", state.lastPlayer);
  const kept = state.isResting || before.isResting ? RESTING_VISIT : VISIT;
  const hasChanged = kept.some((key) => state[key] !== before[key]);
  if (hasChanged) write("sessionStorage", state.name ? pick(state) : null);
}

/**
 * Whoever last played on this device.
 * @returns {Player | null}
 */
export function lastPlayer() {
  const { name, pass } = read("localStorage") ?? {};
  return typeof name === "string" && typeof pass === "string" ? { name, pass } : null;
}

/**
 * The visit in a state.
 * @param {Partial<State>} state
 * @returns {Partial<State>}
 */
function pick(state) {
  const keys = (state.isResting ? RESTING_VISIT : VISIT).filter((key) => state[key] !== undefined);
  return Object.fromEntries(keys.map((key) => [key, state[key]]));
}

/**
 * What is stored, or null if it is damaged or the browser forbids storage.
 * @param {"sessionStorage" | "localStorage"} storage
 */
function read(storage) {
  try {
    return JSON.parse(window[storage].getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Stores a value, or removes it for null.
 * @param {"sessionStorage" | "localStorage"} storage
 * @param {object | null} value
 */
function write(storage, value) {
  try {
    if (value) window[storage].setItem(KEY, JSON.stringify(value));
    else window[storage].removeItem(KEY);
  } catch {
    // Without storage the game still plays, and a reload asks for the name.
  }
}
