// Giving orders: asking first where there is no way back, and saying what came of them.

import { explain } from "../shared/api.js";
import { all, byId, byIdAs, html, setText } from "../shared/dom.js";
import { api, refresh } from "./state.js";

const TOAST_MS = 5_000;
const FAILURE_MS = 12_000;

let toastTimer = 0;

/**
 * Gives an order, and returns its answer. A refusal is shown, and gives null.
 * @param {string} name
 * @param {object} fields
 */
export async function order(name, fields = {}) {
  clearErrors();
  try {
    const body = JSON.stringify({ order: name, ...fields });
    const answer = await api.json("api/orders", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body,
    });
    if (name === "new_key") api.setKey(answer.key);
    await refresh();
    return answer;
  } catch (error) {
    showFailure(error);
    return null;
  }
}

/**
 * Asks the teacher whether to go ahead. Cancel has the focus.
 * @param {string} question
 * @param {string} consequences
 * @param {string} yes The label of the button that goes ahead.
 * @returns {Promise<boolean>}
 */
export function confirmed(question, consequences, yes) {
  const dialog = byIdAs("confirm", HTMLDialogElement);
  setText("confirm-title", question);
  setText("confirm-detail", consequences);
  setText("confirm-yes", yes);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }),
  );
}

/**
 * Says for a few seconds how something went.
 * @param {string} text
 */
export function toast(text, { isFailure = false } = {}) {
  byId("toast").replaceChildren(html("p", { class: isFailure ? "is-failure" : "" }, text));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), isFailure ? FAILURE_MS : TOAST_MS);
}

/**
 * Says what went wrong: in the open dialog if there is one, since it would cover a toast.
 * @param {unknown} error
 */
export function showFailure(error) {
  const [slot] = all("dialog[open] [data-error]");
  if (slot) slot.textContent = explain(error);
  else toast(explain(error), { isFailure: true });
}

/** Takes down the failures that dialogs show. */
export function clearErrors() {
  for (const slot of all("[data-error]")) slot.textContent = "";
}
