// A duel's screen: the score, whose turn it is, the board, and the ways out.

import { html, nothing, onPress, promise, proof, when } from "../../../../pages/student/draw/pieces.js";
import { isSettling } from "../../../../pages/student/state.js";
import { tileButton } from "../view.js";
import { lobby } from "./lobby.js";
import { overlay, tab } from "./lobby_view.js";
import { RESIGN_DIALOG, own } from "./part.js";
import { faces } from "./replay.js";
import { reason, verdict } from "./words.js";

/** @import { Act, View } from "../../../../pages/student/draw/pieces.js" */
/** @import { State } from "../../../../pages/student/state.js" */
/** @import { Terms } from "./messages.js" */

const URGENT_SECONDS = 5;

/** @type {Record<string, string>} What a tile's actions are called in a duel. */
const TILE_ACTIONS = { user_pick: "user_duel_pick", user_point: "user_duel_point" };

/** @type {View} */
export const view = {
  title: (state) => (own(state).turn?.yours && !own(state).result ? "Your turn" : "Duel"),
  screen,
  rules,
  tab,
  overlay,
  // At the end the keyboard is on no button, so that one Enter too many does nothing.
  focus: (state) => (own(state).turn && !own(state).result ? `tile-${own(state).cursor}` : "duel-status"),
};

/**
 * Draws the screen.
 * @param {State} state
 * @param {Act} act
 */
function screen(state, act) {
  const { terms, turn, result, watched } = own(state);
  const isOwnTurn = Boolean(turn?.yours) && !result;
  const settling = isSettling(state) ? "is-settling" : "";
  return html`
    <section id="duel" class="duel ${isOwnTurn ? "is-own-turn" : ""} ${settling}" aria-label="Duel">
      <div class="duel-head">
        ${when(terms, occasion)}
        ${when(terms, () => score(state))}
        <div class="duel-line duel-turn">
          <h2 id="duel-status" tabindex="-1">${status(state)}</h2>
          ${clock(state)}
        </div>
      </div>
      ${board(state, act)}
      <div class="duel-foot">
        <div class="row">${when(terms, () => ways(state, act))}</div>
        ${when(result, (ended) => html`<p id="duel-note">${reason(ended, watched)} ${aftermath(state)}</p>`)}
        ${result ? proof("duel", result) : when(terms, ({ hash }) => promise("duel-hash", hash))}
      </div>
    </section>
    ${resigning(state, act)}`;
}

/**
 * Which duel this is, in a tournament.
 * @param {Terms} terms
 */
function occasion({ round, number, duels }) {
  const which = duels > 1 ? `, duel ${number} of ${duels}` : "";
  return when(round, () => html`<p id="duel-round" class="label">Tournament round ${round}${which}</p>`);
}

/**
 * Both names and their pairs. The one who is to flip is marked.
 * @param {State} state
 */
function score(state) {
  const { turn, result, watched, opponent } = own(state);
  const { pairs, opponent_pairs } = result ?? turn ?? { pairs: 0, opponent_pairs: 0 };
  const isFirstDue = turn?.yours || turn?.by === watched;
  /** @type {(id: string, name: string, count: number, isDue: boolean) => unknown} */
  const side = (id, name, count, isDue) => html`
    <p class="duel-side ${turn && !result && isDue ? "is-due" : ""}">
      <bdi>${name}</bdi> <b id=${id}>${count}</b><span class="visually-hidden">pairs</span>
    </p>`;
  return html`
    <div class="duel-score">
      ${side("own-pairs", watched ?? state.name, pairs, isFirstDue)}
      ${side("opponent-pairs", opponent, opponent_pairs, !isFirstDue)}
    </div>`;
}

/**
 * Whose turn it is, or who won.
 * @param {State} state
 */
function status(state) {
  const { turn, result, watched, replay } = own(state);
  if (result) return verdict(result, watched);
  if (!turn) return "Dealing…";
  const mover = replay.waiting[0] ?? turn;
  return mover.yours ? "Your turn" : html`<bdi>${mover.by}</bdi> to flip`;
}

/**
 * What the turn has left. The house has no clock, and without a connection the page cannot know.
 * @param {State} state
 */
