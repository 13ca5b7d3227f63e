// The state of the class, fetched each second and handed to the panels that watch it.

import { Api, explain, isKeyRefused } from "../shared/api.js";
import { all, byId } from "../shared/dom.js";
import { usePoints } from "../shared/format.js";
import { retext } from "../shared/redraw.js";

/** @import { Joining, Lesson } from "../shared/lesson.js" */
/** @import { LiveTable } from "../shared/table.js" */

/**
 * @typedef {"terminal" | "browser" | "bot"} Transport
 * @typedef {{transport: Transport, address: string, activity: "guessing" | "flip" | "table" | "waiting", clicks: number | null,
 *   quiet_seconds: number, is_idle: boolean, is_stuck: boolean, is_fast: boolean}} Connection
 * @typedef {{id: number, name: string, student_id: string | null, joined_at: number, is_guest: boolean,
 *   is_bot: boolean, on_roster: boolean, is_removed: boolean, balance: number | null, games: number, rounds: number,
 *   guesses: number, better_guesses: number, best_balance: number | null, boards_finished: number,
 *   fewest_clicks: number | null, connection: Connection | null}} Player
 * @typedef {{knock: number, name: string, reason: "code" | "look_alike" | "locked", looks_like: string | null,
 *   transport: Transport, address: string}} Knock
 * @typedef {{now: number, lesson: Lesson, lessons: {id: number, started_at: number}[], joining: Joining,
 *   projector_key: string, connected: number, total: number, removed: number, players: Player[],
 *   waiting: Knock[], table: LiveTable | null}} ClassState
 */

const POLL_MS = 1_000;
const GIVE_UP_MS = 10_000;

export const api = new Api("cardtable-teacher");

/** @type {((state: ClassState) => void)[]} */
const watchers = [];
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

/** Fetches the first state, and does not wait for the timer when a key comes or the tab is looked at again. */
export function startPolling() {
  addEventListener("hashchange", refresh);
  document.addEventListener("visibilitychange", refresh);
  refresh();
}

/**
 * Lists only the players who match.
 * @param {string} text
 */
export function searchFor(text) {
  search = text.trim();
  refresh();
}

/** Fetches the state now, and again in a second. An answer that a later request has overtaken is dropped. */
export async function refresh() {
  clearTimeout(timer);
  const request = ++latestRequest;
  const { state, error } = await api
    .json(`/api/class?search=${encodeURIComponent(search)}`, { signal: AbortSignal.timeout(GIVE_UP_MS) })
    .then((state) => ({ state, error: null }), (error) => ({ state: null, error }));
  if (request !== latestRequest) return;
  timer = setTimeout(refresh, POLL_MS);
  byId("offline").hidden = !error || isKeyRefused(error);
  if (state) draw(state);
  else if (isKeyRefused(error)) askForKey();
  else retext(byId("offline"), `${explain(error)} Trying again… If you restarted it, open the console from its new link.`);
}

/**
 * Shows a state.
 * @param {ClassState} state
 */
function draw(state) {
  byId("no-key").hidden = true;
  byId("console").hidden = false;
  usePoints(state.lesson.settings.points);
  for (const watcher of watchers) watcher(state);
}

/** Says how to get a key. Slips stay up, since their codes cannot be shown again. */
function askForKey() {
  for (const dialog of all("dialog:not(#slips)")) if (dialog instanceof HTMLDialogElement) dialog.close();
  byId("no-key").hidden = false;
  byId("console").hidden = true;
}
