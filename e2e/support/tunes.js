// Listening to samples for the notes that src/tunes.rs lists.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const SAMPLE_RATE = 44_100;
const source = readFileSync(new URL("../../src/tunes.rs", import.meta.url), "utf8");

function notes(tune) {
  const [, list] = source.match(new RegExp(`Tune::${tune} => &\\[(.*?)\\]`, "s"));
  return [...list.matchAll(/\((\d+), (\d+)\)/g)]
    .map(([, hertz, millis]) => ({ hertz: Number(hertz), count: Math.floor((SAMPLE_RATE * millis) / 1000) }));
}

export const samplesIn = (tunes) => tunes.flatMap(notes).reduce((sum, { count }) => sum + count, 0);

/** Asserts that the samples are these tunes, one after another, each note at its pitch and for its length. */
export function assertTunes(samples, tunes) {
  assert.equal(samples.length, samplesIn(tunes), `the length of ${tunes.join(", ")}`);
  let start = 0;
  for (const { hertz, count } of tunes.flatMap(notes)) {
    const signs = samples.slice(start, (start += count)).map(Math.sign).filter(Boolean);
    const crossings = signs.filter((sign, at) => at > 0 && sign !== signs[at - 1]).length;
    const expected = (2 * hertz * count) / SAMPLE_RATE;
    assert.ok(Math.abs(crossings - expected) <= 2, `${hertz} Hz crosses zero ${expected} times, not ${crossings}`);
  }
}
