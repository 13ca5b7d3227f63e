// A duel's words on the page.

/** @import { Flip, Result } from "./messages.js" */

const REMARKS = { first: "", match: " A pair!", no_match: " No pair." };

/**
 * What a flip showed.
 * @param {Flip} flip
 */
export function flipWords({ yours, by, tile, color, result }) {
  return `${yours ? "You" : by} flipped ${tile}: ${color}.${REMARKS[result]}`;
}

/**
 * Who won.
 * @param {Result} result
 * @param {string | null} watched The first player's name, for a watcher.
 */
export function verdict({ outcome, ending, opponent }, watched) {
  if (ending === "closed") return "The duel was closed.";
  if (outcome === "draw") return "It is a draw.";
  if (outcome === "loss") return `${opponent} wins.`;
  return watched === null ? "You win!" : `${watched} wins.`;
}

/**
 * Why a duel ended before its last pair, if it did.
 * @param {Result} result
 * @param {string | null} watched
 */
export function reason({ outcome, ending, opponent, out_of_time }, watched) {
  if (ending === "stand_off") return "A stand-off: too many turns showed nothing new.";
  if (ending !== "forfeit") return "";
  const loser = outcome === "win" ? opponent : (watched ?? "You");
  return `${loser} ${out_of_time ? "ran out of time" : "resigned"}.`;
}

/**
 * The player's own result, for when its board is no longer in view.
 * @param {Result} result
 */
export function summary(result) {
  const { opponent, pairs, opponent_pairs } = result;
  return `Your duel with ${opponent} ended at ${pairs} to ${opponent_pairs}. ${verdict(result, null)}`;
}
