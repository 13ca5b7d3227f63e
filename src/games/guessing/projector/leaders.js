// The list beside the live table: its leaders, or at the podium its runners-up.

import { WEIGHTS, rowsThatFit } from "../../../pages/projector/fit.js";
import { html } from "../../../pages/shared/dom.js";
import { currency } from "../../../pages/shared/format.js";
import { redraw } from "../../../pages/shared/redraw.js";
import { headCount, seatList } from "../shared/table.js";

/** @import { LiveTable, Seat } from "../shared/table.js" */

/**
 * @typedef {object} List
 * @property {string} title
 * @property {Seat[]} places The first few of them.
 * @property {number} total How many belong in it.
 * @property {number} weight
 */

/**
 * Lists as many people and bots as fit and counts the rest, or gives up the panel if there are none.
 * @param {HTMLElement} panel
 * @param {LiveTable} table
 */
export function drawLeaders(panel, table) {
  const bots = { title: "Bots", places: table.bots, total: table.ranked_bots, weight: WEIGHTS.bots };
  const lists = table.hidden ? [] : [peopleOf(table), bots].filter(({ total }) => total > 0);
  const draw = (/** @type {number[]} */ rows) => lists.flatMap((list, index) => section(list, rows[index]));
  panel.hidden = lists.length === 0;
  redraw(panel, [lists, currency(), panel.clientHeight], () => draw(rowsThatFit(panel, lists, draw)));
}

/**
 * The people to list, who are those that are not on the podium.
 * @param {LiveTable} table
 * @returns {List}
 */
function peopleOf({ step, leaders, runners_up, ranked, places }) {
  const weight = WEIGHTS.people;
  if (step !== "podium") return { title: "Leaders", places: leaders, total: ranked, weight };
  return { title: "Runners-up", places: runners_up, total: ranked - headCount(places), weight };
}

/**
 * One list under its title, in at most this many rows, with a count of those left out.
 * @param {List} list
 * @param {number} rows
 */
function section(list, rows) {
  const seats = wholePlaces(list, rows);
  const left = list.total - seats.length;
  const elements = [html("h2", {}, list.title), seatList(seats)];
  if (left > 0) elements.push(html("p", { class: "left-out" }, `and ${left} more`));
  return elements;
}

/**
 * The seats to name. A place is named whole or not at all, unless it is the only one that there is room for.
 * @param {List} list
 * @param {number} rows
 */
function wholePlaces({ places, total }, rows) {
  const seats = places.slice(0, rows);
  if (seats.length === total) return seats;
  // Where the server's list ends, its last place may be shared with someone who is not in it.
  const firstCut = places[rows] ?? places[rows - 1];
  const whole = seats.filter(({ place }) => place !== firstCut.place);
  return whole.length > 0 ? whole : seats;
}
