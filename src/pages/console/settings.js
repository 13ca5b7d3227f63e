// The lesson's settings, and starting a new lesson. A field follows the server until the teacher edits it.

import { PARTS } from "../../games/console.js";
import { all, byId, byIdAs, html, onPress, onSubmit } from "../shared/dom.js";
import { keyedList } from "../shared/redraw.js";
import { confirmed, order, toast } from "./orders.js";
import { watch } from "./state.js";

/** @import { Game } from "../shared/lesson.js" */

const NEW_LESSON =
  "Every game closes, and the standings start afresh with the settings shown. This lesson keeps its results.";

const form = byIdAs("settings", HTMLFormElement);
/** @type {Set<HTMLInputElement>} Only these are sent: sending the minutes again would restart the clock. */
const edited = new Set();
/** @type {Record<string, boolean | number | null>} */
let saved = {};

/** Wires up the form. */
export function startSettings() {
  const drawGames = keyedList(byId("open-games"), (/** @type {Game} */ game) => game.id, createCheckbox);
  byId("game-settings").append(...PARTS.flatMap((part) => part.settings?.() ?? []));
  watch(({ lesson, games }) => {
    saved = lesson.settings;
    drawGames(games);
    draw();
  });
  form.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement) edited.add(target);
    draw();
  });
  onSubmit("settings", () => send("settings", "Settings saved."));
  onPress(byId("new-lesson"), startLesson);
}

/**
 * The checkbox that opens and closes a game.
 * @param {Game} game
 */
function createCheckbox({ id, title }) {
  return { element: html("label", { class: "check" }, html("input", { type: "checkbox", name: id }), title) };
}

/** Shows the saved settings in the fields that are not being edited. */
function draw() {
  const fields = all("#settings input").filter((field) => field instanceof HTMLInputElement);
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
  if (!form.reportValidity()) return;
  const consequences = [...PARTS.flatMap((part) => part.closing ?? []), NEW_LESSON].join(" ");
  if (!(await confirmed("Start a new lesson?", consequences, "Start the lesson"))) return;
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
