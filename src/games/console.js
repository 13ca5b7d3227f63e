// The games that have a part of their own in the console. Any other game gets the plain treatment.

import { flip } from "./flip/console/part.js";
import { duel } from "./flip/console/duels.js";
import { guessing } from "./guessing/console/part.js";

/** @type {import("../pages/console/part.js").Part[]} */
export const PARTS = [guessing, flip, duel];
