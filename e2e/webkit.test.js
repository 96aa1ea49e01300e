// The page in a second engine.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openDesktop } from "./support/desktop.js";
import { asQuery, columnsAfter, ENDLESS, ONE_FOOD, savedRuns } from "./support/games.js";
import { snakeColumns } from "./support/lcd.js";
import { serve } from "./support/server.js";
import { until } from "./support/wait.js";
import { openWebKit } from "./support/webkit.js";

test("in WebKit a round is drawn and played, its score is kept, and hiding the window pauses", async (t) => {
  const [desktop, host] = [await openDesktop(), await serve()];
  const opening = openWebKit(desktop);
  t.after(() => opening.then((opened) => opened.close()).finally(() => Promise.all([desktop.close(), host.close()])));
  const webkit = await opening;
  const saved = async (name) => savedRuns(await webkit.evaluate(`localStorage.getItem("lcd-snake/${name}")`));
  const draws = (columns) => until(`the snake at ${columns}`, async () => String(snakeColumns(await webkit.picture())) === String(columns));

  await webkit.send("url", { url: `${host.url}/${asQuery(ONE_FOOD)}` });
  await webkit.says(/^Ready/);
  await draws([4, 5, 6, 8]);
  await desktop.xdotool("key", "Right");
  assert.equal(await webkit.says(/^Game over/), "Game over: hit the right wall. Score 10, level 1.");

  await webkit.send("url", { url: `${host.url}/${asQuery(ENDLESS)}` });
  await webkit.says(/^Ready/);
  assert.equal((await saved("scores"))[0].score, 10);
  await desktop.xdotool("key", "Right");
  await webkit.says(/^Playing\. Score 10,/);
  await webkit.send("window/minimize");
  await webkit.says(/^Paused/);
  const [{ steps }] = await saved("run");
  await webkit.send("window/maximize");
  await draws(columnsAfter(steps));
});
