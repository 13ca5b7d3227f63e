// The seconds that a timed step has left, as a number and a shrinking bar.

import { html } from "./dom.js";
import { retext } from "./redraw.js";

const TICK_MS = 100;
const URGENT_MS = 5_000;

/**
 * Makes a countdown in an element. It keeps time by itself between the server's reports.
 * @param {HTMLElement} element
 */
export function createCountdown(element) {
  const digits = html("b");
  const bar = html("span", { class: "countdown-bar" });
  let leftMs = 0;
  let wholeMs = 1;
  let reportedAt = 0;
  let timer = 0;
  let isPaused = false;
  element.append(digits, bar);

  /** What is left at this moment. */
  function left() {
    return Math.max(0, leftMs - (isPaused ? 0 : performance.now() - reportedAt));
  }

  /** Draws the time, and goes on doing so while it runs. */
  function tick() {
    clearTimeout(timer);
    const millis = left();
    retext(digits, `${Math.ceil(millis / 1000)} s`);
    bar.style.setProperty("--left", String(Math.min(1, millis / wholeMs)));
    element.classList.toggle("is-urgent", millis <= URGENT_MS);
    if (millis > 0 && !isPaused) timer = setTimeout(tick, TICK_MS);
  }

  return {
    /**
     * Counts down from here.
     * @param {number} millis
     * @param {number} stepMillis The whole step, which is a full bar.
     */
    start(millis, stepMillis) {
      leftMs = millis;
      wholeMs = stepMillis;
      reportedAt = performance.now();
      element.hidden = false;
      tick();
    },
    /**
     * Stops the clock, or lets it run again.
     * @param {boolean} on
     */
    pause(on) {
      leftMs = left();
      reportedAt = performance.now();
      isPaused = on;
      tick();
    },
    /** Puts the countdown away. */
    hide() {
      leftMs = 0;
      element.hidden = true;
    },
  };
}
