// The students' page. Each part gives `listen` a table of the messages and prompts that it handles.

import { startBetting } from "./betting.js";
import { decorateDoor } from "./door.js";
import { startFlip } from "./flip.js";
import { startGuessing } from "./guessing.js";
import { startMasthead } from "./masthead.js";
import { startNotices } from "./notices.js";
import { startProgress } from "./progress.js";
import { startSeat } from "./seat.js";
import { startStandings } from "./standings.js";
import { startTable } from "./table.js";
import { startTeacher } from "./teacher.js";

decorateDoor();
// Parts hear a message in this order, and the others rely on the seat having noted who is playing.
startSeat();
startMasthead();
startTable();
startBetting();
startGuessing();
startProgress();
startFlip();
startStandings();
startNotices();
startTeacher();
