// One student's dialog: how they have done in each game, and the orders that concern them alone.

import { PARTS } from "../../games/console.js";
import { byId, byIdAs, onPress, onSubmit } from "../shared/dom.js";
import { retext } from "../shared/redraw.js";
import { confirmed } from "./confirm.js";
import { accuracyFacts, factsOf } from "./games.js";
import { clearErrors, order, toast } from "./orders.js";
import { showSlips } from "./slips.js";
import { watch } from "./state.js";
import { REMOVAL, isolated, moment, whereFrom } from "./words.js";

/** @import { Game } from "../shared/lesson.js" */
/** @import { Player } from "./state.js" */

const sections = PARTS.flatMap((part) => part.details?.() ?? []);
const dialog = byIdAs("student", HTMLDialogElement);
const nameField = byIdAs("new-name", HTMLInputElement);
/** @type {Player} The dialog is closed until there is one. */
let student;
/** @type {Game[]} */
let games = [];

/** Wires up the dialog, and keeps it up to date while it is open. */
export function startStudent() {
  byId("student-details").append(...sections.map(({ element }) => element));
  watch((state) => {
    games = state.games;
    const latest = dialog.open && state.players.find(({ id }) => id === student.id);
    if (!latest) return;
    draw(latest);
    for (const section of sections) section.update(latest);
  });
  onSubmit("rename-form", rename);
  onPress(byId("mark-bot"), () => order("mark_bot", { player: student.id, on: !student.is_bot }));
  onPress(byId("restore"), () => order("restore", { player: student.id }));
  onPress(byId("new-code"), giveNewCode);
  onPress(byId("remove"), () => dismiss("remove", "Remove", REMOVAL));
  onPress(byId("delete"), () =>
    dismiss("delete", "Delete", "Their name and results, in every lesson, are gone for good."),
  );
}

/**
 * Opens the dialog on a player.
 * @param {Player} player
 */
export function openStudent(player) {
  clearErrors();
  draw(player);
  nameField.value = player.name;
  for (const section of sections) section.open(player);
  dialog.showModal();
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
    whereFrom(player),
    `Joined ${moment(player.joined_at)}`,
    ...games.flatMap((game) => [...factsOf(game, player), ...accuracyFacts(game, player)]),
  ];
  retext(byId("student-name"), player.name);
  retext(byId("student-facts"), facts.filter(Boolean).join(" · "));
  retext(byId("mark-bot"), player.is_bot ? "Mark as person" : "Mark as bot");
  byId("remove").hidden = player.is_removed;
  byId("restore").hidden = !player.is_removed;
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
  if (
    !(await confirmed(`Give ${isolated(name)} a new code?`, "The old code stops working.", "Give a new code"))
  )
    return;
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
