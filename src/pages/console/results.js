// Downloading results. A plain link could not carry the key, so the file is fetched and then saved.

import { all, byId, byIdAs, html, onPress } from "../shared/dom.js";
import { redraw } from "../shared/redraw.js";
import { showFailure } from "./orders.js";
import { api, watch } from "./state.js";
import { moment } from "./words.js";

/** Long enough for the teacher to answer a "Save as" dialog. */
const KEEP_FILE_MS = 600_000;

const lessonChoice = byIdAs("export-lesson", HTMLSelectElement);
const formatChoice = byIdAs("export-format", HTMLSelectElement);
let currentLesson = 0;

/** Wires up the downloads, and keeps the list of lessons up to date. */
export function startResults() {
  watch(({ lesson, lessons }) => {
    currentLesson = lesson.id;
    const chosen = lessonChoice.value;
    const earlier = lessons.filter(({ id }) => id !== lesson.id).sort((one, other) => other.id - one.id);
    redraw(lessonChoice, earlier, () => [
      new Option("This lesson", ""),
      new Option("All lessons", "all"),
      ...earlier.map(({ id, started_at }) => new Option(`Lesson ${id}, ${moment(started_at)}`, String(id))),
    ]);
    if (lessonChoice.value !== chosen) lessonChoice.value = chosen;
  });
  for (const button of all("[data-export]")) onPress(button, () => downloadTable(button.dataset.export ?? ""));
  onPress(byId("report"), downloadReport);
  lessonChoice.addEventListener("change", offerReport);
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
  const [lesson, format] = [lessonChoice.value || String(currentLesson), formatChoice.value];
  const name = `cardtable-${what}-${lesson === "all" ? "all" : `lesson-${lesson}`}.${format}`;
  download(`/api/export/${what}?${new URLSearchParams({ format, lesson })}`, name);
}

/** Saves the chosen lesson's report. */
function downloadReport() {
  const [lesson, names] = [lessonChoice.value || String(currentLesson), String(byIdAs("report-names", HTMLInputElement).checked)];
  download(`/api/report?${new URLSearchParams({ lesson, names })}`, `cardtable-report-lesson-${lesson}.html`);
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
