// The class table: who is on, how they are doing, and who needs a look.

import { PARTS } from "../../games/console.js";
import { byId, byIdAs, html } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { keyedList, redraw, retext } from "../shared/redraw.js";
import { activityTitle, columnsOf } from "./games.js";
import { onClassChange, searchFor, watch } from "./state.js";
import { openStudent } from "./student.js";
import { whereFrom } from "./words.js";

/** @import { Badge } from "./part.js" */
/** @import { ClassState, Player } from "./state.js" */

/** @typedef {{heading: string, cell: (player: Player) => string, isNumber?: boolean}} ClassColumn */
/** @typedef {{player: Player, columns: ClassColumn[], badges: Badge[]}} Row */

const MOST_LISTED = 500;
const NAME_ORDER = new Intl.Collator(undefined, { numeric: true });

/** @type {Badge[]} */
const BADGES = [
  {
    kind: "stuck",
    label: "Stuck",
    meaning: "Their answers keep being refused",
    applies: (p) => p.connection?.is_stuck,
  },
  { kind: "idle", label: "Idle", meaning: "No answer for a while", applies: (p) => p.connection?.is_idle },
  {
    kind: "fast",
    label: "Fast",
    meaning: "Answering faster than a person can",
    applies: (p) => p.connection?.is_fast,
  },
  { kind: "stuck", label: "Flood", meaning: "One of many from one address", applies: (p) => p.in_flood },
  { kind: "removed", label: "Removed", meaning: "Cannot play until restored", applies: (p) => p.is_removed },
  { kind: "bot", label: "Bot", meaning: "Ranked apart from people", applies: (p) => p.is_bot },
  { kind: "guest", label: "Guest", meaning: "Not ranked", applies: (p) => p.is_guest },
  ...PARTS.flatMap((part) => part.badges ?? []),
];

/** @type {Badge} It shows while only the roster is admitted. */
const UNLISTED = {
  kind: "unlisted",
  label: "Not on the roster",
  meaning: "Can play until removed",
  applies: (p) => !p.on_roster && p.owner === null && !p.is_removed,
};

const searchField = byIdAs("search", HTMLInputElement);

/** Keeps the table up to date. */
export function startPlayers() {
  // A row is made for its columns, and a server that was restarted with another game has more.
  const keyOf = (/** @type {Row} */ { player, columns }) => `${player.id} ${columns.length}`;
  const drawRows = keyedList(byId("players"), keyOf, createRow);
  searchField.addEventListener("input", () => searchFor(searchField.value));
  onClassChange(() => {
    searchField.value = "";
    searchFor("");
  });
  watch((state) => {
    const { connected, total, removed, players } = state;
    const columns = columnsFor(state);
    const badges = state.lesson.settings.roster_only ? [UNLISTED, ...BADGES] : BADGES;
    const counts = [`${connected} on now`, count(total, "player")];
    if (removed > 0) counts.push(`${removed} removed`);
    redraw(byId("class-headings"), columns, () => headings(columns));
    drawRows([...players].sort(inRegisterOrder).map((player) => ({ player, columns, badges })));
    byId("class-table").hidden = players.length === 0;
    retext(byId("head-count"), counts.join(" · "));
    retext(byId("class-note"), note(state));
  });
}

/**
 * The columns between the name and the notes.
 * @param {ClassState} state
 * @returns {ClassColumn[]}
 */
function columnsFor({ games }) {
  const playing = (/** @type {Player} */ { connection }) =>
    connection ? activityTitle(games, connection.activity) : "";
  return [
    { heading: "On from", cell: whereFrom },
    { heading: "Playing", cell: playing },
    ...games.flatMap(columnsOf).map((column) => ({ ...column, isNumber: true })),
  ];
}

/**
 * The table's headings.
 * @param {ClassColumn[]} columns
 */
function headings(columns) {
  const middle = columns.map(({ heading, isNumber }) =>
    html("th", { class: isNumber ? "number" : "" }, heading),
  );
  return [html("th", {}, "Name"), ...middle, html("th", {}, "Notes")];
}

/**
 * Goes by group, and then by name.
 * @param {Player} one
 * @param {Player} other
 */
function inRegisterOrder(one, other) {
  return groupOf(one) - groupOf(other) || NAME_ORDER.compare(one.name, other.name);
}

/**
 * Those who are on come first, and the removed last.
 * @param {Player} player
 */
function groupOf({ is_removed, connection }) {
  if (is_removed) return 2;
  return connection ? 0 : 1;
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
 * @param {Row} row
 */
function createRow({ player, columns }) {
  const name = html("bdi");
  const cells = columns.map(({ isNumber }) => html("td", { class: isNumber ? "number" : "" }));
  const notes = html("td");
  const button = html("button", { class: "player", "aria-haspopup": "dialog" }, name);
  const element = html("tr", {}, html("th", { scope: "row" }, button), ...cells, notes);
  element.addEventListener("click", () => openStudent(player));
  return {
    element,
    /** @param {Row} latest */
    update(latest) {
      player = latest.player;
      element.classList.toggle("is-away", !player.connection);
      retext(name, player.name);
      latest.columns.forEach(({ cell }, index) => retext(cells[index], cell(player)));
      const badges = latest.badges.filter(({ applies }) => applies(player));
      redraw(notes, badges, () =>
        badges.map(({ kind, label, meaning }) =>
          html("span", { class: "badge", "data-kind": kind, title: meaning }, label),
        ),
      );
    },
  };
}
