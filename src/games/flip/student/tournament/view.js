// The tournament's screen between pairings: the round, the last result, duels to watch, and the table.

import { html, nothing, onPress, proof, when } from "../../../../pages/student/draw/pieces.js";
import { isSettling } from "../../../../pages/student/state.js";
import { TIES } from "../../shared/tournament.js";
import { commanding } from "../duel/lobby_view.js";
import { headline, own } from "./part.js";

/** @import { Act, View } from "../../../../pages/student/draw/pieces.js" */
/** @import { State } from "../../../../pages/student/state.js" */
/** @import { Line, Standing } from "./part.js" */

const WAITS = {
  gathering: "It starts when your teacher says.",
  playing: "Others are still playing.",
  break: "The next round starts in a moment.",
  over: "",
};

/** @type {View} */
export const view = {
  title: () => "Tournament",
  screen,
  rules,
  focus: () => "tournament-title",
  invitation: { text: "A tournament is open.", button: "Join" },
};

/**
 * Draws the screen.
 * @param {State} state
 * @param {Act} act
 */
function screen(state, act) {
  const { standing, last } = own(state);
  if (!standing) return nothing;
  const { phase, rounds, duels, entrants, table, counted } = standing;
  const length = phase === "over" ? counted : `Rounds: ${rounds}`;
  const mine = table.find(({ you }) => you);
  return html`
    <section id="tournament" class="panel stack tournament ${isSettling(state) ? "is-settling" : ""}"
      data-phase=${phase} aria-labelledby="tournament-title">
      <div class="duel-line">
        <h2 id="tournament-title" tabindex="-1">${headline(standing)}</h2>
        <button class="button" @click=${onPress(act, { type: "user_leave_tournament" })}
          >${phase === "over" ? "Back" : "Leave"}</button>
      </div>
      <p class="muted">Players: ${entrants}. ${length}. Duels a round: ${duels}. ${WAITS[phase]}</p>
      ${when(last, ({ message }) => html`<p id="tournament-last">${message}</p>`)}
      ${when(phase !== "gathering" && mine, () => html`
        <p id="tournament-own"><b>Your place: ${mine?.place}. Your points: ${mine?.points}.</b></p>`)}
      ${inPlay(standing, state.name, act)}
      ${phase === "gathering" ? nothing : standings(standing)}
      ${when(last, (deal) => proof("duel", deal))}
    </section>`;
}

/**
 * The pairings of others that can still be watched.
 * @param {Standing} standing
 * @param {string} name The player's.
 * @param {Act} act
 */
function inPlay({ in_play }, name, act) {
  const pairings = in_play.filter((names) => !names.includes(name));
  return when(pairings.length > 0, () => html`
    <ul id="in-play" class="duel-list" aria-label="Still playing">
      ${pairings.map(([first, second]) => html`
        <li class="duel-line">
          <span><bdi>${first}</bdi> against <bdi>${second}</bdi></span>
          <button class="button" aria-label="Watch ${first}" @click=${commanding(act, `/watch ${first}`)}
            >Watch</button>
        </li>`)}
    </ul>`);
}

/**
 * The first lines of the table, and the player's own.
 * @param {Standing} standing
 */
function standings({ hidden, table }) {
  if (hidden) return html`<p class="muted">Your teacher has hidden the standings.</p>`;
  return when(table.length > 0, () => html`
    <table id="tournament-table">
      <thead class="label"><tr><th>Place</th><th>Name</th><th>Points</th><th>Lead in pairs</th></tr></thead>
      <tbody>
        ${table.map((line) => html`
          <tr class=${line.you ? "is-you" : ""}>
            <td>${line.place}</td>
            <td><bdi>${line.name}</bdi>${line.you ? " (you)" : ""}</td>
            <td>${line.points}</td>
            <td>${lead(line)}</td>
          </tr>`)}
      </tbody>
    </table>
    <p id="tournament-ties" class="muted">${TIES}</p>`);
}

/**
 * A lead: for each duel and with its uncertainty, once there have been enough duels to tell.
 * @param {Line} line
 */
function lead({ lead: total, lead_per_duel: mean, margin }) {
  const sign = total > 0 ? "+" : "";
  if (mean === null || margin === null) return `${sign}${total}`;
  return `${sign}${mean.toFixed(1)} ± ${margin.toFixed(1)} a duel`;
}

/** The rules. */
function rules() {
  return html`
    <h2>The tournament</h2>
    <ol>
      <li>Each round you duel someone with about as many points. Nobody is knocked out.</li>
      <li>More pairs wins the round, for 1 point. Equal pairs give half each.</li>
      <li>Ties in the table go by your opponents' points, then by your lead in pairs.</li>
    </ol>`;
}
