// What lies on the Guessing Game's table: the score, two cards, the stake, and one set of controls at a time.

import { cardName, createCard } from "../shared/cards.js";
import { byId, setText, showOnly } from "../shared/dom.js";
import { money } from "../shared/format.js";
import { showScreen } from "./screen.js";

/** @typedef {{round: number, balance: number, stake?: number, card?: number, computer_card?: number}} RoundState */

/** New controls ignore the pointer for this long, so that a double tap cannot answer two questions. */
const SETTLE_MS = 350;
/** A stake this large no longer fits between the cards in full. */
const SHORT_STAKE_FROM = 100_000;

const ownCard = createCard("spades");
const otherCard = createCard("hearts");
let settleTimer = 0;
/** @type {RoundState | null} */
let drawn = null;
/** @type {"guessing" | "table"} */
let screen = "guessing";

/** Puts the cards on the table. */
export function layTable() {
  byId("own-hand").prepend(ownCard.element);
  byId("other-hand").prepend(otherCard.element);
}

/**
 * Gives the felt to the player's own game or to the live table.
 * @param {"guessing" | "table"} owner
 */
export function useFeltFor(owner) {
  screen = owner;
}

/** Whether the controls appeared too lately for a press to have been meant for them. */
export function isSettling() {
  return byId("moves").classList.contains("is-settling");
}

/**
 * Draws a round as far as it has got.
 * @param {RoundState} state
 */
export function drawRound(state) {
  const { round, balance, stake, card, computer_card: other } = state;
  drawn = state;
  setText("round", round);
  setText("balance", money(balance));
  setText("stake", stake ? money(stake, { short: stake >= SHORT_STAKE_FROM }) : "");
  setText("own-card", card ? cardName(card) : "");
  setText("other-card", other ? cardName(other) : "");
  byId("pot").classList.toggle("is-empty", !stake);
  ownCard.show(card ?? null);
  otherCard.show(other ?? null);
  byId("score").hidden = byId("hands").hidden = false;
}

/** Draws the same round again. */
export function redrawRound() {
  if (drawn) drawRound(drawn);
}

/** Leaves only the controls, for a game whose cards this page never saw. */
export function clearTable() {
  byId("score").hidden = byId("hands").hidden = byId("progress").hidden = true;
}

/**
 * Shows one set of controls. If they are new, the keyboard goes to `focusId`.
 * @param {string} id
 * @param {string} focusId
 */
export function showMove(id, focusId) {
  const isNewScreen = showScreen(screen);
  if (!showOnly(".move", id) && !isNewScreen) return;
  const { classList } = byId("moves");
  classList.add("is-settling");
  clearTimeout(settleTimer);
  settleTimer = setTimeout(() => classList.remove("is-settling"), SETTLE_MS);
  byId(focusId).focus({ preventScroll: true });
}
