// The teacher's console and the projector, with students on a terminal and in a browser at once.

import assert from "node:assert/strict";

import {
  announce,
  assertUsable,
  bet,
  classroomTests,
  enterName,
  guess,
  openProjector,
  playByTerminal,
  press,
  shown,
  text,
  turnTo,
} from "./support.js";
import { row } from "./teaching.js";

const test = classroomTests();
const MARKUP = "<img src=x onerror=alert(1)>";

/** Seats Ada in a browser and Bob on a terminal, and opens the console. */
async function startClass(room) {
  const [ada, bob, teacher] = await Promise.all([room.join("Ada"), room.joinByTerminal("Bob"), room.teach()]);
  for (const name of ["Ada", "Bob"]) await shown(teacher, row(name));
  return { ada, bob, teacher };
}

test("a pause and an announcement reach everyone, and lose nothing", async (room) => {
  const { ada, bob, teacher } = await startClass(room);
  assert.match(await text(teacher, row("Ada")), /Browser/);
  assert.match(await text(teacher, row("Bob")), /Terminal/);
  await bet(ada, "Bet $10");

  await press(teacher, "Pause");
  await shown(ada, ".is-paused");
  await bob.hear("paused");
  await ada.keyboard.press("h");
  await announce(teacher, "Eyes to the front");
  await bob.hear("Eyes to the front");
  await shown(ada, "#notice:has-text('Eyes to the front')");
  assert.ok(await ada.locator("#guess-move").isVisible());
  await assertUsable(teacher, "the console");

  await turnTo(teacher, "Before");
  await teacher.getByLabel("Bet step").fill("20");
  await turnTo(teacher, "During");
  await press(teacher, "Resume");
  await teacher.getByLabel("Announcement").fill("Half typed");
  await shown(ada, "body:not(.is-paused)");
  await guess(ada, "Higher");
  await playByTerminal(bob, 2, "5");
  await shown(teacher, `${row("Bob")} td:nth-child(5):text-is('2')`);
  assert.equal(await teacher.locator(":focus").inputValue(), "Half typed");
  assert.equal(await teacher.getByLabel("Bet step").inputValue(), "20");

  await press(teacher, "Bob");
  await shown(teacher, "#rounds tr:nth-child(2)");
  await assertUsable(teacher, "a student's rounds");
});

test("the teacher lets in, renames, removes and restores", async (room) => {
  const { ada, bob, teacher } = await startClass(room);
  await press(teacher, "Lock");
  await shown(teacher, "#lock:text-is('Unlock')");
  const cy = await room.open();
  await enterName(cy, "Cy");
  await shown(cy, "#door-error:not(:empty)");
  await press(teacher, "Let in Cy");
  await shown(cy, "#new-code");
  await bet(cy, "Bet $5");

  await playByTerminal(bob, 1, "5");
  const forgetful = room.terminal();
  await forgetful.say("Bob", "Rejoin code> ");
  await press(teacher, "Same student: Bob");
  await press(teacher, "Hand the player over");
  assert.match(await forgetful.hear("Bet> "), /\w{4}-\w{4}/);

  await press(teacher, "Ada");
  await teacher.getByLabel("New name").fill("Ada L");
  await press(teacher, "Rename");
  await shown(ada, "#open-account:has-text('Ada L')");
  await press(teacher, "Ada L");
  await press(teacher, "Remove");
  await press(teacher, "Remove this player");
  await shown(ada, "#door-error:not(:empty)");
  await shown(teacher, `${row("Ada L")} [data-kind=removed]`);
  await press(teacher, "Ada L");
  await press(teacher, "Restore");
  await shown(teacher, "#remove");
});

test("a new lesson closes games, and its settings reach the page", async (room) => {
  const { ada, bob, teacher } = await startClass(room);
  await bet(ada, "Bet $10");
  await turnTo(teacher, "Before");
  await teacher.getByLabel("Starting balance").fill("200");
  await teacher.getByLabel("Round limit").fill("1");
  await teacher.getByLabel("Points in place of dollars").check();
  await press(teacher, "New lesson");
  await press(teacher, "Start the lesson");
  await bob.hear("200 points");
  await shown(ada, "#balance:text-is('200 points')");
  assert.match(await text(ada, "#game-closed-seed"), /^[0-9a-f]{64}$/);
  await assertUsable(ada, "a closed game");
  await press(ada, "Dismiss");
  await bet(ada, "Bet 10");
  await press(ada, "Higher");
  await shown(ada, "#farewell-heading:has-text('last round')");
  assert.doesNotMatch(await ada.locator("body").innerText(), /\$|money|dollar/);
  await press(ada, "Play again");
  await shown(ada, "#bet-form");

  await teacher.getByLabel("Guessing Game").uncheck();
  await teacher.getByLabel("Hide the standings").check();
  await press(teacher, "Save settings");
  await shown(ada, "#flip");
  await shown(ada, "#standings:has-text('hidden')");
  assert.ok(await ada.locator("[data-game=guessing]").isHidden());
  await bob.hear("Tile> ");
});

