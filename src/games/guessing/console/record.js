// A player's figures in the Guessing Game, for the class table and for their dialog.

import { NOTHING } from "../../../pages/console/words.js";
import { count, money } from "../../../pages/shared/format.js";

/** @import { Column } from "../../../pages/console/part.js" */
/** @import { Player } from "../../../pages/console/state.js" */

/**
 * @typedef {object} Figures
 * @property {number | null} balance Null between games.
 * @property {number | null} best_balance
 * @property {number | null} bank_rounds
 * @property {number} games
 * @property {number} rounds
 * @property {number} guesses
 * @property {number} better_guesses
 */

/** @type {Column[]} */
export const COLUMNS = [
  { heading: "Balance", cell: balanceCell },
  { heading: "Rounds", cell: (player) => String(figuresOf(player).rounds) },
];

/**
 * The fields that this game adds to a player.
 * @param {Player} player
 * @returns {Figures}
 */
export function figuresOf(player) {
  return /** @type {Player & Figures} */ (player);
}

/**
 * The balance of the game in progress, or else the result of the best game.
 * @param {Player} player
 */
function balanceCell(player) {
  const { balance, bank_rounds } = figuresOf(player);
  if (balance !== null) return money(balance);
  const record = player.results.guessing;
  if (!record) return NOTHING;
  const best = bank_rounds === null ? `best ${record.result}` : record.result;
  return record.detail ? `${best}, ${record.detail}` : best;
}

/**
 * A player's record, as short phrases.
 * @param {Player} player
 */
export function facts(player) {
  const { games, best_balance, guesses, better_guesses } = figuresOf(player);
  const phrases = [count(games, "game")];
  if (best_balance !== null) phrases.push(`Best ${money(best_balance)}`);
  if (guesses > 0) phrases.push(`Better guess ${better_guesses} of ${guesses}`);
  return phrases;
}
