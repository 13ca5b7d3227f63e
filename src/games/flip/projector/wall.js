// The tournament on the wall: how to join, then each round's pairings beside one duel, and the table.

import { shrinkToFit } from "../../../pages/projector/fit.js";
import { qrSource } from "../../../pages/projector/qr.js";
import { byId, html, showOnly } from "../../../pages/shared/dom.js";
import { waysToJoin } from "../../../pages/shared/lesson.js";
import { redraw, retext } from "../../../pages/shared/redraw.js";
import { entrantList, leagueTable, leftOut, pairingList } from "../shared/lists.js";
import { plan, progress, stage, tableNote, tournamentOf, whyNoTable } from "../shared/tournament.js";
import { liveDuel } from "./live.js";

/** @import { Display } from "../../../pages/projector/part.js" */
/** @import { View } from "../../../pages/projector/view.js" */
/** @import { Tournament } from "../shared/tournament.js" */

/** More pairings than this could not be read from the back of the room. */
const MOST_PAIRINGS = 20;
/** A longer table is set in two columns. */
const MOST_IN_ONE_COLUMN = 12;

/**
 * Makes the screen, which has the wall for as long as there is a tournament.
 * @returns {Display}
 */
export function createTournamentWall() {
  const panel = (/** @type {string} */ id) => html("div", { id, class: "panel" });
  const scene = (/** @type {string} */ id, /** @type {HTMLElement[]} */ ...panels) =>
    html("div", { id, class: "scene" }, ...panels);
  const head = html(
    "div",
    { class: "tournament-head" },
    html("h2", { id: "tournament-stage" }),
    html("p", { id: "tournament-progress" }),
  );
  const element = html(
    "section",
    { id: "tournament", "aria-labelledby": "tournament-stage" },
    head,
    scene("gathering-scene", panel("invitation"), panel("entrants")),
    scene("round-scene", panel("pairings"), panel("live-duel")),
    scene("table-scene", panel("league")),
  );
  return { element, wanted: (view) => tournamentOf(view) !== null, draw };
}

/**
 * Draws the tournament's phase.
 * @param {View} view
 */
function draw(view) {
  const tournament = tournamentOf(view);
  if (!tournament) return;
  byId("tournament").dataset.phase = tournament.phase;
  retext(byId("tournament-stage"), stage(tournament));
  retext(byId("tournament-progress"), progress(tournament));
  if (tournament.phase === "gathering") drawGathering(tournament, view);
  else if (tournament.phase === "playing") drawRound(tournament);
  else drawTable(tournament);
}

/**
 * Draws how to join, and who has.
 * @param {Tournament} tournament
 * @param {View} view
 */
function drawGathering(tournament, { joining, qr }) {
  showOnly(".scene", "gathering-scene");
  redraw(byId("invitation"), [joining, qr, plan(tournament)], () => [
    html("p", { class: "call" }, "Tap ", html("b", {}, "Join"), ", or type ", html("code", {}, "/duel")),
    html("p", {}, `${plan(tournament)}. Nobody is knocked out.`),
    qr ? html("img", { src: qrSource(qr), alt: "QR code of the address to join" }) : "",
    waysToJoin(joining, ["url", "nc"]),
  ]);
  byId("invitation").style.setProperty("--letters", String(joining.url?.length ?? 1));
  redraw(byId("entrants"), [tournament.names, tournament.entrants], () => [
    tournament.entrants > 0 ? entrantList(tournament) : html("p", { class: "excuse" }, "Nobody yet."),
  ]);
  shrinkToFit(byId("entrants"));
}

/**
 * Draws the pairings and one duel. Scores and their order would give hidden standings away.
 * @param {Tournament} tournament
 */
function drawRound({ pairings, pairings_in_all, hidden, live, duels }) {
  showOnly(".scene", "round-scene");
  const listed = pairings.slice(0, MOST_PAIRINGS);
  if (hidden) listed.sort((one, other) => one.names[0].localeCompare(other.names[0]));
  const rest = leftOut(pairings_in_all, listed.length);
  redraw(byId("pairings"), [listed, pairings_in_all, hidden], () => [
    inRows(listed.length + rest.length, pairingList(listed, { hasScores: !hidden }), ...rest),
  ]);
  redraw(byId("live-duel"), [live, duels], () => (live ? liveDuel(live, duels) : []));
}

/**
 * Draws the table, between rounds or at the end.
 * @param {Tournament} tournament
 */
function drawTable(tournament) {
  showOnly(".scene", "table-scene");
  const { table, ranked } = tournament;
  const excuse = whyNoTable(tournament);
  redraw(byId("league"), [table, ranked, excuse], () => {
    if (excuse) return [html("p", { class: "excuse" }, excuse)];
    const height = table.length > MOST_IN_ONE_COLUMN ? Math.ceil(table.length / 2) : table.length;
    const columns = [table.slice(0, height), table.slice(height)].filter((lines) => lines.length > 0);
    const notes = leftOut(ranked, table.length);
    notes.push(html("p", { class: "luck" }, tableNote(tournament)));
    const league = html("div", { class: "league-columns" }, ...columns.map(leagueTable));
    const headingRows = 1;
    return [inRows(headingRows + height + notes.length, league, ...notes)];
  });
}

/**
 * A box whose text the stylesheet sizes so that this many rows fit in its panel.
 * @param {number} rows
 * @param {...HTMLElement} content
 */
function inRows(rows, ...content) {
  const box = html("div", { class: "in-rows" }, ...content);
  box.style.setProperty("--rows", String(Math.max(1, rows)));
  return box;
}
