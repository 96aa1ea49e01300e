// The page works only when there is something to show.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DEVICES, openTab } from "./support/browser.js";
import { columnsAfter, ENDLESS, ONE_FOOD, savedRuns } from "./support/games.js";
import { snakeColumns } from "./support/lcd.js";
import { address, choose, getGoing, open, playStraightOn, saved } from "./support/sitting.js";
import { until } from "./support/wait.js";

test("no frames are drawn at rest: ready, result, menu or paused", async (t) => {
  const tab = await open(t, ONE_FOOD, DEVICES.desktop);
  const screens = [
    [/^Ready/, () => {}],
    [/^Game over/, () => playStraightOn(tab)],
    [/^Menu/, () => choose(tab)],
    [/^Paused/, () => tab.visit(address(ENDLESS)).then(() => tab.press("ArrowRight", "Space"))],
  ];
  for (const [status, reach] of screens) {
    await reach();
    await tab.says(status);
    await tab.rests(1100);
    assert.match(await tab.status(), status);
  }
});

test("in play there is about one frame to a step", async (t) => {
  const tab = await open(t, { ...ENDLESS, pace: "fast" }, DEVICES.desktop);
  await tab.rests();
  const before = await tab.frames();
  await getGoing(tab);
  await until("thirty frames", async () => (await tab.frames()) >= before + 30);
  await tab.press("Space");
  await tab.says(/^Paused/);
  const [[{ steps }], frames] = [await saved(tab, "run"), (await tab.frames()) - before];
  // Each of the two keys and three saves has a frame too.
  assert.ok(frames >= steps && frames <= steps * 1.1 + 5, `${frames} frames for ${steps} steps`);
});

test("going to another tab pauses, and the same board is there on return", async (t) => {
  const tab = await open(t, ENDLESS);
  // Playwright pretends that every tab has the focus. Taking the pretence over is the way to end it.
  for (const enabled of [true, false]) await tab.cdp.send("Emulation.setFocusEmulationEnabled", { enabled });
  await getGoing(tab);
  await (await openTab(tab.context, tab.device)).page.bringToFront();
  await tab.says(/^Paused/);
  const [{ steps }] = await saved(tab, "run");
  await tab.page.bringToFront();
  await tab.rests();
  assert.deepEqual(snakeColumns(await tab.picture()), columnsAfter(steps));
});

test("a page that is hidden pauses and saves at once, as it may get no other frame", async (t) => {
  const tab = await open(t, ENDLESS);
  await getGoing(tab);
  await tab.shows("the snake to go on", (picture) => snakeColumns(picture).includes(2));
  // Playwright keeps every tab visible. webkit.test.js hides a real window.
  const [status, run] = await tab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
    return [document.getElementById("status").textContent, localStorage.getItem("lcd-snake/run")];
  });
  assert.equal(status, "Paused. Score 10, level 1.");
  assert.ok(savedRuns(run)[0].steps > 2);
});

test("the screen is kept on only while the snake moves", async (t) => {
  const tab = await open(t, ENDLESS);
  await tab.page.evaluate(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => locks.push("taken") && { release: () => locks.push("released") };
  });
  await getGoing(tab);
  assert.deepEqual(await tab.page.evaluate(() => locks), ["taken"]);
  await choose(tab);
  assert.deepEqual(await tab.page.evaluate(() => locks), ["taken", "released"]);
});
