// Both games, played to their ends.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";

import {
  bet, classroomTests, counted, findPairs, goBust, guess, number, openFlip, press, shown, text,
} from "./support.js";

const test = classroomTests();

const sha256 = (hex) => createHash("sha256").update(Buffer.from(hex, "hex")).digest("hex");

/** A device whose pages keep every line that they send in `window.sent`. */
async function recordingDevice(room) {
  const device = await room.device();
  await device.addInitScript(() => {
    const { send } = WebSocket.prototype;
    window.sent = [];
    WebSocket.prototype.send = function (line) {
      window.sent.push(line);
      send.call(this, line);
    };
  });
  return device;
}

test("a game goes from a refused bet to a farewell whose seed fits the hash", async (room) => {
  const page = await room.join("Ada");
  const promised = await text(page, "#game-hash");
  await page.fill("#bet", "12");
  await press(page, "Bet");
  await shown(page, "#bet-error:has-text('multiple of 5')");

  const card = await bet(page, "Bet $10");
  assert.equal(await text(page, "#balance"), "$90");
  assert.equal(await text(page, "#other-card"), "");
  await guess(page, "Higher");
  const balance = 100 + 10 * Math.sign((await number(page, "#other-card")) - card);
  assert.equal(await number(page, "#balance"), balance);
  assert.match(await page.getAttribute("#chart", "aria-label"), new RegExp(`^\\$${balance} after 1 round`));

  await press(page, "End game");
  await shown(page, "#farewell");
  assert.ok((await text(page, "#farewell-detail")).includes(`final balance is $${balance}.`));
  await page.reload();
  await shown(page, "#farewell");
  assert.equal(await text(page, "#farewell-hash"), promised);
  assert.equal(sha256(await text(page, "#farewell-seed")), promised);
});

test("going bust leaves the last cards in view, and Play again starts afresh", async (room) => {
  const page = await room.join("Ada");
  await goBust(page);
  assert.equal(await text(page, "#farewell-heading"), "You are out of money.");
  assert.equal(await page.locator("#hands .card.is-up:visible").count(), 2);
  await press(page, "Play again");
  await shown(page, "#bet-form");
  assert.deepEqual([await text(page, "#balance"), await text(page, "#round")], ["$100", "1"]);
});

test("a double click answers one question", async (room) => {
  const page = await room.join("Ada", await recordingDevice(room));
  // Each second click lands on the control that has replaced the first one's.
  const secondClick = (selector) => page.dispatchEvent(selector, "click", { detail: 2 });
  await page.getByRole("button", { name: "Bet $10", exact: true }).dblclick();
  await shown(page, "#guess-move");
  await secondClick("#lower");
  await page.dblclick("#higher");
  await shown(page, "#result-move");
  await secondClick("#cash-out");
  assert.deepEqual(await page.evaluate(() => window.sent), ["Ada", "10", "h"]);
});

test("the standings follow a classmate's play", async (room) => {
  const page = await room.join("Ada");
  const heard = await room.terminal().say("Grace\n10\nh", "Play again?");
  const balance = [...heard.matchAll(/Your balance is (\$\d+)/g)].at(-1)[1];
  await shown(page, `#standings li:has-text('Grace'):has-text('${balance}')`);
  assert.equal(await page.locator("#standings .is-you", { hasText: "Grace" }).count(), 0);
});

test("Flip! is played to its score, and NEW GAME deals again", async (room) => {
  const page = await room.join("Ada");
  await openFlip(page);
  assert.equal(await page.title(), "Flip!");
  const colors = await page.evaluate(() =>
    [".tile", ".tiles", ".flip-window", ".flip-bar", "#clicks", "#new-board"].map(
      (selector) => getComputedStyle(document.querySelector(selector)).backgroundColor,
    ),
  );
  const wanted = [
    "255, 255, 255", "128, 128, 128", "0, 0, 0", "240, 230, 140", "176, 224, 230", "221, 160, 221",
  ];
  assert.deepEqual(colors, wanted.map((color) => `rgb(${color})`));

  const clicks = await findPairs(page);
  assert.equal(await text(page, "#clicks"), `CLICKS: ${clicks}, BEST: ${clicks}`);
  assert.equal(await page.locator("#tiles").getByRole("button", { disabled: true }).count(), 16);
  assert.equal(sha256(await text(page, "#board-seed")), await text(page, "#flip-hash"));
  await shown(page, `#standings .is-you:has-text('${clicks} clicks')`);
  await press(page, "NEW GAME");
  await counted(page, 0);
  assert.equal(await page.locator(".tile[data-state=down]").count(), 16);
});

test("fast clicks all count, never show a third tile, and leave no mismatch up", async (room) => {
  const page = await room.join("Ada", await recordingDevice(room));
  await openFlip(page);
  const tiles = await page.evaluate(() => {
    window.mostUp = 0;
    new MutationObserver(() => {
      window.mostUp = Math.max(window.mostUp, document.querySelectorAll(".tile[data-state=up]").length);
    }).observe(document.getElementById("tiles"), { attributes: true, subtree: true });
    return [...document.querySelectorAll(".tile")].map((tile) => (tile.click(), tile.dataset.tile));
  });
  await counted(page, 16);
  await page.waitForFunction(() => !document.querySelector(".tile[data-state=up]"));
  assert.deepEqual(await page.evaluate(() => window.sent.slice(-16)), tiles);
  assert.equal(await page.evaluate(() => window.mostUp), 2);
});
