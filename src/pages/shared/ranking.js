// One game's places, as a list.

import { html } from "./dom.js";

/**
 * @typedef {{place: number, name: string, you: boolean, result: string, detail: string}} Place
 * @typedef {Record<string, Place[]>} League The places in each game, by the game's id.
 */

/**
 * A game's places by accuracy. Not every game has them.
 * @param {League} league
 * @param {string} game
 */
export function mostAccurate(league, game) {
  return league[`${game}_accuracy`] ?? [];
}

/**
 * Lists places in the server's order.
 * @param {Place[]} places
 */
export function ranking(places) {
  if (places.length === 0) return html("p", { class: "muted" }, "Nobody yet. First place is open.");
  return html("ol", { class: "ranking" }, ...places.map(row));
}

/**
 * One player's line. The name is isolated, so that right-to-left script cannot reorder its neighbours.
 * @param {Place} place
 */
function row({ place, name, you, result, detail }) {
  const mark = you ? html("small", {}, " (you)") : "";
  return html(
    "li",
    { class: you ? "is-you" : "" },
    html("span", { class: "ranking-place", "data-place": place }, String(place)),
    html("span", { class: "ranking-name" }, html("bdi", {}, name), mark),
    html("span", { class: "ranking-result" }, result, html("small", {}, detail)),
  );
}
