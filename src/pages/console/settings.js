// The lesson's settings, and starting a new lesson. A field follows the server until the teacher edits it.

import { all, byId, byIdAs, onPress, onSubmit } from "../shared/dom.js";
import { confirmed, order, toast } from "./orders.js";
import { watch } from "./state.js";

const form = byIdAs("settings", HTMLFormElement);
const fields = all("#settings input").filter((field) => field instanceof HTMLInputElement);
/** @type {Set<HTMLInputElement>} Only these are sent, since sending the minutes again would restart the clock. */
const edited = new Set();
/** @type {Record<string, boolean | number | null>} */
let saved = {};

/** Wires up the form. */
export function startSettings() {
  watch(({ lesson }) => {
    saved = lesson.settings;
    draw();
  });
  for (const field of fields) {
    field.addEventListener("input", () => {
      edited.add(field);
      draw();
    });
  }
  onSubmit("settings", () => send("settings", "Settings saved."));
  onPress(byId("new-lesson"), startLesson);
}

/** Shows the saved settings in the fields that are not being edited. */
function draw() {
  for (const field of fields) {
    const value = saved[field.name];
    if (edited.has(field) || valueOf(field) === value) continue;
    if (field.type === "checkbox") field.checked = Boolean(value);
    else field.value = String(value ?? "");
  }
  byId("unsaved").hidden = edited.size === 0;
}

/**
 * A field's value, as the server takes it.
 * @param {HTMLInputElement} field
 */
function valueOf(field) {
  if (field.type === "checkbox") return field.checked;
  return field.value === "" ? null : Number(field.value);
}

/** Starts a new lesson with the settings as they are shown. */
async function startLesson() {
  const consequences =
    "Open rounds are settled with the better guess, every game closes, and the standings start afresh " +
    "with the settings shown. This lesson keeps its results.";
  if (!form.reportValidity() || !(await confirmed("Start a new lesson?", consequences, "Start the lesson"))) return;
  await send("new_lesson", "A new lesson has started.");
}

/**
 * Gives an order with the edited settings. What is typed while it is on its way stays edited.
 * @param {string} name
 * @param {string} success
 */
async function send(name, success) {
  const settings = Object.fromEntries([...edited].map((field) => [field.name, valueOf(field)]));
  if (!(await order(name, { settings }))) return;
  for (const field of edited) if (valueOf(field) === settings[field.name]) edited.delete(field);
  saved = { ...saved, ...settings };
  draw();
  toast(success);
}
