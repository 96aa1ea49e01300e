// The desktop program, in a real window.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openDesktop } from "./support/desktop.js";
import { asFlags, columnsAfter, ENDLESS, ONE_FOOD, savedRuns, TWO_FOODS } from "./support/games.js";
import { bestScore, selectedRow, snakeColumns, stage } from "./support/lcd.js";
import { centre } from "./support/picture.js";
import { snake } from "./support/programs.js";
import { assertTunes, samplesIn } from "./support/tunes.js";
import { until } from "./support/wait.js";

async function desktopFor(t) {
  const desktop = await openDesktop();
  t.after(() => desktop.close());
  return desktop;
}

async function start(desktop, args, env) {
  const window = await desktop.start(args, { env });
  await window.shows("the board", stage);
  return window;
}

const savePath = (desktop, name = "") => join(desktop.env.XDG_DATA_HOME, "lcd-snake", name);
const contents = (path) => (existsSync(path) ? readFileSync(path) : Buffer.alloc(0));
const saved = (desktop, name) => savedRuns(String(contents(savePath(desktop, `${name}.txt`))));
const scores = (desktop) => saved(desktop, "scores").map(({ score }) => score);
const atTheRightWall = (picture) => snakeColumns(picture).includes(11);

/** Goes straight on to the crash, and gives the result's picture. */
async function playStraightOn(window) {
  await window.press("Right");
  await window.shows("the crash", atTheRightWall);
  return window.rests();
}

/** Starts ENDLESS, and returns some steps after the save that the food brings. */
async function getGoing(window) {
  await window.press("Right");
  await until("the first food", () => saved(window.desktop, "run")[0]?.score === 10);
  await window.shows("the snake to go on", (picture) => snakeColumns(picture).includes(0));
}

async function closeCleanly(window) {
  assert.deepEqual({ status: await window.close(), stderr: window.stderr }, { status: 0, stderr: "" });
}

/** Gives the desktop a sound device that writes to a file, and returns a way to check what it has played. */
function listen(desktop) {
  const [settings, recording] = ["asound.conf", "heard.raw"].map((name) => join(desktop.env.HOME, name));
  writeFileSync(settings, `pcm.default { type file slave.pcm { type null } file "|cat >> '${recording}'" format raw }`);
  desktop.env.ALSA_CONFIG_PATH = settings;
  return async (tunes) => {
    await until(tunes.join(", "), () => contents(recording).length >= 2 * samplesIn(tunes));
    assertTunes(new Int16Array(Uint8Array.from(contents(recording)).buffer), tunes);
  };
}

test("with no sound device, a player eats, crashes, quits and finds the best score kept", async (t) => {
  const desktop = await desktopFor(t);
  const first = await start(desktop, asFlags(ONE_FOOD));
  const none = bestScore(await first.rests());
  const ten = bestScore(await playStraightOn(first));
  await closeCleanly(first);
  assert.deepEqual(scores(desktop), [10]);
  assert.equal(snake("verify", saved(desktop, "scores")[0].code).outcome, "hit the right wall");

  const shown = bestScore(await (await start(desktop, [])).rests());
  assert.ok(shown.equals(ten) && !shown.equals(none));
});

test("closing the window mid-run saves it, and it reopens paused where it was", async (t) => {
  const desktop = await desktopFor(t);
  const first = await start(desktop, asFlags(ENDLESS));
  await getGoing(first);
  await closeCleanly(first);
  const [{ steps }] = saved(desktop, "run");
  assert.ok(steps >= 6, `saved at step ${steps}`);
  assert.deepEqual(snakeColumns(await (await start(desktop, [])).rests()), columnsAfter(steps));
});

test("losing the focus pauses and saves", async (t) => {
  const desktop = await desktopFor(t);
  const window = await start(desktop, asFlags(ENDLESS));
  const other = await start(desktop, []);
  await desktop.xdotool("windowmove", window.id, 0, 0, "windowmove", other.id, 640, 0);
  await window.focus();
  await getGoing(window);
  await other.focus();
  const paused = await window.rests();
  await until("the save", () => saved(desktop, "run")[0].steps >= 6);
  assert.deepEqual(snakeColumns(paused), columnsAfter(saved(desktop, "run")[0].steps));
});

test("a window is redrawn when it is uncovered", async (t) => {
  const desktop = await desktopFor(t);
  const window = await start(desktop, []);
  await desktop.xdotool("windowmove", window.id, 0, 0);
  const whole = await window.rests();
  const cover = await start(desktop, []);
  await desktop.xdotool("windowmove", cover.id, 100, 100);
  await window.shows("the cover", (picture) => !picture.equals(whole));
  await window.rests();
  await desktop.xdotool("windowmove", cover.id, 660, 0);
  assert.ok(await window.shows("the same picture again", (picture) => picture.equals(whole)));
});

test("F fills the screen, and F again gives the window back", async (t) => {
  const window = await start(await desktopFor(t), []);
  const before = await window.rests();
  await window.press("f");
  const full = await window.rests();
  assert.ok(full.width > before.width && stage(full).width > stage(before).width);
  await window.press("f");
  await window.shows("the window as it was", (picture) => picture.equals(before));
});

test("a mouse drag steers", async (t) => {
  const desktop = await desktopFor(t);
  const window = await start(desktop, asFlags(ENDLESS));
  const { x, y } = centre(stage(await window.picture()));
  await window.drag({ x, y }, { x: x - 80, y });
  await until("the first food", () => saved(desktop, "run")[0]?.score === 10);
  // Going right, it would have come to the food in 2 steps.
  assert.equal(saved(desktop, "run")[0].steps, 8);
});

