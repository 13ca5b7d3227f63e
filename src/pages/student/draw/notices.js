// What the player is told above any screen. Each notice is drawn for just as long as the state bears it out.

import { CAN_REMEMBER } from "../memory.js";
import { isSlow } from "../reduce/line.js";
import { html, nothing, onPress, proof, when } from "./pieces.js";
import { viewOf } from "./views.js";

/** @import { State } from "../state.js" */
/** @import { Act, View } from "./pieces.js" */
/** @import { Views } from "./views.js" */

export const CODE_REPLACED = "Your rejoin code no longer works. Your teacher has the new one.";
const SOCKET_BLOCKED =
  "The server is there, but something blocks the game's connection (a WebSocket). " +
  "Turn off any VPN, proxy or content blocker, or try another browser or network, and tell your teacher.";
const FORGETFUL =
  "This browser blocks cookies and site data, so a reload signs you out. " +
  "Allow them, or write down your rejoin code.";
const PLAIN_INVITATION = { text: "The class is playing together.", button: "Join in" };

/**
 * The passing news: of the connection, the class and the last line.
 * @param {State} state
 * @param {View | null} view
 */
export function banners(state, view) {
  const { hold, pause, lostMove, dropped, now } = state;
  const refusal = view?.showsRefusal?.(state) ? null : state.refusal;
  const tooLate = dropped && now < dropped.until ? dropped.message : null;
  const forgetful = state.screen === "door" && !CAN_REMEMBER ? FORGETFUL : null;
  const texts = [connection(state), forgetful, hold, pause, lostMove, refusal, tooLate];
  return texts.map((text) => when(text, () => html`<p class="banner">${text}</p>`));
}

/**
 * What is wrong with the connection, if anything.
 * @param {State} state
 */
function connection(state) {
  if (!state.isOffline) return isSlow(state) ? "Waiting for the server…" : null;
  if (state.isSocketBlocked) return SOCKET_BLOCKED;
  return state.pass ? "Reconnecting… Your game is saved." : "Cannot reach the server. Trying again…";
}

/**
 * Calls a player who is on a farewell to a room that has opened.
 * @param {State} state
 * @param {Act} act
 * @param {Views} views
 */
export function invitation({ room }, act, views) {
  const words = room === null ? null : (viewOf(views, room).invitation ?? PLAIN_INVITATION);
  return when(words, ({ text, button }) => html`
    <section id="invitation" class="notice invitation" aria-label="Invitation">
      <p><b>${text}</b></p>
      <button class="button primary" @click=${onPress(act, { type: "user_come_back" })}>${button}</button>
    </section>`);
}

/**
 * The news that stays until it is dismissed: an announcement, and how a game ended.
 * @param {State} state
 * @param {Act} act
 * @param {boolean} isRoom An ending waits out a room, whose timed controls it would push off the screen.
 *   There, a long announcement scrolls in a low box.
 */
export function notices({ notice, ending }, act, isRoom) {
  const press = (/** @type {string} */ type) => onPress(act, { type });
  return html`
    ${when(notice, ({ message }) => html`
      <section id="notice" class="notice ${isRoom ? "is-brief" : ""}" aria-label="From your teacher">
        <p tabindex=${isRoom ? 0 : nothing}>
          <span class="label">From your teacher</span> <b id="notice-text" dir="auto">${message}</b>
        </p>
        <button id="notice-noted" class="button" @click=${press("user_noted_notice")}>Dismiss</button>
      </section>`)}
    ${when(isRoom ? null : ending, (told) => html`
      <section id="game-closed" class="notice ending" aria-label="Your last game">
        <p id="game-closed-text">${told.message}</p>
        <button id="game-closed-noted" class="button" @click=${press("user_noted_ending")}>Dismiss</button>
        ${proof("game-closed", told)}
      </section>`)}`;
}

/**
 * A new rejoin code, or the end of the old one, until the player has noted it.
 * @param {State} state
 * @param {Act} act
 */
export function newCode({ code, isCodeNoted, isCodeReplaced }, act) {
  const note = onPress(act, { type: "user_noted_code" });
  const news = isCodeReplaced
    ? html`<p id="code-replaced" class="new-code-why">${CODE_REPLACED}</p>`
    : html`
      <p class="new-code-is">Your rejoin code is <code data-code>${code}</code></p>
      <p class="new-code-why">Write it down. It lets you back in on any device.</p>`;
  return when((code !== null || isCodeReplaced) && !isCodeNoted, () => html`
    <section id="new-code" class="new-code" aria-label="Your rejoin code">
      ${news}
      <button id="code-noted" class="button" @click=${note}>Got it</button>
    </section>`);
}
