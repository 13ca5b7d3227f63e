// The screen outside the games: one step at a time of getting in.

import { lastPlayer } from "../reduce/device.js";
import { isSettling } from "../state.js";
import { answering, html, onPress, onSubmit, signOutButton, when } from "./pieces.js";
import { wordsOf } from "./views.js";

/** @import { State } from "../state.js" */
/** @import { Act } from "./pieces.js" */
/** @import { Views } from "./views.js" */

/** What has the keyboard at each step. Where it is a heading, one Enter too many chooses nothing. */
export const DOOR_FOCUS = {
  name: "name",
  code: "code",
  is_it_you: "is-it-you-question",
  continue: "continue",
  away: "play-here",
  other_class: "other-class-title",
};

const STEPS = {
  name: nameForm,
  code: codeForm,
  is_it_you: isItYouStep,
  continue: continueStep,
  away: awayStep,
  other_class: otherClassStep,
};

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
      <div class="panel stack ${isSettling(state) ? "is-settling" : ""}">
        ${when(state.door.step !== "other_class" && state.ownClass?.name, (name) => html`
          <p id="door-class" class="door-class"><bdi>${name}</bdi></p>`)}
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
 * @param {State} state
 * @param {Act} act
 */
function codeForm({ door }, act) {
  const { name, owner, codeReason } = door;
  const reasons = {
    taken: "That name is taken. If it is yours, enter your rejoin code.",
    listed: html`<b><bdi>${owner}</bdi></b> is on the class list. If that is you, enter your slip's code.`,
    elsewhere: html`<b><bdi>${name}</bdi></b> is playing somewhere else. To play here, enter your code.`,
  };
  return html`
    <form id="code-form" class="stack" @submit=${onSubmit((code) => act({ type: "user_code", code }))}>
      <h2>Is that you?</h2>
      <p id="code-why">${reasons[codeReason]}</p>
      <label for="code">Rejoin code</label>
      <input id="code" class="field" autocomplete="off" autocapitalize="characters" spellcheck="false"
        placeholder="XXXX-XXXX" required aria-describedby="code-why door-error">
      <button class="button primary">Rejoin</button>
      ${when(codeReason === "listed", () => html`
        <button id="not-listed" class="button" type="button"
          @click=${onPress(act, { type: "user_not_listed" })}>No, join as <bdi>${name}</bdi></button>`)}
      <button id="other-name" class="button quiet" type="button"
        @click=${onPress(act, { type: "user_code", code: "" })}>Use another name</button>
    </form>`;
}

/**
 * Asks whether a name that has played before is this person's.
 * @param {State} state
 * @param {Act} act
 */
function isItYouStep({ door }, act) {
  const reply = (/** @type {string} */ line) => onPress(act, answering("is_it_you", line));
  return html`
    <div id="is-it-you" class="stack">
      <h2 id="is-it-you-question" tabindex="-1" aria-describedby="is-it-you-why"><bdi>${door.owner}</bdi></h2>
      <p id="is-it-you-why">This name has played here before. Is that you?</p>
      <button class="button primary" @click=${reply("y")}>Yes, that is me</button>
      <button class="button" @click=${reply("n")}>No, I am someone else</button>
    </div>`;
}

/**
 * Asks whether this is the device's last player.
 * @param {State} state
 * @param {Act} act
 */
function continueStep(state, act) {
  return html`
    <div id="continue-step" class="stack">
      <h2 id="continue-question">Continue as <bdi>${lastPlayer(state)?.name}</bdi>?</h2>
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

/**
 * Says that the teacher has closed the page's class, and offers the door of the one that is open.
 * @param {State} state
 * @param {Act} act
 */
function otherClassStep({ name, ownClass, openClass }, act) {
  const isOpenAgain = openClass?.id === ownClass?.id;
  return html`
    <div id="other-class" class="stack">
      <h2 id="other-class-title" tabindex="-1" aria-describedby="other-class-why"
        >${isOpenAgain ? "Your class is open again" : "Another class is open"}</h2>
      <p id="other-class-why">
        Your teacher closed <bdi>${ownClass?.name ?? "your class"}</bdi> and opened another class.
        ${when(name, () => "Your games are saved for next time.")}
      </p>
      ${when(openClass, (open) => html`
        <button id="enter-class" class="button primary" @click=${onPress(act, { type: "user_enter_class" })}
          >Go to <bdi>${open.name ?? "the open class"}</bdi></button>`)}
      ${when(name, () => signOutButton(act))}
    </div>`;
}
