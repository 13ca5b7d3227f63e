// The chart of this game's balance.

import { createBalanceChart } from "../shared/chart.js";
import { byId } from "../shared/dom.js";
import { count, money } from "../shared/format.js";
import { listen } from "./dialogue.js";
import { visit } from "./memory.js";

/** As many as the server's history has, so that a reload draws the same chart. */
const MOST_POINTS = 201;

/** Keeps the chart up to date. */
export function startProgress() {
  const chart = createBalanceChart(byId("chart"));
  /** @type {number[]} */
  let balances = [];
  let drawnRound = 0;

  /**
   * Draws the balances, and describes them for those who cannot see the line.
   * @param {number} lastRound
   */
  function draw(lastRound) {
    drawnRound = lastRound;
    const [now, peak] = [balances[balances.length - 1], Math.max(...balances)];
    byId("progress").hidden = visit.game !== "guessing";
    byId("chart").setAttribute("aria-label", `${money(now)} after ${count(lastRound, "round")}. Peak: ${money(peak)}.`);
    chart.draw(lastRound + 1 - balances.length, balances);
  }

  listen({
    messages: {
      history(history) {
        balances = history.balances;
        draw(history.first_round + balances.length - 1);
      },
      lesson() {
        if (balances.length > 0 && !byId("progress").hidden) draw(drawnRound);
      },
      result({ round, balance }) {
        balances = [...balances, balance].slice(-MOST_POINTS);
        draw(round);
      },
    },
  });
}
