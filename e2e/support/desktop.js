// A desktop of our own, Xvfb with a window manager, and windows on it driven by xdotool.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { Picture } from "./picture.js";
import { end, hasEnded, onPath, SNAKE } from "./programs.js";
import { PATIENCE, until, untilStill } from "./wait.js";

const run = promisify(execFile);
const firstOutput = async (stream) => String(await once(stream, "data", { signal: AbortSignal.timeout(PATIENCE) })).trim();

/** Its `env` has a display and a home folder that nothing else uses, and no sound device. */
export async function openDesktop() {
  const home = mkdtempSync(join(tmpdir(), "lcd-snake-"));
  const stdio = ["ignore", "pipe", "ignore"];
  const screen = ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp", "-noreset"];
  const server = spawn(onPath("Xvfb", "xvfb"), screen, { stdio });
  const DISPLAY = `:${await firstOutput(server.stdout)}`;
  const env = { PATH: process.env.PATH, HOME: home, XDG_DATA_HOME: join(home, "data"), DISPLAY, ALSA_CONFIG_PATH: "/dev/null" };
  const manager = spawn(onPath("openbox", "openbox"), ["--startup", "echo ready"], { env, stdio });
  await firstOutput(manager.stdout);
  return new Desktop(env, [manager, server]);
}

class Desktop {
  windows = [];

  constructor(env, children) {
    Object.assign(this, { env, children });
  }

  async xdotool(...args) {
    return (await run(onPath("xdotool", "xdotool"), args.map(String), { env: this.env, timeout: PATIENCE })).stdout.trim();
  }

  /** Starts a program, and returns once its window has the focus. */
  async start(args = [], { program = SNAKE, env = {} } = {}) {
    const child = spawn(program, args, { env: { ...this.env, ...env }, cwd: this.env.HOME, stdio: ["ignore", "ignore", "pipe"] });
    await once(child, "spawn");
    this.children.unshift(child);
    const window = new Window(this, child);
    window.id = await until(`a window from ${program}`, async () => {
      if (hasEnded(child)) throw new Error(`${program} ended with no window. ${window.stderr}`);
      // The window manager goes on naming a window that has closed, and X gives its number to the next.
      const [id, focused] = await Promise.all(["getactivewindow", "getwindowfocus"].map((ask) => this.xdotool(ask).catch(() => "")));
      return id === focused && !this.windows.some((other) => other.id === id && !hasEnded(other.child)) && id;
    });
    this.windows.push(window);
    return window;
  }

  async close() {
    for (const child of this.children) await end(child);
    rmSync(this.env.HOME, { recursive: true, force: true });
  }
}

/** Places are in pixels from the window's top left corner. */
class Window {
  stderr = "";

  constructor(desktop, child) {
    Object.assign(this, { desktop, child });
    child.stderr.on("data", (text) => (this.stderr += text));
  }

  focus() {
    return this.desktop.xdotool("windowactivate", "--sync", this.id);
  }

  /** Keys go to whichever window has the focus, as real ones do. */
  press(...keys) {
    return this.desktop.xdotool("key", ...keys);
  }

  click(at) {
    return this.desktop.xdotool(...this.#moveTo(at), "click", 1);
  }

  drag(from, to) {
    return this.desktop.xdotool(...this.#moveTo(from), "mousedown", 1, ...this.#moveTo(to), "mouseup", 1);
  }

  #moveTo({ x, y }) {
    return ["mousemove", "--window", this.id, Math.round(x), Math.round(y)];
  }

  async picture() {
    const options = { env: this.desktop.env, encoding: "buffer", maxBuffer: 1e8 };
    return Picture.fromXwd((await run(onPath("xwd", "x11-apps"), ["-silent", "-nobdrs", "-id", this.id], options)).stdout);
  }

  /** Waits for a picture that passes a test, and gives it. */
  shows(what, test) {
    return until(what, async () => [await this.picture()].find(test));
  }

  /** The processor time of all its threads so far, in hundredths of a second. */
  cpuTicks() {
    const [user, system] = readFileSync(`/proc/${this.child.pid}/stat`, "utf8").split(") ").at(-1).split(" ").slice(11, 13);
    return Number(user) + Number(system);
  }

  /** How often its threads have been given a processor. Every frame adds to this. */
  wakeUps() {
    const threads = `/proc/${this.child.pid}/task`;
    const text = readdirSync(threads).map((thread) => readFileSync(join(threads, thread, "status"), "utf8")).join("");
    return [...text.matchAll(/ctxt_switches:\s*(\d+)/g)].reduce((sum, [, count]) => sum + Number(count), 0);
  }

  /** Waits until the program sleeps, and gives the picture that it left. */
  async rests(millis = 500) {
    await untilStill("the program's work", () => this.wakeUps(), millis);
    return this.picture();
  }

  /** Has the window manager send WM_DELETE_WINDOW, as its close button does. Gives the exit status. */
  async close() {
    await this.focus();
    await this.press("alt+F4");
    await until("the program to end", () => hasEnded(this.child));
    return this.child.exitCode;
  }
}
