// The Guessing Game's part of the projector: the race in free play, the live table, and two exhibits.

import { createPairsExhibit } from "./pairs.js";
import { createRacePanel } from "./race.js";
import { createStakesExhibit } from "./stakes.js";
import { createTableWall } from "./table.js";

const STYLES = [
  "../../../pages/shared/vendor/uPlot.min.css",
  "../shared/cards.css",
  "../shared/table.css",
  "exhibits.css",
  "race.css",
  "table.css",
];

/** @type {import("../../../pages/projector/part.js").Part} */
export const guessing = {
  styles: STYLES.map((path) => new URL(path, import.meta.url)),
  wall: createTableWall,
  exhibits: () => [createPairsExhibit(), createStakesExhibit()],
  figure: createRacePanel,
};
