// Giving orders, and saying what came of them.

import { explain, isClassChanged } from "../shared/api.js";
import { all, byId, html } from "../shared/dom.js";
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
    if (isClassChanged(error)) await refresh();
    showFailure(error);
    return null;
  }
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
