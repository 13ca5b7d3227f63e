// Fitting things on a wall that cannot scroll: lists give up rows, and other things shrink.

/** How much of the room each kind of list gets. */
export const WEIGHTS = { people: 4, bots: 1 };

/** The sizes to try, as shares of the full size. */
const SCALES = [1, 0.9, 0.8, 0.7, 0.65, 0.6, 0.55, 0.5, 0.45, 0.4];

/**
 * How many rows of each list fit in a container, which is drawn in to find out. Rows are given up one at a
 * time, by the list that has most for its weight. Every list keeps its first.
 * @param {HTMLElement} container
 * @param {{places: unknown[], weight: number}[]} lists
 * @param {(rows: number[]) => Node[]} draw Draws that many rows of each list.
 */
export function rowsThatFit(container, lists, draw) {
  const rows = lists.map(({ places }) => places.length);
  for (;;) {
    container.replaceChildren(...draw(rows));
    const shares = lists.map(({ weight }, index) => (rows[index] - 1) / weight);
    const largest = Math.max(0, ...shares);
    if (container.scrollHeight <= container.clientHeight || largest === 0) return rows;
    rows[shares.lastIndexOf(largest)] -= 1;
  }
}

/**
 * Sets `--scale` on a container to the largest at which its content fits. Its stylesheet sizes text by that.
 * @param {HTMLElement} container
 */
export function shrinkToFit(container) {
  for (const scale of SCALES) {
    container.style.setProperty("--scale", String(scale));
    if (container.scrollHeight <= container.clientHeight) return;
  }
}
