// Plays a short lesson and saves the README's pictures in docs/images.

import { fileURLToPath } from "node:url";

import {
  Classroom,
  PHONE,
  announce,
  atRest,
  atStep,
  bet,
  findPairs,
  guess,
  launchBrowser,
  number,
  openFlip,
  openProjector,
  playByTerminal,
  press,
  shown,
  startTable,
  turnTo,
} from "./support.js";

const CLASSMATES = ["Grace", "Alan", "Zoë", "Mary-Jane", "Kofi"];
const ON_TERMINALS = ["Priya", "Mateo", "Noor", "Sven"];
const ROUNDS = 9;

/** Saves a picture of a page. */
async function save(page, name) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => scrollTo(0, 0));
  await atRest(page);
  await page.screenshot({ path: fileURLToPath(new URL(`../../docs/images/${name}.png`, import.meta.url)) });
}

/** Plays some rounds with the better guess, and stops on the last result. */
async function playRounds(page, rounds) {
  for (let round = 1; round <= rounds; round++) {
    if (round > 1) await press(page, "Next round");
    await guess(page, (await bet(page, "25%")) < 7 ? "Higher" : "Lower");
  }
}

/** Brings in a classmate, who plays both games. */
async function addClassmate(room, name) {
  const page = await room.join(name);
  await playRounds(page, 4);
  await openFlip(page);
  await findPairs(page);
  await page.close();
}

/** Has everyone bet and guess at the table, one of them against the odds. */
async function playTableRound(pages, terminals) {
  await Promise.all([
    ...pages.map(async (page, index) => {
      const card = await bet(page, index ? "Half" : "25%");
      await press(page, card < 7 ? "Higher" : "Lower");
    }),
    ...terminals.map(async (terminal, index) => {
      await terminal.hear("Table bet> ");
      await terminal.say(String(10 * (index + 1)), "Table guess [H/L]> ");
      const isLow = (await number(pages[0], "#own-card:not(:empty)")) < 7;
      await terminal.say(isLow === index > 0 ? "h" : "l", "");
    }),
  ]);
}

const browser = await launchBrowser();
const room = new Classroom(browser);
try {
  await room.start();
  await Promise.all(CLASSMATES.map((name) => addClassmate(room, name)));

  const laptop = await room.join("Ada");
  await press(laptop, "Got it");
  await playRounds(laptop, ROUNDS);
  await shown(laptop, `#standings .is-you:has-text('${await laptop.textContent("#balance")}')`);
  await save(laptop, "guessing");
  await openFlip(laptop);
  await findPairs(laptop, 4);
  await save(laptop, "flip");

  const phone = await room.join("Lin", await room.device(PHONE));
  await press(phone, "Got it");
  await bet(phone, "Bet $25");
  await save(phone, "phone");

  const terminals = await Promise.all(ON_TERMINALS.map((name) => room.joinByTerminal(name)));
  for (const [index, terminal] of terminals.entries()) await playByTerminal(terminal, ROUNDS + index, "25%");
  await room.terminal().say("Grace", "Rejoin code> ");
  const teacher = await room.teach(await room.device({ viewport: { width: 1200, height: 860 } }));
  await turnTo(teacher, "Before");
  await teacher.getByLabel("Time limit in minutes").fill("15");
  await press(teacher, "Save settings");
  await shown(teacher, "#time-left");
  await turnTo(teacher, "During");
  await announce(teacher, "Try betting half of your balance each round.");
  await shown(teacher, "#toast:has-text('Announced')");
  await teacher.locator("#toast p").waitFor({ state: "detached" });
  await save(teacher, "console");
  const projector = await openProjector(teacher);
  await shown(projector, "#race canvas");
  await save(projector, "projector");

  await startTable(teacher, 10);
  await playTableRound([laptop, phone], terminals);
  await atStep(projector, "reveal");
  await save(projector, "table");

  await room.order("start_plan", { plan: "bust" });
  await room.order("go_to_step", { from: 1, to: 2 });
  for (const [index, terminal] of terminals.entries()) await terminal.say(`/answer ${"BCEE"[index]}`, "is saved");
  await teacher.setViewportSize({ width: 1366, height: 768 });
  await shown(teacher, "#step-count:has-text('Step 2')");
  await teacher.getByText("4 of").first().waitFor();
  await save(teacher, "plan");
  await room.order("go_to_step", { from: 2, to: 6 });
  await room.order("show", { view: "stakes", inputs: ["10%", "25%", "half", "75%", "all"] });
  await projector.getByText("75%").first().waitFor();
  await save(projector, "stakes");
} finally {
  await room.close();
  await browser.close();
}
