// Every pair of cards on the wall, marked by how it ends for the better guess.

import { createExhibit } from "../../../pages/projector/exhibit.js";
import { html } from "../../../pages/shared/dom.js";

/** @typedef {"win" | "tie" | "loss"} Outcome */

/**
 * @typedef {object} Pairs
 * @property {string[]} cards
 * @property {("H" | "L")[]} guesses The better guess for each of one's own cards.
 * @property {Outcome[][]} outcomes A row for each own card, and a column for each of the computer's.
 * @property {number} wins
 * @property {number} ties
 * @property {number} losses
 */

/** Each outcome has a sign as well as a colour. */
const SIGNS = { win: "+", tie: "=", loss: "−" };
const GUESSES = { H: "Higher", L: "Lower" };

/** Makes the screen. */
export function createPairsExhibit() {
  return createExhibit(
    "pairs",
    ({ wall }) => (wall?.view === "pairs" ? /** @type {Pairs} */ (wall.data) : null),
    (pairs) => [grid(pairs), totals(pairs)],
  );
}

/**
 * The pairs, under the computer's cards and beside one's own.
 * @param {Pairs} pairs
 */
function grid({ cards, guesses, outcomes }) {
  const cell = (/** @type {Outcome} */ outcome) => html("td", { "data-outcome": outcome }, SIGNS[outcome]);
  const rows = cards.map((card, index) => {
    const own = html("th", { scope: "row" }, html("small", {}, GUESSES[guesses[index]]), ` ${card}`);
    return html("tr", {}, own, ...outcomes[index].map(cell));
  });
  const head = html(
    "thead",
    {},
    html(
      "tr",
      { class: "axes" },
      html("th", { rowspan: 2 }, "Your guess and card"),
      html("th", { colspan: cards.length }, "The computer's card"),
    ),
    html("tr", {}, ...cards.map((card) => html("th", { scope: "col" }, card))),
  );
  return html("table", {}, head, html("tbody", {}, ...rows));
}

/**
 * The three counts, which are also the grid's key.
 * @param {Pairs} pairs
 */
function totals({ wins, ties, losses }) {
  const line = (/** @type {Outcome} */ outcome, /** @type {string} */ words) =>
    html("li", {}, html("span", { "data-outcome": outcome }, SIGNS[outcome]), html("b", {}, words));
  const lines = [line("win", `${wins} wins`), line("tie", `${ties} ties`), line("loss", `${losses} losses`)];
  const title = html("h2", {}, `All ${wins + ties + losses} pairs, with the better guess`);
  return html("div", {}, title, html("ul", { id: "pair-counts" }, ...lines));
}
