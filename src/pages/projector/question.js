// The teacher's question on the wall: how many have answered, and after the reveal, how. It has no names.

import { html } from "../shared/dom.js";
import { choiceLetter, count } from "../shared/format.js";
import { createExhibit } from "./exhibit.js";

/**
 * @typedef {{label: string, text: string | null, count: number, first: number | null, is_right: boolean}} Bar
 * @typedef {{lesson: number, answered: number, median: number | null}} First When it was first asked.
 */

/**
 * @typedef {object} Question
 * @property {string} text
 * @property {string[]} choices With none, it takes a number.
 * @property {boolean} open
 * @property {number} answered
 * @property {number} asked
 * @property {string | null} right
 * @property {Bar[]} bars
 * @property {number | null} median
 * @property {First | null} first
 */

const NUMBER = new Intl.NumberFormat("en-US", { maximumFractionDigits: 6 });

/** Makes the screen. */
export function createQuestionWall() {
  return createExhibit("question", (view) => view.question ?? null, (question) => [
    html("h2", { id: "question-text", dir: "auto" }, question.text),
    ...(question.open ? asking(question) : results(question)),
  ]);
}

/**
 * The choices, how to answer, and how many have.
 * @param {Question} question
 */
function asking({ choices, answered, asked }) {
  const items = choices.map((words, index) =>
    html("li", {}, html("b", { class: "choice-letter" }, choiceLetter(index)), html("bdi", {}, words)),
  );
  const isNumber = choices.length === 0;
  const tally = `${answered} of ${asked} ${answered === 1 ? "has" : "have"} answered`;
  const yours = ` and your ${isNumber ? "number" : "letter"}`;
  const how = ["In a terminal, type ", html("code", {}, "/answer"), yours];
  return [
    isNumber
      ? html("p", { class: "any-number" }, "Answer with a number")
      : html("ol", { class: "choices" }, ...items),
    foot(html("b", { id: "question-count" }, tally), html("span", { class: "how" }, ...how)),
  ];
}

/**
 * The chart, and what sums it up.
 * @param {Question} question
 */
function results(question) {
  const { choices, answered, right, median, first } = question;
  const earlier = (/** @type {First} */ { answered, median }) =>
    `First time: ${count(answered, "answer")}${median === null ? "" : `, median ${NUMBER.format(median)}`}`;
  const hasRightNumber = choices.length === 0 && right !== null;
  const facts = [
    hasRightNumber && html("b", { id: "question-right" }, `✓ Right answer: ${right}`),
    median !== null && html("b", { id: "question-median" }, `Median: ${NUMBER.format(median)}`),
    html("span", { id: "question-count" }, count(answered, "answer")),
    first !== null && html("span", { id: "question-first", class: "first-key" }, earlier(first)),
  ];
  return [chart(question), foot(...facts.filter((fact) => fact !== false))];
}

/**
 * A row for each bar. Lengths are shares of those who answered, so two askings compare whoever was away.
 * @param {Question} question
 */
function chart({ bars, answered, first, choices }) {
  const share = (/** @type {Bar} */ bar) => bar.count / (answered || 1);
  const firstShare = (/** @type {Bar} */ bar) => (bar.first ?? 0) / (first?.answered || 1);
  const longest = Math.max(...bars.map(share), ...bars.map(firstShare)) || 1;
  const rows = bars.map((bar) => {
    const mark = bar.is_right ? [html("b", { class: "right-mark" }, "✓ Right")] : [];
    const row = html(
      "li",
      { class: bar.is_right ? "is-right" : "" },
      html("b", { class: choices.length > 0 ? "choice-letter" : "bar-label" }, bar.label),
      html("span", { class: "bar" }, html("bdi", {}, bar.text ?? ""), ...mark),
      html("b", { class: "bar-count" }, String(bar.count)),
      html("span", { class: "bar-first" }, bar.first === null ? "" : `was ${bar.first}`),
    );
    row.style.setProperty("--share", String(share(bar) / longest));
    row.style.setProperty("--first", String(firstShare(bar) / longest));
    return row;
  });
  return html("ol", { id: "question-bars", class: `bars ${first ? "has-first" : ""}` }, ...rows);
}

/**
 * The last line of the screen.
 * @param {...Node} parts
 */
function foot(...parts) {
  return html("p", { class: "question-foot" }, ...parts);
}
