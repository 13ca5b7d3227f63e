// The live table's panel: starting one, following its steps, and ending a step or the table.

import { confirmed } from "../../../pages/console/confirm.js";
import { order } from "../../../pages/console/orders.js";
import { onNoState } from "../../../pages/console/state.js";
import { createCountdown } from "../../../pages/shared/countdown.js";
import { byId, byIdAs, html, onPress } from "../../../pages/shared/dom.js";
import { currency } from "../../../pages/shared/format.js";
import { redraw, retext } from "../../../pages/shared/redraw.js";
import { CUT_SHORT, ON_HOLD, isAsking, tableOf } from "../shared/table.js";
import { numberField } from "./rules.js";
import { winners } from "./winners.js";

/** @import { Panel } from "../../../pages/console/part.js" */
/** @import { ClassState } from "../../../pages/console/state.js" */
/** @import { LiveTable } from "../shared/table.js" */

/** Each step's name, and the label of the button that ends it. */
const STEPS = {
  starting: { name: "Taking seats", ending: "Open the bets" },
  betting: { name: "Betting", ending: "Close the bets" },
  guessing: { name: "Guessing", ending: "Close the guesses" },
  reveal: { name: "The cards are up", ending: "Move on" },
  podium: { name: "The podium is up", ending: "" },
};

const clock = html("p", { id: "table-countdown", class: "countdown", role: "timer", hidden: "" });
const countdown = createCountdown(clock);
/** @type {LiveTable | null} */
let shown = null;

/**
 * Makes the panel.
 * @returns {Panel}
 */
export function createTablePanel() {
  const element = html(
    "div",
    { class: "live-table" },
    createForm(),
    createControls(),
    html("p", { id: "table-hold", class: "error", role: "alert", hidden: "" }, ON_HOLD),
    html("div", { id: "table-winners", hidden: "" }),
  );
  onNoState(() => countdown.pause(true));
  return { title: "Live table", element, draw, activity };
}

/**
 * The table, if there is one.
 * @param {ClassState} state
 */
function activity(state) {
  const table = tableOf(state);
  return table && { title: "the live table", isUnfinished: table.step !== "podium" };
}

/** Makes the form that starts a table. */
function createForm() {
  const form = html(
    "form",
    { id: "table-form", class: "row" },
    html(
      "p",
      { class: "muted grow" },
      "Everyone who is on plays the same cards at once. Their own games wait.",
    ),
    numberField("Rounds", { id: "table-rounds", min: 1, max: 200, value: 10, required: "" }),
    numberField("Seconds a step", { id: "table-seconds", min: 1, max: 600, value: 20, required: "" }),
    html("button", { class: "button primary" }, "Start the table"),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    start();
  });
  return form;
}

/** Makes the controls of a table that is running. */
function createControls() {
  const step = html("b", { id: "table-step", role: "status", tabindex: -1 });
  const next = html("button", { id: "next-step", class: "button primary" });
  const end = html("button", { id: "end-table", class: "button danger" }, "End the table");
  const clear = html("button", { id: "clear-table", class: "button primary" }, "Send everyone back");
  // Naming the step keeps a click that comes just too late from ending the next one.
  onPress(next, () => shown && order("next_step", { round: shown.round, step: shown.step }));
  onPress(end, endEarly);
  onPress(clear, () => order("clear_table"));
  const progress = html("p", { class: "grow" }, step, " ", html("span", { id: "table-answers" }));
  return html("div", { id: "table-running", class: "row", hidden: "" }, progress, clock, next, end, clear);
}

/**
 * Shows the form, or the table that is running.
 * @param {ClassState} state
 */
function draw(state) {
  const table = tableOf(state);
  const isOver = table?.step === "podium";
  shown = table;
  byId("table-form").hidden = table !== null;
  byId("table-running").hidden = table === null;
  byId("table-hold").hidden = !table?.on_hold;
  byId("table-winners").hidden = !isOver;
  if (!table) return countdown.hide();

  byId("table-running").dataset.step = table.step;
  retext(byId("table-step"), stepTitle(table));
  retext(byId("table-answers"), isAsking(table) ? `${table.answered} of ${table.expected} answered` : "");
  retext(byId("next-step"), STEPS[table.step].ending);
  byId("next-step").hidden = isOver;
  byId("end-table").hidden = isOver;
  byId("clear-table").hidden = !isOver;
  if (isOver) redraw(byId("table-winners"), [table, currency()], () => winners(table));
  countdown.pause(state.lesson.paused_at !== null || table.on_hold);
  if (isAsking(table)) countdown.start(table.millis_left ?? 0, table.seconds * 1000);
  else countdown.hide();
}

/**
 * Says where a table has got to.
 * @param {LiveTable} table
 */
function stepTitle({ step, round, rounds, cut_short }) {
  if (cut_short) return `${CUT_SHORT} The podium has its standings so far.`;
  if (step === "starting" || step === "podium") return STEPS[step].name;
  return `Round ${round} of ${rounds}: ${STEPS[step].name}`;
}

/** Starts a table, and moves the keyboard to its controls. */
async function start() {
  const rounds = byIdAs("table-rounds", HTMLInputElement).valueAsNumber;
  const seconds = byIdAs("table-seconds", HTMLInputElement).valueAsNumber;
  if (await order("start_table", { rounds, seconds })) byId("table-step").focus();
}

/** Goes to the podium, unless the table got there while the teacher was deciding. */
async function endEarly() {
  const consequences = "The remaining rounds are not played, and everyone sees the podium.";
  const isSure = await confirmed("End the table now?", consequences, "Go to the podium");
  if (isSure && shown && shown.step !== "podium") order("end_table");
}
