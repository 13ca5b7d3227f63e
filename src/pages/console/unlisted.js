// The players who were in before the class was closed to all but its roster.

import { byId, onPress } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { retext } from "../shared/redraw.js";
import { confirmed } from "./confirm.js";
import { order, toast } from "./orders.js";
import { watch } from "./state.js";
import { REMOVAL } from "./words.js";

let unlisted = 0;

/** Points them out while only the roster is admitted, and offers to remove them. */
export function startUnlisted() {
  watch((state) => {
    unlisted = state.unlisted;
    byId("unlisted").hidden = !state.lesson.settings.roster_only || unlisted === 0;
    const verb = unlisted === 1 ? "is" : "are";
    retext(byId("unlisted-count"), `${count(unlisted, "player")} ${verb} not on the roster.`);
  });
  onPress(byId("remove-unlisted"), removeUnlisted);
}

/** Removes everyone who is not on the roster. */
async function removeUnlisted() {
  const question = `Remove ${count(unlisted, "unlisted player")}?`;
  if (!(await confirmed(question, REMOVAL, "Remove these players"))) return;
  const answer = await order("remove_since", { time: 0 });
  if (answer) toast(`Removed ${count(answer.count, "player")}.`);
}
