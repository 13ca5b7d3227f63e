// The tournament's panel: opening one, starting and ending its rounds, and following it.

import { confirmed } from "../../../pages/console/confirm.js";
import { order } from "../../../pages/console/orders.js";
import { byId, byIdAs, html, onPress } from "../../../pages/shared/dom.js";
import { redraw, retext } from "../../../pages/shared/redraw.js";
import { entrantList, leagueTable, leftOut, pairingList } from "../shared/lists.js";
import { plan, progress, stage, tableNote, tournamentOf, whyNoTable } from "../shared/tournament.js";

/** @import { Panel } from "../../../pages/console/part.js" */
/** @import { ClassState } from "../../../pages/console/state.js" */
/** @import { Attributes } from "../../../pages/shared/dom.js" */
/** @import { Tournament } from "../shared/tournament.js" */

const ABOUT = "Duels in rounds, for those who join. Nobody is knocked out. More duels mean less luck.";
const HOW_TO_JOIN = "Students type /duel, or tap Join. Latecomers play from the next round.";

/** @type {Tournament | null} */
let shown = null;

/**
 * Makes the panel.
 * @returns {Panel}
 */
export function createTournamentPanel() {
  const element = html(
    "div",
    { class: "tournament" },
    createForm(),
    createControls(),
    html(
      "div",
      { id: "tournament-lists", hidden: "" },
      html("div", { id: "tournament-players", class: "stack" }),
      html("div", { id: "tournament-table", class: "stack" }),
    ),
  );
  return { title: "Tournament", element, draw, activity };
}

/**
 * The tournament, if there is one.
 * @param {ClassState} state
 */
function activity(state) {
  const tournament = tournamentOf(state);
  return tournament && { title: "the tournament", isUnfinished: tournament.phase !== "over" };
}

/** Makes the form that opens a tournament. */
function createForm() {
  const field = (/** @type {string} */ label, /** @type {Attributes} */ attributes) =>
    html("label", {}, label, html("input", { class: "field", type: "number", required: "", ...attributes }));
  const form = html(
    "form",
    { id: "tournament-form", class: "row" },
    html("p", { class: "muted grow" }, ABOUT),
    field("Rounds to play", { id: "tournament-rounds", min: 1, max: 20, value: 4 }),
    field("Duels a pairing", { id: "tournament-duels", min: 1, max: 1000, value: 1 }),
    html("button", { class: "button primary" }, "Open a tournament"),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    openTournament();
  });
  return form;
}

/** Makes the controls of a tournament that is open. */
function createControls() {
  const title = html("b", { id: "tournament-stage", role: "status", tabindex: -1 });
  const next = html("button", { id: "next-round", class: "button" });
  const end = html("button", { id: "end-tournament", class: "button danger" }, "End the tournament");
  const clear = html("button", { id: "clear-tournament", class: "button primary" }, "Clear the tournament");
  onPress(next, moveOn);
  onPress(end, endEarly);
  onPress(clear, () => order("clear_tournament"));
  const status = html("p", { class: "grow" }, title, " ", html("span", { id: "tournament-progress" }));
  return html("div", { id: "tournament-running", class: "row", hidden: "" }, status, next, end, clear);
}

/**
 * Shows the form, or the tournament that is open.
 * @param {ClassState} state
 */
function draw(state) {
  const tournament = tournamentOf(state);
  shown = tournament;
  byId("tournament-form").hidden = tournament !== null;
  byId("tournament-running").hidden = tournament === null;
  byId("tournament-lists").hidden = tournament === null;
  if (!tournament) return;

  const { phase, round } = tournament;
  byId("tournament-running").dataset.phase = phase;
  retext(byId("tournament-stage"), stage(tournament));
  retext(byId("tournament-progress"), progress(tournament));
  retext(byId("next-round"), phase === "playing" ? `End round ${round}` : `Start round ${round + 1}`);
  byId("next-round").classList.toggle("primary", phase !== "playing");
  byId("next-round").hidden = phase === "over";
  byId("end-tournament").hidden = phase === "over";
  byId("clear-tournament").hidden = phase !== "over";
  const lasting = { ...tournament, live: null, millis_left: null };
  redraw(byId("tournament-players"), lasting, () => players(tournament));
  redraw(byId("tournament-table"), lasting, () => standings(tournament));
}

/**
 * Who has joined, or once there is a round, its pairings.
 * @param {Tournament} tournament
 */
function players(tournament) {
  const { phase, round, pairings, pairings_in_all } = tournament;
  if (phase === "gathering") {
    return [html("p", { class: "muted" }, `${plan(tournament)}. ${HOW_TO_JOIN}`), entrantList(tournament)];
  }
  if (round === 0) return [];
  return [
    html("h3", { class: "label" }, `Pairings of round ${round}`),
    pairingList(pairings, { hasScores: true }),
    ...leftOut(pairings_in_all, pairings.length),
  ];
}

/**
 * The table, once a round has started.
 * @param {Tournament} tournament
 */
function standings(tournament) {
  const { phase, table, ranked } = tournament;
  if (phase === "gathering") return [];
  const excuse = whyNoTable(tournament);
  if (excuse) return [html("p", { class: "muted" }, excuse)];
  const note = html("p", { class: "muted" }, tableNote(tournament));
  return [leagueTable(table), ...leftOut(ranked, table.length), note];
}

/** Opens a tournament, and moves the keyboard to its controls. */
async function openTournament() {
  const rounds = byIdAs("tournament-rounds", HTMLInputElement).valueAsNumber;
  const duels = byIdAs("tournament-duels", HTMLInputElement).valueAsNumber;
  if (await order("open_tournament", { rounds, duels })) byId("tournament-stage").focus();
}

/** Starts a round, or asks and then ends one. Naming the phase keeps a late click from ending the next. */
async function moveOn() {
  if (!shown) return;
  const { round, phase } = shown;
  const consequences = "Pairings that are still being played count as they stand.";
  if (phase === "playing" && !(await confirmed(`End round ${round} now?`, consequences, "End the round")))
    return;
  order("next_round", { round, phase });
}

/** Goes to the final table, unless the tournament got there while the teacher was deciding. */
async function endEarly() {
  const consequences = "No more rounds are played, and pairings that are still being played do not count.";
  const isSure = await confirmed("End the tournament now?", consequences, "Go to the final table");
  if (isSure && shown && shown.phase !== "over") order("end_tournament");
}
