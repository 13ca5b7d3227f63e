// The teacher's console. Each panel gives `watch` a function that draws it from the latest state.

import { PARTS } from "../../games/console.js";
import { byId, loadStyles } from "../shared/dom.js";
import { startClasses } from "./classes.js";
import { startConfirming } from "./confirm.js";
import { startControls } from "./controls.js";
import { startLessons } from "./lessons.js";
import { startPlayers } from "./players.js";
import { startResults } from "./results.js";
import { startRoster } from "./roster.js";
import { startSettings } from "./settings.js";
import { startSlips } from "./slips.js";
import { startPolling, watch } from "./state.js";
import { startStudent } from "./student.js";
import { startUnlisted } from "./unlisted.js";
import { startUpkeep } from "./upkeep.js";
import { startWaiting } from "./waiting.js";

startConfirming();
startClasses();
startControls();
startWaiting();
startPlayers();
startUnlisted();
startStudent();
startSettings();
startLessons();
startRoster();
startSlips();
startResults();
startUpkeep();
for (const panel of PARTS.flatMap((part) => part.panel?.() ?? [])) {
  byId("panels").append(panel.element);
  watch(panel.draw);
}
loadStyles(PARTS.flatMap((part) => part.styles ?? [])).then(startPolling);
