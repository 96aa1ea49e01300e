// What the site fetches, installing it, playing with no network, and new releases.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { ENDLESS, ONE_FOOD } from "./support/games.js";
import { COLOURS } from "./support/lcd.js";
import { Picture } from "./support/picture.js";
import { serve, SITE } from "./support/server.js";
import { address, blankTab, getGoing, host, open, playStraightOn, savedScores } from "./support/sitting.js";
import { until } from "./support/wait.js";

const YEAR = 365 * 24 * 60 * 60;
const A = {
  release: readFileSync(join(SITE, "index.html"), "utf8").match(/data-release="(\w+)"/)[1],
  program: readdirSync(SITE).find((name) => name.endsWith(".wasm")),
};
const B = { release: "release-b", program: "snake-b.wasm" };

/** The site as a later build would write it. */
function buildB(t) {
  const folder = mkdtempSync(join(tmpdir(), "lcd-snake-"));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync(SITE, folder, { recursive: true });
  renameSync(join(folder, A.program), join(folder, B.program));
  for (const path of ["index.html", "sw.js"].map((name) => join(folder, name))) {
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(A.release, B.release).replaceAll(A.program, B.program));
  }
  return folder;
}

async function publish(t, settings) {
  const own = await serve(settings);
  t.after(own.close);
  return own;
}

const running = (tab) => tab.page.evaluate(() => ({
  release: document.documentElement.dataset.release,
  program: performance.getEntriesByType("resource").map(({ name }) => name.split("/").at(-1)).find((name) => name.endsWith(".wasm")),
}));

/** Waits until the host has just these offline copies, as in "/a/ release-b", and this page's is in use. */
async function keeps(tab, ...copies) {
  const kept = () => tab.page.evaluate(async () => {
    const { active, installing, waiting } = await navigator.serviceWorker.ready;
    const names = (await caches.keys()).map((name) => name.split(location.origin)[1]);
    return active.state === "activated" && !installing && !waiting && names.toSorted().join();
  });
  await until(async () => `${copies.join()}, not ${await kept()}`, async () => (await kept()) === copies.join());
}

test("a first visit asks no other host for anything, and downloads the program once", async (t) => {
  const own = await publish(t, { maxAge: 600 });
  const [tab, origins] = [await blankTab(t), new Set()];
  tab.context.on("request", (request) => origins.add(new URL(request.url()).origin));
  await tab.visit(address(ONE_FOOD, `${own.url}/`));
  await playStraightOn(tab);
  await keeps(tab, `/ ${A.release}`);
  assert.deepEqual([...origins], [own.url]);
  assert.deepEqual(own.requests.filter((path) => path.endsWith(".wasm")), [`/${A.program}`]);
});

test("the manifest is sound, and every icon is the size that it claims and shows the LCD", async (t) => {
  const tab = await open(t, ONE_FOOD);
  const { errors, data } = await tab.cdp.send("Page.getAppManifest");
  const { icons, display, theme_color: theme, start_url: start } = JSON.parse(data);
  assert.deepEqual({ errors, display, start }, { errors: [], display: "standalone", start: "./" });
  assert.equal(await tab.page.locator("meta[name=theme-color]").getAttribute("content"), theme);
  assert.equal(theme, `#${COLOURS.casing.toString(16)}`);
  assert.deepEqual(icons.map(({ sizes, purpose = "any" }) => `${sizes} ${purpose}`), ["192x192 any", "512x512 any", "512x512 maskable"]);

  const apple = { src: await tab.page.locator("link[rel=apple-touch-icon]").getAttribute("href"), sizes: "180x180" };
  for (const { src, sizes } of [...icons, apple]) {
    const icon = Picture.fromPng(Buffer.from(await (await fetch(`${host.url}/${src}`)).arrayBuffer()));
    assert.equal(`${icon.width}x${icon.height}`, sizes);
    assert.ok(icon.box(COLOURS.screen) && icon.box(COLOURS.ink), src);
  }
});

test("after one visit the game starts with no network, with any query string", async (t) => {
  const own = await publish(t, { folders: { "/games/snake/": SITE } });
  const [tab, site] = [await blankTab(t), `${own.url}/games/snake/`];
  await tab.visit(`${site}?pace=fast`);
  await keeps(tab, `/games/snake/ ${A.release}`);
  await own.close();
  await tab.cdp.send("Network.clearBrowserCache");
  for (const url of [site, `${site}index.html?from=a/friend#top`, address(ONE_FOOD, site)]) assert.match(await tab.visit(url), /^Ready/);
  assert.match(await playStraightOn(tab), /Score 10,/);
});

test("a new release replaces the old one whole despite a long max-age, never mid-run, and keeps the scores", async (t) => {
  const own = await publish(t, { maxAge: YEAR });
  const tab = await blankTab(t);
  await tab.visit(address(ONE_FOOD, `${own.url}/`));
  await playStraightOn(tab);
  await keeps(tab, `/ ${A.release}`);

  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  Object.assign(own, { folders: { "/": buildB(t) }, before: (path) => path.endsWith(B.program) && arrived });
  await tab.visit(address(ENDLESS, `${own.url}/`));
  await getGoing(tab);
  arrive();
  await keeps(tab, `/ ${B.release}`);
  assert.deepEqual([await running(tab), await tab.status()], [A, "Playing. Score 10, level 1."]);

  await own.close();
  assert.equal(await tab.reload(), "Paused. Score 10, level 1.");
  assert.deepEqual([await running(tab), await savedScores(tab)], [B, [10]]);
});

test("a release that is only half uploaded is not taken", async (t) => {
  const [own, tab, half] = [await publish(t), await blankTab(t), buildB(t)];
  await tab.visit(own.url);
  await keeps(tab, `/ ${A.release}`);
  cpSync(join(SITE, "index.html"), join(half, "index.html"));
  own.folders = { "/": half };
  const fate = await tab.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing.state === "installing") await new Promise((changed) => installing.addEventListener("statechange", changed));
    return installing.state;
  });
  assert.equal(fate, "redundant");
  await own.close();
  assert.match(await tab.reload(), /^Ready/);
  assert.deepEqual(await running(tab), A);
});

test("copies under two sub-paths leave each other's caches alone", async (t) => {
  const own = await publish(t, { folders: { "/a/": SITE, "/a/b/": SITE } });
  const tab = await blankTab(t);
  await tab.visit(`${own.url}/a/b/`);
  await keeps(tab, `/a/b/ ${A.release}`);
  await tab.visit(`${own.url}/a/`);
  await keeps(tab, `/a/ ${A.release}`, `/a/b/ ${A.release}`);
  own.folders["/a/"] = buildB(t);
  await tab.reload();
  await keeps(tab, `/a/ ${B.release}`, `/a/b/ ${A.release}`);

  await own.close();
  for (const [path, release] of [["/a/", B], ["/a/b/", A]]) {
    assert.match(await tab.visit(own.url + path), /^Ready/);
    assert.deepEqual(await running(tab), release);
  }
});
