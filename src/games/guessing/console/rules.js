// The Guessing Game's fields in the lesson's settings.

import { html } from "../../../pages/shared/dom.js";

const NOTE =
  "These four apply to new games only. A game in progress keeps its rules, " +
  "and New lesson starts everyone afresh.";

/** Makes the fields. The lesson's form fills them in and saves them. */
export function createRules() {
  const fields = html(
    "fieldset",
    { class: "pairs", "aria-describedby": "rules-note" },
    html("legend", { class: "label" }, "Rules"),
    numberField("Starting balance", { name: "start", min: 1, required: "" }),
    numberField("Bet step", { name: "step", min: 1, required: "" }),
    numberField("Bank (the goal)", { name: "bank", min: 2, required: "" }),
    numberField("Round limit", { name: "round_limit", min: 1, placeholder: "None" }),
  );
  return html("div", { class: "stack" }, fields, html("p", { id: "rules-note", class: "muted" }, NOTE));
}

/**
 * A field for a number, in its label.
 * @param {string} label
 * @param {import("../../../pages/shared/dom.js").Attributes} attributes
 */
export function numberField(label, attributes) {
  return html("label", {}, label, html("input", { class: "field", type: "number", ...attributes }));
}
