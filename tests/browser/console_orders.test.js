// The console's orders about players and time, and what keeps a slip of the hand from giving one.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";

import {
  assertUsable,
  classroomTests,
  findPairs,
  goBust,
  openFlip,
  press,
  shown,
  text,
  turnTo,
} from "./support.js";
import { gone, row, saveSetting } from "./teaching.js";

const test = classroomTests();

/** Uses up the time limit in a stopped server's database. */
const RUN_OUT = `
import sqlite3, sys
sqlite3.connect(sys.argv[1], isolation_level=None).execute("UPDATE lessons SET closes_at = started_at")
`;

/** Sends one click of a run of clicks, as a mouse does. */
async function clickAgain(page, selector, clickCount) {
  await page.hover(selector);
  await page.mouse.down({ clickCount });
  await page.mouse.up({ clickCount });
}

test("no order is confirmed by the click or the key that asked for it", async (room) => {
  const [teacher] = await Promise.all([room.teach(), room.joinByTerminal("Ada"), room.joinByTerminal("Bob")]);
  await room.order("remove", { player: 2 });
  const orders = [];
  teacher.on("request", (request) => request.method() === "POST" && orders.push(request.postData()));
  const yes = "dialog[open] [value=yes]";

  /** Follows a button's click with more, wherever the answer is, and then holds Enter on it. */
  async function fumble(asker) {
    await teacher.click(asker);
    await shown(teacher, `${yes}:enabled`);
    for (const count of [2, 3]) await clickAgain(teacher, yes, count);
    assert.ok(await teacher.locator(yes).isVisible(), asker);
    await teacher.keyboard.press("Escape");
    await teacher.focus(asker);
    await teacher.keyboard.down("Enter");
    await shown(teacher, `${yes}:enabled`);
    await teacher.focus(yes);
    await teacher.keyboard.down("Enter");
    await teacher.keyboard.up("Enter");
    assert.ok(await teacher.locator(yes).isVisible(), asker);
    await press(teacher, "Cancel");
  }
  await turnTo(teacher, "Before");
  for (const asker of ["#new-lesson", "#all-codes", "#plan-form button"]) await fumble(asker);
  await turnTo(teacher, "After");
  for (const asker of ["#since-form button", "#delete-removed", "#new-key"]) await fumble(asker);
  await teacher.click("#players .player");
  for (const asker of ["#new-code", "#remove", "#delete"]) await fumble(asker);

  // Two taps that the browser does not count as a pair.
  await teacher.evaluate(() => {
    for (const id of ["delete", "confirm-yes"]) document.getElementById(id).click();
  });
  await press(teacher, "Cancel");
  assert.deepEqual(orders, []);
  await press(teacher, "Remove");
  assert.match(await text(teacher, "#confirm-detail"), /dropped from .* the downloads/);
});

test("a namesake of someone who is playing gets a player of their own", async (room) => {
  const [teacher, first] = await Promise.all([room.teach(), room.joinByTerminal("Sam")]);
  const second = room.terminal();
  await second.say("Sam", "Rejoin code> ");
  await shown(teacher, "#knocks li:has-text('is playing now')");
  await assertUsable(teacher, "a namesake");
  await teacher.getByRole("button", { name: "New player for Sam" }).dblclick();
  assert.match(await second.hear("Bet> "), /Sam 2/);
  await shown(teacher, row("Sam 2"));
  await first.say("5", "[H/L]> ");
});

test("a waiting row's reason lapses with the lock", async (room) => {
  const teacher = await room.teach();
  await room.order("settings", { settings: { locked: true } });
  const cy = room.terminal();
  await cy.say("Cy", "> ");
  await shown(teacher, "#knocks li:has-text('closed to new names')");
  await press(teacher, "Unlock");
  await shown(teacher, "#knocks li:has-text('open now')");
  await press(teacher, "Let in Cy");
  await cy.hear("Bet> ");
});

