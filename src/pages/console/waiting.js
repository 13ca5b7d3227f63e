// The students at the door, each let in with one click.

import { byId, html, onPress } from "../shared/dom.js";
import { keyedList, retext } from "../shared/redraw.js";
import { confirmed } from "./confirm.js";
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
const IS_PLAYING = "is playing now, and someone else has typed that name";
const CAN_RETRY = "was turned away earlier. The class is open now, so they can also send their name again";

/** Keeps the list up to date. No row changes under the pointer: another name or reason is another row. */
export function startWaiting() {
  const draw = keyedList(byId("knocks"), (/** @type {Knock} */ knock) => JSON.stringify(knock), createRow);
  watch(({ waiting, waiting_total: total }) => {
    const rest = waiting.length < total ? ` (${waiting.length} shown: Search finds any of them)` : "";
    byId("waiting").hidden = total === 0;
    retext(byId("waiting-title"), `${total} waiting to be let in${rest}`);
    draw(waiting);
  });
}

/**
 * One student's line.
 * @param {Knock} knock
 */
function createRow(knock) {
  const who = html("p", { class: "grow" }, ...whoAndWhy(knock));
  who.append(html("span", { class: "muted" }, `${TRANSPORTS[knock.transport]}, ${knock.address}`));
  const buttons = waysIn(knock).map(({ label, name, action }, index) => {
    const kind = index === 0 ? "button primary" : "button";
    const button = html("button", { class: kind, "aria-label": name }, label);
    onPress(button, () => action(knock));
    return button;
  });
  return { element: html("li", {}, ...buttons, who) };
}

/**
 * What the teacher can do for a student, with the likeliest first.
 * @param {Knock} knock
 */
function waysIn({ name, reason, is_playing }) {
  const plain = { label: "Let in", name: `Let in ${name}`, action: letIn };
  const asNew = { label: "New player", name: `New player for ${name}`, action: letInAsNew };
  const same = { label: "Same student", name: `Same student: ${name}`, action: takeOver };
  if (is_playing) return [asNew, same];
  return reason === "code" ? [plain, asNew] : [plain];
}

/**
 * Lets a student in under the name that they typed.
 * @param {Knock} knock
 */
async function letIn({ knock, name }) {
  if (await order("let_in", { knock })) toast(`${isolated(name)} is in, and has been shown a new code.`);
}

/**
 * Gives a namesake a player of their own.
 * @param {Knock} knock
 */
async function letInAsNew({ knock, name }) {
  if (!(await order("let_in", { knock, as_new: true }))) return;
  toast(`The other ${isolated(name)} is in as a new player, with a number after the name.`);
}

/**
 * Hands over a player who is connected, once the teacher has confirmed it.
 * @param {Knock} knock
 */
async function takeOver(knock) {
  const question = `Is this the ${isolated(knock.name)} who is playing now?`;
  const consequences =
    "They take over that player's game and results. The other screen is signed out, and the old code " +
    "stops working.";
  if (await confirmed(question, consequences, "Hand the player over")) await letIn(knock);
}

/**
 * Why a student is waiting, as things stand now.
 * @param {Knock} knock
 */
function reasonOf({ reason, is_playing, can_retry }) {
  if (is_playing) return IS_PLAYING;
  return can_retry ? CAN_RETRY : REASONS[reason];
}

/**
 * The student's name, and why they are waiting.
 * @param {Knock} knock
 */
function whoAndWhy(knock) {
  if (knock.reason !== "look_alike" || knock.looks_like === null) {
    return [html("b", {}, html("bdi", {}, knock.name)), ` ${reasonOf(knock)}. `];
  }
  const { name, original, words } = differences(knock.name, knock.looks_like);
  return [html("b", {}, name), " looks like ", original, `. ${words} `];
}
