// The projector: follows the lesson, and chooses what is on the wall.

import { Api, isKeyRefused } from "../shared/api.js";
import { byId, onPress, showOnly } from "../shared/dom.js";
import { count, usePoints } from "../shared/format.js";
import { timeLeft, waysToJoin } from "../shared/lesson.js";
import { redraw, retext } from "../shared/redraw.js";
import { drawNotice } from "./notice.js";
import { drawQr, startQr } from "./qr.js";
import { createRace } from "./race.js";
import { drawStandings, tablesOf } from "./standings.js";
import { drawTable } from "./table.js";

/** @import { Joining, Lesson } from "../shared/lesson.js" */
/** @import { League } from "../shared/protocol.js" */
/** @import { LiveTable } from "../shared/table.js" */

/**
 * @typedef {{version: number, now: number, lesson: Lesson, joining: Joining, qr: string | null, connected: number,
 *   notice: string | null, notice_id: number | null,
 *   people: League, bots: League, table: LiveTable | null}} View
 */

/** The server answers at once while the class is busy, and no eye needs more than this. */
const VIEW_MS = 200;
/** A table's step must reach the wall as it reaches the students. */
const TABLE_VIEW_MS = 30;
const RACE_MS = 1_000;
const RETRY_MS = 1_000;
const GIVE_UP_MS = 10_000;

const api = new Api("cardtable-projector");
const race = createRace(byId("race"));
/** @type {View | null} */
let view = null;
let hasRacers = false;

onPress(byId("full-screen"), () => document.documentElement.requestFullscreen().catch(() => {}));
startQr();
followView();
followRace();

/**
 * Fetches a route.
 * @param {string} path
 */
function get(path) {
  return api.json(path, { signal: AbortSignal.timeout(GIVE_UP_MS) });
}

/** Draws each version of the view, and keeps trying while the server is away. */
async function followView() {
  try {
    view = await get(view ? `/api/projector?after=${view.version}` : "/api/projector");
    byId("offline").hidden = true;
  } catch (error) {
    view = null;
    byId("offline").hidden = isKeyRefused(error);
    if (isKeyRefused(error)) showOnly(".screen", "no-key");
  }
  setTimeout(followView, view?.table ? TABLE_VIEW_MS : view ? VIEW_MS : RETRY_MS);
  if (!view) return;
  drawFrame(view);
  if (view.table) drawTable(view.table, view.lesson.paused_at !== null);
  else drawLesson(view);
}

/** Draws the race each second. A failure is left for the view to report. */
async function followRace() {
  const answer = view && !view.table && (await get("/api/race").catch(() => null));
  setTimeout(followRace, view ? RACE_MS : VIEW_MS);
  if (!answer) return;
  hasRacers = answer.racers.length > 0;
  race.draw(answer.racers);
}

/**
 * Draws what shows above every screen.
 * @param {View} view
 */
function drawFrame({ lesson, now, connected, notice, notice_id, qr, joining }) {
  usePoints(lesson.settings.points);
  retext(byId("head-count"), `${count(connected, "player")} on`);
  retext(byId("time-left"), timeLeft(lesson, now));
  drawNotice(notice ?? "", notice_id);
  drawQr(qr, joining.url);
  byId("paused").hidden = lesson.paused_at === null;
}

/**
 * Draws the screen for free play: how to join, then the standings and the race once there are any.
 * @param {View} view
 */
function drawLesson({ lesson, joining, people, bots }) {
  showOnly(".screen", "lesson");
  redraw(byId("joining"), joining, () => [waysToJoin(joining, ["url", "nc", "telnet"])]);
  byId("joining").style.setProperty("--letters", String(Math.max(joining.url?.length ?? 1, joining.telnet?.length ?? 1)));

  const tables = tablesOf(lesson.settings, people, bots);
  const isRanked = tables.length > 0;
  const isRaced = isRanked && hasRacers && lesson.settings.guessing;
  byId("standings").hidden = !isRanked;
  byId("race-panel").hidden = !isRaced;
  byId("lesson").classList.toggle("is-lobby", !isRanked);
  byId("lesson").classList.toggle("is-unraced", !isRaced);
  drawStandings(byId("standings"), tables);
}
