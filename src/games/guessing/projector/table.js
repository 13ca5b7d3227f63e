// The live table on the wall: the cards and the clock, then what the round did, and at last the podium.

import { shrinkToFit } from "../../../pages/projector/fit.js";
import { createCountdown } from "../../../pages/shared/countdown.js";
import { byId, html } from "../../../pages/shared/dom.js";
import { count, currency, money } from "../../../pages/shared/format.js";
import { redraw, retext } from "../../../pages/shared/redraw.js";
import { cardName, createCard } from "../shared/cards.js";
import { CUT_SHORT, accurateLists, isAsking, podium, split, tableOf } from "../shared/table.js";
import { createFelt } from "./felt.js";
import { drawLeaders } from "./leaders.js";

/** @import { Display } from "../../../pages/projector/part.js" */
/** @import { View } from "../../../pages/projector/view.js" */
/** @import { LiveTable, Mover } from "../shared/table.js" */

const HEADINGS = {
  starting: "Take your seats",
  betting: "Place your bets",
  guessing: "Higher or lower?",
  podium: "Final standings",
};

const clock = html("p", { id: "countdown", class: "countdown", role: "timer", hidden: "" });
const countdown = createCountdown(clock);
const ownCard = createCard("spades");
const otherCard = createCard("hearts");

/** A change this large no longer fits beside the cards in full. */
const SHORT_CHANGE_FROM = 10_000_000;

/**
 * Makes the screen, which has the wall for as long as there is a table.
 * @returns {Display}
 */
export function createTableWall() {
  const element = html(
    "div",
    { id: "table", class: "table" },
    createFelt({ ownCard: ownCard.element, otherCard: otherCard.element, clock }),
    html("section", { id: "leaders", class: "panel standings", "aria-label": "Leaders" }),
  );
  return { element, wanted: (view) => tableOf(view) !== null, draw, freeze: () => countdown.pause(true) };
}

/**
 * Draws the table's step.
 * @param {View} view
 */
function draw(view) {
  const table = tableOf(view);
  if (!table) return;
  byId("table").dataset.step = table.step;
  for (const part of byId("table").querySelectorAll("[data-steps]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-steps")?.includes(table.step));
  }
  byId("table-hold").hidden = !table.on_hold;
  retext(byId("table-heading"), heading(table));
  retext(byId("table-round"), progress(table));
  retext(byId("table-plan"), `${count(table.rounds, "round")}. The same cards for everyone.`);
  retext(byId("answered"), `${table.answered} of ${table.expected}`);
  countdown.pause(view.lesson.paused_at !== null || table.on_hold);
  if (isAsking(table)) countdown.start(table.millis_left ?? 0, table.seconds * 1000);
  else countdown.hide();
  drawCard(ownCard, "own-card", table.card);
  drawCard(otherCard, "other-card", table.computer_card);
  drawLeaders(byId("leaders"), table);
  if (table.step === "reveal") drawReveal(table);
  if (table.step === "podium") drawPodium(table);
  else byId("table-proof").removeAttribute("open");
}

/**
 * What the step is about. In the reveal, that is which way the computer's card went.
 * @param {LiveTable} table
 */
function heading({ step, cut_short, card, computer_card }) {
  if (cut_short) return "Standings so far";
  if (step !== "reveal") return HEADINGS[step];
  if (card === computer_card) return "It's a tie!";
  return (computer_card ?? 0) > (card ?? 0) ? "Higher!" : "Lower!";
}

/**
 * How far the table has got.
 * @param {LiveTable} table
 */
function progress({ step, cut_short, round, rounds }) {
  if (cut_short) return CUT_SHORT;
  return step === "starting" || step === "podium" ? "" : `Round ${round} of ${rounds}`;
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
  redraw(byId("split"), [higher, lower, card, computer_card], () => [split(table)]);
  redraw(byId("movers"), [movers, currency()], () => {
    if (movers.length === 0) return [];
    return [html("h3", {}, "Moved most"), html("ol", {}, ...movers.map(moverRow))];
  });
}

/**
 * One player's gain or loss.
 * @param {Mover} mover
 */
function moverRow({ name, change }) {
  const size = Math.abs(change);
  const amount = `${change < 0 ? "−" : "+"}${money(size, { short: size >= SHORT_CHANGE_FROM })}`;
  return html(
    "li",
    {},
    html("bdi", {}, name),
    html("b", { class: change < 0 ? "is-down" : "is-up" }, amount),
  );
}

/**
 * Draws the winners, the most accurate, and the proof of the deal.
 * @param {LiveTable} table
 */
function drawPodium(table) {
  const { places, accurate, accurate_bots, hidden, hash, seed } = table;
  redraw(byId("accurate"), [accurate, accurate_bots], () => [accurateLists(table)]);
  redraw(byId("podium"), [places, hidden, currency()], () => {
    if (hidden) return [html("p", {}, "The standings are hidden.")];
    return [places.length > 0 ? podium(places) : html("p", {}, "Thanks for playing!")];
  });
  retext(byId("table-hash"), hash);
  retext(byId("table-seed"), seed ?? "");
  shrinkToFit(byId("podium"));
}
