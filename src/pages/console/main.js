// The teacher's console. Each panel gives `watch` a function that draws it from the latest state of the class.

import { startControls } from "./controls.js";
import { startPlayers } from "./players.js";
import { startResults } from "./results.js";
import { startRoster } from "./roster.js";
import { startSettings } from "./settings.js";
import { startSlips } from "./slips.js";
import { startPolling } from "./state.js";
import { startStudent } from "./student.js";
import { startTable } from "./table.js";
import { startUpkeep } from "./upkeep.js";
import { startWaiting } from "./waiting.js";

startControls();
startWaiting();
startTable();
startPlayers();
startStudent();
startSettings();
startRoster();
startSlips();
startResults();
startUpkeep();
startPolling();
