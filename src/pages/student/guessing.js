// The Guessing Game from the card to the farewell.

import { cardName } from "../shared/cards.js";
import { byId, onPress, setText } from "../shared/dom.js";
import { betOf, currency, money } from "../shared/format.js";
import { answer, isAsked, listen } from "./dialogue.js";
import { clearTable, drawRound, layTable, redrawRound, showMove } from "./felt.js";
import { updateVisit, visit } from "./memory.js";
import { announce, isDialogOpen } from "./screen.js";

/** @import { Messages } from "../shared/protocol.js" */

export const OUTCOMES = { win: "You win!", tie: "It's a tie.", loss: "You lose." };
const GUESSES = { H: "higher", L: "lower" };

/** @type {Messages["result"] | null} */
let lastResult = null;

/** Wires up the game, and shows the farewell again if the tab was reloaded on it. */
export function startGuessing() {
  layTable();
  listen({
    messages: { round: startRound, card: deal, result: settle, farewell: sayFarewell, lesson: reword },
    prompts: {
      // The heading takes the focus, so that one Enter too many guesses nothing.
      guess: () => showMove("guess-move", "guess-heading"),
      table_guess: () => showMove("guess-move", "guess-heading"),
      play_again({ game }) {
        if (game === "guessing") showMove("result-move", "next-round");
      },
    },
  });
  onPress(byId("higher"), () => guess("h"));
  onPress(byId("lower"), () => guess("l"));
  onPress(byId("next-round"), () => answer("play_again", "y"));
  onPress(byId("cash-out"), () => answer("play_again", "n"));
  document.addEventListener("keydown", guessByKey);
  if (visit.farewell) {
    sayFarewell(visit.farewell);
    clearTable();
  }
}

/**
 * Takes H and L, and keeps a held Enter from playing round after round.
 * @param {KeyboardEvent} event
 */
function guessByKey(event) {
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || isDialogOpen()) return;
  if (/^[hl]$/i.test(event.key)) guess(event.key);
}

/**
 * Sends a guess, in whichever game is asking for one.
 * @param {string} line
 */
function guess(line) {
  answer(isAsked("table_guess") ? "table_guess" : "guess", line);
}

/**
 * Clears the table for a bet.
 * @param {Messages["round"]} round
 */
function startRound(round) {
  drawRound(round);
  if (visit.game === "guessing") announce(`Round ${round.round}. Your balance is ${money(round.balance)}.`);
}

/**
 * Turns up the player's card.
 * @param {Messages["card"]} round
 */
function deal(round) {
  drawRound(round);
  if (visit.game === "guessing") announce(`You bet ${money(round.stake)}. Your card is ${cardName(round.card)}.`);
}

/** Words the amounts on the table again, since the lesson may have changed to points or back. */
function reword() {
  redrawRound();
  if (lastResult) setText("outcome-detail", describeBet(lastResult));
}

/**
 * Says what became of a bet.
 * @param {Messages["result"]} round
 * @param {boolean} isAutomatic Whether the guess was made for a player who gave none.
 */
export function describeBet({ guess: side, stake, outcome, payout }, isAutomatic = false) {
  const fate = { win: `pays ${money(payout)}`, tie: "is returned", loss: "is gone" }[outcome];
  const said = isAutomatic ? `No guess came, so ${GUESSES[side]} was taken` : `You said ${GUESSES[side]}`;
  return `${said}. Your ${betOf(stake)} ${fate}.`;
}

/**
 * Turns up the computer's card, and says what came of it.
 * @param {Messages["result"]} round
 */
function settle(round) {
  const detail = describeBet(round);
  lastResult = round;
  drawRound(round);
  byId("outcome").dataset.outcome = round.outcome;
  setText("outcome", OUTCOMES[round.outcome]);
  setText("outcome-detail", detail);
  announce(
    `The computer's card is ${cardName(round.computer_card)}. ${OUTCOMES[round.outcome]} ${detail} ` +
      `Your balance is ${money(round.balance)}.`,
  );
}

/**
 * Shows how the game ended, under its last cards.
 * @param {Messages["farewell"]} farewell
 */
function sayFarewell(farewell) {
  const { name, ending, balance, net, hash, seed } = farewell;
  const overall = net === 0 ? "broke even" : `${net > 0 ? "won" : "lost"} ${money(Math.abs(net))}`;
  const detail = `Thanks for playing, ${name}. Your final balance is ${money(balance)}. Overall you ${overall}.`;
  const headings = {
    quit: "Game over",
    bust: `You are out of ${currency()}.`,
    bank: "You broke the bank!",
    round_limit: "That was the last round.",
  };
  updateVisit({ farewell, game: "guessing" });
  byId("farewell-heading").dataset.outcome = ending;
  setText("farewell-heading", headings[ending] ?? headings.quit);
  setText("farewell-detail", detail);
  setText("farewell-hash", hash);
  setText("farewell-seed", seed);
  showMove("farewell", "farewell-heading");
  announce(detail);
}
