// Which class is open, and the dialog that creates, opens and deletes classes.

import { byId, byIdAs, html, onPress, onSubmit } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { keyedList, retext } from "../shared/redraw.js";
import { confirmed } from "./confirm.js";
import { clearErrors, order, toast } from "./orders.js";
import { onClassChange, watch } from "./state.js";
import { isolated } from "./words.js";

/** @import { ClassState } from "./state.js" */

/** @typedef {{name: string | null, isOpen: boolean}} Choice */

const UNNAMED = "Unnamed class";

const dialog = byIdAs("classes", HTMLDialogElement);
const nameField = byIdAs("new-class", HTMLInputElement);
let connected = 0;

/** Wires up the dialog, and keeps the class's name in view. */
export function startClasses() {
  const keyOf = (/** @type {Choice} */ choice) => JSON.stringify(choice);
  const drawChoices = keyedList(byId("class-list"), keyOf, createRow);
  watch((state) => {
    const { name } = state.class;
    connected = state.connected;
    document.title = name === null ? "Cardtable console" : `${name} · Cardtable console`;
    retext(byId("class-name"), name ?? UNNAMED);
    byId("class-choice").hidden = state.classes === null;
    byId("one-class").hidden = state.classes !== null;
    drawChoices(choices(state));
  });
  onClassChange((state) => toast(`${titleOf(state.class.name)} is now open.`));
  onPress(byId("choose-class"), () => {
    clearErrors();
    dialog.showModal();
  });
  onSubmit("new-class-form", createClass);
}

/**
 * The classes to choose from, with the unnamed one last.
 * @param {ClassState} state
 * @returns {Choice[]}
 */
function choices(state) {
  return [...(state.classes ?? []), null].map((name) => ({ name, isOpen: name === state.class.name }));
}

/**
 * What a class is called in a sentence.
 * @param {string | null} name
 */
function titleOf(name) {
  return name === null ? UNNAMED : isolated(name);
}

/**
 * One class's line. Neither the open class nor the unnamed one can be deleted.
 * @param {Choice} choice
 */
function createRow({ name, isOpen }) {
  const label = name ?? UNNAMED;
  const element = html("li", { "aria-current": String(isOpen) }, html("bdi", { class: "grow" }, label));
  if (isOpen) {
    element.append(html("span", { class: "badge" }, "Open now"));
    return { element };
  }
  if (name !== null) {
    const erase = html("button", { class: "button quiet danger", "aria-label": `Delete ${label}` }, "Delete");
    onPress(erase, () => deleteClass(name));
    element.append(erase);
  }
  const open = html("button", { class: "button", "aria-label": `Open ${label}` }, "Open");
  onPress(open, () => openClass(name));
  element.append(open);
  return { element };
}

/** Makes a class, and leaves the open one open. */
async function createClass() {
  if (await order("create_class", { name: nameField.value })) nameField.value = "";
}

/**
 * Opens a class, asking first if that would disconnect anyone.
 * @param {string | null} name
 */
async function openClass(name) {
  if (connected > 0) {
    const consequences =
      `This disconnects ${count(connected, "player")}, and tells them why. ` +
      "Their games and results are kept for when their class is open again.";
    if (!(await confirmed(`Open ${titleOf(name)}?`, consequences, "Open the class"))) return;
  }
  await order("open_class", { name });
}

/**
 * Deletes a class, once the teacher has typed its name.
 * @param {string} name
 */
async function deleteClass(name) {
  const consequences =
    "Its roster, its players and the results of all its lessons are gone for good. " +
    "To keep a copy, open the class and download a backup first.";
  if (!(await confirmed(`Delete ${isolated(name)}?`, consequences, "Delete this class", name))) return;
  await order("delete_class", { name });
}
