// The copy of the binary that the hook runs. It outlives npm's cache.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const MOST_TRIES = 200;
const PAUSE_MS = 50;

/**
 * On Windows too, where Claude Code's own installer uses this folder.
 * @param {string} packaged
 * @returns {string}
 */
export function stablePath(packaged) {
  const home = os.homedir();
  if (!path.isAbsolute(home)) throw new Error(`the home folder, "${home}", is not an absolute path`);
  return path.join(home, ".local", "bin", path.basename(packaged));
}

/**
 * A link does not count, since it may lead into npm's cache.
 * @param {string} stable
 * @param {string} packaged
 * @returns {boolean}
 */
export function isCurrent(stable, packaged) {
  try {
    fs.accessSync(stable, fs.constants.X_OK);
    return fs.lstatSync(stable).isFile() && fs.readFileSync(stable).equals(fs.readFileSync(packaged));
  } catch {
    return false;
  }
}

/**
 * Hooks may be running, so the file is never written in place. After a failure the old one is still there.
 * @param {string} stable
 * @param {string} packaged
 * @param {string} platform As in process.platform.
 */
export function replaceCopy(stable, packaged, platform) {
  fs.mkdirSync(path.dirname(stable), { recursive: true });
  const draft = `${stable}.${randomUUID()}`;
  try {
    writeThrough(draft, fs.readFileSync(packaged));
    if (platform === "win32") renameWhenIdle(draft, stable);
    else fs.renameSync(draft, stable);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/**
 * An empty file after a power cut would let every call pass unchecked.
 * @param {string} file
 * @param {Uint8Array} content
 */
function writeThrough(file, content) {
  const descriptor = fs.openSync(file, "wx", 0o755);
  try {
    fs.writeFileSync(descriptor, content);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/**
 * Windows cannot replace a running program. It could be renamed aside, but until the new one had its name no hook could
 * start, and calls would pass unchecked. A hook ends within moments, so this waits for one when none runs.
 * @param {string} draft
 * @param {string} stable
 */
function renameWhenIdle(draft, stable) {
  for (let tries = 1; ; tries++) {
    try {
      return fs.renameSync(draft, stable);
    } catch (error) {
      if (!fs.statSync(stable, { throwIfNoEntry: false })?.isFile()) throw error;
      if (tries === MOST_TRIES) throw new Error("it is in use. Quit any riskgate command, and try again.");
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    }
  }
}