test("a click chooses a row of the menu", async (t) => {
  const desktop = await desktopFor(t);
  const window = await start(desktop, []);
  await window.press("Escape");
  const newGame = selectedRow(await window.shows("the menu", (picture) => !stage(picture)));
  // Under it come Mode, Board and Pace.
  await window.click(centre({ ...newGame, y: newGame.y + 3 * newGame.height }));
  const settings = await until("the save", () => String(contents(savePath(desktop, "scores.txt"))));
  assert.match(settings, /^settings .* fast /m);
});

test("at rest it draws nothing and uses no processor time", async (t) => {
  const window = await start(await desktopFor(t), asFlags({ ...ONE_FOOD, pace: "slow" }));
  const screens = { ready: ["shift"], menu: ["Escape"], paused: ["Escape", "Right", "space"], result: ["Right"] };
  for (const [screen, keys] of Object.entries(screens)) {
    await window.press(...keys);
    await window.rests();
    const ticks = window.cpuTicks();
    await window.rests(1000);
    assert.ok(window.cpuTicks() - ticks <= 1, screen);
  }
});

test("two windows that finish runs in turn keep both scores", async (t) => {
  const desktop = await desktopFor(t);
  for (const window of [await start(desktop, asFlags(TWO_FOODS)), await start(desktop, asFlags(ONE_FOOD))]) {
    await window.focus();
    await playStraightOn(window);
  }
  await until("both saves", () => scores(desktop).length === 2);
  assert.deepEqual(scores(desktop), [20, 10]);
});

test("a damaged save and an unwritable one each show a message of their own, and the game plays on", async (t) => {
  const desktop = await desktopFor(t);
  const damage = Buffer.from([0xff, 0x00, 0x53, 0x80]);
  mkdirSync(savePath(desktop), { recursive: true });
  writeFileSync(savePath(desktop, "scores.txt"), damage);
  // Permissions would not stop root, but nobody can make a folder inside a file.
  const folders = [join(desktop.env.HOME, "healthy"), desktop.env.XDG_DATA_HOME, "/dev/null"];

  const seen = [];
  for (const XDG_DATA_HOME of folders) {
    const window = await start(desktop, asFlags(ONE_FOOD), { XDG_DATA_HOME });
    const first = await window.rests();
    assert.ok(!seen.some((other) => other.equals(first)), `nothing new was said about ${XDG_DATA_HOME}`);
    seen.push(first);
    await window.press("Right");
    await window.shows("a new best", (picture) => !bestScore(picture).equals(bestScore(first)));
    await closeCleanly(window);
  }
  const aside = readdirSync(savePath(desktop)).filter((name) => name.includes("damaged"));
  assert.deepEqual(aside.map((name) => contents(savePath(desktop, name))), [damage]);
});

test("a run shared from one window is pasted into another and watched there", async (t) => {
  const desktop = await desktopFor(t);
  const mine = await start(desktop, asFlags(ONE_FOOD));
  const crash = snakeColumns(await playStraightOn(mine));
  const [toShare, toPaste] = [["Down", "Down", "Down"], ["Up", "Up", "Up", "Up"]];
  await mine.press("Escape", ...toShare, "Return");
  await mine.rests();

  const friend = await start(desktop, [], { XDG_DATA_HOME: join(desktop.env.HOME, "friend") });
  await friend.press("Escape", ...toPaste, "Return");
  await friend.rests();
  await friend.press("Return");
  await friend.shows("the replay's end", atTheRightWall);
  assert.deepEqual(snakeColumns(await friend.rests()), crash);
});

test("snake replay shows a code to its end, and ranks nothing", async (t) => {
  const desktop = await desktopFor(t);
  const player = await start(desktop, asFlags(TWO_FOODS));
  await playStraightOn(player);
  await closeCleanly(player);

  const XDG_DATA_HOME = join(desktop.env.HOME, "viewer");
  const viewer = await start(desktop, ["replay", saved(desktop, "scores")[0].code], { XDG_DATA_HOME });
  await viewer.shows("the replay's end", atTheRightWall);
  assert.deepEqual(snakeColumns(await viewer.rests()), [7, 8, 9, 10, 11]);
  await closeCleanly(viewer);
  assert.deepEqual(savedRuns(String(contents(join(XDG_DATA_HOME, "lcd-snake/scores.txt")))), []);
});

test("ALSA is given each tune at its pitch and length", async (t) => {
  const desktop = await desktopFor(t);
  const assertHeard = listen(desktop);
  const window = await start(desktop, asFlags({ ...ONE_FOOD, pace: "slow" }));
  await playStraightOn(window);
  await assertHeard(["Eat", "Best"]);
  await window.press("Return", "Up");
  await assertHeard(["Eat", "Best", "Crash"]);
});

for (const [mute, flags, keys] of [["--mute", ["--mute"], []], ["M", [], ["m"]]]) {
  test(`after ${mute} a round is silent, and M brings the sound back`, async (t) => {
    const desktop = await desktopFor(t);
    const assertHeard = listen(desktop);
    const window = await start(desktop, [...asFlags(ONE_FOOD), ...flags]);
    for (const key of keys) await window.press(key);
    await playStraightOn(window);
    await window.press("m");
    await assertHeard(["Eat"]);
  });
}
