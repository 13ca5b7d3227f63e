// Each game's ladder on the wall, cut to the places that fit.

import { html } from "../shared/dom.js";
import { mostAccurate, ranking } from "../shared/ranking.js";
import { redraw } from "../shared/redraw.js";
import { WEIGHTS, rowsThatFit } from "./fit.js";

/** @import { Place } from "../shared/ranking.js" */
/** @import { View } from "./view.js" */

/** @typedef {{title: string, places: Place[], weight: number}} Ladder */

/**
 * The ladders of the open solo games that have anyone on them: people's first, and then bots'.
 * @param {View} view
 * @returns {Ladder[]}
 */
export function laddersOf({ games, people, bots }) {
  const openGames = games.filter(({ open, solo }) => open && solo);
  const ladders = [
    ...openGames.flatMap(({ id, title }) => [
      { title, places: people[id], weight: WEIGHTS.people },
      { title: "Most accurate", places: mostAccurate(people, id), weight: WEIGHTS.people },
    ]),
    ...openGames.flatMap(({ id, title }) => [
      { title: `Bots: ${title}`, places: bots[id], weight: WEIGHTS.bots },
      { title: "Most accurate bots", places: mostAccurate(bots, id), weight: WEIGHTS.bots },
    ]),
  ];
  return ladders.filter(({ places }) => places.length > 0);
}

/**
 * Fills a container, which must have its final size, with as much of the ladders as fits.
 * @param {HTMLElement} container
 * @param {Ladder[]} ladders
 */
export function drawStandings(container, ladders) {
  const draw = (/** @type {number[]} */ rows) =>
    ladders.flatMap(({ title, places }, index) => [
      html("h2", {}, title),
      ranking(places.slice(0, rows[index])),
    ]);
  const size = [container.clientHeight, container.clientWidth];
  redraw(container, [ladders, size], () => draw(rowsThatFit(container, ladders, draw)));
}
