// The Guessing Game's screen.

import { betOf, count, currency, money } from "../../../pages/shared/format.js";
import {
  answering, html, nothing, onPress, promise, proof, signOutButton, when,
} from "../../../pages/student/draw/pieces.js";
import { cardName } from "../shared/cards.js";
import { PAYOUTS, betFocus, betForm, guessMove, laidOut, moves } from "./felt.js";
import { own } from "./part.js";
import { reviewFigure } from "./review.js";
import { OUTCOMES, describeBet, farewellWords } from "./words.js";

/** @import { Act, View } from "../../../pages/student/draw/pieces.js" */
/** @import { State } from "../../../pages/student/state.js" */
/** @import { Farewell, Result } from "./messages.js" */

/** At a guess the heading has the keyboard, so that one Enter too many guesses nothing. */
const FOCUS = { guess: "guess-heading", result: "next-round", farewell: "farewell-heading" };

/** @type {View} */
export const view = {
  title: () => "The Guessing Game",
  screen,
  rules,
  side: progress,
  reviewFigure,
  focus(state) {
    const { move } = own(state);
    return move === "bet" ? betFocus() : move && FOCUS[move];
  },
  showsRefusal: (state) => own(state).move === "bet",
  emblem: () => html`
    <div class="door-cards">
      <playing-card suit="spades" .value=${1}></playing-card>
      <playing-card suit="hearts" .value=${7}></playing-card>
      <playing-card suit="spades" .value=${13}></playing-card>
    </div>`,
  words: {
    round: ({ round, balance }) => `Round ${round}. Your balance is ${money(balance)}.`,
    card: ({ stake, card }) => `You bet ${money(stake)}. Your card is ${cardName(card)}.`,
    result: (/** @type {Result} */ round) =>
      `The computer's card is ${cardName(round.computer_card)}. ${OUTCOMES[round.outcome]} ` +
      `${describeBet(round)} Your balance is ${money(round.balance)}.`,
    farewell: (farewell) => farewellWords(farewell).detail,
    parked: ({ stake }) => `Your ${betOf(stake)} and your card will be here when you come back.`,
  },
};

/**
 * Draws the felt.
 * @param {State} state
 * @param {Act} act
 */
function screen(state, act) {
  const { laid, rules } = own(state);
  return html`
    <section id="guessing" class="felt" aria-label="The Guessing Game">
      ${laid && laidOut(laid, rules?.bank, rules?.round_limit)}
      ${moves(state, controls(state, act))}
    </section>`;
}

/**
 * The controls of the move that is due.
 * @param {State} state
 * @param {Act} act
 */
function controls(state, act) {
  const { move, result, farewell } = own(state);
  if (move === "bet") return betForm(state, act, "bet", own(state));
  if (move === "guess") return guessMove(act, "guess");
  if (move === "result" && result) return resultMove(result, act);
  return move === "farewell" && farewell ? farewellMove(farewell, act) : nothing;
}

/**
 * Says what came of a round, and asks whether to go on.
 * @param {Result} result
 * @param {Act} act
 */
function resultMove(result, act) {
  const reply = (/** @type {string} */ line) => onPress(act, answering("play_again", line));
  return html`
    <div id="result-move" class="move">
      <h2 id="outcome" class="outcome" data-outcome=${result.outcome}>${OUTCOMES[result.outcome]}</h2>
      <p id="outcome-detail">${describeBet(result)}</p>
      <div class="row">
        <button id="next-round" class="button primary" @click=${reply("y")}>Next round</button>
        <button id="cash-out" class="button" @click=${reply("n")}>End game</button>
      </div>
    </div>`;
}

/**
 * Says how the game ended.
 * @param {Farewell} farewell
 * @param {Act} act
 */
function farewellMove(farewell, act) {
  const { heading, detail } = farewellWords(farewell);
  const playAgain = onPress(act, { type: "user_go_to", game: "guessing" });
  return html`
    <div id="farewell" class="move">
      <h2 id="farewell-heading" class="outcome" tabindex="-1" data-outcome=${farewell.ending}>${heading}</h2>
      <p id="farewell-detail">${detail}</p>
      <div class="row">
        <button id="play-again" class="button primary" @click=${playAgain}>Play again</button>
        ${signOutButton(act)}
      </div>
      ${proof("farewell", farewell)}
    </div>`;
}

/**
 * The chart of this game's balance, described for those who cannot see the line. A review has its own.
 * @param {State} state
 */
function progress(state) {
  const { history, move } = own(state);
  const isReviewed = move === "farewell" && state.review !== null;
  if (state.screen !== "guessing" || !history || isReviewed) return nothing;
  const { firstRound, balances } = history;
  const rounds = count(firstRound + balances.length - 1, "round");
  const latest = money(balances[balances.length - 1]);
  const label = `${latest} after ${rounds}. Peak: ${money(Math.max(...balances))}.`;
  return html`
    <section id="progress" class="panel stack" aria-labelledby="progress-title">
      <h2 id="progress-title" class="label">Balance by round</h2>
      <balance-chart id="chart" role="img" aria-label=${label} .history=${history} .unit=${currency()}>
      </balance-chart>
    </section>`;
}

/**
 * The rules, with the amounts that this game started with if the page was told them.
 * @param {State} state
 */
function rules(state) {
  const { rules } = own(state);
  const betting = rules
    ? html`You start with <b>${money(rules.start)}</b>. Bet a multiple of <b>${money(rules.step)}</b>.`
    : "Bet some of your balance.";
  return html`
    <h2>The Guessing Game</h2>
    <ol>
      <li>${betting}</li>
      <li>See your card, from Ace (1) to King (13).</li>
      <li>Guess whether the computer's card is higher <kbd>H</kbd> or lower <kbd>L</kbd>.</li>
    </ol>
    <p>${PAYOUTS}</p>
    <p>
      Stop when you like, or break the bank${rules && html` at <b>${money(rules.bank)}</b>`}.
      ${when(rules?.round_limit, (limit) => `The game ends after ${count(limit, "round")}.`)}
      Your best game counts in the standings.
    </p>
    ${rules && promise("game-hash", rules.hash)}`;
}
