// Asking for a bet. Each control sends what a person would type, and the server judges it.

import { all, byId, byIdAs, html, onPress, onSubmit } from "../shared/dom.js";
import { money } from "../shared/format.js";
import { answer, isAsked, listen } from "./dialogue.js";
import { showMove } from "./felt.js";

/** @import { Prompts } from "../shared/protocol.js" */

/** The chips, in betting steps. */
const CHIP_STEPS = [1, 2, 5, 10, 20];
const CHIP_GROWTH = 10;

const field = byIdAs("bet", HTMLInputElement);
/** @type {Prompts["bet"] | null} */
let offered = null;

/** Wires up the betting controls. */
export function startBetting() {
  const clearField = () => (field.value = "");
  listen({ prompts: { bet: askBet, table_bet: askBet }, messages: { game: clearField, table: clearField, lesson: drawChips } });
  onSubmit("bet-form", () => bet(field.value));
  field.addEventListener("focus", () => field.select());
  for (const button of all("[data-bet]")) onPress(button, () => bet(button.dataset.bet ?? ""));
}

/**
 * Offers the bets. A touch screen's focus stays off the field, or its keyboard would cover the table.
 * @param {Prompts["bet"]} limits
 */
function askBet(limits) {
  offered = limits;
  drawChips();
  showMove("bet-form", matchMedia("(pointer: coarse)").matches ? "bet-heading" : "bet");
  if (document.activeElement === field) field.select();
}

/** Lays out the chips for the last bet that was asked for. */
function drawChips() {
  const limits = offered;
  if (limits) byId("chips").replaceChildren(...chipValues(limits).map((value) => chip(value, limits)));
}

/**
 * Chips that grow with the balance, so that they stay worth pressing.
 * @param {Prompts["bet"]} limits
 */
function chipValues({ step, max }) {
  let unit = step;
  while (unit * CHIP_GROWTH * Math.max(...CHIP_STEPS) <= max) unit *= CHIP_GROWTH;
  return CHIP_STEPS.map((steps) => steps * unit);
}

/**
 * Makes a chip that bets its value.
 * @param {number} value
 * @param {Prompts["bet"]} limits
 */
function chip(value, { min, max }) {
  const label = money(value, { short: true });
  const button = html("button", { class: "chip", type: "button", "aria-label": `Bet ${label}` }, label);
  button.toggleAttribute("disabled", value < min || value > max);
  onPress(button, () => bet(String(value)));
  return button;
}

/**
 * Sends a bet, in whichever game is asking for one.
 * @param {string} line
 */
function bet(line) {
  answer(isAsked("table_bet") ? "table_bet" : "bet", line);
}
