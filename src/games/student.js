// The activities that have a screen of their own on the students' page. Any other gets the plain one.

import { duel } from "./flip/student/duel/part.js";
import { flip } from "./flip/student/part.js";
import { tournament } from "./flip/student/tournament/part.js";
import { guessing } from "./guessing/student/part.js";
import { table } from "./guessing/student/table.js";

/** @type {import("../pages/student/state.js").Part[]} */
export const PARTS = [guessing, table, flip, duel, tournament];
