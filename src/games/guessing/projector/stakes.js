// Many games of each stake on the wall: how many went bust, where the rest ended, and the median.

import { createExhibit } from "../../../pages/projector/exhibit.js";
import { html } from "../../../pages/shared/dom.js";
import { count, money } from "../../../pages/shared/format.js";

/**
 * @typedef {{stake: string, median: number, mean: number, counts: number[]}} Result
 * @typedef {object} Stakes
 * @property {number} games
 * @property {number} rounds
 * @property {number} start
 * @property {number[]} bands The lowest final balance of each. The first band is the busts.
 * @property {Result[]} results
 */

/** An amount this large no longer fits its column in full. */
const SHORT_FROM = 100_000;

/** Makes the screen. */
export function createStakesExhibit() {
  return createExhibit(
    "stakes",
    ({ wall }) => (wall?.view === "stakes" ? /** @type {Stakes} */ (wall.data) : null),
    (stakes) => [title(stakes), table(stakes)],
  );
}

/**
 * Says what was played.
 * @param {Stakes} stakes
 */
function title({ games, rounds, start }) {
  const terms = `Up to ${count(rounds, "round")} from ${money(start)}: the same deals, and the better guess`;
  return html("h2", {}, `How ${count(games, "game")} of each stake ended `, html("small", {}, terms));
}

/**
 * A row for each stake, whose bands make a bar chart. All rows have one scale.
 * @param {Stakes} stakes
 */
function table({ bands, results }) {
  const tallest = Math.max(...results.flatMap(({ counts }) => counts));
  const headings = ["Stake", ...bands.map((_, index) => bandName(bands, index)), "Median", "Mean"];
  const rows = results.map(({ stake, counts, median, mean }) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, stake),
      ...counts.map((games) => bar(games, tallest)),
      html("td", { class: "median" }, amount(median)),
      html("td", { class: "mean" }, amount(mean)),
    ),
  );
  const head = html("tr", {}, ...headings.map((words) => html("th", { scope: "col" }, words)));
  return html("table", {}, html("thead", {}, head), html("tbody", {}, ...rows));
}

/**
 * The final balances that a band holds.
 * @param {number[]} bands
 * @param {number} index
 */
function bandName(bands, index) {
  const [from, to] = bands.slice(index, index + 2).map((edge) => money(edge, { short: true }));
  if (index === 0) return "Bust";
  if (to === undefined) return `${from} or more`;
  return index === 1 ? `Under ${to}` : `${from} to ${to}`;
}

/**
 * A number of games, on a bar of its height.
 * @param {number} games
 * @param {number} tallest
 */
function bar(games, tallest) {
  const cell = html("td", { class: "band" }, games.toLocaleString("en-US"));
  cell.style.setProperty("--share", String(games / tallest));
  return cell;
}

/**
 * A final balance, in whole units and on one line, since a taller row would have taller bars.
 * @param {number} balance
 */
function amount(balance) {
  return money(Math.round(balance), { short: balance >= SHORT_FROM, bare: true });
}
