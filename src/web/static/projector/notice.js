// The teacher's latest announcement, which leaves the wall after a minute.

import { byId } from "../shared/dom.js";
import { retext } from "../shared/redraw.js";

const SHOWN_MS = 60_000;
const LONG_NOTICE = 110;

let latest = "";
let timer = 0;

/**
 * Puts up a notice if it is new.
 * @param {string} notice
 */
export function drawNotice(notice) {
  if (notice === latest) return;
  latest = notice;
  retext(byId("notice"), notice);
  byId("notice").classList.toggle("is-long", notice.length > LONG_NOTICE);
  clearTimeout(timer);
  timer = setTimeout(() => retext(byId("notice"), ""), SHOWN_MS);
}
