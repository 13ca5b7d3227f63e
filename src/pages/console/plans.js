// The lesson plans on offer: looking through them, and starting one.

import { byId, byIdAs, html, onSubmit } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { confirmed } from "./confirm.js";
import { AFRESH } from "./lessons.js";
import { openMoment } from "./moments.js";
import { order } from "./orders.js";
import { forgetEdits } from "./settings.js";
import { api, refresh, watch } from "./state.js";

/**
 * @typedef {object} Step
 * @property {string} title
 * @property {number} minutes
 * @property {string} say
 * @property {string} notes
 * @property {string | null} wall
 * @property {boolean} pause
 * @property {Record<string, unknown>} settings
 * @property {{text: string} | null} question
 * @property {({order: string} & Record<string, number>) | null} room
 * @property {boolean} report
 */

/** @typedef {{id: string, title: string, audience: string, steps: Step[]}} Plan */

const KNOWN_SETTINGS =
  "It starts a new lesson from the plan's own settings. Only your choices about the roster, codes, names " +
  "and points are kept.";

/** @type {Plan[]} */
let plans = [];
let isFetched = false;

/** Wires up the choice. The plans are fetched once a state shows that the key works. */
export function startPlans() {
  watch((state) => isFetched || fetchPlans(state.plan?.id));
  byId("plans").addEventListener("change", drawOutline);
  onSubmit("plan-form", startPlan);
}

/**
 * The plan with this id, once the plans have come.
 * @param {unknown} id
 */
export function planOf(id) {
  return plans.find((plan) => plan.id === id);
}

/**
 * Lists the plans. After a failure the next state tries again.
 * @param {string} [running] The id of the plan that is being followed.
 */
async function fetchPlans(running) {
  isFetched = true;
  const answer = await api.json("api/plans").catch(() => null);
  isFetched = answer !== null;
  if (!isFetched) return;
  plans = answer.plans;
  byId("plans").replaceChildren(...plans.map((plan) => choice(plan, plan.id === (running ?? plans[0].id))));
  drawOutline();
  if (running) refresh();
}

/**
 * One plan to pick.
 * @param {Plan} plan
 * @param {boolean} isPicked
 */
function choice({ id, title, audience, steps }, isPicked) {
  const minutes = steps.reduce((sum, step) => sum + step.minutes, 0);
  const radio = html("input", { type: "radio", name: "plan", value: id, ...(isPicked && { checked: "" }) });
  const about = html("span", { class: "muted" }, `${count(minutes, "minute")}. ${audience}`);
  return html("label", { class: "check" }, radio, html("span", {}, html("b", {}, title), " ", about));
}

/** The plan that is picked. */
function picked() {
  return planOf(new FormData(byIdAs("plan-form", HTMLFormElement)).get("plan"));
}

/** Lists the picked plan's steps. */
function drawOutline() {
  const line = (/** @type {Step} */ { title, minutes }) =>
    html("li", {}, html("span", { class: "muted" }, `${minutes} min `), title);
  byId("plan-outline").replaceChildren(...(picked()?.steps ?? []).map(line));
}

/** Starts the picked plan, once the teacher has seen what that does, and turns to its first step. */
async function startPlan() {
  const plan = picked();
  if (!plan) return;
  if (!(await confirmed(`Start “${plan.title}”?`, `${KNOWN_SETTINGS} ${AFRESH}`, "Go to step 1"))) return;
  if (!(await order("start_plan", { plan: plan.id }))) return;
  forgetEdits();
  openMoment("during");
  byId("step-title").focus();
}
