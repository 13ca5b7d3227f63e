// The teacher's latest announcement, which leaves the wall after a minute or when it is dismissed.
// The browser remembers when, so that neither a reload nor a new tab brings it back.

import { byId, onPress } from "../shared/dom.js";
import { retext } from "../shared/redraw.js";

/** @import { View } from "./view.js" */

/** @typedef {{key: string, until: number}} Showing Which announcement, and when it leaves the wall. */

const SHOWN_MS = 60_000;
const LONG_NOTICE = 110;
const SLOT = "cardtable-projector-notice";

let showing = recall();

/** Wires up the way to take an announcement down early. */
export function startNotice() {
  onPress(byId("dismiss-notice"), () => {
    remember({ key: showing.key, until: 0 });
    show("");
  });
}

/**
 * Shows the view's announcement for as long as it has left.
 * @param {View} view
 */
export function drawNotice({ notice, notice_id, lesson }) {
  if (notice === null) return show("");
  // Another class may use this address, and its ids are its own.
  const key = `${lesson.started_at} ${notice_id}`;
  if (key !== showing.key) remember({ key, until: Date.now() + SHOWN_MS });
  show(Date.now() < showing.until ? notice : "");
}

/**
 * Puts up a text, or nothing.
 * @param {string} text
 */
function show(text) {
  retext(byId("notice"), text);
  byId("notice").classList.toggle("is-long", text.length > LONG_NOTICE);
  byId("dismiss-notice").hidden = text === "";
}

/**
 * The announcement that this browser last put up.
 * @returns {Showing}
 */
function recall() {
  const none = { key: "", until: 0 };
  try {
    return JSON.parse(localStorage.getItem(SLOT) ?? "null") ?? none;
  } catch {
    return none;
  }
}

/**
 * Keeps track of an announcement.
 * @param {Showing} latest
 */
function remember(latest) {
  showing = latest;
  try {
    localStorage.setItem(SLOT, JSON.stringify(latest));
  } catch {
    // Without storage it is remembered until a reload.
  }
}
