// Slips to print and cut out, each with a student's name, code and how to join.

import { byId, byIdAs, html, onPress, setText } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { waysToJoin } from "../shared/lesson.js";
import { watch } from "./state.js";

/** @typedef {{name: string, code: string}} Slip */

const dialog = byIdAs("slips", HTMLDialogElement);
/** @type {import("../shared/lesson.js").Joining} */
let joining;

/** Wires up the dialog. Codes leave the page when it closes. */
export function startSlips() {
  watch((state) => (joining = state.joining));
  onPress(byId("print"), () => print());
  dialog.addEventListener("close", () => {
    if (!dialog.open) byId("slip-list").replaceChildren();
  });
}

/**
 * Shows slips, ready to print.
 * @param {Slip[]} slips
 * @param {string[]} notes For the teacher. They are not printed.
 */
export function showSlips(slips, notes = []) {
  setText("slips-title", count(slips.length, "slip"));
  byId("slip-notes").replaceChildren(...notes.map((note) => html("li", {}, note)));
  byId("slip-list").replaceChildren(...slips.map(slip));
  dialog.showModal();
}

/**
 * One slip.
 * @param {Slip} student
 */
function slip({ name, code }) {
  return html(
    "li",
    { class: "slip" },
    html("h3", {}, html("bdi", {}, name)),
    html("p", {}, "Your rejoin code: ", html("code", { class: "slip-code" }, code)),
    waysToJoin(joining, ["url", "nc"]),
    html("p", {}, "Type your name as it is here, then your code."),
  );
}
