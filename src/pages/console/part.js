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
 * @property {() => Panel} [panel] Makes a panel, which gets a tab under During.
 * @property {View[]} [views] What it can show on the wall.
 * @property {Record<string, (order: Record<string, number>) => string>} [orders] Words for the orders
 *   that open its rooms, by their names, for a plan's steps.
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
 * @typedef {object} Controls
 * @property {HTMLElement} element
 * @property {(state: ClassState) => void} draw Called with each state, once the element is on the page.
 */

/**
 * @typedef {object} Activity What a panel has put before the class.
 * @property {string} title For the middle of a sentence, as `the live table`.
 * @property {boolean} [isUnfinished] Whether a move to another step of a plan would cut it short.
 */

/** @typedef {Controls & {title: string, activity: (state: ClassState) => Activity | null}} Panel */

/**
 * @typedef {object} View
 * @property {string | null} id As the `show` order takes it.
 * @property {string} title For the middle of a sentence.
 * @property {string} about
 * @property {() => Controls} [controls] Makes its own controls, in place of a button that shows it.
 */

/**
 * @typedef {object} Details
 * @property {HTMLElement} element
 * @property {(player: Player) => void} open Called when the dialog opens.
 * @property {(player: Player) => void} update Called with each state while it stays open.
 */

export {};
