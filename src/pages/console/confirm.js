// Asking before an order that cannot be undone. The press that asked can never be the one that answers.

import { all, byId, byIdAs, onPress, setText } from "../shared/dom.js";

/** A touch screen may not count a double tap as one, so going ahead is also impossible for this long. */
const UNARMED_MS = 500;

const typedField = byIdAs("confirm-typed", HTMLInputElement);
let dialogsAtFirstClick = "";
/** @type {WeakMap<HTMLDialogElement, Promise<boolean>>} Each dialog's latest answer. */
const answers = new WeakMap();

/** Guards the whole page against presses that repeat, and wires up the dialogs' ways out. */
export function startConfirming() {
  addEventListener("mousedown", dropLaterClick, { capture: true });
  addEventListener("click", dropLaterClick, { capture: true });
  addEventListener("keydown", dropHeldEnter, { capture: true });
  for (const button of all("[data-close]")) onPress(button, () => button.closest("dialog")?.close());
}

/**
 * Drops the rest of a double or triple click if it is on a button, or if a dialog has come or gone under it.
 * @param {MouseEvent} event
 */
function dropLaterClick(event) {
  const dialogs = String(all("dialog[open]").map(({ id }) => id));
  if (event.type === "mousedown" && event.detail === 1) dialogsAtFirstClick = dialogs;
  if (event.detail < 2) return;
  const isOnButton = event.target instanceof Element && event.target.closest("button") !== null;
  if (!isOnButton && dialogs === dialogsAtFirstClick) return;
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Makes a held Enter count once. A held space bar presses a button only when it is let go.
 * @param {KeyboardEvent} event
 */
function dropHeldEnter(event) {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

/**
 * Opens a dialog, and says whether it was closed by its one submit button, whose value is `yes`.
 * @param {HTMLDialogElement} dialog
 * @param {() => boolean} isReady Whether what the teacher has typed allows that.
 * @returns {Promise<boolean>}
 */
export async function agreedTo(dialog, isReady = () => true) {
  // A dialog's `close` event comes late, and must not be taken for the answer to the next question.
  if (!dialog.open) await answers.get(dialog);
  let isArmed = false;
  const yes = dialog.querySelector("[value=yes]");
  const offer = () => yes?.toggleAttribute("disabled", !isArmed || !isReady());
  const timer = setTimeout(() => {
    isArmed = true;
    offer();
  }, UNARMED_MS);
  offer();
  dialog.addEventListener("input", offer);
  dialog.returnValue = "";
  dialog.showModal();
  /** @type {Promise<boolean>} */
  const answered = new Promise((resolve) => {
    const answer = () => {
      clearTimeout(timer);
      dialog.removeEventListener("input", offer);
      resolve(dialog.returnValue === "yes");
    };
    dialog.addEventListener("close", answer, { once: true });
  });
  answers.set(dialog, answered);
  return answered;
}

/**
 * Asks the teacher whether to go ahead. Cancel has the focus, unless there is a name to type.
 * @param {string} question
 * @param {string} consequences
 * @param {string} yes The label of the button that goes ahead.
 * @param {string} name What must be typed first, if anything.
 */
export function confirmed(question, consequences, yes, name = "") {
  setText("confirm-title", question);
  setText("confirm-detail", consequences);
  setText("confirm-yes", yes);
  byId("confirm-typing").hidden = name === "";
  typedField.value = "";
  return agreedTo(byIdAs("confirm", HTMLDialogElement), () => plain(typedField.value) === plain(name));
}

/**
 * A name without the differences that a keyboard makes by itself.
 * @param {string} name
 */
function plain(name) {
  return name.normalize("NFKC").trim().replaceAll("’", "'").toLowerCase();
}
