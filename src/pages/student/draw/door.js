// The screen outside the games: one step at a time of getting in.

import { html, onPress, onSubmit, signOutButton } from "./pieces.js";
import { wordsOf } from "./views.js";

/** @import { State } from "../state.js" */
/** @import { Act } from "./pieces.js" */
/** @import { Views } from "./views.js" */

/** What has the keyboard at each step. */
export const DOOR_FOCUS = { name: "name", code: "code", continue: "continue", away: "play-here" };

const STEPS = { name: nameForm, code: codeForm, continue: continueStep, away: awayStep };

/**
 * Draws the door.
 * @param {State} state
 * @param {Act} act
 * @param {Views} views
 */
export function door(state, act, views) {
  const emblem = [...views.values()].find((view) => view.emblem)?.emblem?.();
  return html`
    <div id="door" class="door">
      ${emblem}
      <div class="panel stack">
        ${STEPS[state.door.step](state, act, views)}
        <p id="door-error" class="error" role="alert">${state.door.error}</p>
      </div>
    </div>`;
}

/**
 * Asks for a name.
 * @param {State} state
 * @param {Act} act
 */
function nameForm({ door }, act) {
  return html`
    <form id="name-form" class="stack" @submit=${onSubmit((name) => act({ type: "user_name", name }))}>
      <h2>Take a seat</h2>
      <label for="name">Your name</label>
      <input id="name" class="field" dir="auto" autocomplete="off" spellcheck="false"
        aria-describedby="door-error" .value=${door.name}>
      <button class="button primary">Play</button>
      <button id="as-guest" class="button quiet" type="button"
        @click=${onPress(act, { type: "user_guest" })}>Play as a guest, unranked</button>
    </form>`;
}

/**
 * Asks for the rejoin code.
 * @param {State} _state
 * @param {Act} act
 */
function codeForm(_state, act) {
  return html`
    <form id="code-form" class="stack" @submit=${onSubmit((code) => act({ type: "user_code", code }))}>
      <h2>Is that you?</h2>
      <p id="code-why">That name is taken. If it is yours, enter your rejoin code.</p>
      <label for="code">Rejoin code</label>
      <input id="code" class="field" autocomplete="off" autocapitalize="characters" spellcheck="false"
        placeholder="XXXX-XXXX" required aria-describedby="code-why door-error">
      <button class="button primary">Rejoin</button>
      <button id="other-name" class="button quiet" type="button"
        @click=${onPress(act, { type: "user_code", code: "" })}>Use another name</button>
    </form>`;
}

/**
 * Asks whether this is the device's last player.
 * @param {State} state
 * @param {Act} act
 */
function continueStep({ lastPlayer }, act) {
  return html`
    <div id="continue-step" class="stack">
      <h2 id="continue-question">Continue as <bdi>${lastPlayer?.name}</bdi>?</h2>
      <button id="continue" class="button primary" aria-describedby="continue-question"
        @click=${onPress(act, { type: "user_continue" })}>Continue</button>
      <button id="not-me" class="button" @click=${onPress(act, { type: "user_not_me" })}>Not me</button>
    </div>`;
}

/**
 * Says why the game is no longer in this tab, and offers to bring it back.
 * @param {State} state
 * @param {Act} act
 * @param {Views} views
 */
function awayStep({ door }, act, views) {
  return html`
    <div id="away-step" class="stack">
      <h2>Your game is saved</h2>
      <p id="away-why">${door.why && wordsOf(views, door.why)}</p>
      <button id="play-here" class="button primary" aria-describedby="away-why"
        @click=${onPress(act, { type: "user_come_back" })}>Play here</button>
      ${signOutButton(act)}
    </div>`;
}
