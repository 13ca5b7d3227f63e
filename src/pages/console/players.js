// The class table: who is on, how they are doing, and who needs a look.

import { byId, byIdAs, html } from "../shared/dom.js";
import { count, money } from "../shared/format.js";
import { keyedList, redraw, retext } from "../shared/redraw.js";
import { searchFor, watch } from "./state.js";
import { openStudent } from "./student.js";
import { TRANSPORTS } from "./words.js";

/** @import { ClassState, Player } from "./state.js" */

const ACTIVITIES = { guessing: "Guessing Game", flip: "Flip!", table: "Live table", waiting: "Waiting" };
const MOST_LISTED = 500;
const NAME_ORDER = new Intl.Collator(undefined, { numeric: true });

/** @type {{kind: string, label: string, meaning: string, applies: (player: Player) => boolean | undefined}[]} */
const BADGES = [
  { kind: "stuck", label: "Stuck", meaning: "Their answers keep being refused", applies: (p) => p.connection?.is_stuck },
  { kind: "idle", label: "Idle", meaning: "No answer for a while", applies: (p) => p.connection?.is_idle },
  { kind: "fast", label: "Fast", meaning: "Answering faster than a person can", applies: (p) => p.connection?.is_fast },
  { kind: "removed", label: "Removed", meaning: "Cannot play until restored", applies: (p) => p.is_removed },
  { kind: "bot", label: "Bot", meaning: "Ranked apart from people", applies: (p) => p.is_bot },
  { kind: "guest", label: "Guest", meaning: "Not ranked", applies: (p) => p.is_guest },
];

const searchField = byIdAs("search", HTMLInputElement);

/** Keeps the table up to date. */
export function startPlayers() {
  const drawRows = keyedList(byId("players"), (/** @type {Player} */ player) => player.id, createRow);
  searchField.addEventListener("input", () => searchFor(searchField.value));
  watch((state) => {
    const { connected, total, removed, players } = state;
    drawRows([...players].sort(inRegisterOrder));
    byId("class-table").hidden = players.length === 0;
    retext(byId("head-count"), `${connected} on now · ${count(total, "player")}${removed > 0 ? ` · ${removed} removed` : ""}`);
    retext(byId("class-note"), note(state));
  });
}

/**
 * Puts those who are on first and the removed last, and otherwise goes by name.
 * @param {Player} one
 * @param {Player} other
 */
function inRegisterOrder(one, other) {
  const group = (/** @type {Player} */ player) => (player.is_removed ? 2 : player.connection ? 0 : 1);
  return group(one) - group(other) || NAME_ORDER.compare(one.name, other.name);
}

/**
 * Explains a table that is empty or cut short.
 * @param {ClassState} state
 */
function note({ players }) {
  if (players.length >= MOST_LISTED) return `Only ${MOST_LISTED} are listed. Search to find the others.`;
  if (players.length > 0) return "";
  return searchField.value.trim() ? "Nobody matches." : "Nobody yet. Students show here as they join.";
}

/**
 * One player's row. A click anywhere opens them, and the name is a button for the keyboard's sake.
 * @param {Player} player
 */
function createRow(player) {
  const name = html("bdi");
  const cells = ["", "", "number", "number", "number"].map((kind) => html("td", { class: kind }));
  const notes = html("td");
  const button = html("button", { class: "player", "aria-haspopup": "dialog" }, name);
  const element = html("tr", {}, html("th", { scope: "row" }, button), ...cells, notes);
  element.addEventListener("click", () => openStudent(player));
  return {
    element,
    /** @param {Player} latest */
    update(latest) {
      player = latest;
      element.classList.toggle("is-away", !player.connection);
      retext(name, player.name);
      figures(player).forEach((text, index) => retext(cells[index], text));
      const badges = BADGES.filter(({ applies }) => applies(player));
      redraw(notes, badges, () =>
        badges.map(({ kind, label, meaning }) => html("span", { class: "badge", "data-kind": kind, title: meaning }, label)),
      );
    },
  };
}

/**
 * The cells between the name and the notes. Clicks are the open board's, or else the best.
 * @param {Player} player
 */
function figures({ connection, balance, rounds, fewest_clicks }) {
  const bestClicks = fewest_clicks === null ? "–" : `best ${fewest_clicks}`;
  return [
    connection ? `${TRANSPORTS[connection.transport]}, ${connection.address}` : "Not on",
    connection ? ACTIVITIES[connection.activity] : "",
    balance === null ? "–" : money(balance),
    String(rounds),
    connection?.activity === "flip" ? String(connection.clicks ?? 0) : bestClicks,
  ];
}
