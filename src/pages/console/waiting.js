// The students at the door, each let in with one click.

import { byId, html, onPress } from "../shared/dom.js";
import { keyedList } from "../shared/redraw.js";
import { differences } from "./lookalike.js";
import { order, toast } from "./orders.js";
import { watch } from "./state.js";
import { TRANSPORTS, isolated } from "./words.js";

/** @import { Knock } from "./state.js" */

/** @type {Record<Knock["reason"], string>} */
const REASONS = {
  code: "needs the rejoin code for this name",
  look_alike: "looks like a classmate",
  locked: "is new, and the class is closed to new names",
};

/** Keeps the list up to date. No row changes under the pointer: another name or reason is another row. */
export function startWaiting() {
  const draw = keyedList(byId("knocks"), (/** @type {Knock} */ knock) => JSON.stringify(knock), createRow);
  watch(({ waiting }) => {
    byId("waiting").hidden = waiting.length === 0;
    draw(waiting);
  });
}

/**
 * One student's line.
 * @param {Knock} knock
 */
function createRow(knock) {
  const button = html("button", { class: "button primary", "aria-label": `Let in ${knock.name}` }, "Let in");
  onPress(button, async () => {
    if (await order("let_in", { knock: knock.knock }))
      toast(`${isolated(knock.name)} is in, and has been shown a new code.`);
  });
  const who = html("p", { class: "grow" }, ...whoAndWhy(knock));
  who.append(html("span", { class: "muted" }, `${TRANSPORTS[knock.transport]}, ${knock.address}`));
  return { element: html("li", {}, button, who) };
}

/**
 * The student's name, and why they are waiting.
 * @param {Knock} knock
 */
function whoAndWhy(knock) {
  if (knock.reason !== "look_alike" || knock.looks_like === null) {
    return [html("b", {}, html("bdi", {}, knock.name)), ` ${REASONS[knock.reason]}. `];
  }
  const { name, original, words } = differences(knock.name, knock.looks_like);
  return [html("b", {}, name), " looks like ", original, `. ${words} `];
}
