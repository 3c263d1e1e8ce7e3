// The copy of the binary that the hook runs. It outlives npm's cache.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const SET_ASIDE = ".replaced";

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
  removeSetAside(stable);
  const draft = `${stable}.${randomUUID()}`;
  try {
    writeThrough(draft, fs.readFileSync(packaged));
    if (platform === "win32") renameOverRunning(draft, stable);
    else fs.renameSync(draft, stable);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/**
 * Deletes what earlier upgrades had to set aside, unless it still runs.
 * @param {string} stable
 */
function removeSetAside(stable) {
  const { dir, base } = path.parse(stable);
  for (const name of fs.readdirSync(dir)) {
    if (!name.startsWith(`${base}.`) || !name.endsWith(SET_ASIDE)) continue;
    try {
      fs.unlinkSync(path.join(dir, name));
    } catch {
      // The next upgrade tries again.
    }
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
 * Windows lets a running program be renamed, but not replaced. Between two renames no hook can start, so one is tried
 * first.
 * @param {string} draft
 * @param {string} stable
 */
function renameOverRunning(draft, stable) {
  try {
    fs.renameSync(draft, stable);
    return;
  } catch (error) {
    if (!fs.statSync(stable, { throwIfNoEntry: false })?.isFile()) throw error;
  }
  const aside = draft + SET_ASIDE;
  fs.renameSync(stable, aside);
  try {
    fs.renameSync(draft, stable);
  } catch (error) {
    fs.renameSync(aside, stable);
    throw error;
  }
}
