// The live table, played on the Guessing Game's felt. Bets and guesses use that game's own controls.

import { cardName } from "../shared/cards.js";
import { createCountdown } from "../shared/countdown.js";
import { byId, onPress, setText } from "../shared/dom.js";
import { count, currency, money } from "../shared/format.js";
import { podium, seatList, split } from "../shared/table.js";
import { answer, listen } from "./dialogue.js";
import { drawRound, isSettling, showMove, useFeltFor } from "./felt.js";
import { OUTCOMES, describeBet } from "./guessing.js";
import { announce, showScreen } from "./screen.js";

/** @import { Messages } from "../shared/protocol.js" */

/** @type {Record<string, string>} What to say once a line is taken. Any other line is a bet. */
const TAKEN = { pass: "You sit this round out", h: "You said higher", l: "You said lower" };

const countdown = createCountdown(byId("countdown"));
/** @type {Messages["table"] | null} */
let seat = null;
let lastLine = "";

/** Wires up the table. */
export function startTable() {
  listen({
    messages: {
      table: sitDown,
      table_round: startRound,
      table_answered: () => wait(TAKEN[lastLine.toLowerCase()] ?? "Your bet is in", "Waiting for the others…"),
      table_card: deal,
      table_result: reveal,
      table_over: showPodium,
      pause: ({ on }) => countdown.pause(on),
      welcome: standUp,
      game: backToOwnGame,
      board: backToOwnGame,
      time_up: standUp,
    },
    prompts: {
      name: () => countdown.pause(false), // A new connection is told if a pause still holds.
      table_bet: countDown,
      table_guess: countDown,
      table_over: () => showMove("table-over", "leave-table"),
    },
    onSent: (line) => (lastLine = line),
    onLost: () => countdown.hide(),
  });
  onPress(byId("pass"), () => answer("table_bet", "pass"));
  onPress(byId("leave-table"), () => {
    // An Enter that was meant for a bet must not skip the podium.
    if (!isSettling()) answer("table_over", "");
  });
}

/**
 * Takes the felt over.
 * @param {Messages["table"]} table
 */
function sitDown(table) {
  const { rounds, seconds, hash, balance, ranked, first_round } = (seat = table);
  const plan = first_round > rounds ? "The last round is under way, so you are watching."
    : first_round > 1 ? `You play from round ${first_round}.`
    : `${count(rounds, "round")}, ${count(seconds, "second")} a step, and the same cards for everyone.`;
  useFeltFor("table");
  countdown.hide();
  setText("table-rounds", ` of ${rounds}`);
  setText("table-name", ranked ? "Live table" : "Live table, unranked");
  setText("table-rules-hash", hash);
  drawRound({ round: Math.min(first_round, rounds), balance });
  wait("You are at the live table", `${plan} Your own game waits.`);
}

/** Gives the felt back. */
function standUp() {
  seat = null;
  useFeltFor("guessing");
  countdown.hide();
}

/** Leaves the table for a game that the server is about to lay out. Its first prompt brings the right screen. */
function backToOwnGame() {
  if (seat) showScreen("guessing");
  standUp();
}

/**
 * Shows what the step has left.
 * @param {{seconds: number}} step
 */
function countDown({ seconds }) {
  countdown.start(seconds * 1000, (seat?.seconds ?? seconds) * 1000);
}

/**
 * Shows a state in which there is nothing to answer.
 * @param {string} heading
 * @param {string} detail
 */
function wait(heading, detail) {
  setText("table-wait-heading", heading);
  setText("table-wait-detail", detail);
  showMove("table-wait", "table-wait-heading");
  announce(`${heading}. ${detail}`);
}

/**
 * Clears the felt for the bets.
 * @param {Messages["table_round"]} round
 */
function startRound(round) {
  drawRound(round);
  countDown(round);
  if (round.playing) wait(`Round ${round.round}`, `Your balance is ${money(round.balance)}. You have ${count(round.seconds, "second")}.`);
  else wait("You are watching", round.round < (seat?.first_round ?? 0) ? "The others are betting." : `You have no ${currency()} left to bet.`);
}

/**
 * Turns up everyone's card.
 * @param {Messages["table_card"]} round
 */
function deal({ round, balance, stake, card, seconds }) {
  drawRound({ round, balance, card, stake: stake ?? undefined });
  countDown({ seconds });
  if (stake === null) wait("You are watching", `The card is ${cardName(card)}. You have no bet in this round.`);
  else wait(`Your card is ${cardName(card)}`, `You bet ${money(stake)}.`);
}

/**
 * Turns up the computer's card, and shows what came of it for the player and the class.
 * @param {Messages["table_result"]} round
 */
function reveal(round) {
  const { result, automatic, higher, lower } = round;
  const heading = result ? OUTCOMES[result.outcome] : "You sat this one out.";
  const detail = result ? describeBet(result, automatic) : "";
  drawRound({ ...round, stake: result?.stake });
  countdown.hide();
  byId("table-outcome").dataset.outcome = result?.outcome ?? "";
  setText("table-outcome", heading);
  setText("table-outcome-detail", detail);
  byId("table-split").replaceChildren(split(round));
  showMove("table-result", "table-outcome");
  announce(
    `The computer's card is ${cardName(round.computer_card)}. ${heading} ${detail} ` +
      `${higher} said higher and ${lower} said lower. Your balance is ${money(round.balance)}.`,
  );
}

/**
 * Shows who won, and the seed that fixed the cards.
 * @param {Messages["table_over"]} over
 */
function showPodium({ podium: people, bots, place, balance, hash, seed }) {
  const detail = `You finished ${place === null ? "" : `in place ${place} `}with ${money(balance)}${place === null ? ", unranked" : ""}.`;
  countdown.hide();
  byId("score").hidden = byId("hands").hidden = true;
  byId("table-podium").replaceChildren(podium(people));
  byId("table-podium").hidden = people.length === 0;
  byId("table-bot-list").replaceChildren(seatList(bots));
  byId("table-bots").hidden = bots.length === 0;
  setText("table-place", detail);
  setText("table-hash", hash);
  setText("table-seed", seed);
  showMove("table-over", "leave-table");
  announce(`The table is over. ${detail}`);
}