function clock(state) {
  const { terms, turn, result, endsAt, opponent } = own(state);
  if (!turn || result || state.isOffline || (terms?.house && turn.by === opponent)) return nothing;
  const seconds = Math.max(0, Math.ceil((endsAt - state.playTime) / 1000));
  return html`
    <p id="duel-clock" class="countdown ${seconds <= URGENT_SECONDS ? "is-urgent" : ""}" role="timer">
      <b>${seconds} s</b>
    </p>`;
}

/**
 * The tiles, which are Flip!'s own.
 * @param {State} state
 * @param {Act} act
 */
function board(state, act) {
  const { turn, result, replay, cursor } = own(state);
  /** @type {Act} */
  const actInDuel = (action) => act({ ...action, type: TILE_ACTIONS[action.type] });
  return when(result ?? turn, ({ board: tiles }) => html`
    <div id="duel-tiles" class="tiles" role="group" aria-label="Tiles. Arrow keys move.">
      ${faces(tiles, replay).map((tile, index) => tileButton(tile, index, index === cursor, actInDuel))}
    </div>`);
}

/**
 * The buttons. Between a tournament's duels there are none, since the server moves the player on.
 * @param {State} state
 * @param {Act} act
 */
function ways(state, act) {
  const { terms, result, watched, opponent } = own(state);
  const back = (/** @type {string} */ words) =>
    html`<button id="duel-back" class="button" @click=${onPress(act, { type: "user_leave_duel" })}
      >${words}</button>`;
  if (watched !== null) return back(result ? "Back" : "Stop watching");
  if (!result) {
    const ask = onPress(act, { type: "user_dialog", dialog: RESIGN_DIALOG });
    return html`<button id="resign" class="button" aria-haspopup="dialog" @click=${ask}>Resign</button>`;
  }
  if (terms?.round) return nothing;
  const { isOpen, challenges, ownChallenge } = lobby(state);
  const isWanted = challenges.some(({ name }) => name === opponent);
  return html`
    ${back("Back")}
    <button id="rematch" class="button primary" ?hidden=${!isOpen || ownChallenge?.name === opponent}
      @click=${onPress(act, { type: "user_rematch" })}>${isWanted ? "Accept rematch" : "Rematch"}</button>`;
}

/**
 * What follows from a result: the pairing's, or what has come of asking for a rematch.
 * @param {State} state
 */
function aftermath(state) {
  const { pairing, terms, opponent } = own(state);
  const { challenges, ownChallenge, problem } = lobby(state);
  if (terms?.round) return pairing || (terms.number < terms.duels ? "The next duel starts in a moment." : "");
  if (challenges.some(({ name }) => name === opponent)) return `${opponent} wants another duel.`;
  return ownChallenge ? `Waiting for ${ownChallenge.name}.` : problem;
}

/**
 * Asks before the duel is given up. The harmless answer has the keyboard.
 * @param {State} state
 * @param {Act} act
 */
function resigning(state, act) {
  const close = { type: "user_dialog", dialog: null };
  const stake = own(state).terms?.round ? "this round" : "the duel";
  return html`
    <dialog id=${RESIGN_DIALOG} aria-labelledby="resign-title" @cancel=${() => act(close)}>
      <div class="stack">
        <h2 id="resign-title">Resign?</h2>
        <p>You would lose ${stake}. The clock is still running.</p>
        <div class="row">
          <button class="button primary" @click=${onPress(act, close)}>Play on</button>
          <button class="button" @click=${onPress(act, { type: "user_resign" })}>Yes, resign</button>
        </div>
      </div>
    </dialog>`;
}

/** The rules. */
function rules() {
  return html`
    <h2>A duel: Flip! for two</h2>
    <ol>
      <li>Take turns to flip two different tiles, which you both see.</li>
      <li>A pair scores one, and you go again. More pairs wins.</li>
      <li>If your time runs out, tiles are flipped for you. Twice in a row loses the duel.</li>
      <li>A long run of turns with no pair and no new tile ends the duel as it stands.</li>
    </ol>
    <p>On a keyboard, the arrow keys move and <kbd>Enter</kbd> flips.</p>`;
}
