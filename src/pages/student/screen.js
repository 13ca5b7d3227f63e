// Which screen shows, and the ways of telling the player something on any of them.

import { all, byId, html, showOnly } from "../shared/dom.js";

/** @import { GameName } from "../shared/protocol.js" */

const TITLES = { door: "Cardtable", guessing: "The Guessing Game", flip: "Flip!", table: "The live table", "time-up": "Time is up" };
/** A screen reader reads what is added, so the last few lines stay for it to finish. */
const KEPT_ANNOUNCEMENTS = 4;

/** @type {Map<string, HTMLElement>} */
const banners = new Map();

/**
 * Shows a screen with what belongs to it. Returns whether it is new. The table lies on the Guessing Game's felt.
 * @param {GameName | "table" | "door" | "time-up"} screen
 */
export function showScreen(screen) {
  if (document.body.dataset.screen === screen) return false;
  document.body.dataset.screen = screen;
  showOnly(".screen", screen === "table" ? "guessing" : screen);
  document.title = TITLES[screen];
  for (const part of all("[data-seated]")) part.hidden = screen === "door";
  for (const part of all("[data-for]")) part.hidden = part.dataset.for !== screen;
  for (const tab of all("[data-game]")) tab.setAttribute("aria-current", String(tab.dataset.game === screen));
  return true;
}

/**
 * Puts up the banner on a topic, or takes it down for null.
 * @param {string} topic
 * @param {string | null} text
 */
export function setBanner(topic, text) {
  if (banners.get(topic)?.textContent === text) return;
  banners.get(topic)?.remove();
  banners.delete(topic);
  if (text !== null) banners.set(topic, byId("banners").appendChild(html("p", { class: "banner" }, text)));
}

/**
 * Has a screen reader say what others can see.
 * @param {string} text
 */
export function announce(text) {
  const announcer = byId("announcer");
  announcer.append(html("p", {}, text));
  if (announcer.childElementCount > KEPT_ANNOUNCEMENTS) announcer.firstElementChild?.remove();
}

/** Removes what was said to the last player. */
export function clearAnnouncements() {
  byId("announcer").replaceChildren();
}

/** Whether a dialog has the keyboard. */
export function isDialogOpen() {
  return document.querySelector("dialog[open]") !== null;
}
