// The functions that src/shell/web.rs declares. A `number` that stands for text is a handle.

import { wakeAt } from "./frames.js";
import { device, keepScreenOn, toggleFullScreen } from "./screen.js";
import { messages, paste, share } from "./sharing.js";
import { play, setSoundOn } from "./sound.js";
import { storageImports } from "./storage.js";
import { textImports } from "./text.js";

const status = /** @type {HTMLElement} */ (document.getElementById("status"));
const parameters = new Map([...new URLSearchParams(location.search)].map(([name, value]) => [name.toLowerCase(), value]));

export const imports = {
  ...storageImports,
  ...textImports,
  page_wake_at: wakeAt,
  page_paste: paste,
  page_toggle_full_screen: toggleFullScreen,
  /** @type {() => number} */
  page_now: () => performance.now(),
  /** @type {() => number} */
  page_random: () => Math.random() * 2 ** 32,
  /** @type {() => number} */
  page_site: () => js_object(location.origin + location.pathname),
  /** @type {(name: number) => number} */
  page_parameter: (name) => js_object(parameters.get(get_js_object(name))),
  /** @type {() => number} */
  page_device: () => js_object(device()),
  /** @type {() => number} */
  page_message: () => js_object(messages.shift()),
  /** @type {(text: number) => unknown} */
  page_share: (text) => share(get_js_object(text)),
  /** @type {(millis: number) => unknown} */
  page_vibrate: (millis) => navigator.vibrate(millis),
  /** @type {(samples: number, count: number, rate: number) => void} */
  page_play: (samples, count, rate) => play(new Int16Array(wasm_memory.buffer, samples, count), rate),
  /** @type {(text: number, live: number, sound: number) => void} */
  page_announce(text, live, sound) {
    // Writing the same text again would have it read out again.
    if (status.textContent !== get_js_object(text)) status.textContent = get_js_object(text);
    keepScreenOn(live !== 0);
    setSoundOn(sound !== 0);
  },
};
