// A student's rounds in this lesson, as a section of their dialog.

import { showFailure } from "../../../pages/console/orders.js";
import { api } from "../../../pages/console/state.js";
import { timeOfDay } from "../../../pages/console/words.js";
import { html } from "../../../pages/shared/dom.js";
import { currency, money } from "../../../pages/shared/format.js";
import { redraw, retext } from "../../../pages/shared/redraw.js";
import { cardName } from "../shared/cards.js";
import { figuresOf } from "./record.js";

/** @import { Details } from "../../../pages/console/part.js" */
/** @import { Player } from "../../../pages/console/state.js" */

/**
 * @typedef {{at: number, game: number, round: number, balance_before: number, stake: number, card: number,
 *   computer_card: number, guess: "H" | "L", outcome: "win" | "tie" | "loss", automatic: boolean}} Round
 */

const GUESSES = { H: "Higher", L: "Lower" };
const OUTCOMES = { win: "Win", tie: "Tie", loss: "Loss" };

/**
 * Makes the section, which fetches the rounds again whenever the student has played another.
 * @returns {Details}
 */
export function createRounds() {
  const note = html("p", { id: "no-rounds", class: "muted" });
  const body = html("tbody", { id: "rounds" });
  const scroller = html(
    "div",
    { class: "scroller", tabindex: 0, role: "group", "aria-label": "Rounds, newest first" },
    html("table", {}, html("thead", {}, headingRow()), body),
  );
  let roundsPlayed = 0;
  let latestRequest = 0;

  /**
   * Lists rounds.
   * @param {Round[]} rounds
   * @param {string} whyNone
   */
  function draw(rounds, whyNone) {
    retext(note, rounds.length > 0 ? "" : whyNone);
    scroller.hidden = rounds.length === 0;
    redraw(body, [rounds, currency()], () => rounds.map(roundRow));
  }

  /**
   * Fetches a student's rounds, and shows them unless the dialog has moved on.
   * @param {Player} player
   */
  async function load(player) {
    roundsPlayed = figuresOf(player).rounds;
    const request = ++latestRequest;
    try {
      const { rounds } = await api.json(`api/players/${player.id}/rounds`);
      if (request === latestRequest) draw(rounds, "No rounds in this lesson.");
    } catch (error) {
      showFailure(error);
    }
  }

  return {
    element: html("div", {}, note, scroller),
    open(player) {
      draw([], "Loading rounds…");
      load(player);
    },
    update(player) {
      if (figuresOf(player).rounds !== roundsPlayed) load(player);
    },
  };
}

/** The headings over `roundRow`'s cells. */
function headingRow() {
  return html(
    "tr",
    {},
    html("th", {}, "Time"),
    ...["Game", "Round", "Before", "Bet"].map((text) => html("th", { class: "number" }, text)),
    ...["Card", "Guess", "Computer", "Result"].map((text) => html("th", {}, text)),
  );
}

/**
 * One round's row.
 * @param {Round} round
 */
function roundRow(round) {
  const numbers = [String(round.game), String(round.round), money(round.balance_before), money(round.stake)];
  const guess = GUESSES[round.guess] + (round.automatic ? " (automatic)" : "");
  const play = [cardName(round.card), guess, cardName(round.computer_card)];
  return html(
    "tr",
    {},
    html("td", {}, timeOfDay(round.at)),
    ...numbers.map((text) => html("td", { class: "number" }, text)),
    ...play.map((text) => html("td", {}, text)),
    html("td", { "data-outcome": round.outcome }, OUTCOMES[round.outcome]),
  );
}
