// One game's places, as a list.

import { html } from "./dom.js";
import { count, money } from "./format.js";

/** @import { GameName, Place } from "./protocol.js" */

/**
 * What a place was earned with, and a note on it.
 * @type {Record<GameName, (place: Place) => [string, string]>}
 */
const RESULTS = {
  guessing: (place) => [
    place.bank_rounds === null ? money(place.best_balance ?? 0) : `Bank in ${count(place.bank_rounds, "round")}`,
    place.busts > 0 ? count(place.busts, "bust") : "",
  ],
  flip: (place) => [count(place.fewest_clicks ?? 0, "click"), count(place.boards_started, "board")],
};

/**
 * Lists places in the server's order.
 * @param {GameName} game
 * @param {Place[]} places
 */
export function ranking(game, places) {
  if (places.length === 0) return html("p", { class: "muted" }, "Nobody yet. First place is open.");
  return html("ol", { class: "ranking" }, ...places.map((place) => row(game, place)));
}

/**
 * One player's line. The name is isolated, so that right-to-left script cannot reorder its neighbours.
 * @param {GameName} game
 * @param {Place} place
 */
function row(game, place) {
  const [result, note] = RESULTS[game](place);
  return html(
    "li",
    { class: place.you ? "is-you" : "" },
    html("span", { class: "ranking-place", "data-place": place.place }, String(place.place)),
    html("span", { class: "ranking-name" }, html("bdi", {}, place.name), place.you ? html("small", {}, " (you)") : ""),
    html("span", { class: "ranking-result" }, result, html("small", {}, note)),
  );
}
