// The teacher's latest announcement, which leaves the wall after a minute.

import { byId } from "../shared/dom.js";
import { retext } from "../shared/redraw.js";

const SHOWN_MS = 60_000;
const LONG_NOTICE = 110;

/** @type {number | null} */
let latest = null;
let timer = 0;

/**
 * Puts up a notice if it is new.
 * @param {string} notice
 * @param {number | null} id Tells it from the same words said earlier.
 */
export function drawNotice(notice, id) {
  if (id === latest) return;
  latest = id;
  retext(byId("notice"), notice);
  byId("notice").classList.toggle("is-long", notice.length > LONG_NOTICE);
  clearTimeout(timer);
  timer = setTimeout(() => retext(byId("notice"), ""), SHOWN_MS);
}