test("admitting the roster only points out the unlisted, and offers to remove them", async (room) => {
  const [teacher] = await Promise.all([room.teach(), room.joinByTerminal("Ada"), room.joinByTerminal("Eve")]);
  const [origin, key] = room.consoleLink().split("#key=");
  const upload = { method: "POST", headers: { Authorization: `Bearer ${key}` }, body: "Name\nAda\n" };
  assert.ok((await fetch(new URL("/api/roster/import", origin), upload)).ok);
  assert.ok(await teacher.locator("#unlisted").isHidden());
  await saveSetting(teacher, "Admit the roster only", true);
  await shown(teacher, "#unlisted:has-text('1 player is not on the roster')");
  await shown(teacher, `${row("Eve")} [data-kind=unlisted]`);
  await assertUsable(teacher, "the unlisted");
  await press(teacher, "Remove the unlisted");
  await press(teacher, "Remove these players");
  await shown(teacher, `${row("Eve")} [data-kind=removed]`);
  await gone(teacher, "#unlisted");
  assert.equal(await teacher.locator(`${row("Ada")} .badge`).count(), 0);
});

test("five more minutes reopens play, and saving the same minutes claims nothing", async (room) => {
  await room.order("settings", { settings: { minutes: 20 } });
  await room.kill();
  execFileSync("python3", ["-c", RUN_OUT, join(room.data, "cardtable.db")]);
  await room.start();
  const teacher = await room.prepare();
  await shown(teacher, "#time-left:text-is('Time is up')");
  for (const minutes of ["2", "20"]) await teacher.getByLabel("Time limit").fill(minutes);
  await press(teacher, "Save settings");
  assert.match(await text(teacher, "#toast p"), /^Nothing has changed\. Time is still up/);

  await turnTo(teacher, "During");
  await teacher.getByRole("button", { name: "5 more minutes" }).dblclick();
  await shown(teacher, "#time-left:text-matches('^(4:..|5:00) left')");
  await room.joinByTerminal("Ada");
  await press(teacher, "5 more minutes");
  await shown(teacher, "#time-left:text-matches('^9:.. left')");
});

test("a due date replaces the minutes, and is counted down in days", async (room) => {
  await room.order("settings", { settings: { minutes: 20 } });
  const [teacher, ada] = await Promise.all([room.prepare(), room.join("Ada")]);
  const nextWeek = new Date(Date.now() + 7 * 24 * 60 * 60_000).toISOString().slice(0, "YYYY-MM-DD".length);
  await teacher.getByLabel("due date").fill(`${nextWeek}T12:00`);
  await press(teacher, "Save settings");
  for (const page of [teacher, ada]) await shown(page, "#time-left:text-matches('^[5-7] days .+ h left$')");
  assert.equal(await teacher.getByLabel("Time limit").inputValue(), "");
  assert.equal(await teacher.getByLabel("due date").inputValue(), `${nextWeek}T12:00`);
  await assertUsable(teacher, "a due date");
});

test("the class table shows the results of finished games", async (room) => {
  const [teacher, ada, bob] = await Promise.all([room.teach(), room.join("Ada"), room.join("Bob")]);
  await goBust(ada);
  await shown(teacher, `${row("Ada")} td:text-matches('^best .*, 1 bust$')`);
  await openFlip(bob);
  const clicks = await findPairs(bob);
  await shown(teacher, `${row("Bob")} td:text-matches('^(best )?${clicks}$')`);
});

test("a rename to a classmate's look-alike is refused in the dialog", async (room) => {
  room.expectRefusals();
  for (const name of ["Alice", "Bob"]) await room.joinByTerminal(name);
  const teacher = await room.teach();
  await press(teacher, "Bob");
  await teacher.getByLabel("New name").fill("AIice");
  await press(teacher, "Rename");
  await shown(teacher, "#student [data-error]:has-text('Alice')");
  assert.equal(await text(teacher, "#student-name"), "Bob");
});
