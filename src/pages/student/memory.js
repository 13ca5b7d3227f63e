// What the browser keeps. A tab's visit resumes unasked; the device's last player is only ever offered.

/** @import { GameName, Messages } from "../shared/protocol.js" */

/**
 * @typedef {{name: string, pass: string}} Player
 * @typedef {Player & {game: GameName, code: string | null, isCodeNoted: boolean, points: boolean,
 *   farewell: Messages["farewell"] | null}} Visit
 */

const KEY = "cardtable";

/** @type {Visit} */
const NO_VISIT = { name: "", pass: "", game: "guessing", code: null, isCodeNoted: false, points: false, farewell: null };

/** @type {Readonly<Visit>} This tab's visit. */
export let visit = { ...NO_VISIT, ...read("sessionStorage") };

/**
 * Changes this tab's visit.
 * @param {Partial<Visit>} changes
 */
export function updateVisit(changes) {
  visit = { ...visit, ...changes };
  write("sessionStorage", visit);
}

/** Forgets this tab's visit. */
export function forgetVisit() {
  visit = NO_VISIT;
  write("sessionStorage", null);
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
 * Sets whom the next fresh visit asks about.
 * @param {Player | null} player
 */
export function setLastPlayer(player) {
  write("localStorage", player);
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
