// Slips to print and cut out, each with a student's name, code and how to join.

import { byId, byIdAs, html, onPress, setText } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { waysToJoin } from "../shared/lesson.js";
import { confirmed } from "./confirm.js";
import { watch } from "./state.js";

/** @typedef {{name: string, code: string}} Slip */

const dialog = addDialog();
/** @type {import("../shared/lesson.js").Joining} */
let joining;
let isPrinted = false;

/** Puts the dialog on the page. The browser may not close it by itself, since it would not always ask. */
function addDialog() {
  const head = html(
    "div",
    { class: "stack slips-head" },
    html(
      "div",
      { class: "row" },
      html("h2", { id: "slips-title", class: "grow" }),
      html("button", { id: "print", class: "button primary" }, "Print"),
      html("button", { id: "slips-done", class: "button" }, "Done"),
    ),
    html(
      "p",
      { class: "muted" },
      "Codes are shown only this once. Print them or hand them out before you close this.",
    ),
    html("ul", { id: "slip-notes", class: "muted" }),
  );
  const attributes = { id: "slips", class: "wide", closedby: "none", "aria-labelledby": "slips-title" };
  document.body.append(html("dialog", attributes, head, html("ul", { id: "slip-list", class: "slips" })));
  return byIdAs("slips", HTMLDialogElement);
}

/** Wires up the dialog. Codes leave the page when it closes. */
export function startSlips() {
  watch((state) => (joining = state.joining));
  dialog.addEventListener("close", () => document.documentElement.classList.toggle("has-slips", dialog.open));
  onPress(byId("print"), () => print());
  onPress(byId("slips-done"), () => dialog.close());
  addEventListener("afterprint", () => (isPrinted = true));
  dialog.addEventListener("cancel", leave);
  dialog.addEventListener("keydown", (event) => {
    if (event.key === "Escape") leave(event);
  });
  dialog.addEventListener("close", () => {
    if (!dialog.open) byId("slip-list").replaceChildren();
  });
}

/**
 * Closes the slips on Esc, but asks first if they have not been printed.
 * @param {Event} event
 */
async function leave(event) {
  event.preventDefault();
  const loss = "These codes cannot be shown again. A student who has not seen theirs will need a new one.";
  if (isPrinted || (await confirmed("Close without printing?", loss, "Close the slips"))) dialog.close();
}

/**
 * Shows slips, ready to print.
 * @param {Slip[]} slips
 * @param {string[]} notes For the teacher. They are not printed.
 */
export function showSlips(slips, notes = []) {
  isPrinted = false;
  setText("slips-title", count(slips.length, "slip"));
  byId("slip-notes").replaceChildren(...notes.map((note) => html("li", {}, note)));
  byId("slip-list").replaceChildren(...slips.map(slip));
  document.documentElement.classList.add("has-slips");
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
