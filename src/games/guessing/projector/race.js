// The race's panel, which fetches the games in progress for as long as the wall is in free play.

import { get } from "../../../pages/projector/view.js";
import { html } from "../../../pages/shared/dom.js";
import { createRaceChart } from "./chart.js";

/** @import { Display } from "../../../pages/projector/part.js" */
/** @import { Racer } from "./chart.js" */

const RACE_MS = 1_000;

/**
 * Makes the panel.
 * @returns {Display}
 */
export function createRacePanel() {
  const canvas = html("div", { id: "race", class: "race", role: "img", "aria-label": "No games yet" });
  const chart = createRaceChart(canvas);
  /** @type {Racer[]} */
  let racers = [];
  let isDue = true;
  /** Which class and lesson the racers belong to. */
  let owner = "";

  /** Fetches the racers. A failure is left for the view to report. */
  async function refresh() {
    isDue = false;
    const askedFor = owner;
    const answer = await get("api/race").catch(() => null);
    if (askedFor !== owner) return;
    if (answer) racers = answer.racers;
    setTimeout(() => (isDue = true), RACE_MS);
  }

  return {
    element: html(
      "section",
      { id: "race-panel", class: "panel race-panel", "aria-labelledby": "race-title" },
      html("h2", { id: "race-title" }, "Balance by round, on a log scale"),
      canvas,
    ),
    wanted({ class: { id }, lesson }) {
      if (owner !== `${id} ${lesson.id}`) {
        owner = `${id} ${lesson.id}`;
        racers = [];
        isDue = true;
      }
      if (!lesson.settings.guessing) return false;
      if (isDue) refresh();
      return racers.length > 0;
    },
    draw: () => chart.draw(racers),
  };
}
