// The tournament's lists, which the console and the projector both draw: who joined, pairings and the table.

import { html } from "../../../pages/shared/dom.js";
import { leadInWords } from "./tournament.js";

/** @import { Line, Pairing, Tournament } from "./tournament.js" */

/**
 * Those who have joined, with a count of any that the server did not name.
 * @param {Tournament} tournament
 */
export function entrantList({ names, entrants }) {
  const items = names.map((name) => html("li", {}, html("bdi", {}, name)));
  if (entrants > names.length) items.push(html("li", {}, `and ${entrants - names.length} more`));
  return html("ul", { class: "entrants", "aria-label": "Who has joined" }, ...items);
}

/**
 * Counts those whom a list leaves out, if there are any.
 * @param {number} total
 * @param {number} listed
 */
export function leftOut(total, listed) {
  return total > listed ? [html("p", { class: "not-listed" }, `and ${total - listed} more`)] : [];
}

/**
 * Who meets whom.
 * @param {Pairing[]} pairings
 * @param {{hasScores: boolean}} options
 */
export function pairingList(pairings, { hasScores }) {
  const rows = pairings.map((pairing) => (hasScores ? scoredRow(pairing) : plainRow(pairing)));
  return html("ul", { class: "pairings", "aria-label": "Pairings" }, ...rows);
}

/**
 * A pairing's names alone.
 * @param {Pairing} pairing
 */
function plainRow({ names }) {
  return html("li", {}, side(names[0], false), html("b", {}, "v"), side(names[1], false));
}

/**
 * A pairing with its pairs so far. Once it is over, its winner is ticked.
 * @param {Pairing} pairing
 */
function scoredRow(pairing) {
  const { names, outcome } = pairing;
  return html(
    "li",
    { class: outcome === null ? "" : "is-over" },
    side(names[0], outcome === "win"),
    html("b", {}, score(pairing)),
    side(names[1], outcome === "loss"),
  );
}

/**
 * What stands between a pairing's names.
 * @param {Pairing} pairing
 */
function score({ pairs, duels, outcome, forfeit }) {
  if (forfeit) return "forfeit";
  return duels === 0 && outcome === null ? "v" : pairs.join("–");
}

/**
 * One name in a pairing.
 * @param {string} name
 * @param {boolean} hasWon
 */
function side(name, hasWon) {
  return html("span", { class: hasWon ? "has-won" : "" }, hasWon ? "✓ " : "", html("bdi", {}, name));
}

/**
 * Lines of the table, under their headings.
 * @param {Line[]} lines
 */
export function leagueTable(lines) {
  const headings = ["Place", "Name", "Points", "Lead in pairs"].map((words) => html("th", {}, words));
  return html(
    "table",
    { class: "league" },
    html("thead", {}, html("tr", {}, ...headings)),
    html("tbody", {}, ...lines.map(leagueRow)),
  );
}

/**
 * One player's line.
 * @param {Line} line
 */
function leagueRow(line) {
  const { place, name, points } = line;
  return html(
    "tr",
    {},
    html("td", {}, html("span", { class: "ranking-place", "data-place": place }, String(place))),
    html("td", { class: "league-name" }, html("bdi", {}, name)),
    html("td", { class: "league-points" }, String(points)),
    html("td", { class: "league-lead" }, leadInWords(line)),
  );
}
