// The rules of whatever is showing, a review, and the player's account.

import { isInGame } from "../state.js";
import { CODE_REPLACED } from "./notices.js";
import { html, onPress, signOutButton, when } from "./pieces.js";
import { askedReview } from "./review.js";

/** @import { State } from "../state.js" */
/** @import { Act, View } from "./pieces.js" */

const CODE_UNKNOWN = "Your rejoin code was shown when you first joined.";

/**
 * Draws the dialogs. The state says which is open, so Close and Esc are actions like any other.
 * @param {State} state
 * @param {Act} act
 * @param {View | null} view
 * @param {import("./views.js").Views} views
 */
export function dialogs(state, act, view, views) {
  const close = () => act({ type: "user_dialog", dialog: null });
  const closeButton = html`<button class="button primary" @click=${close}>Close</button>`;
  return html`
    <dialog id="rules" aria-label="Rules" @cancel=${close}>
      <div class="stack">${view?.rules?.(state)}${closeButton}</div>
    </dialog>
    <dialog id="review" aria-label="Review" @cancel=${close}>
      ${when(state.dialog === "review", () => html`
        <div class="stack">${askedReview(state, views)}${closeButton}</div>`)}
    </dialog>
    <dialog id="account" aria-labelledby="account-title" @cancel=${close}>
      ${when(view, () => account(state, act, closeButton))}
    </dialog>`;
}

/**
 * Who is playing, and the ways to stop.
 * @param {State} state
 * @param {Act} act
 * @param {unknown} closeButton
 */
function account(state, act, closeButton) {
  const whereabouts = state.isCodeReplaced ? CODE_REPLACED : CODE_UNKNOWN;
  const code = state.code === null
    ? html`<p id="code-unknown">${whereabouts}</p>`
    : html`<p id="code-known">Your rejoin code is <code data-code>${state.code}</code></p>`;
  return html`
    <div class="stack">
      <h2 id="account-title">Playing as <bdi>${state.name}</bdi></h2>
      ${code}
      <p class="muted">
        If you sign out, your game waits, and you need the code to get back to it.
        Quitting ends your game and gives up an unfinished board, unless a bet is down.
      </p>
      <div class="row">
        ${closeButton}${signOutButton(act)}
        <button id="quit" class="button" ?hidden=${!isInGame(state) || state.pause !== null}
          @click=${onPress(act, { type: "user_quit" })}>Quit game</button>
      </div>
    </div>`;
}
