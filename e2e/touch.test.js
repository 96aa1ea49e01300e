// Playing the page with fingers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DEVICES } from "./support/browser.js";
import { columnsAfter, ENDLESS, ONE_FOOD } from "./support/games.js";
import { bestScore, snakeColumns, stage } from "./support/lcd.js";
import { centre } from "./support/picture.js";
import { choose, findButtons, getGoing, open, playStraightOn, saved } from "./support/sitting.js";

for (const name of ["smallPhone", "largePhone", "tablet"]) {
  test(`${name}: a player eats, crashes, reloads and finds the best score kept`, async (t) => {
    const tab = await open(t, ONE_FOOD, DEVICES[name]);
    const none = bestScore(await tab.shows("the board", stage));
    assert.equal(await playStraightOn(tab), "Game over: hit the right wall. Score 10, level 1.");
    const ten = bestScore(await tab.picture());
    assert.match(await tab.reload(), /^Ready/);
    const shown = bestScore(await tab.shows("the board", stage));
    assert.ok(shown.equals(ten) && !shown.equals(none));
  });
}

test("each key of the pad steers its own way as it is pressed, and a tap plays again", async (t) => {
  const tab = await open(t, { board: "6x6", pace: "fast", seed: 1 });
  const pad = await findButtons(tab);
  for (const [key, wall] of Object.entries({ up: "top", down: "bottom", left: "left", right: "right" })) {
    await tab.touch("touchStart", centre(pad[key]));
    assert.match(await tab.says(/^Game over/), new RegExp(`the ${wall} wall`));
    await tab.touch("touchEnd");
    await tab.rests();
    await tab.tap({ x: 2, y: 2 });
    await tab.says(/^Ready/);
  }
});

test("the pause button pauses at its centre and corners and turns nothing, and the menu button goes there and back", async (t) => {
  const tab = await open(t, ENDLESS);
  const { pause, menu } = await findButtons(tab);
  const corners = [1, pause.width - 1].flatMap((dx) => [1, pause.height - 1].map((dy) => ({ x: pause.x + dx, y: pause.y + dy })));
  for (const place of [centre(pause), ...corners]) {
    await getGoing(tab);
    await tab.touch("touchStart", place);
    await tab.says(/^Paused/);
    await tab.touch("touchEnd");
  }
  const [{ steps, code }] = await saved(tab, "run");
  await tab.tap(centre(menu));
  assert.equal(await tab.says(/^Menu/), "Menu: Continue.");
  await tab.tap(centre(menu));
  await tab.says(/^Paused/);
  assert.deepEqual(await saved(tab, "run"), [{ score: 10, steps, code }]);
  assert.deepEqual(snakeColumns(await tab.picture()), columnsAfter(steps));
});

test("one L-shaped swipe makes two turns, each before the finger lifts", async (t) => {
  // The top wall is ten seconds away.
  const tab = await open(t, { board: "6x64", pace: "slow", seed: 1 });
  await tab.touch("touchStart", { x: 160, y: 200 });
  await tab.touch("touchMove", { x: 160, y: 160 });
  await tab.says(/^Playing/);
  await tab.touch("touchMove", { x: 120, y: 160 });
  assert.match(await tab.says(/^Game over/), /left wall/);
});

test("a second finger turns nothing and leaves no phantom touch", async (t) => {
  const tab = await open(t, ONE_FOOD);
  const [a, b] = [{ id: 1, x: 160, y: 60 }, { id: 2, x: 160, y: 300 }];
  await tab.touch("touchStart", a);
  await tab.touch("touchStart", a, b);
  await tab.touch("touchEnd", a);
  await tab.touch("touchEnd", b);
  assert.match(await tab.says(/^Game over/), /right wall/);
  await choose(tab, "New game");
  await tab.swipe("up");
  assert.match(await tab.says(/^Game over/), /top wall/);
});

test("a downward swipe turns the snake, and nothing scrolls, zooms, selects, reloads or opens a menu", async (t) => {
  const tab = await open(t, ONE_FOOD);
  await tab.page.evaluate(() => {
    window.upsets = [];
    for (const type of ["scroll", "selectstart", "contextmenu", "pointercancel"]) {
      addEventListener(type, (event) => setTimeout(() => event.defaultPrevented || upsets.push(type)), true);
    }
  });
  await tab.swipe("down down down", { x: 160, y: 4 });
  assert.match(await tab.says(/^Game over/), /bottom wall/);

  const finger = { x: 160, y: 100, gestureSourceType: "touch" };
  await tab.cdp.send("Input.synthesizePinchGesture", { ...finger, scaleFactor: 2 });
  await tab.cdp.send("Input.synthesizeTapGesture", { ...finger, tapCount: 2 });
  await tab.cdp.send("Input.synthesizeTapGesture", { ...finger, duration: 1100 });
  const state = await tab.page.evaluate(() => ({
    upsets,
    scroll: [scrollX, scrollY],
    size: [document.documentElement.scrollWidth, document.documentElement.scrollHeight],
    zoom: visualViewport.scale,
    selected: String(getSelection()),
  }));
  assert.deepEqual(state, { upsets: [], scroll: [0, 0], size: [320, 568], zoom: 1, selected: "" });
});

test("a drag scrolls the menu without choosing, and a tap chooses the row under it", async (t) => {
  const tab = await open(t, ONE_FOOD);
  const board = stage(await tab.shows("the board", stage));
  const lastRow = { x: 160, y: (board.y + board.height) / tab.device.ratio };
  await choose(tab);
  await tab.swipe("up up up up", lastRow);
  await tab.nextFrame();
  assert.equal(await tab.status(), "Menu: New game.");
  await tab.tap(lastRow);
  assert.match(await tab.says(/^Menu: (?!New game)/), /^Menu: Goal/);
});

test("the pad can be turned off, and stays off", async (t) => {
  const tab = await open(t, ONE_FOOD);
  assert.equal(await choose(tab, "Settings", "Pad"), "Menu: Pad, off.");
  await tab.reload();
  assert.deepEqual(Object.keys(await findButtons(tab, 2)), ["menu", "pause"]);
});
