// The state of the class, fetched each second and handed to the panels that watch it.

import { Api, explain, isKeyRefused } from "../shared/api.js";
import { all, byId } from "../shared/dom.js";
import { usePoints } from "../shared/format.js";
import { giveUpAfter } from "../shared/patience.js";
import { retext } from "../shared/redraw.js";

/** @import { Class, Game, Joining, Lesson, Settings } from "../shared/lesson.js" */

/**
 * @typedef {"terminal" | "browser" | "bot"} Transport
 * @typedef {{transport: Transport, address: string, activity: string, quiet_seconds: number,
 *   is_idle: boolean, is_stuck: boolean, is_fast: boolean}} Connection
 * @typedef {{knock: number, name: string, reason: "code" | "look_alike" | "locked",
 *   looks_like: string | null, transport: Transport, address: string, is_playing: boolean,
 *   can_retry: boolean}} Knock
 */

/**
 * A game's part knows the fields that the game adds, here and in `ClassState`.
 * @typedef {object} Player
 * @property {number} id
 * @property {string} name
 * @property {string | null} student_id
 * @property {number} joined_at
 * @property {boolean} is_guest
 * @property {boolean} is_bot
 * @property {number | null} owner For a student's own bot, that student's `id`.
 * @property {boolean} on_roster
 * @property {boolean} is_removed
 * @property {boolean} in_flood
 * @property {Record<string, {result: string, detail: string} | null>} results By the game's id.
 * @property {Connection | null} connection
 */

/**
 * @typedef {object} Question
 * @property {number} id
 * @property {string} text
 * @property {string[]} choices Empty if the answer is a number.
 * @property {boolean} open
 * @property {number} answered
 * @property {number} asked
 * @property {string | null} right
 * @property {{label: string, text: string | null, count: number, first: number | null,
 *   is_right: boolean}[]} bars
 * @property {number | null} median
 * @property {{lesson: number, answered: number, median: number | null} | null} first When it was first asked.
 */

/**
 * @typedef {object} ClassState
 * @property {number} now
 * @property {Class} class
 * @property {string[] | null} classes The named ones, or null if the server stays with one class.
 * @property {Lesson} lesson
 * @property {Settings} default_settings
 * @property {string} usual_codes
 * @property {{id: number, name: string | null, started_at: number}[]} lessons
 * @property {Game[]} games
 * @property {{name: string, about: string}[]} exports
 * @property {string | null} marks_warning Why a classmate could spoil a mark, if they could.
 * @property {Joining} joining
 * @property {{host: string, interface: string}[]} networks This computer's addresses, the likeliest first.
 * @property {string | null} picked_address
 * @property {string} projector_key
 * @property {number} connected
 * @property {number} total
 * @property {number} removed
 * @property {number} unlisted
 * @property {Player[]} players
 * @property {Knock[]} waiting Those that the search finds.
 * @property {number} waiting_total
 * @property {number} flood How many names seem to be a script's.
 * @property {string | null} storage_warning
 * @property {{id: string, title: string, step: number, steps: number, since: number} | null} plan
 * @property {{view: string, inputs: string[], data: unknown} | null} wall
 * @property {Question | null} question
 */

const POLL_MS = 1_000;
const GIVE_UP_MS = 10_000;
const RETRYING = "Trying again… If you restarted it, open the console from its new link.";

export const api = new Api("cardtable-teacher");

/** @type {((state: ClassState) => void)[]} */
const watchers = [];
/** @type {((state: ClassState) => void)[]} */
const classWatchers = [];
/** @type {(() => void)[]} */
const absenceWatchers = [];
let search = "";
let latestRequest = 0;
let timer = 0;

/**
 * Adds a panel, which is drawn from every state that arrives.
 * @param {(state: ClassState) => void} watcher
 */
export function watch(watcher) {
  watchers.push(watcher);
}

/**
 * Adds something to do when another class has been opened, from here or elsewhere, before it is drawn.
 * @param {(state: ClassState) => void} watcher
 */
export function onClassChange(watcher) {
  classWatchers.push(watcher);
}

/**
 * Adds something to do each time that the server gives no state.
 * @param {() => void} watcher
 */
export function onNoState(watcher) {
  absenceWatchers.push(watcher);
}

/** Fetches the first state, and another at once when a key comes or the tab is looked at again. */
export function startPolling() {
  addEventListener("hashchange", refresh);
  document.addEventListener("visibilitychange", refresh);
  return refresh();
}

/**
 * Lists only the players who match.
 * @param {string} text
 */
export function searchFor(text) {
  search = text.trim();
  refresh();
}

/** Fetches the state now, and again in a second. An answer that another has overtaken is dropped. */
export async function refresh() {
  clearTimeout(timer);
  const request = ++latestRequest;
  const options = { anyClass: true, signal: giveUpAfter(GIVE_UP_MS) };
  const { state, error } = await api
    .json(`api/class?search=${encodeURIComponent(search)}`, options)
    .then(
      (state) => ({ state, error: null }),
      (error) => ({ state: null, error }),
    );
  if (request !== latestRequest) return;
  timer = setTimeout(refresh, POLL_MS);
  byId("offline").hidden = !error || isKeyRefused(error);
  if (state) return draw(state);
  for (const watcher of absenceWatchers) watcher();
  if (isKeyRefused(error)) askForKey();
  else retext(byId("offline"), `${explain(error)} ${RETRYING}`);
}

/**
 * Shows a state.
 * @param {ClassState} state
 */
function draw(state) {
  byId("no-key").hidden = true;
  byId("console").hidden = false;
  byId("whereabouts").hidden = false;
  const isAnotherClass = api.classId !== null && api.classId !== state.class.id;
  api.classId = state.class.id;
  if (isAnotherClass) {
    closeDialogs();
    for (const watcher of classWatchers) watcher(state);
  }
  usePoints(state.lesson.settings.points);
  for (const watcher of watchers) watcher(state);
}

/** Closes the dialogs. Slips stay up, since their codes cannot be shown again. */
function closeDialogs() {
  for (const dialog of all("dialog:not(#slips)")) if (dialog instanceof HTMLDialogElement) dialog.close();
}

/** Says how to get a key. */
function askForKey() {
  closeDialogs();
  byId("whereabouts").hidden = true;
  byId("no-key").hidden = false;
  byId("console").hidden = true;
}
