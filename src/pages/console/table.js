// The live table's panel: starting one, following its steps, and ending a step or the table.

import { createCountdown } from "../shared/countdown.js";
import { byId, byIdAs, onPress, onSubmit } from "../shared/dom.js";
import { retext } from "../shared/redraw.js";
import { confirmed, order } from "./orders.js";
import { watch } from "./state.js";

/** @import { LiveTable } from "../shared/table.js" */
/** @import { ClassState } from "./state.js" */

/** Each step's name, and the label of the button that ends it. */
const STEPS = {
  starting: ["Taking seats", "Open the bets"],
  betting: ["Betting", "Close the bets"],
  guessing: ["Guessing", "Close the guesses"],
  reveal: ["The cards are up", "Move on"],
  podium: ["The podium is up", ""],
};

const countdown = createCountdown(byId("table-countdown"));
/** @type {LiveTable | null} */
let shown = null;

/** Wires up the panel. */
export function startTable() {
  watch(draw);
  onSubmit("table-form", start);
  // Naming the step keeps a click that comes just too late from ending the next one.
  onPress(byId("next-step"), () => shown && order("next_step", { round: shown.round, step: shown.step }));
  onPress(byId("end-table"), end);
  onPress(byId("clear-table"), () => order("clear_table"));
}

/**
 * Shows the form, or the table that is running.
 * @param {ClassState} state
 */
function draw({ table, lesson }) {
  shown = table ?? null;
  byId("table-form").hidden = shown !== null;
  byId("table-running").hidden = shown === null;
  if (!table) return countdown.hide();
  const [name, ending] = STEPS[table.step];
  const isAsking = table.step === "betting" || table.step === "guessing";
  const isOver = table.step === "podium";
  retext(byId("table-step"), isOver || table.step === "starting" ? name : `Round ${table.round} of ${table.rounds}: ${name}`);
  retext(byId("table-answers"), isAsking ? `${table.answered} of ${table.expected} answered` : "");
  retext(byId("next-step"), ending);
  byId("table-running").dataset.step = table.step;
  byId("next-step").hidden = byId("end-table").hidden = isOver;
  byId("clear-table").hidden = !isOver;
  countdown.pause(lesson.paused_at !== null);
  if (isAsking) countdown.start(table.millis_left ?? 0, table.seconds * 1000);
  else countdown.hide();
}

/** Starts a table, and moves the keyboard to its controls. */
async function start() {
  const [rounds, seconds] = ["table-rounds", "table-seconds"].map((id) => byIdAs(id, HTMLInputElement).valueAsNumber);
  if (await order("start_table", { rounds, seconds })) byId("table-step").focus();
}

/** Goes to the podium, unless the table got there while the teacher was deciding. */
async function end() {
  const isSure = await confirmed("End the table now?", "The remaining rounds are not played, and everyone sees the podium.", "Go to the podium");
  if (isSure && shown && shown.step !== "podium") order("end_table");
}
