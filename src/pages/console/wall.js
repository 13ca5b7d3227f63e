// Choosing what the wall shows while the class plays freely.

import { PARTS } from "../../games/console.js";
import { html, onPress } from "../shared/dom.js";
import { order } from "./orders.js";

/** @import { Controls, Panel, View } from "./part.js" */

/** @type {View[]} */
const VIEWS = [
  { id: null, title: "the usual screen", about: "The standings, as they play" },
  { id: "join", title: "how to join", about: "The address and its QR code, large" },
  ...PARTS.flatMap((part) => part.views ?? []),
];

/**
 * What a view is called in a sentence.
 * @param {string | null} id
 */
export function viewTitle(id) {
  return VIEWS.find((view) => view.id === id)?.title ?? String(id);
}

/**
 * Makes the panel.
 * @returns {Panel}
 */
export function createWallPanel() {
  const buttons = VIEWS.filter((view) => !view.controls).map(createButton);
  const others = VIEWS.flatMap((view) => view.controls?.() ?? []);
  const covered = html("p", { class: "muted covered" }, "This shows once the wall is free again.");
  const row = html("div", { class: "views" }, ...buttons.map(({ element }) => element));
  return {
    title: "The wall",
    element: html("div", { class: "stack" }, row, ...others.map(({ element }) => element), covered),
    draw: (state) => [...buttons, ...others].forEach(({ draw }) => draw(state)),
    activity: ({ wall }) => wall && { title: viewTitle(wall.view) },
  };
}

/**
 * The button that shows a view.
 * @param {View} view
 * @returns {Controls}
 */
function createButton({ id, title, about }) {
  const note = html("span", { class: "muted" }, about);
  const element = html("button", { class: "button" }, `Show ${title} `, note);
  onPress(element, () => order("show", { view: id }));
  const draw = (/** @type {import("./state.js").ClassState} */ { wall }) =>
    element.setAttribute("aria-pressed", String((wall?.view ?? null) === id));
  return { element, draw };
}
