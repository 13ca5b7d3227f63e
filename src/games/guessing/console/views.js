// What the Guessing Game can show on the wall: every pair of cards, and 1,000 games of each of some stakes.

import { order, toast } from "../../../pages/console/orders.js";
import { byId, byIdAs, html, onPress } from "../../../pages/shared/dom.js";
import { count, currency, money } from "../../../pages/shared/format.js";
import { redraw, retext } from "../../../pages/shared/redraw.js";

/** @import { Controls, View } from "../../../pages/console/part.js" */
/** @import { ClassState } from "../../../pages/console/state.js" */

/**
 * @typedef {{stake: string, busts: number, median: number}} Result
 * @typedef {{games: number, rounds: number, start: number, results: Result[]}} Run
 */

const MOST_STAKES = 6;
const ABOUT = `Type up to ${MOST_STAKES} stakes that the class calls out. The wall shows how each one ends.`;

/** @type {View[]} */
export const VIEWS = [
  { id: "pairs", title: "the 169 pairs", about: "Which pairs of cards win, tie and lose" },
  { id: "stakes", title: "1,000 games of each stake", about: ABOUT, controls: createStakes },
];

/** @type {string[]} The stakes that are on the wall. */
let stakes = [];
/** Each change waits for the one before it, so that stakes typed in a hurry all count. */
let changes = Promise.resolve();
/** The lesson and the step of its plan. A change that was made for others is dropped. */
let scene = "";

/**
 * Makes the form for a stake, and the list of those that have been run.
 * @returns {Controls}
 */
function createStakes() {
  const again = html("button", { id: "deal-again", class: "button", type: "button" }, "Deal again");
  const field = { class: "field", autocomplete: "off", required: "", placeholder: "10%, half, all or 20" };
  const form = html(
    "form",
    { id: "stakes-form", class: "row" },
    html("label", { for: "stake" }, "Play 1,000 games of a stake"),
    html("input", { id: "stake", "aria-describedby": "stakes-note", ...field }),
    html("button", { class: "button primary" }, "Add and run"),
    again,
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    add();
  });
  onPress(again, () => change(() => run(stakes)));
  const list = html("ul", { id: "stakes", class: "stakes", "aria-label": "Stakes on the wall" });
  const note = html("p", { id: "stakes-note", class: "muted" });
  return { element: html("div", { class: "stack" }, form, list, note), draw };
}

/**
 * Shows how the stakes on the wall did.
 * @param {ClassState} state
 */
function draw({ wall, lesson, plan }) {
  scene = JSON.stringify([lesson.started_at, plan?.since]);
  const shown = wall?.view === "stakes" ? wall : null;
  const data = /** @type {Run | undefined} */ (shown?.data);
  stakes = shown?.inputs ?? [];
  byId("deal-again").hidden = !data;
  retext(byId("stakes-note"), data ? conditions(data) : ABOUT);
  const results = data?.results ?? [];
  redraw(byId("stakes"), [results, currency()], () => results.map((it, index) => card(it, stakes[index])));
}

/**
 * Says how the games were played.
 * @param {Run} run
 */
function conditions({ rounds, start }) {
  const games = `${count(rounds, "round")} from ${money(start)}, on the same cards, with the better guess.`;
  return `${games} Half of the games end at or below the median.`;
}

/**
 * One stake's busts and median.
 * @param {Result} result
 * @param {string} input The stake as it was typed.
 */
function card({ stake, busts, median }, input) {
  const remove = html("button", { class: "button quiet", "aria-label": `Remove ${stake}` }, "×");
  onPress(remove, () => {
    change(() => run(stakes.filter((it) => it !== input)));
    byId("stake").focus();
  });
  const figures = [count(busts, "bust"), `median ${money(median)}`].map((words) => html("span", {}, words));
  return html("li", {}, html("b", {}, stake), remove, ...figures);
}

/** Adds the typed stake, and runs them all. It leaves the field at once, and is put back if it is refused. */
function add() {
  const field = byIdAs("stake", HTMLInputElement);
  const typed = field.value.trim();
  field.value = "";
  change(async () => {
    const more = [...new Set([...stakes, typed])];
    const isFull = more.length > MOST_STAKES;
    if (isFull) toast(`The wall holds ${MOST_STAKES} stakes. Remove one first.`, { isFailure: true });
    if (isFull || !(await run(more))) field.value ||= typed;
  });
}

/**
 * Makes a change after those that are under way.
 * @param {() => Promise<void>} action
 */
function change(action) {
  const madeFor = scene;
  changes = changes.then(async () => {
    if (scene !== madeFor) return;
    byId("stakes").setAttribute("aria-busy", "true");
    await action();
    byId("stakes").removeAttribute("aria-busy");
  });
}

/**
 * Deals anew for these stakes. With none, the wall goes back to its usual screen.
 * @param {string[]} inputs
 */
function run(inputs) {
  return order("show", inputs.length > 0 ? { view: "stakes", inputs } : { view: null });
}