test("a look-alike's line says which characters differ", async (room) => {
  const [teacher] = await Promise.all([room.teach(), room.joinByTerminal("Alice")]);
  await room.terminal().say("AIice", "> ");
  await shown(teacher, "#knocks mark");
  assert.deepEqual(await teacher.locator("#knocks mark").allTextContents(), ["I", "l"]);
  assert.match(await text(teacher, "#knocks li"), /capital “.I.” in place of Latin small “.l.”/);
});

test("the projector's notice goes after a minute, and its QR code enlarges", async (room) => {
  const teacher = await room.teach();
  await teacher.context().clock.install();
  const projector = await openProjector(teacher);
  await announce(teacher, "Scan this");
  await shown(projector, "#notice");
  await projector.clock.fastForward(61_000);
  await projector.locator("#notice").waitFor({ state: "hidden" });

  await projector.click("#qr");
  assert.ok((await projector.locator("#large-qr-image").boundingBox()).height > 600);
  await assertUsable(projector, "the large code");
  await projector.keyboard.press("q");
  assert.ok(await projector.locator("#large-qr").isHidden());
  await projector.dispatchEvent("body", "keydown", { key: "й", code: "KeyQ" });
  await shown(projector, "#large-qr");
});

test("the projector fits the wall, shows markup as text, and never holds the teacher's key", async (room) => {
  const key = room.consoleLink().split("#key=")[1];
  const teacher = await room.teach();
  const projector = await openProjector(teacher);
  await projector.waitForFunction(() => document.getElementById("qr").naturalWidth > 0);
  await assertUsable(projector, "the lobby");

  for (const name of ["Mallory", "مريم", ...[..."ABCDEFGHIJ"].map((letter) => letter.repeat(18))]) {
    await playByTerminal(await room.joinByTerminal(name), 2, "10");
  }
  // The server refuses markup in a name, so it is put in on the way to the pages.
  await teacher.context().route(/\/api\/(class|projector)/, async (route) => {
    const answer = await route
      .fetch()
      .then((response) => response.text())
      .catch(() => null);
    if (answer)
      await route.fulfill({
        contentType: "application/json",
        body: answer.replace(/"name":"[^"]*"/g, `"name":"${MARKUP}"`),
      });
  });
  await shown(teacher, row(MARKUP));
  await shown(projector, "#standings bdi:has-text('onerror')");
  await announce(teacher, MARKUP);
  await press(teacher, "Pause");
  for (const part of ["#race canvas", "#paused", "#notice:has-text('onerror')"]) await shown(projector, part);
  for (const page of [teacher, projector]) assert.equal(await page.locator("img[src=x]").count(), 0);
  for (const [width, height] of [
    [1280, 720],
    [1920, 1080],
  ]) {
    await projector.setViewportSize({ width, height });
    await projector.waitForFunction(() =>
      [...document.querySelectorAll("html, body, .panel")].every(
        (box) => box.scrollHeight <= box.clientHeight,
      ),
    );
    await assertUsable(projector, `the projector at ${width}`);
  }

  const ownKey = await projector.evaluate(() => sessionStorage.getItem("cardtable-projector"));
  for (const page of [teacher, projector]) {
    const visible = page.url() + (await page.content());
    assert.ok(!visible.includes(key) && !visible.includes(ownKey));
  }
  assert.ok(!(await projector.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).includes(key));
  assert.equal(await projector.evaluate(() => opener), null);

  const racers = [
    { id: 1, name: MARKUP, first_round: 0, balances: [100, 0] },
    { id: 2, name: "Rich", first_round: 90, balances: [1e12] },
  ];
  await projector.route("**/api/race", (route) => route.fulfill({ json: { racers } }));
  await shown(projector, "#race[aria-label$='has $0'] canvas");
  await teacher.context().unrouteAll({ behavior: "wait" });
});

test("the console says how to get a key, and a replaced key shuts out other tabs", async (room) => {
  room.expectRefusals();
  const link = room.consoleLink();
  const other = await (await room.device()).newPage();
  await other.goto(link.split("#")[0]);
  await shown(other, "#no-key:has-text('cardtable teacher')");
  await other.evaluate((link) => (location.href = link), link);
  await shown(other, "#console");
  assert.ok(!other.url().includes("#"));

  const teacher = await room.teach();
  await turnTo(teacher, "After");
  await press(teacher, "Replace the key");
  await press(teacher, "Replace it");
  await shown(teacher, "#toast:has-text('replaced')");
  await shown(other, "#no-key");
  await teacher.reload();
  await shown(teacher, "#console");
});
