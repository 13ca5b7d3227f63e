// What the projector and the console say is so: notices, the race, and a game that has no part of its own.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

import {
  announce,
  assertUsable,
  atStep,
  classroomTests,
  openProjector,
  playByTerminal,
  press,
  shown,
  startTable,
  text,
} from "./support.js";
import { alterAnswers, assertFits, cutOff, endTable, gone, row } from "./teaching.js";

const test = classroomTests();

/** Holds a database's write lock until its input ends. */
const LOCKER = `
import sqlite3, sys
database = sqlite3.connect(sys.argv[1], isolation_level=None)
database.execute("BEGIN IMMEDIATE")
print("locked", flush=True)
sys.stdin.read()
`;

/** Keeps the server from saving anything while `body` runs. */
async function withDatabaseLocked(room, body) {
  const database = join(room.data, "cardtable.db");
  const locker = spawn("python3", ["-c", LOCKER, database], { stdio: ["pipe", "pipe", "inherit"] });
  try {
    await once(locker.stdout, "data");
    await body();
  } finally {
    locker.stdin.end();
  }
}

/** Reloads the projector, and returns the announcement that it then shows. */
async function noticeAfterReload(projector) {
  await projector.reload();
  await shown(projector, "#lesson");
  return text(projector, "#notice");
}

test("a table's hold is shown only while it lasts", async (room) => {
  const [ada, teacher] = await Promise.all([room.joinByTerminal("Ada"), room.teach()]);
  const projector = await openProjector(teacher);
  await startTable(teacher, 5);
  await ada.hear("Table bet> ");
  await ada.say("10", "Table guess [H/L]> ");
  await withDatabaseLocked(room, async () => {
    await ada.say("h", "");
    await Promise.all([shown(projector, "#table-hold"), shown(teacher, "#table-hold")]);
    await assertFits(projector, "a hold");
  });
  await Promise.all([gone(projector, "#table-hold"), gone(teacher, "#table-hold")]);
  await ada.hear("Table bet> ");
  await projector.reload();
  await atStep(projector, "betting");
  assert.doesNotMatch(await projector.locator("body").innerText(), /hold/);
});

test("a table leaves the address in view, and shows its hash and seed when asked", async (room) => {
  const [, teacher] = await Promise.all([room.joinByTerminal("Ada"), room.teach()]);
  const projector = await openProjector(teacher);
  await startTable(teacher, 5);
  await shown(projector, `#join-strip code:text-is('${room.address}')`);
  await endTable(teacher);
  await atStep(projector, "podium");
  assert.doesNotMatch(await projector.locator("body").innerText(), /[0-9a-f]{64}/);
  await projector.getByText("Check the deal").click();
  assert.match(await projector.locator("#table-seed").innerText(), /^[0-9a-f]{64}$/);
  await assertFits(projector, "the deal's proof");
});

test("a table's clock stops while the server is down", async (room) => {
  const [, teacher] = await Promise.all([room.joinByTerminal("Ada"), room.teach()]);
  await teacher.context().clock.install();
  await teacher.reload();
  const projector = await openProjector(teacher);
  await startTable(teacher, 5);
  await atStep(projector, "betting");
  await room.kill();
  await Promise.all([shown(projector, "#offline"), shown(teacher, "#offline")]);
  const clocks = () => Promise.all([text(projector, ".countdown"), text(teacher, ".countdown")]);
  const stoppedAt = await clocks();
  await projector.clock.fastForward(30_000);
  assert.deepEqual(await clocks(), stoppedAt);
});

test("long amounts leave names whole", async (room) => {
  const [, teacher] = await Promise.all([room.joinByTerminal("Ada"), room.teach()]);
  const projector = await openProjector(teacher);
  const names = ["Maximiliana Lowe", "Mary-Catherine", "Mohammed Ali"];
  const balance = 123_456_789_012;
  const result = "123,456,789,012 points";
  const stop = await alterAnswers(teacher, ({ lesson, people, table }) => {
    if (!people) return;
    lesson.settings.points = true;
    people.guessing = names.map((name, index) => ({ place: index + 1, name, result, detail: "" }));
    const seats = names.map((name, index) => ({ place: index + 1, name, balance, change: balance }));
    if (table) Object.assign(table, { step: "reveal", leaders: seats, movers: seats, ranked: seats.length });
  });
  await shown(projector, "#standings li:nth-child(3)");
  assert.deepEqual(await cutOff(projector, ".ranking-name"), []);
  await startTable(teacher, 5);
  await shown(projector, "#movers li:nth-child(3)");
  await assertFits(projector, "long amounts");
  assert.equal(await projector.locator("#leaders li").count(), names.length);
  assert.deepEqual(await cutOff(projector, ".ranking-name, #movers bdi"), []);
  await stop();
});

