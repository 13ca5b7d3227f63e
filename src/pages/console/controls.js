// The top of the console: how to join, the clock, Pause, Lock, Projector and Announce.

import { byId, byIdAs, onPress, onSubmit } from "../shared/dom.js";
import { timeLeft, waysToJoin } from "../shared/lesson.js";
import { redraw, retext } from "../shared/redraw.js";
import { order, toast } from "./orders.js";
import { watch } from "./state.js";
import { moment } from "./words.js";

/** @import { Lesson } from "../shared/lesson.js" */
/** @import { ClassState } from "./state.js" */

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
  retext(byId("lesson-name"), `Lesson ${lesson.id}, started ${moment(lesson.started_at)}`);
  retext(byId("time-left"), timeLeft(lesson, now));
  retext(byId("pause"), isPaused ? "Resume" : "Pause");
  retext(byId("lock"), locked ? "Unlock" : "Lock");
  byId("pause").classList.toggle("primary", isPaused);
  byId("lock").classList.toggle("primary", locked);

  retext(byId("class-state"), `${playState(lesson)} ${doorState(lesson)}`);
  byId("class-state").classList.toggle("is-restricted", lesson.is_over || isPaused || locked || roster_only);
}

/**
 * Says whether anyone can play.
 * @param {Lesson} lesson
 */
function playState({ is_over, paused_at }) {
  if (is_over) return "Time is up: change the limit or start a new lesson.";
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

/** Sends the typed line to every screen. It leaves the field at once, and is put back if it is refused. */
async function announce() {
  const field = byIdAs("announcement", HTMLInputElement);
  const text = field.value;
  field.value = "";
  if (await order("announce", { text })) toast(`Announced: ${text}`);
  else field.value ||= text;
}
