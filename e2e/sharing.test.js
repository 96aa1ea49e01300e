// Runs passed between the page and the desktop program.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DEVICES } from "./support/browser.js";
import { ENDLESS, ONE_FOOD } from "./support/games.js";
import { snake } from "./support/programs.js";
import { address, answerTo, blankTab, choose, getGoing, host, open, playStraightOn, savedScores } from "./support/sitting.js";
import { until } from "./support/wait.js";

const { code } = snake("autopilot", "--board", "6x6", "--seed", "1");
const CHALLENGE = /^Menu: Challenge\. Score 330, level 7\. Classic, 6x6 board, normal pace\. Watch\.$/;
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

function assertIsTheRun(link) {
  assert.ok(link.startsWith(`${host.url}/#r=`), link);
  const run = { mode: "classic", board: "12x12", pace: "normal", seed: 59, score: 10, length: 4, steps: 6, outcome: "hit the right wall" };
  assert.deepEqual(snake("verify", link), run);
}

test("a code from the desktop program plays to the same end in the page, and is not ranked", async (t) => {
  const tab = await blankTab(t, DEVICES.desktop);
  assert.match(await tab.visit(`${host.url}/#r=${code}`), CHALLENGE);
  await tab.press("Enter", ...Array(6).fill("ArrowRight"));
  assert.equal(await tab.says(/ended/), "Replay, ended. The board is full. Score 330, level 7.");
  assert.deepEqual(await savedScores(tab), []);
});

test("a link copied from the page gives the same run in snake verify", async (t) => {
  const tab = await open(t, ONE_FOOD, DEVICES.desktop, CLIPBOARD);
  await playStraightOn(tab);
  await choose(tab, "Share");
  await tab.says(/Copied/);
  assertIsTheRun(await tab.page.evaluate(() => navigator.clipboard.readText()));
});

test("a phone gives the link to its share sheet", async (t) => {
  const tab = await open(t, ONE_FOOD);
  await tab.page.evaluate(() => void (navigator.share = async ({ text }) => (window.shared = text)));
  await playStraightOn(tab);
  await choose(tab, "Share");
  assertIsTheRun(await until("the share sheet", () => tab.page.evaluate(() => window.shared)));
});

test("over plain HTTP the game plays, and links go out and come in through a dialogue", async (t) => {
  const tab = await blankTab(t);
  await tab.page.addInitScript(() => {
    for (const secureOnly of ["clipboard", "share", "serviceWorker", "wakeLock"]) delete Navigator.prototype[secureOnly];
  });
  const offered = [];
  tab.page.on("dialog", (dialogue) => offered.push(dialogue.defaultValue()) && dialogue.accept(code));
  await tab.visit(address(ONE_FOOD));
  await playStraightOn(tab);
  await choose(tab, "Share");
  assertIsTheRun(await until("the dialogue", () => offered[0]));
  await choose(tab, "Paste a code");
  await tab.says(CHALLENGE);
});

test("a code is taken from the clipboard by the menu, and by the paste key", async (t) => {
  const tab = await open(t, ONE_FOOD, DEVICES.desktop, CLIPBOARD);
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), `Beat this: <${host.url}/#r=${code}>.`);
  await choose(tab, "Paste a code");
  assert.match(await tab.says(/Challenge/), CHALLENGE);
  assert.equal(await answerTo(tab, "Escape"), "Menu: Paste a code.");
  await tab.press("Control+v");
  assert.match(await tab.says(/Challenge/), CHALLENGE);
});

test("a link opened mid-run leaves the unfinished run as it was", async (t) => {
  const tab = await open(t, ENDLESS);
  await getGoing(tab);
  await tab.page.goto(`${address(ENDLESS)}#r=${code}`);
  await tab.says(CHALLENGE);
  assert.equal(await answerTo(tab, "Escape"), "Paused. Score 10, level 1.");
});

test("a link that is cut or altered says that it is damaged", async (t) => {
  const tab = await blankTab(t);
  const altered = code.slice(0, 20) + (code[20] === "A" ? "B" : "A") + code.slice(21);
  for (const [visit, damaged] of [code.slice(0, -5), altered].entries()) {
    assert.match(await tab.visit(`${host.url}/?visit=${visit}#r=${damaged}`), /^Ready.*This code is damaged/);
  }
});
