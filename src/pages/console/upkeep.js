// The orders that concern many players at once, and replacing the key.

import { byId, byIdAs, onPress, onSubmit } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { confirmed } from "./confirm.js";
import { order, toast } from "./orders.js";
import { showSlips } from "./slips.js";
import { onClassChange, watch } from "./state.js";
import { REMOVAL, localTime, moment } from "./words.js";

const SUGGESTED_SINCE_MS = 5 * 60_000;

const sinceField = byIdAs("since", HTMLInputElement);
let removed = 0;
let isSinceChosen = false;

/** Wires up the panel. Until the teacher picks a time, the one on offer is five minutes ago. */
export function startUpkeep() {
  watch((state) => {
    removed = state.removed;
    byId("delete-removed").toggleAttribute("disabled", removed === 0);
    if (!isSinceChosen && document.activeElement !== sinceField)
      sinceField.value = localTime(state.now - SUGGESTED_SINCE_MS);
  });
  onClassChange(() => (isSinceChosen = false));
  sinceField.addEventListener("input", () => (isSinceChosen = true));
  onSubmit("since-form", removeSince);
  onPress(byId("delete-removed"), deleteRemoved);
  onPress(byId("all-codes"), giveNewCodes);
  onPress(byId("new-key"), replaceKey);
}

/** Removes the latecomers. */
async function removeSince() {
  const time = new Date(sinceField.value).getTime();
  const question = `Remove everyone who joined since ${moment(time)}?`;
  if (!(await confirmed(question, `${REMOVAL} Students on the roster stay.`, "Remove these players"))) return;
  const answer = await order("remove_since", { time });
  if (answer) toast(`Removed ${count(answer.count, "player")}.`);
}

/** Deletes everyone who has been removed. */
async function deleteRemoved() {
  const consequences = "Their names and results, in every lesson, are gone for good.";
  if (!(await confirmed(`Delete ${count(removed, "removed player")}?`, consequences, "Delete for good")))
    return;
  const answer = await order("delete_removed");
  if (answer) toast(`Deleted ${count(answer.count, "player")}.`);
}

/** Replaces every code, and shows the slips. */
async function giveNewCodes() {
  const consequences = "Every old code and slip stops working. You get new slips to print.";
  if (!(await confirmed("Give everyone a new code?", consequences, "Give new codes"))) return;
  const answer = await order("new_code", { all: true });
  if (answer) showSlips(answer.slips);
}

/** Replaces the teacher's key. */
async function replaceKey() {
  const consequences = "Every old link to the console or the projector stops working. This tab carries on.";
  if (!(await confirmed("Replace the key?", consequences, "Replace it"))) return;
  if (await order("new_key")) toast("The key is replaced. Open the projector again from here.");
}
