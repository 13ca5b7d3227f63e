// The games that have a part of their own on the projector. Every game gets its ladder without one.

import { tournament } from "./flip/projector/part.js";
import { guessing } from "./guessing/projector/part.js";

/** @type {import("../pages/projector/part.js").Part[]} */
export const PARTS = [guessing, tournament];
