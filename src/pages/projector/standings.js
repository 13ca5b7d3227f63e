// The standings on the wall, cut to the places that fit.

import { html } from "../shared/dom.js";
import { currency } from "../shared/format.js";
import { ranking } from "../shared/ranking.js";
import { redraw } from "../shared/redraw.js";

/** @import { Settings } from "../shared/lesson.js" */
/** @import { GameName, League, Place } from "../shared/protocol.js" */

/** @typedef {{title: string, game: GameName, places: Place[], weight: number}} Table */

/**
 * The tables of the open games that have anyone in them.
 * @param {Settings} settings
 * @param {League} people
 * @param {League} bots
 */
export function tablesOf(settings, people, bots) {
  /** @type {Table[]} */
  const tables = [
    { title: "Guessing Game", game: "guessing", places: people.guessing, weight: 4 },
    { title: "Flip!", game: "flip", places: people.flip, weight: 3 },
    { title: "Bots: Guessing Game", game: "guessing", places: bots.guessing, weight: 1 },
    { title: "Bots: Flip!", game: "flip", places: bots.flip, weight: 1 },
  ];
  return tables.filter(({ game, places }) => settings[game] && places.length > 0);
}

/**
 * Fills a container, which must have its final size, with as much of the tables as fits.
 * @param {HTMLElement} container
 * @param {Table[]} tables
 */
export function drawStandings(container, tables) {
  redraw(container, [tables, currency(), container.clientHeight, container.clientWidth], () =>
    tables.flatMap(({ title, game, places }) => [html("h2", {}, title), ranking(game, places)]),
  );
  trim(container, tables);
}

/**
 * Drops last places until the rest fit, each time from the table that has most for its weight.
 * @param {HTMLElement} container
 * @param {{weight: number}[]} tables
 */
export function trim(container, tables) {
  const lists = [...container.querySelectorAll("ol")];
  while (container.scrollHeight > container.clientHeight) {
    const shares = lists.map(({ childElementCount: rows }, index) => (rows - 1) / tables[index].weight);
    const largest = Math.max(0, ...shares);
    if (largest === 0) return;
    lists[shares.lastIndexOf(largest)].lastElementChild?.remove();
  }
}
