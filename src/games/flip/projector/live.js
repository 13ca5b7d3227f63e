// One duel on the wall. Its players can see the wall, so it shows only the tiles that are face up now.

import { html } from "../../../pages/shared/dom.js";

/** @import { LiveDuel, Tile } from "../shared/tournament.js" */

/**
 * The two sides with their pairs, over the board.
 * @param {LiveDuel} live
 * @param {number} duels How many the pairing has.
 */
export function liveDuel({ names, number, pairs, turn, board }, duels) {
  const side = (/** @type {string} */ name, /** @type {number} */ index) =>
    html(
      "p",
      { class: index === turn ? "duellist has-turn" : "duellist" },
      html("bdi", {}, name),
      html("small", {}, index === turn ? "to play" : ""),
      html("b", {}, String(pairs[index])),
    );
  return [
    html("h2", {}, duels > 1 ? `Live: duel ${number} of ${duels}` : "Live"),
    ...names.map(side),
    html("div", { class: "live-stage" }, html("div", { class: "live-board" }, ...board.map(tileFace))),
  ];
}

/**
 * A tile. One that is face up names its colour, for those who cannot tell colours apart.
 * @param {Tile} tile
 */
function tileFace({ tile, state, color }) {
  const words = color?.replace(/([a-z])([A-Z])/, "$1 $2") ?? tile;
  const face = html("div", { "data-tile": tile, "data-state": state }, html("span", {}, words));
  if (color) face.style.setProperty("--color", color);
  return face;
}
