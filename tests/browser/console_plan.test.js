// The console's three moments, and leading a lesson from it: a plan, a question and the wall.

import assert from "node:assert/strict";

import { assertInView, assertUsable, classroomTests, number, press, shown, text, turnTo } from "./support.js";
import { gone, row } from "./teaching.js";

const test = classroomTests();
const MARKUP = "<img src=x>";

/** Waits until the console is at a step of its plan. */
const atPlanStep = (teacher, step) => shown(teacher, `#step-count:has-text('Step ${step} of')`);

test("an empty class is told what to do, and someone who waits is seen from every moment", async (room) => {
  const teacher = await room.open(undefined, room.consoleLink());
  await shown(teacher, "#first-steps");
  await room.joinByTerminal("Ada");
  await gone(teacher, "#first-steps");
  await room.terminal().say("Ada", "Rejoin code> ");
  await shown(teacher, "#waiting");
  for (const viewport of [{ width: 1366, height: 768 }, { width: 360, height: 700 }]) {
    await teacher.setViewportSize(viewport);
    for (const moment of ["During", "After", "Before"]) {
      await teacher.getByRole("tab", { selected: true }).first().press("ArrowRight");
      await teacher.reload();
      await shown(teacher, `#${moment.toLowerCase()} #waiting`);
      await assertInView(teacher, "#waiting");
      await assertUsable(teacher, `${moment} at ${viewport.width}`);
    }
  }
});

test("a plan moves one step at a time, fits a laptop, and asks before it ends a table", async (room) => {
  for (let student = 1; student <= 25; student++) await room.joinByTerminal(`Student ${student}`);
  const [teacher, other] = [await room.prepare(), await room.teach()];
  await teacher.setViewportSize({ width: 1366, height: 650 });
  await shown(teacher, "#plan-outline li");
  const outline = await teacher.locator("#plan-outline li").allTextContents();
  await press(teacher, "Start the plan");
  await press(teacher, "Go to step 1");
  await atPlanStep(teacher, 1);
  assert.ok(outline[1].endsWith((await text(teacher, "#plan-next")).replace("Next: ", "")));

  await teacher.dblclick("#plan-next", { delay: 100 });
  await press(teacher, "Skip the next step");
  await atPlanStep(teacher, 4);
  await press(teacher, "Back");
  await teacher.reload();
  for (const page of [teacher, other]) await atPlanStep(page, 3);
  for (const part of ["#plan-next", "#pause", "#tools", "#class"]) await assertInView(teacher, part);
  assert.equal(await teacher.evaluate(() => document.documentElement.scrollHeight), 650);
  await assertUsable(teacher, "a step");
  await other.setViewportSize({ width: 360, height: 700 });
  await assertUsable(other, "a step on a narrow window");

  await room.order("start_table", { rounds: 5, seconds: 90 });
  await shown(teacher, "#table-running");
  await teacher.click("#plan-next");
  await shown(teacher, "#confirm-title:text-is('End the live table?')");
  await press(teacher, "End it and go on");
  await atPlanStep(teacher, 4);
  await press(teacher, "Leave the plan");
  await press(teacher, "Leave it");
  await gone(other, "#step");
});

test("a question survives a refusal, is tallied, and is asked again beside the first", async (room) => {
  room.expectRefusals();
  const [ada, teacher] = await Promise.all([room.joinByTerminal("Ada"), room.teach()]);
  const choose = (letter, words) => teacher.getByLabel(`Choice ${letter}`).fill(words);
  await teacher.getByLabel("Question", { exact: true }).fill(MARKUP);
  for (const letter of ["A", "B"]) await choose(letter, "All");
  await choose("D", MARKUP);
  await teacher.getByLabel("Right choice").selectOption("D");
  await press(teacher, "Ask");
  await shown(teacher, "#toast .is-failure");
  await choose("B", "Half");
  await press(teacher, "Ask");
  await ada.hear("Half");
  await ada.say("/answer B", "Bet> ");
  await shown(teacher, "#question-count:has-text('1 of 1')");
  assert.equal(await text(teacher, "#tally .is-right"), `✓ C ${MARKUP}0`);

  await teacher.getByRole("button", { name: "Reveal" }).dblclick();
  await press(teacher, "Ask again");
  await shown(teacher, "#tally li:has-text('Half0 (1 at first)')");
  await assertUsable(teacher, "a question asked again");
  await press(teacher, "Take down");

  await teacher.getByLabel("Question", { exact: true }).fill("How many?");
  await teacher.getByRole("combobox", { name: "Students" }).selectOption("number");
  await teacher.getByLabel("Right number").fill("120");
  await press(teacher, "Ask");
  await ada.hear("How many?");
  await ada.say("/answer 84", "Bet> ");
  await shown(teacher, "#question-facts:has-text('Right answer: 120. Median: 84.')");
});

test("the wall shows the pairs, and the stakes that the class calls out", async (room) => {
  room.expectRefusals();
  const [, teacher] = await Promise.all([room.joinByTerminal("Ada"), room.teach()]);
  await shown(teacher, row("Ada"));
  await turnTo(teacher, "The wall");
  await teacher.getByRole("button", { name: "Show the 169 pairs" }).click();
  await shown(teacher, "#on-wall:has-text('169 pairs')");

  await teacher.getByLabel("Play 1,000 games").pressSequentially("10%\nall\nlots\n");
  await shown(teacher, "#toast .is-failure");
  assert.equal(await teacher.inputValue("#stake"), "lots");
  const busts = await Promise.all([1, 2].map((at) => number(teacher, `#stakes li:nth-child(${at}) span`)));
  assert.ok(busts[0] < 100 && busts[1] > 900, String(busts));
  await assertUsable(teacher, "the stakes");
  await teacher.reload();
  await teacher.locator("#stakes button").first().click();
  await gone(teacher, "#stakes li:nth-child(2)");
  await teacher.click("#stakes button");
  await shown(teacher, "#on-wall:has-text('usual')");
});
