// The tournament as the teacher's routes give it, and the words that the console and the projector share.

import { count } from "../../../pages/shared/format.js";

/**
 * @typedef {object} Pairing
 * @property {string[]} names
 * @property {number[]} pairs Each side's, over the duels that are finished.
 * @property {number} duels How many are finished.
 * @property {"win" | "draw" | "loss" | null} outcome The first side's, once it is over.
 * @property {boolean} forfeit
 */

/**
 * @typedef {object} Line
 * @property {number} place
 * @property {string} name
 * @property {number} points
 * @property {number} opponents_points
 * @property {number} lead Pairs won less pairs lost.
 * @property {number | null} lead_per_duel It takes two duels, as does its margin.
 * @property {number | null} margin
 */

/**
 * @typedef {{tile: string, state: "down" | "up" | "matched", color: string | null}} Tile
 * @typedef {{names: string[], number: number, pairs: number[], turn: number, board: Tile[]}} LiveDuel
 */

/**
 * @typedef {object} Tournament
 * @property {number} id
 * @property {"gathering" | "playing" | "break" | "over"} phase
 * @property {number} round The one in play, or played last.
 * @property {number} rounds
 * @property {string} counted Says which of them the table rests on.
 * @property {number} duels In each pairing.
 * @property {number | null} millis_left Of a break.
 * @property {number} entrants
 * @property {string[]} names The first few of the `entrants`.
 * @property {Pairing[]} pairings The first few of the round's `pairings_in_all`.
 * @property {number} pairings_in_all
 * @property {number} unfinished
 * @property {LiveDuel | null} live
 * @property {Line[]} table The first few of the `ranked`.
 * @property {number} ranked
 * @property {boolean} hidden The teacher has hidden the standings.
 */

export const TIES = "Equal points go by opponents' points, then by the lead.";
const LUCK =
  "“Give or take” is how far luck could well have moved a lead. A smaller lead may be all luck.";

const TENTHS = new Intl.NumberFormat("en-US", {
  signDisplay: "exceptZero",
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});
const WHOLE = new Intl.NumberFormat("en-US", { signDisplay: "exceptZero" });

/**
 * The tournament in an answer of `api/class` or `api/projector`, if there is one.
 * @param {object} answer
 */
export function tournamentOf(answer) {
  return /** @type {{tournament: Tournament | null}} */ (answer).tournament;
}

/**
 * Says `5 rounds of 3 duels`.
 * @param {Tournament} tournament
 */
export function plan({ rounds, duels }) {
  return `${count(rounds, "round")} of ${count(duels, "duel")}`;
}

/**
 * Says where a tournament has got to.
 * @param {Tournament} tournament
 */
export function stage({ phase, round, rounds }) {
  if (phase === "gathering") return "A tournament is open";
  if (phase === "over") return "Final table";
  return `${phase === "break" ? "After round" : "Round"} ${round} of ${rounds}`;
}

/**
 * Says what the tournament is waiting for.
 * @param {Tournament} tournament
 */
export function progress({ phase, entrants, unfinished, pairings_in_all, millis_left, round, counted }) {
  if (phase === "gathering") return `${count(entrants, "player")} joined`;
  if (phase === "playing") return `${unfinished} of ${count(pairings_in_all, "pairing")} still playing`;
  if (phase === "break") return `Next round in ${Math.ceil((millis_left ?? 0) / 1000)} s`;
  return round === 0 ? "" : counted;
}

/**
 * Says why there is no table to show, or nothing if there is one.
 * @param {Tournament} tournament
 */
export function whyNoTable({ round, hidden }) {
  if (round === 0) return "No round was played.";
  return hidden ? "The standings are hidden." : "";
}

/**
 * A lead in pairs, with its uncertainty once there are duels enough to tell.
 * @param {Line} line
 */
export function leadInWords({ lead, lead_per_duel, margin }) {
  if (lead_per_duel === null || margin === null) return `${WHOLE.format(lead)} in all`;
  return `${TENTHS.format(lead_per_duel)} a duel, give or take ${margin.toFixed(1)}`;
}

/**
 * Explains the table's order, and its uncertainties if it has any.
 * @param {Tournament} tournament
 */
export function tableNote({ table }) {
  return table.some(({ margin }) => margin !== null) ? `${TIES} ${LUCK}` : TIES;
}
