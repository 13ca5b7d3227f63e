// The signs of a student's script that the teacher must not miss: a flood of names, and data that is filling up.

import { byId, onPress } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { retext } from "../shared/redraw.js";
import { order, toast } from "./orders.js";
import { onClassChange, watch } from "./state.js";

/** The size of the flood on show, and of one that the teacher has called real students. */
let [shown, dismissed] = [0, 0];

/** Shows each while it lasts. Removing can be undone, so the cure is one press. */
export function startAlarms() {
  watch(({ flood, storage_warning: warning }) => {
    shown = flood;
    byId("flood").hidden = flood <= dismissed;
    retext(byId("flood-count"), `${count(flood, "name")} came from one address, as a script's would.`);
    byId("storage-warning").hidden = warning === null;
    retext(byId("storage-warning"), warning ?? "");
  });
  onClassChange(() => (dismissed = 0));
  onPress(byId("remove-flood"), removeFlood);
  onPress(byId("flood-noted"), () => {
    dismissed = shown;
    byId("flood").hidden = true;
  });
}

/** Removes the flood, and keeps more of it out. */
async function removeFlood() {
  const answer = await order("remove_flood");
  if (!answer?.count) return;
  dismissed = 0;
  toast(`Removed ${count(answer.count, "name")} and locked the class. You can restore any of them.`);
}
