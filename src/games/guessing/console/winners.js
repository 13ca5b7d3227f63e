// A table's podium in the console, as a line for each place.

import { html } from "../../../pages/shared/dom.js";
import { count, money } from "../../../pages/shared/format.js";
import { headCount } from "../shared/table.js";

/** @import { Equals, LiveTable } from "../shared/table.js" */

const HIDDEN = "The standings are hidden. To show the winners, untick “Hide the standings” under Before.";

/**
 * The podiums of people and of bots, or why there are none.
 * @param {LiveTable} table
 */
export function winners(table) {
  if (table.hidden) return [html("p", { class: "muted" }, HIDDEN)];
  if (table.ranked + table.ranked_bots === 0) return [html("p", { class: "muted" }, "Nobody was ranked.")];
  const people = league(table.places, table.ranked);
  if (table.ranked_bots === 0) return people;
  return [...people, html("h3", { class: "label" }, "Bots"), ...league(table.bot_places, table.ranked_bots)];
}

/**
 * One podium, and a count of those below it.
 * @param {Equals[]} places
 * @param {number} ranked
 */
function league(places, ranked) {
  const list = html("ol", { class: "ranking" }, ...places.map(row));
  const below = ranked - headCount(places);
  if (below === 0) return [list];
  return [list, html("p", { class: "muted" }, `and ${count(below, "other")} below the podium`)];
}

/**
 * One place, with all who share it.
 * @param {Equals} equals
 */
function row({ place, balance, names, more }) {
  const listed = names.flatMap((name) => [", ", html("bdi", {}, name)]).slice(1);
  return html(
    "li",
    {},
    html("span", { class: "ranking-place", "data-place": place }, String(place)),
    html("b", {}, money(balance)),
    html("span", { class: "ranking-name" }, ...listed, more > 0 ? ` and ${more} more` : ""),
  );
}