test("a reload keeps an announcement, but not one that was dismissed or has had its minute", async (room) => {
  const teacher = await room.teach();
  await teacher.context().clock.install();
  const projector = await openProjector(teacher);
  await announce(teacher, "Eyes to the front");
  await shown(projector, "#notice");
  assert.equal(await noticeAfterReload(projector), "Eyes to the front");
  await press(projector, "Dismiss the announcement");
  await gone(projector, "#notice");
  assert.equal(await noticeAfterReload(projector), "");

  await announce(teacher, "Eyes to the front");
  await shown(projector, "#notice");
  await projector.clock.fastForward(61_000);
  await gone(projector, "#notice");
  assert.equal(await noticeAfterReload(projector), "");
});

test("an announcement ends with its lesson", async (room) => {
  const teacher = await room.teach();
  const projector = await openProjector(teacher);
  await announce(teacher, "Two minutes left");
  await shown(projector, "#notice");
  await press(teacher, "New lesson");
  await press(teacher, "Start the lesson");
  await gone(projector, "#notice");
  await projector.evaluate(() => localStorage.clear());
  assert.equal(await noticeAfterReload(projector), "");
});

test("the race and the list agree while the leader has a stake open", async (room) => {
  const teacher = await room.teach();
  const projector = await openProjector(teacher);
  const terminals = { Ada: await room.joinByTerminal("Ada"), Bob: await room.joinByTerminal("Bob") };
  await playByTerminal(terminals.Ada, 1, "10");
  await playByTerminal(terminals.Bob, 1, "5");
  await shown(projector, "#standings li:nth-child(2)");
  const leader = await text(projector, "#standings bdi");
  await terminals[leader].say("all", "[H/L]> ");

  // The second of each was asked for after the bet, and the third after the second was drawn.
  for (const route of [/api\/race/, /api\/projector/]) {
    for (let answers = 0; answers < 3; answers++) await projector.waitForResponse(route);
  }
  const names = await projector.locator("#standings bdi").allTextContents();
  const results = await projector.locator("#standings .ranking-result").allInnerTexts();
  const listed = names.map((name, index) => `${name} has ${results[index]}`);
  assert.equal(listed.length, 2);
  assert.equal(await projector.locator("#race").getAttribute("aria-label"), listed.join(". "));
});

test("a game with no part has its checkbox, title, column, ladder and download", async (room) => {
  const [, teacher] = await Promise.all([room.joinByTerminal("Ada"), room.teach()]);
  const projector = await openProjector(teacher);
  const record = { result: "3 in a row", detail: "5 throws" };
  const stop = await alterAnswers(teacher, (answer) => {
    answer.games.push({ id: "dice", title: "Dice", command: "/dice", open: true, solo: true });
    answer.lesson.settings.dice = true;
    answer.exports?.push({ name: "throws", about: "Every throw of the dice" });
    for (const player of answer.players ?? []) {
      player.results.dice = record;
      player.connection.activity = "dice";
    }
    if (!answer.people) return;
    answer.people.dice = [{ place: 1, name: "Ada", you: false, ...record }];
    answer.bots.dice = [];
  });

  await shown(projector, "#standings h2:text-is('Dice') + ol:has-text('3 in a row')");
  await shown(teacher, "#class-headings th:nth-last-child(2):text-is('Dice')");
  assert.equal(await text(teacher, `${row("Ada")} td:nth-last-child(2)`), "3 in a row");
  assert.equal(await text(teacher, `${row("Ada")} td:nth-child(3)`), "Dice");
  await assertUsable(teacher, "the console with another game");

  await teacher.route(/api\/(orders|export)/, (route) => route.fulfill({ json: {} }));
  assert.ok(await teacher.getByLabel("Dice").isChecked());
  await teacher.getByLabel("Dice").uncheck();
  const [order] = await Promise.all([teacher.waitForRequest(/api\/orders/), press(teacher, "Save settings")]);
  assert.deepEqual(order.postDataJSON(), { order: "settings", settings: { dice: false } });
  await Promise.all([teacher.waitForRequest(/api\/export\/throws\?/), press(teacher, "Download throws")]);
  await press(teacher, "Ada");
  await shown(teacher, "#student-facts:has-text('Dice: 3 in a row, 5 throws')");
  await stop();
});
