// The things to do in mid-lesson, one tab each. The tab of whatever comes onto the wall opens by itself.

import { PARTS } from "../../games/console.js";
import { byId, html } from "../shared/dom.js";
import { retext } from "../shared/redraw.js";
import { createQuestionPanel } from "./question.js";
import { watch } from "./state.js";
import { createTabs } from "./tabs.js";
import { createWallPanel, viewTitle } from "./wall.js";

/** @import { ClassState } from "./state.js" */

/** In the order in which they outrank each other on the wall. */
const PANELS = [createQuestionPanel(), ...PARTS.flatMap((part) => part.panel?.() ?? []), createWallPanel()];

/** Puts the panels on the page, and keeps them up to date. */
export function startTools() {
  const tabs = PANELS.map(({ title, element }, index) => {
    const id = `tool-${index}`;
    const attributes = { id, role: "tabpanel", "aria-labelledby": `${id}-tab`, tabindex: 0 };
    byId("tools").append(html("div", attributes, element));
    return html("button", { id: `${id}-tab`, role: "tab", "aria-controls": id }, title);
  });
  byId("tool-tabs").append(...tabs);
  const open = createTabs(byId("tool-tabs"));
  open("tool-0");
  let followed = "";
  watch((state) => {
    const activities = PANELS.map((panel) => panel.activity(state));
    const top = activities.findIndex(Boolean);
    const scene = JSON.stringify([top, state.question?.id, state.plan?.since]);
    if (scene !== followed && top >= 0) open(`tool-${top}`);
    followed = scene;
    tabs.forEach((tab, index) => tab.classList.toggle("is-live", activities[index] !== null));
    // The wall's panel comes last, and any other that is live covers its view.
    byId("tools").classList.toggle("is-covered", activities.slice(0, -1).some(Boolean));
    retext(byId("on-wall"), `On the wall: ${activities[top]?.title ?? viewTitle(null)}`);
    for (const panel of PANELS) panel.draw(state);
  });
}

/**
 * What a move to another step of a plan would cut short, if anything.
 * @param {ClassState} state
 */
export function unfinished(state) {
  return PANELS.map((panel) => panel.activity(state)).find((activity) => activity?.isUnfinished);
}
