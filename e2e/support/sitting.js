// What the checks of the page share: one browser and one host to a file, and a player's usual moves.

import assert from "node:assert/strict";
import { after } from "node:test";
import { DEVICES, launch, openDevice } from "./browser.js";
import { asQuery, savedRuns } from "./games.js";
import { buttons } from "./lcd.js";
import { serve } from "./server.js";
import { until } from "./wait.js";

export const [browser, host] = await Promise.all([launch(), serve()]);
after(() => Promise.all([browser.close(), host.close()]));

/** A blank tab that lasts as long as the test, which fails if the page throws. */
export async function blankTab(t, device = DEVICES.smallPhone, options = {}) {
  const tab = await openDevice(browser, device, options);
  t.after(async () => {
    await tab.context.close();
    assert.deepEqual(tab.errors, []);
  });
  return tab;
}

export const address = (game, site = `${host.url}/`) => site + asQuery(game);

/** A tab with one of games.js ready to play. */
export async function open(t, game, device, options) {
  const tab = await blankTab(t, device, options);
  assert.match(await tab.visit(address(game)), /^Ready/);
  return tab;
}

/** Goes straight on to the end of the run, and gives the result. */
export async function playStraightOn(tab) {
  await (tab.device.touch ? tab.swipe("right") : tab.press("ArrowRight"));
  return tab.says(/^Game over/);
}

/** Starts ENDLESS, and returns once the snake has eaten. */
export async function getGoing(tab) {
  await (tab.device.touch ? tab.swipe("right") : tab.press("ArrowRight"));
  await tab.says(/^Playing\. Score 10,/);
}

/** Presses a key, and gives the status that follows. */
export async function answerTo(tab, key) {
  await tab.press(key);
  await tab.nextFrame();
  return tab.status();
}

/** From the board, opens the menu and chooses a row on each page in turn. Gives the status that follows. */
export async function choose(tab, ...labels) {
  // The game is deaf for a moment after a crash.
  await until("the menu", async () => (await answerTo(tab, "Escape")).startsWith("Menu"));
  let status = await tab.status();
  for (const label of labels) {
    await until(`the row ${label}`, async () => status.includes(label) || (status = await answerTo(tab, "ArrowDown")).includes(label));
    status = await answerTo(tab, "Enter");
  }
  return status;
}

/** The touch buttons, once the expected number show. */
export async function findButtons(tab, count = 6) {
  const find = async () => buttons(await tab.picture(), tab.device.ratio);
  return until(`${count} buttons`, async () => [await find()].find((found) => Object.keys(found).length === count));
}

/** `name` is "scores" or "run". */
export const saved = async (tab, name) => savedRuns(await tab.page.evaluate((key) => localStorage.getItem(key), `lcd-snake/${name}`));
export const savedScores = async (tab) => (await saved(tab, "scores")).map(({ score }) => score);
