// The step that a plan is at: what to say, what it has set up, and moving on.

import { PARTS } from "../../games/console.js";
import { byId, html, onPress } from "../shared/dom.js";
import { timeSpan } from "../shared/format.js";
import { redraw, retext } from "../shared/redraw.js";
import { confirmed } from "./confirm.js";
import { openMoment } from "./moments.js";
import { order } from "./orders.js";
import { planOf } from "./plans.js";
import { saveReport } from "./results.js";
import { describeSettings } from "./settings.js";
import { watch } from "./state.js";
import { unfinished } from "./tools.js";
import { viewTitle } from "./wall.js";

/** @import { Step } from "./plans.js" */
/** @import { ClassState } from "./state.js" */

const MINUTE_MS = 60_000;
/** A touch screen may not count a double tap as one, so no move follows another sooner than this. */
const REST_MS = 400;
/** How many steps each button moves by. */
const MOVES = { "plan-back": -1, "plan-next": 1, "plan-skip": 2 };

/** @type {ClassState} The panel is hidden until there is one. */
let shown;
let isMoving = false;

/** Wires up the panel. */
export function startStep() {
  watch(draw);
  for (const [id, by] of Object.entries(MOVES)) onPress(byId(id), () => canMove(by) && move(by));
  onPress(byId("plan-leave"), () => leave("Leave"));
  // The plan has the report shown to the class, so it names nobody.
  onPress(byId("step-report"), () => saveReport(String(shown.lesson.id), false));
}

/**
 * Shows the step, if a plan is being followed.
 * @param {ClassState} state
 */
function draw(state) {
  shown = state;
  const { plan, now } = state;
  const steps = planOf(plan?.id)?.steps ?? [];
  const step = plan && steps[plan.step - 1];
  byId("step").hidden = !step;
  if (!plan || !step) return;

  const next = steps.at(plan.step);
  const used = now - plan.since;
  retext(byId("step-count"), `Step ${plan.step} of ${plan.steps}`);
  retext(byId("step-time"), `${timeSpan(used)} used of ${step.minutes} min`);
  byId("step-time").classList.toggle("is-over", used > step.minutes * MINUTE_MS);
  retext(byId("step-title"), step.title);
  redraw(byId("step-track"), [plan.id, plan.step], () => steps.map((it, at) => segment(it, at < plan.step)));
  redraw(byId("step-script"), step, () => {
    byId("step-script").scrollTop = 0;
    return script(step);
  });
  byId("step-report").hidden = !step.report;
  retext(byId("plan-next"), next ? `Next: ${next.title}` : "Finish the plan");
  offerMoves();
}

/**
 * A step's part of the track, as wide as its minutes.
 * @param {Step} step
 * @param {boolean} isReached
 */
function segment({ title, minutes }, isReached) {
  const element = html("span", { class: isReached ? "is-reached" : "", title });
  element.style.flexGrow = String(minutes);
  return element;
}

/**
 * What to say, the notes, and what the step has done.
 * @param {Step} step
 */
function script(step) {
  const part = (/** @type {string} */ kind, /** @type {string} */ title, /** @type {string} */ text) => {
    const paragraphs = text.split(/\n\s*\n/).map((words) => html("p", {}, words));
    return text ? [html("div", { class: kind }, html("h3", { class: "label" }, title), ...paragraphs)] : [];
  };
  return [
    ...part("say", "Say", step.say),
    ...part("notes", "For you only", step.notes),
    ...part("notes", "This step sets up", `${doings(step).join(". ")}.`),
  ];
}

/**
 * A step's orders, in words.
 * @param {Step} step
 */
function doings({ pause, settings, question, room, wall }) {
  const opened = room ? PARTS.flatMap(({ orders }) => orders?.[room.order]?.(room) ?? []) : [];
  const event = question ? "A question" : opened[0];
  const onWall = event ? `${event}, on the wall and every screen` : `On the wall: ${viewTitle(wall)}`;
  return [pause ? "Play is paused" : "Play is on", onWall, ...describeSettings(settings)];
}

/**
 * Whether the plan can move by so many steps. Next on the last step finishes it.
 * @param {number} by
 */
function canMove(by) {
  const { plan } = shown;
  return !isMoving && plan !== null && (by === 1 || (plan.step + by >= 1 && plan.step + by <= plan.steps));
}

/** Dims the moves that cannot be made. They are not disabled, which would cost them the keyboard's focus. */
function offerMoves() {
  for (const [id, by] of Object.entries(MOVES)) byId(id).setAttribute("aria-disabled", String(!canMove(by)));
}

/**
 * Goes to another step, asking first if that would cut something short.
 * @param {number} by
 */
async function move(by) {
  if (!shown.plan) return;
  const { step: from, steps } = shown.plan;
  const to = from + by;
  if (to > steps) return finish();
  const running = unfinished(shown);
  const consequences = `It is not over yet. Going to step ${to} ends it for everyone.`;
  if (running && !(await confirmed(`End ${running.title}?`, consequences, "End it and go on"))) return;
  isMoving = true;
  offerMoves();
  await order("go_to_step", { from, to });
  setTimeout(() => {
    isMoving = false;
    offerMoves();
  }, REST_MS);
}

/** Leaves the plan after its last step, and turns to the results. */
async function finish() {
  if (!(await leave("Finish"))) return;
  openMoment("after");
  byId("after-tab").focus();
}

/**
 * Leaves the plan, if the teacher is sure. Returns whether it did.
 * @param {"Leave" | "Finish"} verb
 */
async function leave(verb) {
  const consequences =
    "The lesson goes on with its settings and scores. Any pause is lifted, and any question is taken down. " +
    "To follow the plan again, you would start it as a new lesson.";
  if (!(await confirmed(`${verb} the plan?`, consequences, `${verb} it`))) return false;
  if (!(await order("leave_plan"))) return false;
  byId("during-tab").focus();
  return true;
}
