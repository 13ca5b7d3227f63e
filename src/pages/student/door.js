// The screen outside the games: one step at a time of getting in.

import { createCard } from "../shared/cards.js";
import { all, byId, byIdAs, setText, showOnly } from "../shared/dom.js";
import { showScreen } from "./screen.js";

/** @type {[import("../shared/cards.js").Suit, number][]} */
const FAN = [["spades", 1], ["hearts", 7], ["spades", 13]];

export const nameField = byIdAs("name", HTMLInputElement);
export const codeField = byIdAs("code", HTMLInputElement);

/** Lays out the cards above the form. */
export function decorateDoor() {
  for (const [suit, value] of FAN) {
    const card = createCard(suit);
    card.show(value);
    byId("door-cards").append(card.element);
  }
}

/** Asks for a name. */
export function askName() {
  showStep("name-form", nameField);
}

/** Asks for the rejoin code. */
export function askCode() {
  if (byId("code-form").hidden) codeField.value = "";
  showStep("code-form", codeField);
  codeField.select();
}

/**
 * Asks whether this is the device's last player.
 * @param {string} name
 */
export function askToContinue(name) {
  setText("remembered-name", name);
  showStep("continue-step", byId("continue"));
}

/**
 * Says why the game is no longer in this tab, and offers to bring it back.
 * @param {string} reason
 */
export function showAway(reason) {
  setText("away-why", reason);
  setDoorError("");
  showStep("away-step", byId("play-here"));
}

/**
 * Shows why the last try failed.
 * @param {string} text
 */
export function setDoorError(text) {
  setText("door-error", text);
}

/**
 * Shows one step, in place of everything else.
 * @param {string} id
 * @param {HTMLElement} control
 */
function showStep(id, control) {
  for (const dialog of all("dialog")) if (dialog instanceof HTMLDialogElement) dialog.close();
  byId("new-code").hidden = true;
  showScreen("door");
  showOnly(".door-step", id);
  control.focus();
}
