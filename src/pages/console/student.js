// One student's dialog: their rounds, and the orders that concern them alone.

import { cardName } from "../shared/cards.js";
import { byId, byIdAs, html, onPress, onSubmit } from "../shared/dom.js";
import { count, money } from "../shared/format.js";
import { redraw, retext } from "../shared/redraw.js";
import { clearErrors, confirmed, order, showFailure, toast } from "./orders.js";
import { showSlips } from "./slips.js";
import { api, watch } from "./state.js";
import { isolated, moment, timeOfDay } from "./words.js";

/** @import { Player } from "./state.js" */

/**
 * @typedef {{at: number, game: number, round: number, balance_before: number, stake: number, card: number,
 *   computer_card: number, guess: "H" | "L", outcome: "win" | "tie" | "loss", automatic: boolean}} Round
 */

const GUESSES = { H: "Higher", L: "Lower" };
const OUTCOMES = { win: "Win", tie: "Tie", loss: "Loss" };

const dialog = byIdAs("student", HTMLDialogElement);
const nameField = byIdAs("new-name", HTMLInputElement);
/** @type {Player} The dialog is closed until there is one. */
let student;

/** Wires up the dialog, and keeps it up to date while it is open. */
export function startStudent() {
  watch(({ players }) => {
    const latest = dialog.open && players.find(({ id }) => id === student.id);
    if (!latest) return;
    const hasPlayed = latest.rounds !== student.rounds;
    draw(latest);
    if (hasPlayed) loadRounds();
  });
  onSubmit("rename-form", rename);
  onPress(byId("mark-bot"), () => order("mark_bot", { player: student.id, on: !student.is_bot }));
  onPress(byId("restore"), () => order("restore", { player: student.id }));
  onPress(byId("new-code"), giveNewCode);
  onPress(byId("remove"), () =>
    dismiss("remove", "Remove", "They are signed out and leave the standings. You can restore them later."),
  );
  onPress(byId("delete"), () => dismiss("delete", "Delete", "Their name and results, in every lesson, are gone for good."));
}

/**
 * Opens the dialog on a player.
 * @param {Player} player
 */
export function openStudent(player) {
  clearErrors();
  draw(player);
  nameField.value = player.name;
  drawRounds([], "Loading rounds…");
  dialog.showModal();
  loadRounds();
}

/**
 * Shows a player's record, and the orders that fit them.
 * @param {Player} player
 */
function draw(player) {
  student = player;
  const facts = [
    player.is_removed && "Removed",
    player.on_roster && "On the roster",
    player.student_id && `ID ${isolated(player.student_id)}`,
    `Joined ${moment(player.joined_at)}`,
    count(player.games, "game"),
    player.best_balance !== null && `Best ${money(player.best_balance)}`,
    player.guesses > 0 && `Better guess ${player.better_guesses} of ${player.guesses}`,
    `${count(player.boards_finished, "board")} finished`,
  ];
  retext(byId("student-name"), player.name);
  retext(byId("student-facts"), facts.filter(Boolean).join(" · "));
  retext(byId("mark-bot"), player.is_bot ? "Mark as person" : "Mark as bot");
  byId("remove").hidden = player.is_removed;
  byId("restore").hidden = !player.is_removed;
}

/** Fetches the student's rounds, and shows them unless the dialog has moved on. */
async function loadRounds() {
  const { id } = student;
  try {
    const { rounds } = await api.json(`/api/players/${id}/rounds`);
    if (id === student.id) drawRounds(rounds, "No rounds in this lesson.");
  } catch (error) {
    showFailure(error);
  }
}

/**
 * Lists rounds.
 * @param {Round[]} rounds
 * @param {string} whyNone
 */
function drawRounds(rounds, whyNone) {
  retext(byId("no-rounds"), rounds.length > 0 ? "" : whyNone);
  byId("rounds-table").hidden = rounds.length === 0;
  redraw(byId("rounds"), rounds, () => rounds.map(roundRow));
}

/**
 * One round's row.
 * @param {Round} round
 */
function roundRow({ at, game, round, balance_before, stake, card, computer_card, guess, outcome, automatic }) {
  const numbers = [String(game), String(round), money(balance_before), money(stake)];
  const play = [cardName(card), `${GUESSES[guess]}${automatic ? " (automatic)" : ""}`, cardName(computer_card)];
  return html(
    "tr",
    {},
    html("td", {}, timeOfDay(at)),
    ...numbers.map((text) => html("td", { class: "number" }, text)),
    ...play.map((text) => html("td", {}, text)),
    html("td", { "data-outcome": outcome }, OUTCOMES[outcome]),
  );
}

/** Renames the student, and closes the dialog, since a search may no longer find them. */
async function rename() {
  if (!(await order("rename", { player: student.id, name: nameField.value }))) return;
  dialog.close();
  toast("Renamed.");
}

/** Replaces the student's code, and shows their slip. */
async function giveNewCode() {
  const { id, name } = student;
  if (!(await confirmed(`Give ${isolated(name)} a new code?`, "The old code stops working.", "Give a new code"))) return;
  const answer = await order("new_code", { player: id });
  if (answer) showSlips(answer.slips);
}

/**
 * Removes or deletes the student, once the teacher has confirmed it.
 * @param {"remove" | "delete"} kind
 * @param {string} verb
 * @param {string} consequences
 */
async function dismiss(kind, verb, consequences) {
  const { id, name } = student;
  if (!(await confirmed(`${verb} ${isolated(name)}?`, consequences, `${verb} this player`))) return;
  if (!(await order(kind, { player: id }))) return;
  dialog.close();
  toast(`${verb}d ${isolated(name)}.`);
}
