// Sharing a panel's height between lists that are too long for it.

/** How much of the room each kind of list gets. */
export const WEIGHTS = { people: 4, bots: 1 };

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
