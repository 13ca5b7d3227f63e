// The form in which the teacher writes a question.

import { html } from "../shared/dom.js";
import { toast } from "./orders.js";

/** @typedef {{text: string, choices: string[], right: string | null}} Wording */

const LETTERS = [..."ABCDEF"];
const FEWEST_CHOICES = 2;

/**
 * Makes the form. It is emptied only once its question has been asked.
 * @param {(wording: Wording) => Promise<boolean>} ask
 */
export function createQuestionForm(ask) {
  const form = document.createElement("form");
  const choices = html("fieldset", { class: "choices", "aria-label": "Choices" });
  choices.append(...LETTERS.map(choiceField));
  const kinds = [new Option("Pick a choice", "choice"), new Option("Type a number", "number")];
  const letters = html("select", { class: "field", name: "letter" }, new Option("None", ""));
  letters.append(...LETTERS.map((letter) => new Option(letter)));
  const rightLetter = labelled("Right choice", letters);
  const rightNumber = labelled("Right number", field({ name: "number", placeholder: "None" }));
  const text = field({ name: "text", required: "", "aria-label": "Question", placeholder: "Your question" });
  const kind = labelled("Students", html("select", { class: "field", name: "kind" }, ...kinds));
  const note = html("p", { class: "muted grow" }, "It goes to every screen. Answers show with no names.");
  const send = html("button", { class: "button primary" }, "Ask");
  form.id = "question-form";
  form.className = "stack";
  form.append(
    html("div", { class: "row" }, text, kind),
    choices,
    html("div", { class: "row" }, rightLetter, rightNumber, note, send),
  );

  /** Shows the fields for the chosen kind of answer. The others keep what they hold. */
  function showKind() {
    const isNumber = new FormData(form).get("kind") === "number";
    choices.toggleAttribute("disabled", isNumber);
    choices.hidden = rightLetter.hidden = isNumber;
    rightNumber.hidden = !isNumber;
  }

  showKind();
  form.addEventListener("change", showKind);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const wording = wordingOf(new FormData(form));
    if (!wording || !(await ask(wording))) return;
    form.reset();
    showKind();
  });
  return form;
}

/**
 * A text field.
 * @param {import("../shared/dom.js").Attributes} attributes
 */
function field(attributes) {
  return html("input", { class: "field", dir: "auto", autocomplete: "off", ...attributes });
}

/**
 * A control after its label.
 * @param {string} label
 * @param {HTMLElement} control
 */
function labelled(label, control) {
  return html("label", { class: "inline" }, label, control);
}

/**
 * The field for one choice.
 * @param {string} letter
 * @param {number} index
 */
function choiceField(letter, index) {
  const input = field({ name: letter, "aria-label": `Choice ${letter}` });
  if (index < FEWEST_CHOICES) input.setAttribute("required", "");
  input.setAttribute("placeholder", index < FEWEST_CHOICES ? "A choice" : "Optional");
  return labelled(letter, input);
}

/**
 * The question that a form holds. Empty choices are left out, and the right letter moves up with its choice.
 * @param {FormData} data
 * @returns {Wording | null} Null, with a message, if a choice that is needed is empty.
 */
function wordingOf(data) {
  const typed = (/** @type {string} */ name) => String(data.get(name) ?? "").trim();
  if (typed("kind") === "number") return { text: typed("text"), choices: [], right: typed("number") || null };
  const needed = [...LETTERS.slice(0, FEWEST_CHOICES), typed("letter")];
  const empty = needed.find((letter) => letter && !typed(letter));
  if (empty) {
    toast(`Choice ${empty} is empty.`, { isFailure: true });
    return null;
  }
  const filled = LETTERS.filter(typed);
  const right = LETTERS[filled.indexOf(typed("letter"))] ?? null;
  return { text: typed("text"), choices: filled.map(typed), right };
}
