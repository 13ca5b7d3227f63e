// Every screen for every student: small screens, keyboards, screen readers, and odd names.

import assert from "node:assert/strict";

import {
  LAPTOP, PHONE, assertUsable, bet, classroomTests, enterName, findPairs, guess, openFlip, press, shown, text,
} from "./support.js";

const test = classroomTests();

const WIDEST_NAME = "W".repeat(32);

for (const [kind, options] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`every screen passes axe and fits a ${kind}`, async (room) => {
    const device = await room.device(options);
    const page = await room.open(device);
    const check = async (selector, tab = page) => {
      await shown(tab, selector);
      await assertUsable(tab, selector);
    };
    await check("#name-form");
    await enterName(page, WIDEST_NAME);
    await check("#bet-form");
    for (const dialog of ["rules", "account"]) {
      await page.click(`#open-${dialog}`);
      await check(`#${dialog}`);
      await press(page, "Close");
    }
    await bet(page, "Half");
    await check("#guess-move");
    await guess(page, "Lower");
    await check("#result-move");
    await press(page, "End game");
    await check("#farewell");
    await openFlip(page);
    await check("#flip");
    await findPairs(page);
    await check("#board-proof");

    const other = await room.open(device);
    await check("#continue-step", other);
    await press(other, "Continue");
    await check("#away-step");
    await press(page, "Sign out");
    await enterName(page, WIDEST_NAME);
    await check("#code-form");
  });
}

test("both games are played by keyboard alone, and announced", async (room) => {
  const page = await room.open();
  const { keyboard } = page;
  const tabTo = async (selector, key) => {
    while ((await page.locator(`${selector}:focus`).count()) === 0) await keyboard.press(key);
  };
  await shown(page, "#name:focus");
  await keyboard.type("Ada\n");
  for (const [key, word] of [["h", "higher"], ["L", "lower"]]) {
    await shown(page, "#bet:focus");
    await keyboard.type("10\n");
    await shown(page, "#guess-heading:focus");
    assert.match(await text(page, "#announcer"), /You bet \$10\. Your card is/);
    await keyboard.press(key);
    await shown(page, "#next-round:focus");
    assert.ok((await text(page, "#announcer")).includes(`You said ${word}.`));
    await keyboard.press("Enter");
  }
  await shown(page, "#bet:focus");
  await tabTo("[data-game=flip]", "Shift+Tab");
  await keyboard.press("Enter");
  await shown(page, ".tile:focus");
  await findPairs(page, 8, async (tile) => {
    await tabTo(`[data-tile^=${tile[0]}]`, "ArrowDown");
    await tabTo(`[data-tile=${tile}]`, "ArrowRight");
    await keyboard.press("Space");
  });
  await shown(page, "body:has(#board-proof) .tile:focus");
});

test("nothing moves when the player asks for reduced motion", async (room) => {
  const page = await room.join("Ada", await room.device({ ...LAPTOP, reducedMotion: "reduce" }));
  await page.evaluate(() => {
    window.moves = 0;
    for (const event of ["transitionrun", "animationstart"]) addEventListener(event, () => window.moves++);
  });
  await bet(page, "Half");
  await guess(page, "Higher");
  await openFlip(page);
  await findPairs(page, 1);
  assert.equal(await page.evaluate(() => window.moves), 0);
});

test("a hostile name is refused, and an odd one is shown as it is", async (room) => {
  const page = await room.open();
  await enterName(page, "<img src=x onerror=alert(1)>");
  await shown(page, "#door-error:not(:empty)");
  assert.equal(await page.locator("main img").count(), 0);
  await enterName(page, "O'Neil 李明 مريم");
  await bet(page, "Half");
  await guess(page, "Higher");
  assert.equal(await text(page, "#standings .is-you bdi"), "O'Neil 李明 مريم");
});

test("markup from a server stays text, and unknown messages are ignored", async (room) => {
  const markup = "<img src=x onerror=alert(1)>";
  const device = await room.device();
  await device.routeWebSocket(/\/ws\?page$/, (socket) => {
    socket.connectToServer().onMessage((message) => {
      socket.send(JSON.stringify({ type: "constructor" }));
      socket.send(message.replaceAll('"Ada"', JSON.stringify(markup)));
    });
  });
  const page = await room.join("Ada", device);
  await bet(page, "Half");
  await guess(page, "Higher");
  assert.equal(await text(page, "#standings bdi"), markup);
  await press(page, "End game");
  await shown(page, "#farewell");
  const other = await room.open(device);
  assert.equal(await text(other, "#continue-question"), `Continue as ${markup}?`);
  for (const tab of [page, other]) assert.equal(await tab.locator("img[src=x]").count(), 0);
});
