// Uploading a roster: a preview, the way out of anything ambiguous, and then the import.

import { Refusal } from "../shared/api.js";
import { byId, byIdAs, html, onPress, setText } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { clearErrors, showFailure, toast } from "./orders.js";
import { addDialog, drawFile } from "./roster_dialog.js";
import { showSlips } from "./slips.js";
import { api, onClassChange, refresh } from "./state.js";

/** @import { RefusalBody } from "../shared/api.js" */
/** @import { FileTable, Listed } from "./roster_dialog.js" */

/**
 * @typedef {{students: Listed[], notes: string[], table: FileTable}} Preview
 * @typedef {RefusalBody & {table?: FileTable, doubtful_row?: number | null}} RosterRefusal
 */

/** The server's limit. It may hang up on a larger upload before the browser has read why. */
const MOST_BYTES = 10 * 1024 * 1024;

const dialog = addDialog();
const picker = byIdAs("roster-file", HTMLInputElement);
const sheet = byIdAs("roster-sheet", HTMLSelectElement);
const column = byIdAs("name-column", HTMLSelectElement);
const secondColumn = byIdAs("second-column", HTMLSelectElement);
const idColumn = byIdAs("id-column", HTMLSelectElement);
const numbering = byIdAs("number-duplicates", HTMLInputElement);
const importButton = byIdAs("import", HTMLButtonElement);
/** @type {Blob} A copy of the file, so that what is imported is what was previewed. */
let content;
let latestPreview = 0;
/** @type {Record<string, string>} What the teacher has chosen, as a query. The server guesses the rest. */
let choices = {};
/** @type {Map<string, boolean>} The rows that the teacher has ticked or unticked. */
const ticks = new Map();

/** Wires up the upload. */
export function startRoster() {
  picker.addEventListener("change", openFile);
  sheet.addEventListener("change", () => startOver({ sheet: sheet.value }));
  for (const menu of [column, secondColumn]) menu.addEventListener("change", chooseNames);
  idColumn.addEventListener("change", () => choose({ id_column: idColumn.value }));
  numbering.addEventListener("change", () => choose({ number_duplicates: String(numbering.checked) }));
  byId("roster-students").addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) ticks.set(target.value, target.checked);
    preview();
  });
  onPress(importButton, importFile);
  onPress(byId("cancel-import"), () => dialog.close());
  onClassChange(() => {
    setText("import-summary", "");
    byId("import-notes").replaceChildren();
  });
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
  drawFile(null, []);
  dialog.showModal();
  startOver({});
}

/**
 * Forgets the choices, which were for another file or sheet.
 * @param {Record<string, string>} first
 */
function startOver(first) {
  choices = {};
  ticks.clear();
  numbering.checked = false;
  byId("duplicates-choice").hidden = true;
  choose(first);
}

/**
 * Reads the file again with more choices.
 * @param {Record<string, string>} more
 */
function choose(more) {
  Object.assign(choices, more);
  preview();
}

/** Takes the name's columns from their menus. Last names alone wait for the first names. */
function chooseNames() {
  if (!column.value && secondColumn.value) return;
  choose({ name_column: [...new Set([column.value, secondColumn.value])].filter(Boolean).join("+") });
}

/**
 * Sends the file with the teacher's choices.
 * @param {"preview" | "import"} step
 */
function upload(step) {
  const query = new URLSearchParams(choices);
  const rows = [...ticks.keys()];
  query.set("skip_rows", rows.filter((row) => !ticks.get(row)).join());
  query.set("keep_rows", rows.filter((row) => ticks.get(row)).join());
  return api.json(`api/roster/${step}?${query}`, { method: "POST", body: content });
}

/** Shows the names that would be imported, or why there are none. */
async function preview() {
  const request = ++latestPreview;
  clearErrors();
  importButton.disabled = true;
  setText("roster-summary", "Reading the file…");
  try {
    const found = await upload("preview");
    if (request === latestPreview) draw(found);
  } catch (error) {
    if (request === latestPreview) refuse(error);
  }
}

/**
 * Fills in the preview.
 * @param {Preview} found
 */
function draw({ students, notes, table }) {
  setText("roster-summary", `${count(students.length, "student")} found. Nothing is imported yet.`);
  byId("roster-notes").replaceChildren(...notes.map((note) => html("li", {}, note)));
  drawFile(table, students);
  importButton.disabled = false;
}

/**
 * Says why the file was refused, and shows it with the ways out.
 * @param {unknown} error
 */
function refuse(error) {
  setText("roster-summary", "");
  byId("roster-notes").replaceChildren();
  if (!(error instanceof Refusal)) return showFailure(error);
  /** @type {RosterRefusal} */
  const refusal = error.body;
  setText("roster-error", refusal.cause ? `${refusal.cause} ${advice(refusal)}`.trim() : error.message);
  if (refusal.duplicates) byId("duplicates-choice").hidden = false;
  if (refusal.table) drawFile(refusal.table, []);
  // A file that is refused early has no ID column yet, but the teacher's choice still holds.
  if (choices.id_column) idColumn.value = choices.id_column;
  const doubtful = document.getElementById(`roster-row-${refusal.doubtful_row}`);
  if (doubtful instanceof HTMLInputElement) {
    doubtful.checked = false;
    doubtful.indeterminate = true;
  }
}

/**
 * What the teacher can do about a refusal, with what this dialog has.
 * @param {RosterRefusal} refusal
 */
function advice({ columns, sheets, duplicates, bad_name, doubtful_row }) {
  if (columns || sheets) return "Choose below.";
  if (duplicates) return "Add an initial to one, or number them with the box below.";
  if (doubtful_row) return "Or click its box below: once for a student, twice for a title.";
  return bad_name ? "Change that row, untick it, or choose another column below." : "";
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
