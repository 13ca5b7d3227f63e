// Naming the lesson, and starting a new one with its settings or with the defaults.

import { PARTS } from "../../games/console.js";
import { byId, byIdAs, html, onPress, onSubmit } from "../shared/dom.js";
import { redraw, retext } from "../shared/redraw.js";
import { agreedTo } from "./confirm.js";
import { order, toast } from "./orders.js";
import { forgetEdits, unsavedSettings, unusualSettings } from "./settings.js";
import { watch } from "./state.js";
import { lessonTitle, moment } from "./words.js";

/** @import { ClassState } from "./state.js" */

/** What starting a lesson does to the one before. */
export const AFRESH = [
  ...PARTS.flatMap((part) => part.closing ?? []),
  "Every game closes, and the standings start afresh. This lesson keeps its results.",
].join(" ");

const dialog = byIdAs("next-lesson", HTMLDialogElement);
const nameField = byIdAs("own-name", HTMLInputElement);
const nextNameField = byIdAs("next-name", HTMLInputElement);
/** Which class's lesson is shown, and the name that the server has for it. */
let shown = { key: "", name: "" };

/** Wires up the name and the dialog. */
export function startLessons() {
  retext(byId("next-lesson-detail"), AFRESH);
  watch(draw);
  onSubmit("lesson-name-form", nameLesson);
  onPress(byId("new-lesson"), startLesson);
}

/**
 * Shows the lesson's name. The field follows the server unless the teacher has typed something else in it.
 * @param {ClassState} state
 */
function draw(state) {
  const { id, started_at } = state.lesson;
  const name = state.lessons.find((lesson) => lesson.id === id)?.name ?? null;
  const latest = { key: `${state.class.id} ${id}`, name: name ?? "" };
  const isAnotherLesson = latest.key !== shown.key;
  if (isAnotherLesson || nameField.value === shown.name) nameField.value = latest.name;
  if (isAnotherLesson) {
    dialog.close();
    nextNameField.value = "";
  }
  shown = latest;
  retext(byId("lesson-name"), `${lessonTitle({ id, name })}, started ${moment(started_at)}`);
  byId("still-paused").hidden = state.lesson.paused_at === null;
  if (dialog.open) drawCarried();
}

/** Lists what a new lesson would take from this one. */
function drawCarried() {
  const carried = unusualSettings();
  redraw(byId("carried"), carried, () => carried.map((words) => html("li", {}, words)));
  byId("carry-choice").hidden = carried.length === 0;
  byId("nothing-carried").hidden = carried.length > 0;
}

/** Saves the name, or with a blank takes it away. */
async function nameLesson() {
  if (!(await order("name_lesson", { name: nameField.value }))) return;
  toast(nameField.value.trim() ? "The lesson is named." : "The lesson has no name.");
}

/** Starts a new lesson, once the teacher has seen what will carry over. */
async function startLesson() {
  if (!byIdAs("settings", HTMLFormElement).reportValidity()) return;
  const keep = byIdAs("keep-settings", HTMLInputElement);
  keep.checked = true;
  drawCarried();
  if (!(await agreedTo(dialog))) return;
  const start = keep.checked ? { settings: unsavedSettings() } : { defaults: true };
  if (!(await order("new_lesson", { name: nextNameField.value, ...start }))) return;
  forgetEdits();
  toast("A new lesson has started.");
}
