// Flip!'s grid: drawing tiles, and moving among them by keyboard.

import { byId, html, svg } from "../shared/dom.js";

/** @import { Tile } from "../shared/protocol.js" */

const SIDE = 4;

/**
 * Each colour's own shape, 24 units square, and an ink that can be read on it.
 * @type {Record<string, {shape: string, ink: string}>}
 */
const LOOKS = {
  YellowGreen: { ink: "black", shape: "M12 2l11 20H1z" },
  Violet: { ink: "black", shape: "M12 1l3 8h9l-7 5.5 2.5 8.5-7.5-5-7.5 5L7 14.5 0 9h9z" },
  Tomato: { ink: "black", shape: "M12 22C7 17 1 13 1 8c0-7 9-8 11-2 2-6 11-5 11 2 0 5-6 9-11 14z" },
  SlateBlue: { ink: "white", shape: "M13 1a11 11 0 1 0 10 14A9 9 0 0 1 13 1z" },
  DarkCyan: { ink: "black", shape: "M12 0l10 12-10 12L2 12z" },
  Orange: { ink: "black", shape: "M12 1a11 11 0 1 0 0 22 11 11 0 0 0 0-22z" },
  DodgerBlue: { ink: "black", shape: "M2 2h20v20H2z" },
  ForestGreen: { ink: "black", shape: "M8 1h8v7h7v8h-7v7H8v-7H1V8h7z" },
};

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {HTMLElement[]} */
const buttons = [];

/**
 * Makes the grid, which is one stop for the Tab key.
 * @param {(index: number) => void} onPick
 */
export function createTiles(onPick) {
  for (let index = 0; index < SIDE * SIDE; index++) {
    const button = html("button", { class: "tile", tabindex: index === 0 ? 0 : -1 });
    button.addEventListener("click", () => onPick(index));
    button.addEventListener("keydown", (event) => moveFrom(index, event));
    button.addEventListener("focus", () => buttons.forEach((other) => (other.tabIndex = other === button ? 0 : -1)));
    buttons.push(button);
  }
  byId("tiles").append(...buttons);
}

/** Gives the keyboard to the first tile. */
export function focusTiles() {
  buttons[0].focus({ preventScroll: true });
}

/**
 * Draws the tiles that have changed. A matched one is disabled by ARIA, so that it does not drop the focus.
 * @param {Tile[]} board
 */
export function drawTiles(board) {
  board.forEach(({ tile, state, color }, index) => {
    const button = buttons[index];
    const label = `${tile}, ${color ?? "face down"}${state === "matched" ? ", matched" : ""}`;
    if (button.getAttribute("aria-label") === label) return;
    const look = color === null ? undefined : LOOKS[color];
    Object.assign(button.dataset, { tile, state });
    button.setAttribute("aria-label", label);
    button.setAttribute("aria-disabled", String(state === "matched"));
    button.style.setProperty("--tile", color);
    button.style.setProperty("--ink", look?.ink ?? null);
    button.replaceChildren(color ?? tile);
    if (look) button.prepend(svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: look.shape })));
  });
}

/**
 * Follows an arrow key, wrapping at the edges.
 * @param {number} index
 * @param {KeyboardEvent} event
 */
function moveFrom(index, event) {
  if (!(event.key in ARROWS) || event.altKey || event.metaKey) return;
  event.preventDefault();
  const [down, right] = ARROWS[event.key];
  const row = (Math.floor(index / SIDE) + down + SIDE) % SIDE;
  buttons[row * SIDE + ((index + right + SIDE) % SIDE)].focus();
}
