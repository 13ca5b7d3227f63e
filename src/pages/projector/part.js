// What a game can add to the projector. `games/projector.js` lists the games that do.
// With no part, a game still has its ladder.

/** @import { View } from "./view.js" */

/**
 * @typedef {object} Part
 * @property {URL[]} [styles] Its stylesheets.
 * @property {() => Display} [wall] Makes a screen that takes over the wall. Its element needs an id.
 * @property {() => Display[]} [exhibits] Makes screens that the teacher can show, which give way to any wall.
 * @property {() => Display} [figure] Makes a panel that goes beside the ladders in free play.
 */

/**
 * Of the walls, and of the figures, the first that has something to show is shown.
 * @typedef {object} Display
 * @property {HTMLElement} element
 * @property {(view: View) => boolean} wanted Whether it has something to show.
 * @property {(view: View) => void} draw Called with each view while it is shown.
 * @property {() => void} [freeze] Stops its clock while the server is away. The next `draw` restarts it.
 */

export {};
