// The Guessing Game's part of the projector: the race in free play, and the live table.

import { createRacePanel } from "./race.js";
import { createTableWall } from "./table.js";

const STYLES = [
  "../../../pages/shared/vendor/uPlot.min.css",
  "../shared/cards.css",
  "../shared/table.css",
  "race.css",
  "table.css",
];

/** @type {import("../../../pages/projector/part.js").Part} */
export const guessing = {
  styles: STYLES.map((path) => new URL(path, import.meta.url)),
  wall: createTableWall,
  figure: createRacePanel,
};
