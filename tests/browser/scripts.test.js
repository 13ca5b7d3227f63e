// The console, with a student's script in the class.

import assert from "node:assert/strict";

import { assertInView, assertUsable, classroomTests, press, shown, text, turnTo } from "./support.js";

const test = classroomTests();

test("a flood of names is shown, and one press removes it", async (room) => {
  room.importRoster(["Ada Lee"]);
  const teacher = await room.prepare(await room.device({ viewport: { width: 1366, height: 768 } }));
  await Promise.all(Array.from({ length: 30 }, (_, number) => room.joinByTerminal(`Seat ${number}`)));
  await shown(teacher, "#flood:has-text('30 names came from one address')");
  await assertInView(teacher, "#remove-flood");
  await turnTo(teacher, "During");
  await shown(teacher, ".badge:text-is('Flood')");
  await assertUsable(teacher, "a flood");
  await teacher.dblclick("#remove-flood");
  await teacher.locator("#flood").waitFor({ state: "hidden" });
  await shown(teacher, "button:text-is('Unlock')");
  assert.equal(await teacher.locator(".badge:text-is('Removed')").count(), 30);

  await Promise.all(["Bo", "Cy"].map((name) => room.terminal().say(name, "teacher")));
  await teacher.fill("#search", "cy");
  await shown(teacher, "#waiting-title:has-text('2 waiting to be let in (1 shown')");
  assert.match(await text(teacher, "#knocks"), /Cy is new/);
  await press(teacher, "Let in Cy");
});
