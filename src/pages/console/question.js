// Asking the class: the question that is up, its answers as they come, and revealing them.

import { html, onPress } from "../shared/dom.js";
import { redraw, retext } from "../shared/redraw.js";
import { order } from "./orders.js";
import { createQuestionForm } from "./question_form.js";

/** @import { Panel } from "./part.js" */
/** @import { Wording } from "./question_form.js" */
/** @import { ClassState, Question } from "./state.js" */

const FIGURE = new Intl.NumberFormat("en-US", { maximumFractionDigits: 2 });

const form = createQuestionForm(ask);
const title = html("h3", { id: "question-text", dir: "auto", tabindex: -1 });
const tally = html("ol", { id: "tally", class: "tally", "aria-label": "Answers" });
const answered = html("b", { id: "question-count", role: "status" });
const facts = html("span", { id: "question-facts", class: "muted" });
const reveal = html("button", { class: "button primary", title: "Puts the answers on the wall" }, "Reveal");
const again = html("button", { class: "button", title: "New answers show beside the first" }, "Ask again");
const takeDown = html("button", { class: "button", title: "Clears it from every screen" }, "Take down");
const status = html("p", { class: "grow" }, answered, " ", facts);
const live = html(
  "div",
  { id: "question", class: "stack", hidden: "" },
  html("div", { class: "row" }, status, reveal, again, takeDown),
  title,
  tally,
);
/** @type {Question | null} */
let shown = null;

/**
 * Makes the panel.
 * @returns {Panel}
 */
export function createQuestionPanel() {
  onPress(reveal, async () => (await order("reveal_question")) && title.focus());
  onPress(again, () => shown && ask(shown));
  onPress(takeDown, async () => (await order("clear_question")) && form.querySelector("input")?.focus());
  return { title: "Ask the class", element: html("div", {}, form, live), draw, activity };
}

/**
 * The question, if one is up.
 * @param {ClassState} state
 */
function activity({ question }) {
  return question && { title: question.open ? "the question" : "the answers" };
}

/**
 * Asks a question, and says whether it is up.
 * @param {Wording} wording
 */
async function ask({ text, choices, right }) {
  if (!(await order("ask", { text, choices, right: right ?? undefined }))) return false;
  title.focus();
  return true;
}

/**
 * Shows the form, or the question that is up.
 * @param {ClassState} state
 */
function draw({ question }) {
  shown = question;
  form.hidden = question !== null;
  live.hidden = question === null;
  if (!question) return;
  reveal.hidden = !question.open;
  again.hidden = question.open;
  retext(title, question.text);
  retext(answered, `${question.answered} of ${question.asked} answered.`);
  retext(facts, factsOf(question).join(" "));
  redraw(tally, [question.bars, question.first], () => question.bars.map((bar) => row(bar, question)));
}

/**
 * What there is to say besides the tally.
 * @param {Question} question
 */
function factsOf({ open, right, median, first }) {
  const middle = (/** @type {number | null} */ it) => (it === null ? "" : `, median ${FIGURE.format(it)}`);
  return [
    open ? "Only you see this tally until you reveal it." : "The class can see this.",
    right === null ? "" : `Right answer: ${right}.`,
    median === null ? "" : `Median: ${FIGURE.format(median)}.`,
    first ? `First asked in lesson ${first.lesson}: ${first.answered} answered${middle(first.median)}.` : "",
  ].filter(Boolean);
}

/**
 * One line of the tally. A bar is a share of those who answered, so that two askings can be compared.
 * @param {Question["bars"][number]} bar
 * @param {Question} question
 */
function row({ label, text, count, first, is_right }, question) {
  const words = html("span", { title: text ?? label }, html("b", {}, label));
  if (text !== null) words.append(" ", html("bdi", {}, text));
  const bars = html("span", { class: "bars" }, share(count, question.answered));
  const figures = html("span", {}, html("b", {}, String(count)));
  if (first !== null) {
    bars.append(share(first, question.first?.answered ?? 0));
    figures.append(html("span", { class: "muted" }, ` (${first} at first)`));
  }
  if (is_right) words.prepend(html("span", { role: "img", "aria-label": "Right" }, "✓ "));
  return html("li", { class: is_right ? "is-right" : "" }, words, figures, bars);
}

/**
 * A bar.
 * @param {number} part
 * @param {number} whole
 */
function share(part, whole) {
  const bar = html("span");
  bar.style.width = `${(100 * part) / Math.max(1, whole)}%`;
  return bar;
}
