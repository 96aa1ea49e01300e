// Challenges in and out: links, the share sheet and the clipboard.

import { drawNow } from "./frames.js";
import { words } from "./words.js";

/** @type {{ kind: "challenge" | "copied", text?: string }[]} Waiting for the game to take them. */
export const messages = [];

/**
 * @param {typeof messages[number]} message
 * @returns {void}
 */
function tell(message) {
  messages.push(message);
  drawNow();
}

/** @returns {void} */
function openLink() {
  const text = new URLSearchParams(location.hash.slice(1)).get("r");
  if (text !== null) tell({ kind: "challenge", text });
}

/** @returns {void} */
export function listenForChallenges() {
  addEventListener("hashchange", openLink);
  addEventListener("paste", (event) => tell({ kind: "challenge", text: event.clipboardData?.getData("text") }));
  openLink();
}

/**
 * Lets the frame that asked finish, as the answer needs a frame of its own.
 * @returns {Promise<void>}
 */
const frameEnd = () => Promise.resolve();

/**
 * Uses a phone's share sheet, or else the clipboard. Plain HTTP allows neither, and gets a dialogue.
 * @param {string} text
 * @returns {Promise<void>}
 */
export async function share(text) {
  await frameEnd();
  if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
    const sharedOrCancelled = await navigator.share({ text }).then(() => true, (error) => error.name === "AbortError");
    if (sharedOrCancelled) return;
  }
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    return void prompt(words.copyThis, text);
  }
  tell({ kind: "copied" });
}

/** @returns {Promise<void>} */
export async function paste() {
  await frameEnd();
  const text = (await navigator.clipboard?.readText?.().catch(() => null)) ?? prompt(words.pasteHere);
  if (text !== null) tell({ kind: "challenge", text });
}
