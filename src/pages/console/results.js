// Downloading results. A plain link could not carry the key, so the file is fetched and then saved.

import { byId, byIdAs, html, onPress } from "../shared/dom.js";
import { redraw } from "../shared/redraw.js";
import { showFailure } from "./orders.js";
import { api, onClassChange, watch } from "./state.js";
import { lessonTitle, moment } from "./words.js";

/** Long enough for the teacher to answer a "Save as" dialog. */
const KEEP_FILE_MS = 600_000;

const lessonChoice = byIdAs("export-lesson", HTMLSelectElement);
const formatChoice = byIdAs("export-format", HTMLSelectElement);
let currentLesson = 0;
/** How the names of the class's files begin. */
let prefix = "";

/** Wires up the downloads, and keeps the list of lessons up to date. */
export function startResults() {
  onClassChange(() => {
    lessonChoice.value = "";
    offerReport();
  });
  watch(({ class: { name }, lesson, lessons, exports }) => {
    prefix = name === null ? "cardtable" : `cardtable-${name.replaceAll(" ", "-")}`;
    redraw(byId("exports"), exports, () => exports.map(exportButton));
    currentLesson = lesson.id;
    const chosen = lessonChoice.value;
    const earlier = lessons.filter(({ id }) => id !== lesson.id).sort((one, other) => other.id - one.id);
    redraw(lessonChoice, earlier, () => [
      new Option("This lesson", ""),
      new Option("All lessons", "all"),
      ...earlier.map((it) => new Option(`${lessonTitle(it)}, ${moment(it.started_at)}`, String(it.id))),
    ]);
    if (lessonChoice.value !== chosen) lessonChoice.value = chosen;
  });
  onPress(byId("report"), downloadReport);
  onPress(byId("backup"), downloadBackup);
  lessonChoice.addEventListener("change", offerReport);
}

/**
 * The button that downloads one table of results.
 * @param {{name: string, about: string}} table
 */
function exportButton({ name, about }) {
  const button = html("button", { class: "button", title: about }, `Download ${name}`);
  onPress(button, () => downloadTable(name));
  return button;
}

/** The chosen lesson's number, or `all`. */
function chosenLesson() {
  return lessonChoice.value || String(currentLesson);
}

/** Offers the report only while one lesson is chosen. */
function offerReport() {
  const isOneLesson = lessonChoice.value !== "all";
  byId("report").toggleAttribute("disabled", !isOneLesson);
  byId("report-note").hidden = isOneLesson;
}

/**
 * Saves one table of results.
 * @param {string} what
 */
function downloadTable(what) {
  const lesson = chosenLesson();
  const format = formatChoice.value;
  const name = `${prefix}-${what}-${lesson === "all" ? "all" : `lesson-${lesson}`}.${format}`;
  download(`api/export/${what}?${new URLSearchParams({ format, lesson })}`, name);
}

/** Saves the chosen lesson's report. */
function downloadReport() {
  const lesson = chosenLesson();
  const names = String(byIdAs("report-names", HTMLInputElement).checked);
  download(`api/report?${new URLSearchParams({ lesson, names })}`, `${prefix}-report-lesson-${lesson}.html`);
}

/** Saves a copy of the whole class. */
function downloadBackup() {
  download("api/backup", `${prefix}-backup.db`);
}

/**
 * Saves what a route gives as a file.
 * @param {string} path
 * @param {string} name
 */
async function download(path, name) {
  try {
    const href = URL.createObjectURL(await (await api.fetch(path)).blob());
    html("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
  } catch (error) {
    showFailure(error);
  }
}
