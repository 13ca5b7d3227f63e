// Uploading a roster: a preview, the way out of anything ambiguous, and then the import.

import { Refusal } from "../shared/api.js";
import { byId, byIdAs, html, onPress, setText } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { clearErrors, showFailure, toast } from "./orders.js";
import { showSlips } from "./slips.js";
import { api, refresh } from "./state.js";

/** @import { RefusalBody } from "../shared/api.js" */

/**
 * @typedef {{name: string, student_id: string | null, row: number}} Listed
 * @typedef {{students: Listed[], notes: string[]}} Preview
 */

/** The server's limit. It may hang up on a larger upload before the browser has read why. */
const MOST_BYTES = 10 * 1024 * 1024;

const dialog = byIdAs("roster", HTMLDialogElement);
const picker = byIdAs("roster-file", HTMLInputElement);
const column = byIdAs("name-column", HTMLSelectElement);
const secondColumn = byIdAs("second-column", HTMLSelectElement);
const numbering = byIdAs("number-duplicates", HTMLInputElement);
const importButton = byIdAs("import", HTMLButtonElement);
/** @type {Blob} A copy of the file, so that what is imported is what was previewed. */
let content;
let latestPreview = 0;

/** Wires up the upload. */
export function startRoster() {
  picker.addEventListener("change", openFile);
  for (const choice of [column, secondColumn, numbering]) choice.addEventListener("change", preview);
  onPress(importButton, importFile);
}

/** Opens the preview on the chosen file. The picker is emptied, so that a mended file can be chosen again. */
async function openFile() {
  const file = picker.files?.[0];
  if (!file) return;
  const isTooLarge = file.size > MOST_BYTES;
  const bytes = isTooLarge ? null : await file.arrayBuffer().catch(() => null);
  picker.value = "";
  if (isTooLarge) return toast("That file is over 10 MB, too large for a roster.", { isFailure: true });
  if (!bytes) return toast("That file cannot be read.", { isFailure: true });
  content = new Blob([bytes]);
  column.replaceChildren();
  secondColumn.replaceChildren();
  numbering.checked = false;
  byId("column-choice").hidden = byId("duplicates-choice").hidden = true;
  dialog.showModal();
  preview();
}

/**
 * Sends the file with the teacher's choices.
 * @param {"preview" | "import"} step
 */
function upload(step) {
  const query = new URLSearchParams();
  if (column.value)
    query.set("name_column", [...new Set([column.value, secondColumn.value])].filter(Boolean).join("+"));
  if (numbering.checked) query.set("number_duplicates", "true");
  return api.json(`api/roster/${step}?${query}`, { method: "POST", body: content });
}

/** Shows the names that would be imported, or why there are none. */
async function preview() {
  const request = ++latestPreview;
  clearErrors();
  draw({ students: [], notes: [] }, "Reading the file…");
  try {
    const found = await upload("preview");
    if (request === latestPreview)
      draw(found, `${count(found.students.length, "student")} found. Nothing is imported yet.`);
  } catch (error) {
    if (request === latestPreview) refuse(error);
  }
}

/**
 * Fills in the preview.
 * @param {Preview} found
 * @param {string} summary
 */
function draw({ students, notes }, summary) {
  const rows = students.map(({ row, name, student_id }) =>
    html(
      "tr",
      {},
      ...[String(row), name, student_id ?? ""].map((text) => html("td", {}, html("bdi", {}, text))),
    ),
  );
  setText("roster-summary", summary);
  byId("roster-notes").replaceChildren(...notes.map((note) => html("li", {}, note)));
  byId("roster-students").replaceChildren(...rows);
  byId("roster-table").hidden = importButton.disabled = students.length === 0;
}

/**
 * Says why the file was refused, and offers the way out if there is one.
 * @param {unknown} error
 */
function refuse(error) {
  setText("roster-summary", "");
  if (!(error instanceof Refusal)) return showFailure(error);
  const { cause, columns, duplicates } = error.body;
  setText("roster-error", cause ? `${cause} ${advice(error.body)}`.trim() : error.message);
  if (duplicates) byId("duplicates-choice").hidden = false;
  if (!columns?.length || column.length > 0) return;
  const options = () =>
    columns.map((heading, index) => new Option(`${index + 1}: ${heading}`, String(index + 1)));
  column.replaceChildren(new Option("Choose…", ""), ...options());
  secondColumn.replaceChildren(new Option("None", ""), ...options());
  byId("column-choice").hidden = false;
}

/**
 * What the teacher can do about a refusal, with what this dialog has.
 * @param {RefusalBody} refusal
 */
function advice({ columns, sheets, duplicates, bad_name }) {
  if (columns) return "Choose below.";
  if (sheets) return `Save one of these alone: ${sheets.join(", ")}.`;
  if (duplicates) return "Add an initial to one, or number them with the box below.";
  if (!bad_name) return "";
  if (column.length > 0) return "Change that row, or choose another column below.";
  return "Change that row, or put the heading Name above the names.";
}

/** Imports the file, and shows the new students' slips. The notes stay in the panel, slips or none. */
async function importFile() {
  importButton.disabled = true;
  try {
    const { slips, notes } = await upload("import");
    dialog.close();
    const summary =
      slips.length > 0
        ? `Imported ${count(slips.length, "new student")}.`
        : "Imported. Nobody in that file needs a new slip.";
    setText("import-summary", summary);
    byId("import-notes").replaceChildren(...notes.map((/** @type {string} */ note) => html("li", {}, note)));
    if (slips.length > 0) showSlips(slips, notes);
    else toast(summary);
    refresh();
  } catch (error) {
    refuse(error);
    importButton.disabled = false;
  }
}
