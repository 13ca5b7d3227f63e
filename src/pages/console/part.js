// What a game can add to the console. `games/console.js` lists the games that do.
// With no part, a game still has its checkbox, its title under "Playing", a column and its downloads.

/** @import { ClassState, Player } from "./state.js" */

/**
 * @typedef {object} Part
 * @property {string} id The game's id.
 * @property {URL[]} [styles] Its stylesheets.
 * @property {Record<string, string>} [rooms] The titles of its shared activities, by their ids.
 * @property {Column[]} [columns] For the class table, in place of the one with the player's result.
 * @property {Badge[]} [badges] For the notes in the class table.
 * @property {(player: Player) => string[]} [facts] For a student's dialog, in place of their result.
 * @property {() => Details} [details] Makes a section of a student's dialog.
 * @property {() => Panel} [panel] Makes a panel, which goes above the class table.
 * @property {() => HTMLElement} [settings] Makes fields for the lesson's form, each named as its setting.
 * @property {string} [closing] A sentence on what a new lesson does to a game in progress.
 */

/**
 * @typedef {object} Column
 * @property {string} heading
 * @property {(player: Player) => string} cell
 */

/** @typedef {{kind: string, label: string, meaning: string, applies: (player: Player) => unknown}} Badge */

/**
 * @typedef {object} Panel
 * @property {HTMLElement} element
 * @property {(state: ClassState) => void} draw Called with each state, once the element is on the page.
 */

/**
 * @typedef {object} Details
 * @property {HTMLElement} element
 * @property {(player: Player) => void} open Called when the dialog opens.
 * @property {(player: Player) => void} update Called with each state while it stays open.
 */

export {};
