// Running the class: how to join, the clock, Pause, Lock, Projector and Announce.

import { byId, byIdAs, onPress, onSubmit } from "../shared/dom.js";
import { timeLeft, waysToJoin } from "../shared/lesson.js";
import { redraw, retext } from "../shared/redraw.js";
import { order, toast } from "./orders.js";
import { watch } from "./state.js";

/** @import { Lesson } from "../shared/lesson.js" */
/** @import { ClassState } from "./state.js" */

const MORE_MINUTES = 5;

/** @type {ClassState} The controls are hidden until there is one. */
let shown;

/** Wires up the controls. */
export function startControls() {
  watch(draw);
  onPress(byId("pause"), () => order(shown.lesson.paused_at === null ? "pause" : "resume"));
  onPress(byId("lock"), () => order("settings", { settings: { locked: !shown.lesson.settings.locked } }));
  // Without `noopener` the projector would get a copy of this tab's storage, and the teacher's key with it.
  onPress(byId("open-projector"), () =>
    open(`projector#key=${encodeURIComponent(shown.projector_key)}`, "_blank", "noopener"),
  );
  onPress(byId("more-time"), addTime);
  onSubmit("announce-form", announce);
}

/**
 * Shows where the lesson stands.
 * @param {ClassState} state
 */
function draw(state) {
  shown = state;
  const { lesson, joining, now } = state;
  const { locked, roster_only } = lesson.settings;
  const isPaused = lesson.paused_at !== null;
  redraw(byId("joining"), joining, () => [waysToJoin(joining, ["url", "nc", "telnet", "bots"])]);
  retext(byId("address"), joining.url ? `Students join at ${joining.url}` : "");
  retext(byId("time-left"), timeLeft(lesson, now));
  retext(byId("pause"), isPaused ? "Resume" : "Pause");
  retext(byId("lock"), locked ? "Unlock" : "Lock");
  byId("pause").classList.toggle("primary", isPaused);
  byId("more-time").hidden = lesson.closes_at === null;
  byId("more-time").classList.toggle("primary", lesson.is_over);
  byId("lock").classList.toggle("primary", locked);

  retext(byId("class-state"), `${playState(lesson)} ${doorState(lesson)}`);
  byId("class-state").classList.toggle("is-restricted", lesson.is_over || isPaused || locked || roster_only);
}

/**
 * Says whether anyone can play.
 * @param {Lesson} lesson
 */
function playState({ is_over, paused_at }) {
  if (is_over) return "Time is up: give more minutes or start a new lesson.";
  return paused_at === null ? "Play is on." : "Everyone is paused.";
}

/**
 * Says who can join.
 * @param {Lesson} lesson
 */
function doorState({ settings }) {
  if (settings.roster_only) return "Only the roster can join.";
  return settings.locked ? "Locked against new names." : "Anyone can join.";
}

/** Puts the end of the lesson off, or reopens play if it has come. */
async function addTime() {
  if (await order("more_time", { minutes: MORE_MINUTES })) toast(`Added ${MORE_MINUTES} minutes.`);
}

/** Sends the typed line to every screen. It leaves the field at once, and is put back if it is refused. */
async function announce() {
  const field = byIdAs("announcement", HTMLInputElement);
  const text = field.value;
  field.value = "";
  if (await order("announce", { text })) toast(`Announced: ${text}`);
  else field.value ||= text;
}
