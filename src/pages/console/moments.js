// Before, During and After the lesson. The class, and whoever waits to be let in, show in all three.

import { all, byId } from "../shared/dom.js";
import { watch } from "./state.js";
import { createTabs } from "./tabs.js";

/** Opens `before`, `during` or `after`. */
export const openMoment = createTabs(byId("moments"), (id) => {
  const [place] = all(`#${id}[data-people], #${id} [data-people]`);
  place.append(byId("people"));
  document.body.dataset.moment = id;
  // The tab's history keeps this through a reload, even where storage is refused.
  if (history.state?.moment !== id) history.replaceState({ moment: id }, "");
});

/** Opens the moment that was open before a reload, or else the likeliest. */
export function startMoments() {
  let isOpen = false;
  watch(({ plan, connected, total }) => {
    if (!isOpen) openMoment(history.state?.moment ?? (plan || connected > 0 ? "during" : "before"));
    isOpen = true;
    byId("first-steps").hidden = total > 0;
  });
}
