// The projector: follows the lesson, and chooses what is on the wall.

import { PARTS } from "../../games/projector.js";
import { isKeyRefused } from "../shared/api.js";
import { keepScreenAwake } from "../shared/awake.js";
import { byId, loadStyles, markStarted, onPress, showOnly } from "../shared/dom.js";
import { count, usePoints } from "../shared/format.js";
import { timeLeft, waysToJoin } from "../shared/lesson.js";
import { redraw, retext } from "../shared/redraw.js";
import { drawNotice, startNotice } from "./notice.js";
import { drawQr, startQr } from "./qr.js";
import { createQuestionWall } from "./question.js";
import { drawStandings, laddersOf } from "./standings.js";
import { get } from "./view.js";

/** @import { View } from "./view.js" */

/** The server answers at once while the class is busy, and no eye needs more than this. */
const FREE_PLAY_MS = 200;
/** What the class does together must reach the wall as it reaches the students. */
const GAME_WALL_MS = 30;
const RETRY_MS = 1_000;

/** The screens that can take over from free play, the most pressing first. */
const walls = [
  createQuestionWall(),
  ...PARTS.flatMap((part) => part.wall?.() ?? []),
  ...PARTS.flatMap((part) => part.exhibits?.() ?? []),
];
const figures = PARTS.flatMap((part) => part.figure?.() ?? []);
for (const { element } of walls) mount(element, "screen", byId("screens"));
for (const { element } of figures) mount(element, "figure", byId("lesson"));

// Safari before 16.4 has only its own menu's full screen.
byId("full-screen").hidden = !("requestFullscreen" in document.documentElement);
onPress(byId("full-screen"), () => document.documentElement.requestFullscreen?.().catch(() => {}));
keepScreenAwake();
startQr();
startNotice();
// Lists are cut to fit, so they are not drawn before they have their sizes.
loadStyles(PARTS.flatMap((part) => part.styles ?? [])).then(() => follow(null)).then(markStarted);

/**
 * Puts an element on the page, hidden until it is wanted.
 * @param {HTMLElement} element
 * @param {string} kind Its class.
 * @param {HTMLElement} parent
 */
function mount(element, kind, parent) {
  element.classList.add(kind);
  element.hidden = true;
  parent.append(element);
}

/**
 * Draws each version of the view, and keeps trying while the server is away.
 * @param {number | null} version The one on the wall.
 */
async function follow(version) {
  /** @type {View} */
  let view;
  try {
    view = await get(version === null ? "api/projector" : `api/projector?after=${version}`);
  } catch (error) {
    byId("offline").hidden = isKeyRefused(error);
    if (isKeyRefused(error)) showOnly(".screen", "no-key");
    for (const wall of walls) wall.freeze?.();
    setTimeout(() => follow(null), RETRY_MS);
    return;
  }
  const wall = walls.find(({ wanted }) => wanted(view));
  setTimeout(() => follow(view.version), wall ? GAME_WALL_MS : FREE_PLAY_MS);
  drawFrame(view);
  byId("join-strip").hidden = !wall;
  showOnly(".screen", wall?.element.id ?? "lesson");
  if (wall) wall.draw(view);
  else drawLesson(view);
}

/**
 * Draws what shows around every screen.
 * @param {View} view
 */
function drawFrame(view) {
  const { lesson, now, connected, qr, joining, plan } = view;
  usePoints(lesson.settings.points);
  byId("offline").hidden = true;
  byId("paused").hidden = lesson.paused_at === null;
  retext(byId("class-name"), view.class.name ?? "Cardtable");
  retext(byId("plan-step"), plan?.step_title ?? "");
  retext(byId("head-count"), `${count(connected, "player")} on`);
  retext(byId("time-left"), timeLeft(lesson, now));
  redraw(byId("join-strip"), joining, () => [waysToJoin(joining, ["url", "nc"])]);
  drawNotice(view);
  drawQr(qr, joining.url);
}

/**
 * Draws the screen for free play: how to join, then the ladders and a game's figure once there are any,
 * unless the teacher has given the whole wall to how to join. That leaves room for the bots' port.
 * @param {View} view
 */
function drawLesson(view) {
  const { joining } = view;
  const letters = Math.max(joining.url?.length ?? 1, joining.telnet?.length ?? 1);
  const isWhole = view.wall?.view === "join";
  redraw(byId("joining"), [joining, isWhole], () => [
    waysToJoin(joining, isWhole ? ["url", "nc", "telnet", "bots"] : ["url", "nc", "telnet"]),
  ]);
  byId("joining").style.setProperty("--letters", String(letters));

  const ladders = isWhole ? [] : laddersOf(view);
  const isRanked = ladders.length > 0;
  const figure = isRanked ? figures.find(({ wanted }) => wanted(view)) : undefined;
  for (const each of figures) each.element.hidden = each !== figure;
  byId("standings").hidden = !isRanked;
  byId("lesson").classList.toggle("is-lobby", !isRanked);
  byId("lesson").classList.toggle("has-no-figure", !figure);
  figure?.draw(view);
  drawStandings(byId("standings"), ladders);
}
