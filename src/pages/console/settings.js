// The lesson's settings. A field follows the server until the teacher edits it.

import { PARTS } from "../../games/console.js";
import { all, byId, html, onSubmit } from "../shared/dom.js";
import { keyedList } from "../shared/redraw.js";
import { order, toast } from "./orders.js";
import { onClassChange, watch } from "./state.js";
import { localTime, moment } from "./words.js";

/** @import { Game } from "../shared/lesson.js" */
/** @import { ClassState } from "./state.js" */

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

const STILL_OVER = "Time is still up: press “5 more minutes”, under During, to play on.";

/** @type {Set<Field>} */
const edited = new Set();
/** @type {ClassState} The form is hidden until there is one. */
let shown;

/** Wires up the form. */
export function startSettings() {
  const drawGames = keyedList(byId("open-games"), (/** @type {Game} */ game) => game.id, createCheckbox);
  byId("game-settings").append(...PARTS.flatMap((part) => part.settings?.() ?? []));
  onClassChange(() => edited.clear());
  watch((state) => {
    shown = state;
    drawGames(state.games);
    draw();
  });
  byId("settings").addEventListener("input", ({ target }) => {
    if (isField(target)) edited.add(target);
    draw();
  });
  onSubmit("settings", save);
}

/** The settings that the teacher has changed and not yet saved. */
export function unsavedSettings() {
  const changed = [...edited].filter((field) => valueOf(field) !== shown.lesson.settings[field.name]);
  return Object.fromEntries(changed.map((field) => [field.name, valueOf(field)]));
}

/** Makes every field follow the server again. */
export function forgetEdits() {
  edited.clear();
  draw();
}

/**
 * What is not at its default, saved or not, in words. The lock has a button in place of a field.
 * A date that has passed is left out, since no new lesson keeps it.
 */
export function unusualSettings() {
  const unusual = fields().filter((field) => valueOf(field) !== shown.default_settings[field.name]);
  const kept = unusual.filter((field) => !isDate(field) || Number(valueOf(field)) > shown.now);
  const lock = shown.lesson.settings.locked ? { locked: true } : {};
  return describeSettings({ ...lock, ...Object.fromEntries(kept.map((it) => [it.name, valueOf(it)])) });
}

/**
 * Some settings in words, a phrase for each.
 * @param {Record<string, unknown>} settings
 */
export function describeSettings(settings) {
  return Object.entries(settings).map(([name, value]) => {
    if (name === "locked") return value ? "Locked against new names" : "Open to new names";
    const field = fields().find((it) => it.name === name);
    return field ? describe(field, value) : `${name}: ${value}`;
  });
}

/**
 * The checkbox that opens and closes a game.
 * @param {Game} game
 */
function createCheckbox({ id, title }) {
  return { element: html("label", { class: "check" }, html("input", { type: "checkbox", name: id }), title) };
}

/**
 * Whether something holds a setting.
 * @param {unknown} element
 */
function isField(element) {
  return element instanceof HTMLInputElement || element instanceof HTMLSelectElement;
}

/**
 * Whether a field holds a date and time.
 * @param {Field} field
 */
function isDate(field) {
  return field.type === "datetime-local";
}

/** The form's fields, each named as its setting. */
function fields() {
  return all("#settings [name]").filter(isField);
}

/** Shows the saved settings in the fields that are not being edited. */
function draw() {
  for (const field of fields()) {
    const value = shown.lesson.settings[field.name];
    if (edited.has(field)) continue;
    if (field instanceof HTMLSelectElement) field.value = String(value ?? shown.usual_codes);
    else if (field.type === "checkbox") field.checked = Boolean(value);
    else if (isDate(field)) drawDate(field, value);
    else if (valueOf(field) !== value) field.value = String(value ?? "");
  }
  byId("unsaved").hidden = Object.keys(unsavedSettings()).length === 0;
}

/**
 * Shows a time to the minute. A field that has it already is left alone, since the teacher may be typing there.
 * @param {Field} field
 * @param {unknown} time
 */
function drawDate(field, time) {
  const text = typeof time === "number" ? localTime(time) : "";
  if (field.value !== text) field.value = text;
}

/**
 * A field's value, as the server takes it. The one menu is for codes, where null means the server's own way.
 * @param {Field} field
 */
function valueOf(field) {
  if (field instanceof HTMLSelectElement) return field.value === shown.usual_codes ? null : field.value;
  if (field.type === "checkbox") return field.checked;
  if (field.value === "") return null;
  return isDate(field) ? new Date(field.value).getTime() : Number(field.value);
}

/**
 * A value of a field, in the words of its label.
 * @param {Field} field
 * @param {unknown} value
 */
function describe(field, value) {
  const words = [...(field.closest("label")?.childNodes ?? [])].filter((node) => node instanceof Text);
  const label = words.map(({ data }) => data.trim()).join("");
  if (field instanceof HTMLSelectElement) {
    return `${label}: ${[...field.options].find((it) => it.value === (value ?? shown.usual_codes))?.text}`;
  }
  if (field.type === "checkbox") return `“${label}” is ${value ? "on" : "off"}`;
  if (isDate(field)) return value === null ? "No due date" : `Due ${moment(Number(value))}`;
  return `${label}: ${value ?? "none"}`;
}

/** Saves what has changed, and says what came of it. What is typed meanwhile stays edited. */
async function save() {
  const settings = unsavedSettings();
  const sent = new Map([...edited].map((field) => [field, valueOf(field)]));
  const isChanged = Object.keys(settings).length > 0;
  if (isChanged && !(await order("settings", { settings }))) return;
  for (const [field, value] of sent) if (valueOf(field) === value) edited.delete(field);
  Object.assign(shown.lesson.settings, settings);
  draw();
  const outcome = isChanged ? "Settings saved." : "Nothing has changed.";
  const isStillOver = shown.lesson.is_over && !("minutes" in settings || "due" in settings);
  toast(isStillOver ? `${outcome} ${STILL_OVER}` : outcome);
  if (settings.roster_only) byId("unlisted").scrollIntoView({ block: "nearest" });
}
