// The wording of the Guessing Game and its live table, for the screen and for a screen reader.

import { betOf, count, currency, money } from "../../../pages/shared/format.js";
import { cardName } from "../shared/cards.js";

/** @import { Message } from "../../../pages/student/protocol.js" */
/** @import { Farewell, Podium, Result, TableMessages } from "./messages.js" */

/** @typedef {{heading: string, detail: string}} Words */

export const OUTCOMES = { win: "You win!", tie: "It's a tie.", loss: "You lose." };
const GUESSES = { H: "higher", L: "lower" };
/** @type {Record<string, string>} What to say once a line is taken at a table. Any other line is a bet. */
const TAKEN = { pass: "You sit this round out", h: "You said higher", l: "You said lower" };

/**
 * Says what became of a bet.
 * @param {Result} round
 * @param {boolean} isAutomatic Whether the guess was made for a player who gave none.
 */
export function describeBet({ guess, stake, outcome, payout }, isAutomatic = false) {
  const fate = { win: `pays ${money(payout)}`, tie: "is returned", loss: "is gone" }[outcome];
  const said = isAutomatic ? `No guess came, so ${GUESSES[guess]} was taken` : `You said ${GUESSES[guess]}`;
  return `${said}. Your ${betOf(stake)} ${fate}.`;
}

/**
 * Says how a game ended.
 * @param {Farewell} farewell
 * @returns {Words}
 */
export function farewellWords({ name, ending, balance, net }) {
  const headings = {
    quit: "Game over",
    bust: `You are out of ${currency()}.`,
    bank: "You broke the bank!",
    round_limit: "That was the last round.",
  };
  const change = `${net > 0 ? "won" : "lost"} ${money(Math.abs(net))}`;
  const overall = `Overall you ${net === 0 ? "broke even" : change}.`;
  const detail = `Thanks for playing, ${name}. Your final balance is ${money(balance)}. ${overall}`;
  return { heading: headings[ending] ?? headings.quit, detail };
}

/**
 * Says what a player at the table is waiting for.
 * @param {Message} news A `table`, `table_round`, `table_card` or `table_answered`.
 * @returns {Words}
 */
export function waitWords(news) {
  if (news.type === "table") return { heading: "You are at the live table", detail: plan(news) };
  if (news.type === "table_round") return roundWords(news);
  if (news.type === "table_card") return cardWords(news);
  const line = news.line?.normalize("NFKC").trim().toLowerCase();
  const taken = line === undefined ? "Your answer is in" : TAKEN[line];
  return { heading: taken ?? "Your bet is in", detail: "Waiting for the others…" };
}

/**
 * Says what the table is. A seat is also given in mid-round and at the podium, so the player's part in it
 * is left to the step's own message, which comes next.
 * @param {Message} seat
 */
function plan({ rounds, seconds }) {
  const length = `${count(rounds, "round")}, ${count(seconds, "second")} a step`;
  return `${length}, and the same cards for everyone. Your own game waits.`;
}

/**
 * Says that the bets are open.
 * @param {Message} round
 * @returns {Words}
 */
function roundWords({ round, balance, seconds, playing, hasBank }) {
  if (!playing) {
    const detail = hasBank ? "You broke the bank!" : `You have no ${currency()} left to bet.`;
    return { heading: "You are watching", detail };
  }
  const detail = `Your balance is ${money(balance)}. You have ${count(seconds, "second")}.`;
  return { heading: `Round ${round}`, detail };
}

/**
 * Names everyone's card.
 * @param {Message} dealt
 * @returns {Words}
 */
function cardWords({ card, stake }) {
  const name = cardName(card);
  if (stake !== null) return { heading: `Your card is ${name}`, detail: `You bet ${money(stake)}.` };
  return { heading: "You are watching", detail: `The card is ${name}. You have no bet in this round.` };
}

/**
 * Says what a table's round did for the player.
 * @param {TableMessages["table_result"]} round
 * @returns {Words}
 */
export function revealWords({ result, automatic }) {
  if (!result) return { heading: "You sat this one out.", detail: "" };
  return { heading: OUTCOMES[result.outcome], detail: describeBet(result, automatic) };
}

/**
 * Says where the player finished.
 * @param {Podium} podium
 * @returns {Words}
 */
export function podiumWords({ place, balance, ranked, hidden, cut_short }) {
  const heading = cut_short ? "A restart ended the table" : "The table is over";
  const where = place === null ? "" : ` in place ${place}`;
  const finish = `You finished${where} with ${money(balance)}${ranked ? "" : ", unranked"}.`;
  if (hidden) return { heading, detail: `${finish} Your teacher has hidden the standings.` };
  return { heading, detail: cut_short ? `These are the standings so far. ${finish}` : finish };
}
