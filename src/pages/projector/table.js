// The live table on the wall: the cards and the clock, then what the round did, and at last the podium.

import { cardName, createCard } from "../shared/cards.js";
import { createCountdown } from "../shared/countdown.js";
import { byId, html, showOnly } from "../shared/dom.js";
import { count, currency, money } from "../shared/format.js";
import { redraw, retext } from "../shared/redraw.js";
import { PODIUM_STEPS, podium, seatList, split } from "../shared/table.js";
import { trim } from "./standings.js";

/** @import { Seat } from "../shared/protocol.js" */
/** @import { LiveTable, Mover } from "../shared/table.js" */

const HEADINGS = { starting: "Take your seats", betting: "Place your bets", guessing: "Higher or lower?", podium: "Final standings" };
const WEIGHTS = { people: 4, bots: 1 };

const countdown = createCountdown(byId("countdown"));
const [ownCard, otherCard] = [createCard("spades"), createCard("hearts")];
byId("own-hand").prepend(ownCard.element);
byId("other-hand").prepend(otherCard.element);

/**
 * Draws the table's step.
 * @param {LiveTable} table
 * @param {boolean} isPaused
 */
export function drawTable(table, isPaused) {
  const { step, round, rounds, seconds } = table;
  showOnly(".screen", "table");
  byId("table").dataset.step = step;
  retext(byId("table-heading"), step === "reveal" ? verdict(table) : HEADINGS[step]);
  retext(byId("table-round"), step === "starting" || step === "podium" ? "" : `Round ${round} of ${rounds}`);
  for (const part of byId("table").querySelectorAll("[data-steps]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-steps")?.includes(step));
  }
  retext(byId("table-plan"), `${count(rounds, "round")}. The same cards for everyone.`);
  retext(byId("answered"), `${table.answered} of ${table.expected}`);
  countdown.pause(isPaused);
  if (step === "betting" || step === "guessing") countdown.start(table.millis_left ?? 0, seconds * 1000);
  else countdown.hide();
  drawCard(ownCard, "own-card", table.card);
  drawCard(otherCard, "other-card", table.computer_card);
  if (step === "reveal") drawReveal(table);
  if (step === "podium") drawPodium(table);
  drawLeaders(step === "podium" ? table.leaders.slice(PODIUM_STEPS) : table.leaders, table.bots, step === "podium" ? "Runners-up" : "Leaders");
}

/**
 * Which way the computer's card went.
 * @param {LiveTable} table
 */
function verdict({ card, computer_card }) {
  return card === computer_card ? "It's a tie!" : (computer_card ?? 0) > (card ?? 0) ? "Higher!" : "Lower!";
}

/**
 * Turns a card up or down, if it has changed.
 * @param {{show: (value: number | null) => void}} card
 * @param {string} captionId
 * @param {number | null} value
 */
function drawCard(card, captionId, value) {
  const name = value === null ? "" : cardName(value);
  if (byId(captionId).textContent === name) return;
  retext(byId(captionId), name);
  card.show(value);
}

/**
 * Draws how the class guessed, and who moved most.
 * @param {LiveTable} table
 */
function drawReveal(table) {
  const { higher, lower, card, computer_card, movers } = table;
  const row = (/** @type {Mover} */ { name, change }) =>
    html("li", {}, html("bdi", {}, name), html("b", { class: change < 0 ? "is-down" : "is-up" }, `${change < 0 ? "−" : "+"}${money(Math.abs(change))}`));
  redraw(byId("split"), [higher, lower, card, computer_card], () => [split(table)]);
  redraw(byId("movers"), [movers, currency()], () => (movers.length > 0 ? [html("h3", {}, "Moved most"), html("ol", {}, ...movers.map(row))] : []));
}

/**
 * Draws the winners, and the proof of the deal.
 * @param {LiveTable} table
 */
function drawPodium({ leaders, hash, seed }) {
  redraw(byId("podium"), [leaders, currency()], () => [leaders.length > 0 ? podium(leaders) : html("p", {}, "Thanks for playing!")]);
  retext(byId("table-hash"), hash);
  retext(byId("table-seed"), seed ?? "");
}

/**
 * Lists as many people and bots as fit, and gives up the column if there are none.
 * @param {Seat[]} people
 * @param {Seat[]} bots
 * @param {string} title
 */
function drawLeaders(people, bots, title) {
  const panel = byId("leaders");
  const lists = [{ title, seats: people, weight: WEIGHTS.people }, { title: "Bots", seats: bots, weight: WEIGHTS.bots }].filter(({ seats }) => seats.length > 0);
  panel.hidden = lists.length === 0;
  redraw(panel, [lists, currency(), panel.clientHeight], () => lists.flatMap((list) => [html("h2", {}, list.title), seatList(list.seats)]));
  trim(panel, lists);
}
