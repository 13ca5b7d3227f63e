// Downloading results. A plain link could not carry the key, so the file is fetched and then saved.

import { byId, byIdAs, html, onPress } from "../shared/dom.js";
import { redraw, retext } from "../shared/redraw.js";
import { showFailure } from "./orders.js";
import { api, onClassChange, watch } from "./state.js";
import { lessonTitle, moment } from "./words.js";

/** @import { ClassState } from "./state.js" */

/** Long enough for the teacher to answer a "Save as" dialog. */
const KEEP_FILE_MS = 600_000;

const lessonChoice = byIdAs("export-lesson", HTMLSelectElement);
const formatChoice = byIdAs("export-format", HTMLSelectElement);
const againstChoice = byIdAs("report-against", HTMLSelectElement);
/** @type {ClassState} The panel is hidden until there is one. */
let shown;
/** How the names of the class's files begin. */
let prefix = "";

/** Wires up the downloads, and keeps the list of lessons up to date. */
export function startResults() {
  onClassChange(() => {
    lessonChoice.value = "";
    againstChoice.value = "";
  });
  watch((state) => {
    shown = state;
    const { class: { name }, lesson, lessons, exports, marks_warning } = state;
    prefix = name === null ? "cardtable" : `cardtable-${name.replaceAll(" ", "-")}`;
    redraw(byId("exports"), exports, () => exports.flatMap(exportButtons));
    retext(byId("marks-warning"), marks_warning ?? "");
    byId("marks-warning").hidden = !marks_warning;
    const chosen = lessonChoice.value;
    const earlier = lessons.filter(({ id }) => id !== lesson.id).sort((one, other) => other.id - one.id);
    redraw(lessonChoice, earlier, () => [
      new Option("This lesson", ""),
      new Option("All lessons", "all"),
      ...earlier.map((it) => new Option(datedTitle(it), String(it.id))),
    ]);
    if (lessonChoice.value !== chosen) lessonChoice.value = chosen;
    offerReport();
  });
  onPress(byId("report"), downloadReport);
  onPress(byId("backup"), downloadBackup);
  lessonChoice.addEventListener("change", offerReport);
}

/**
 * A lesson's name in a menu.
 * @param {ClassState["lessons"][number]} lesson
 */
function datedTitle(lesson) {
  return `${lessonTitle(lesson)}, ${moment(lesson.started_at)}`;
}

/**
 * The button that downloads one table of results, and what is in it. The marks have a second, for the bots.
 * @param {{name: string, about: string}} table
 */
function exportButtons({ name, about }) {
  const note = (/** @type {string} */ words) => html("p", { class: "muted" }, words);
  const button = html("button", { class: "button" }, `Download ${name}`);
  onPress(button, () => downloadTable(name));
  if (name !== "marks") return [button, note(about)];
  const ofBots = html("button", { class: "button" }, "Download bots' marks");
  onPress(ofBots, () => downloadTable(name, "bots"));
  for (const each of [button, ofBots]) each.setAttribute("aria-describedby", "marks-warning");
  return [button, note(about), ofBots, note("The same marks, for the bots")];
}

/** The chosen lesson's number, or `all`. */
function chosenLesson() {
  return lessonChoice.value || String(shown.lesson.id);
}

/** Offers the report only while one lesson is chosen. */
function offerReport() {
  const isOneLesson = lessonChoice.value !== "all";
  byId("report").toggleAttribute("disabled", !isOneLesson);
  byId("report-note").hidden = isOneLesson;
  againstChoice.disabled = !isOneLesson;
  retext(byId("export-note"), `${lessonChoice.selectedOptions[0]?.text}, as tables for a spreadsheet.`);
  offerComparisons();
}

/** Lists the other lessons and classes. A choice's value is its part of the report's query. */
function offerComparisons() {
  const lessons = shown.lessons.filter(({ id }) => String(id) !== chosenLesson());
  const classes = (shown.classes ?? []).filter((name) => name !== shown.class.name);
  const chosen = againstChoice.value;
  redraw(againstChoice, [lessons, classes], () => [
    new Option("No other lesson or class", ""),
    ...lessons.map((it) => new Option(datedTitle(it), `against=${it.id}`)),
    ...classes.map((name) => new Option(`Class: ${name}`, `against_class=${encodeURIComponent(name)}`)),
  ]);
  if (againstChoice.value !== chosen) againstChoice.value = chosen;
  if (againstChoice.selectedIndex < 0) againstChoice.value = "";
}

/**
 * Saves one table of results.
 * @param {string} what
 * @param {string} [of] Whose rows, if not the usual ones.
 */
function downloadTable(what, of) {
  const lesson = chosenLesson();
  const format = formatChoice.value;
  const table = of ? `${what}-of-${of}` : what;
  const name = `${prefix}-${table}-${lesson === "all" ? "all" : `lesson-${lesson}`}.${format}`;
  download(`api/export/${what}?${new URLSearchParams({ format, lesson, ...(of && { of }) })}`, name);
}

/** Saves the chosen lesson's report. */
function downloadReport() {
  saveReport(chosenLesson(), byIdAs("report-names", HTMLInputElement).checked, againstChoice.value);
}

/**
 * Saves a lesson's report.
 * @param {string} lesson
 * @param {boolean} hasNames
 * @param {string} against The part of the query that says what to compare it with, if anything.
 */
export function saveReport(lesson, hasNames, against = "") {
  const query = [new URLSearchParams({ lesson, names: String(hasNames) }), against].filter(Boolean).join("&");
  download(`api/report?${query}`, `${prefix}-report-lesson-${lesson}.html`);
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
