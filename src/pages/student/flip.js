// Flip!'s turns. Clicks queue up and go one to a prompt, and the board that is drawn is always the server's.

import { byId, onPress, setText } from "../shared/dom.js";
import { answer, command, isAsked, listen, withdraw } from "./dialogue.js";
import { announce, showScreen } from "./screen.js";
import { createTiles, drawTiles, focusTiles } from "./tiles.js";

/** @import { Messages, Prompts, Tile } from "../shared/protocol.js" */

/** A mismatch stays this long even when the next click is waiting. */
const MISMATCH_LEAST_MS = 300;
/** A mismatch turns back by itself after this long. */
const MISMATCH_MOST_MS = 1_200;
const REMARKS = { first: "", match: " Match!", no_match: " No match." };

/** @type {Tile[]} */
let board = [];
/** @type {number | null} The clicks on the board that is drawn, or null before it is. */
let drawnClicks = null;
/** @type {number[]} The tiles that were clicked and are not yet sent. */
let picks = [];
let isLingering = false;
/** @type {number[]} */
let timers = [];

/** Wires up the game. */
export function startFlip() {
  createTiles((index) => {
    picks.push(index);
    sendPick();
  });
  listen({
    prompts: { tile: askTile },
    messages: {
      board: reset,
      table() {
        reset();
        withdraw("/new");
      },
      flip: sayFlip,
      board_finished: finish,
      board_abandoned: (proof) => showProof("The board that you gave up:", proof),
      game: () => (byId("board-proof").hidden = true),
    },
  });
  onPress(byId("new-board"), () => {
    picks = [];
    byId("board-proof").hidden = true;
    command("/new");
  });
}

/** Forgets the last board, and any clicks that were meant for it. */
function reset() {
  stopLingering();
  picks = [];
  drawnClicks = null;
}

/**
 * Draws the board if it has moved on, and sends the next click.
 * @param {Prompts["tile"]} prompt
 */
function askTile({ board: tiles, clicks, first }) {
  const isNewScreen = showScreen("flip");
  if (clicks !== drawnClicks) {
    stopLingering();
    draw(tiles, `CLICKS: ${clicks}`);
    if (drawnClicks === null) announce(`Flip! Clicks: ${clicks}.`);
    if (isNewScreen || drawnClicks === null) focusTiles();
    if (first === null && tiles.some(({ state }) => state === "up")) linger();
    drawnClicks = clicks;
  }
  sendPick();
}

/** Sends the oldest click that is not on a disabled tile, if the server and the player's eyes are ready. */
function sendPick() {
  if (isLingering || !isAsked("tile")) return;
  picks = picks.filter((index) => board[index].state !== "matched");
  const index = picks.shift();
  if (index !== undefined) answer("tile", board[index].tile);
}

/** Keeps a mismatch in view for a moment, then turns it back. */
function linger() {
  isLingering = true;
  const release = () => {
    isLingering = false;
    sendPick();
  };
  const turnBack = () =>
    drawTiles(board.map((tile) => (tile.state === "up" ? { ...tile, state: "down", color: null } : tile)));
  timers = [setTimeout(release, MISMATCH_LEAST_MS), setTimeout(turnBack, MISMATCH_MOST_MS)];
}

/** Drops the timers of a mismatch that is no longer on the board. */
function stopLingering() {
  timers.forEach((timer) => clearTimeout(timer));
  isLingering = false;
}

/**
 * Says what a click did.
 * @param {Messages["flip"]} flip
 */
function sayFlip({ tile, color, result }) {
  announce(result === "turned_back" ? `${tile} is face down again.` : `${tile} is ${color}.${REMARKS[result]}`);
}

/**
 * Shows the finished board and its score.
 * @param {Messages["board_finished"]} finished
 */
function finish(finished) {
  reset();
  draw(finished.board, `CLICKS: ${finished.clicks}, BEST: ${finished.best}`);
  showProof("You found every pair! This seed fixed the board:", finished);
  announce(`You found every pair in ${finished.clicks} clicks. Your best is ${finished.best}.`);
  byId("new-board").focus();
}

/**
 * Draws a board and its label.
 * @param {Tile[]} tiles
 * @param {string} label
 */
function draw(tiles, label) {
  board = tiles;
  drawTiles(board);
  setText("clicks", label);
}

/**
 * Reveals the seed of a board that is over.
 * @param {string} title
 * @param {{hash: string, seed: string}} proof
 */
function showProof(title, { hash, seed }) {
  setText("board-proof-title", title);
  setText("board-hash", hash);
  setText("board-seed", seed);
  byId("board-proof").hidden = false;
}
