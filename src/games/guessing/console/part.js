// The Guessing Game's part of the console: its columns, its rules, a student's rounds and the live table.

import { BADGES, COLUMNS, facts } from "./record.js";
import { createRounds } from "./rounds.js";
import { createRules } from "./rules.js";
import { createTablePanel } from "./table.js";

/** @type {import("../../../pages/console/part.js").Part} */
export const guessing = {
  id: "guessing",
  styles: [new URL("console.css", import.meta.url)],
  rooms: { table: "Live table" },
  columns: COLUMNS,
  badges: BADGES,
  facts,
  details: createRounds,
  panel: createTablePanel,
  settings: createRules,
  closing: "Open rounds are settled with the better guess.",
};
