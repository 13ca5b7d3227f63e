// Reloads, restarts, shared computers, and one player on two screens.

import assert from "node:assert/strict";

import {
  bet, classroomTests, counted, enterCode, enterName, guess, number, openFlip, press, shown, text,
} from "./support.js";

const test = classroomTests();

/** Waits for the guess, and checks that it is about this card and a $10 bet. */
async function assertSameRound(page, card) {
  await shown(page, "#guess-move");
  assert.deepEqual([await number(page, "#own-card"), await text(page, "#stake")], [card, "$10"]);
}

test("a reload keeps the open round and the rejoin code", async (room) => {
  const page = await room.join("Ada");
  const code = await text(page, "#new-code code");
  assert.match(code, /^\w{4}-\w{4}$/);
  await press(page, "Got it");
  const card = await bet(page, "Bet $10");
  await page.reload();
  await assertSameRound(page, card);
  await press(page, "Account: Ada");
  await shown(page, `#account code:has-text('${code}')`);
});

test("a reload in Flip! comes back to the same turn", async (room) => {
  const page = await room.join("Ada");
  await openFlip(page);
  await page.click("[data-tile=B2]");
  await counted(page, 1);
  const color = await text(page, "[data-tile=B2]");
  await page.reload();
  await counted(page, 1);
  assert.equal(await text(page, "[data-tile=B2]"), color);
});

test("a killed server is rejoined with nothing typed", async (room) => {
  const page = await room.join("Ada");
  const card = await bet(page, "Bet $10");
  await room.kill();
  await shown(page, ".banner:has-text('Reconnecting')");
  await room.start();
  await page.locator(".banner").waitFor({ state: "detached" });
  await assertSameRound(page, card);
  await guess(page, "Higher");
});

test("a phone that slept through its pings reconnects on waking", async (room) => {
  const page = await room.join("Ada");
  const card = await bet(page, "Bet $10");
  const reconnected = page.waitForEvent("websocket");
  await page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 600_000;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await reconnected;
  await page.locator(".banner").waitFor({ state: "detached" });
  await assertSameRound(page, card);
  await guess(page, "Higher");
});

test("an open round moves to a terminal and back", async (room) => {
  const page = await room.join("Ada");
  const code = await text(page, "#new-code code");
  await bet(page, "Bet $10");
  const cardName = await text(page, "#own-card");
  const terminal = room.terminal();
  assert.ok((await terminal.say(`Ada#${code}`, "[H/L]> ")).includes(`Your card is ${cardName}.`));
  await shown(page, "#away-step");

  await terminal.say("h", "[Y/n]> ");
  const heard = await terminal.say("y\n10", "[H/L]> ");
  await press(page, "Play here");
  await enterCode(page, code);
  await assertSameRound(page, Number(heard.match(/Your card is \D*(\d+)/)[1]));
  assert.equal(await text(page, "#round"), "2");
});

test("a terminal's player gets in by code, after a wrong one", async (room) => {
  const heard = await room.terminal().say("Ada\n10", "[H/L]> ");
  const page = await room.open();
  await enterName(page, "Ada");
  await page.fill("#code", "0000-0000");
  await press(page, "Rejoin");
  await shown(page, "#door-error:not(:empty)");
  await page.fill("#code", heard.match(/code is (\w{4}-\w{4})/)[1]);
  await press(page, "Rejoin");
  await assertSameRound(page, Number(heard.match(/Your card is \D*(\d+)/)[1]));
});

test("two tabs never fight over a player", async (room) => {
  const device = await room.device();
  const first = await room.join("Ada", device);
  const card = await bet(first, "Bet $10");
  const second = await room.open(device);
  await second.getByRole("heading", { name: "Continue as Ada?" }).waitFor();
  await press(second, "Continue");
  await assertSameRound(second, card);
  await shown(first, "#away-step");

  await first.reload();
  await shown(first, "#away-step");
  await guess(second, "Higher");
  await press(first, "Play here");
  await shown(second, "#away-step");
  await shown(first, "#bet-form");
  assert.equal(await text(first, "#round"), "2");
});

test("Not me and Sign out leave nothing on a shared computer", async (room) => {
  const device = await room.device();
  await (await room.join("Ada", device)).close();
  const page = await room.open(device);
  const emptied = () => page.waitForFunction(() => localStorage.length + sessionStorage.length === 0);
  await press(page, "Not me");
  await emptied();

  await enterName(page, "Grace");
  await press(page, "Account: Grace");
  await press(page, "Sign out");
  await shown(page, "#name-form");
  await emptied();
});

test("a pass that the server does not know leads to the name form", async (room) => {
  const page = await room.join("Ada");
  const stale = JSON.stringify({ name: "Ada", pass: "stale" });
  await page.evaluate((visit) => sessionStorage.setItem("cardtable", visit), stale);
  await page.reload();
  await shown(page, "#door-error:not(:empty)");
  await shown(page, "#name-form");
  assert.equal(await page.inputValue("#name"), "Ada");
});

test("quitting with a bet down keeps the round", async (room) => {
  const page = await room.join("Ada");
  const card = await bet(page, "Bet $10");
  await press(page, "Account: Ada");
  await press(page, "Quit game");
  await press(page, "Play here");
  await assertSameRound(page, card);
});
