// What the projector is told about the class, and the way to ask for it.

import { Api } from "../shared/api.js";
import { giveUpAfter } from "../shared/patience.js";

/** @import { Class, Game, Joining, Lesson } from "../shared/lesson.js" */
/** @import { League } from "../shared/ranking.js" */

/**
 * A game's part knows the fields that the game adds.
 * @typedef {object} View
 * @property {number} version
 * @property {number} now
 * @property {Class} class
 * @property {Lesson} lesson
 * @property {Game[]} games
 * @property {Joining} joining
 * @property {string | null} qr
 * @property {number} connected
 * @property {string | null} notice
 * @property {number | null} notice_id
 * @property {{step: number, steps: number, step_title: string} | null} plan
 * @property {{view: string, data: unknown} | null} wall What the teacher has chosen to show in free play.
 * @property {import("./question.js").Question | null} question
 * @property {League} people
 * @property {League} bots
 */

const GIVE_UP_MS = 10_000;

const api = new Api("cardtable-projector");

/**
 * Fetches a route with the projector's key.
 * @param {string} path
 */
export function get(path) {
  return api.json(path, { signal: giveUpAfter(GIVE_UP_MS) });
}
