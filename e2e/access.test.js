// Keys, the mouse, the address and screen readers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DEVICES } from "./support/browser.js";
import { ENDLESS, ONE_FOOD } from "./support/games.js";
import { snake } from "./support/programs.js";
import { address, answerTo, blankTab, choose, getGoing, host, open, playStraightOn, saved } from "./support/sitting.js";

const { desktop } = DEVICES;

test("the address sets the game up, in any letter case, and unknown parameters are ignored", async (t) => {
  const tab = await blankTab(t, desktop);
  assert.match(await tab.visit(`${host.url}/?utm_source=x&Mode=WRAP&board=12X12&pace=Fast&seed=59&%zz`), /^Ready\. (?!.*Bad)/);
  await getGoing(tab);
  const { mode, board, pace, seed } = snake("verify", (await saved(tab, "run"))[0].code);
  assert.deepEqual({ mode, board, pace, seed }, { mode: "wrap", board: "12x12", pace: "fast", seed: 59 });
});

test("a bad value in the address is named, as text, and the rest of the address holds", async (t) => {
  const tab = await blankTab(t, desktop);
  const status = await tab.visit(address({ ...ONE_FOOD, pace: "<b>snël🐍</b>" }));
  assert.equal(status, 'Ready. Press an arrow to start. Bad pace "<b>snël🐍</b>". Use one of slow, normal, fast.');
  assert.equal(await tab.page.locator("b").count(), 0);
  assert.match(await playStraightOn(tab), /Score 10,/);
});

test("an unfinished run continues if the address asks for its set-up, and otherwise waits in the menu", async (t) => {
  const tab = await open(t, ENDLESS, desktop);
  await getGoing(tab);
  assert.match(await tab.visit(address(ONE_FOOD) + "&mode=classic"), /^Ready/);
  assert.equal(await choose(tab), "Menu: Continue.");
  assert.equal(await tab.visit(address(ENDLESS)), "Paused. Score 10, level 1.");
});

test("the live region follows every screen and menu row", async (t) => {
  const tab = await open(t, ENDLESS, desktop);
  assert.equal(await tab.page.getByRole("status").getAttribute("aria-live"), "polite");
  await getGoing(tab);
  assert.equal(await answerTo(tab, "p"), "Paused. Score 10, level 1.");
  const rows = [await choose(tab)];
  while (rows.length < 11) rows.push(await answerTo(tab, "ArrowDown"));
  const labels = ["Continue", "New game", "Mode, wrap", "Board, small", "Pace, normal", "Ranking", "Demo", "Paste a code", "Settings", "Help"];
  assert.deepEqual(rows, [...labels, "Continue"].map((label) => `Menu: ${label}.`));

  const pages = { Ranking: /^Menu: Ranking\..*No scores yet/, Settings: /^Menu: Sound, on\.$/, Help: /^Menu: Goal\./, Demo: /^Replay, demo/ };
  for (const [row, status] of Object.entries(pages)) assert.match(await choose(tab, row), status);
});

test("a crash blinks, except under reduced motion", async (t) => {
  const tab = await open(t, ONE_FOOD, desktop);
  async function framesAfterCrash() {
    await tab.page.evaluate(() => new MutationObserver(() => (window.atLastStatus = framesDrawn)).observe(document.getElementById("status"), { childList: true }));
    await playStraightOn(tab);
    await tab.rests(600);
    return tab.page.evaluate(() => framesDrawn - atLastStatus);
  }
  // The first is for the answer to the save.
  assert.ok((await framesAfterCrash()) > 1);
  await tab.page.emulateMedia({ reducedMotion: "reduce" });
  await tab.press("Enter");
  assert.ok((await framesAfterCrash()) <= 1);
});

test("Tab and the browser's shortcuts are left to it, and keys reach the game wherever the focus is", async (t) => {
  const tab = await open(t, ENDLESS, desktop);
  await tab.page.evaluate(() => {
    window.events = [];
    const { preventDefault } = Event.prototype;
    Event.prototype.preventDefault = function () {
      events.push(this.key ?? this.type);
      preventDefault.call(this);
    };
  });
  await tab.press("Tab", "Shift+Tab", "F6", "Control+f", "Control+s", "Alt+ArrowRight", "Meta+ArrowUp", "Meta+m");
  await tab.page.mouse.move(400, 300);
  await tab.page.keyboard.down("Control");
  await tab.page.mouse.wheel(0, 1);
  await tab.page.keyboard.up("Control");
  await tab.nextFrame();
  assert.deepEqual(await tab.page.evaluate(() => [events, document.fullscreenElement]), [[], null]);
  assert.match(await tab.status(), /^Ready/);

  await tab.page.evaluate(() => document.activeElement.blur());
  await getGoing(tab);
  assert.deepEqual(await tab.page.evaluate(() => events), ["ArrowRight"]);
});

test("on AZERTY the key in W's place steers up", async (t) => {
  const tab = await open(t, ONE_FOOD, desktop);
  await tab.cdp.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyW", key: "z", text: "z" });
  assert.match(await tab.says(/^Game over/), /top wall/);
});

test("F enters and leaves full screen", async (t) => {
  const tab = await open(t, ONE_FOOD, desktop);
  for (const full of [true, false]) {
    await tab.press("f");
    assert.ok(await tab.page.waitForFunction((wanted) => Boolean(document.fullscreenElement) === wanted, full));
  }
});

test("a mouse drag steers, and ends when the button is let go outside the window", async (t) => {
  const tab = await open(t, { board: "6x6", pace: "fast", seed: 1 }, desktop);
  const { mouse } = tab.page;
  await mouse.move(400, 100);
  await mouse.down();
  await mouse.move(400, -50, { steps: 5 });
  await mouse.up();
  assert.match(await tab.says(/^Game over/), /top wall/);

  await tab.rests();
  await tab.press("Enter");
  await tab.says(/^Ready/);
  await mouse.move(400, 2);
  await mouse.down();
  await mouse.move(400, -2);
  await mouse.up();
  await mouse.move(400, 300, { steps: 5 });
  assert.match(await tab.says(/^Game over/), /right wall/);
});
