// Plays the third lesson's Coin on the page, which has no screen for it.
// scripts/check_lesson.py runs this, with CARDTABLE_BINARY set to a build that has Coin.

import assert from "node:assert/strict";

import { Classroom, assertUsable, launchBrowser, press, shown } from "./support.js";

const browser = await launchBrowser();
const room = new Classroom(browser);
try {
  await room.start();
  const page = await room.join("Ada");
  await press(page, "Coin");
  await shown(page, "#plain-question:text-is('Heads or tails?')");
  assert.deepEqual(await page.locator("#plain button").allTextContents(), ["Heads", "Tails"]);
  await press(page, "Heads");
  await shown(page, "#plain-lines li:has-text('streak')");
  await assertUsable(page, "Coin");

  await page.reload();
  await shown(page, "[data-game=coin][aria-current=true]");
  // After a wrong call the game is over, and the question may be whether to play again.
  await shown(page, "#plain button:text-matches('^(Heads|Yes)$')");
  assert.deepEqual(room.problems, []);
  console.log("Coin plays on the page.");
} finally {
  await room.close();
  await browser.close();
}
