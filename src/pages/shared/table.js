// The live table as the teacher's routes give it, and the pieces of it that students and the projector both see.

import { html } from "./dom.js";
import { money } from "./format.js";

/** @import { Seat } from "./protocol.js" */

/**
 * @typedef {{name: string, change: number, balance: number}} Mover
 * @typedef {{id: number, round: number, rounds: number, seconds: number, hash: string,
 *   step: "starting" | "betting" | "guessing" | "reveal" | "podium", millis_left: number | null, answered: number,
 *   expected: number, card: number | null, computer_card: number | null, higher: number | null, lower: number | null,
 *   movers: Mover[], leaders: Seat[], bots: Seat[], seed: string | null}} LiveTable
 */

export const PODIUM_STEPS = 3;

/**
 * How the class guessed, as two bars. The side that was right is ticked.
 * @param {{higher: number | null, lower: number | null, card: number | null, computer_card: number | null}} round
 */
export function split({ higher, lower, card, computer_card }) {
  const total = (higher ?? 0) + (lower ?? 0);
  const rise = (computer_card ?? 0) - (card ?? 0);
  const side = (/** @type {string} */ label, /** @type {number} */ guesses, /** @type {boolean} */ isRight) => {
    const bar = html("span", { class: "split-bar" });
    bar.style.setProperty("--share", String(guesses / (total || 1)));
    return html("li", { class: isRight ? "is-right" : "" }, html("span", {}, isRight ? `${label} ✓` : label), bar, html("b", {}, String(guesses)));
  };
  return html("ul", { class: "split", "aria-label": "The class's guesses" }, side("Higher", higher ?? 0, rise > 0), side("Lower", lower ?? 0, rise < 0));
}

/**
 * The first three on their steps. Those who tie stand equally high.
 * @param {Seat[]} seats
 */
export function podium(seats) {
  const step = (/** @type {Seat} */ { place, name, balance }) =>
    html("li", { "data-place": place }, html("bdi", {}, name), html("b", {}, money(balance)), html("span", { class: "podium-step" }, String(place)));
  return html("ol", { class: "podium" }, ...seats.slice(0, PODIUM_STEPS).map(step));
}

/**
 * Players in order, with their balances.
 * @param {Seat[]} seats
 */
export function seatList(seats) {
  const row = (/** @type {Seat} */ { place, name, balance }) =>
    html(
      "li",
      {},
      html("span", { class: "ranking-place", "data-place": place }, String(place)),
      html("span", { class: "ranking-name" }, html("bdi", {}, name)),
      html("span", { class: "ranking-result" }, money(balance)),
    );
  return html("ol", { class: "ranking" }, ...seats.map(row));
}
