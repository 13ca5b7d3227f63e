// Downloading results. A plain link could not carry the key, so the file is fetched and then saved.

import { all, byIdAs, html, onPress } from "../shared/dom.js";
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
  for (const button of all("[data-export]")) onPress(button, () => download(button.dataset.export ?? ""));
}

/**
 * Saves one table of results.
 * @param {string} what
 */
async function download(what) {
  const [lesson, format] = [lessonChoice.value || String(currentLesson), formatChoice.value];
  try {
    const response = await api.fetch(`/api/export/${what}?${new URLSearchParams({ format, lesson })}`);
    const href = URL.createObjectURL(await response.blob());
    html("a", { href, download: `cardtable-${what}-${lesson === "all" ? "all" : `lesson-${lesson}`}.${format}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
  } catch (error) {
    showFailure(error);
  }
}
