import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { isCurrent, replaceCopy } from "../src/stable-copy.js";

/**
 * An old copy that is running, on a disk that follows Windows' rules: it cannot be replaced.
 * @param {import("node:test").TestContext} context
 */
function runningOnWindows(context) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "riskgate-"));
  const packaged = path.join(folder, "packaged");
  const stable = path.join(folder, "bin", "riskgate.exe");
  fs.writeFileSync(packaged, "old");
  replaceCopy(stable, packaged, "win32");
  fs.writeFileSync(packaged, "new");

  const disk = { runsForPauses: Infinity };
  const { renameSync } = fs;
  context.mock.method(fs, "renameSync", (/** @type {string} */ from, /** @type {string} */ to) => {
    if (to === stable && disk.runsForPauses > 0) assert.fail("EPERM");
    renameSync(from, to);
  });
  context.mock.method(Atomics, "wait", () => {
    assert.equal(fs.readFileSync(stable, "utf8"), "old");
    disk.runsForPauses--;
    return "timed-out";
  });
  context.after(() => fs.rmSync(folder, { recursive: true }));
  const contents = () => {
    const bin = path.dirname(stable);
    return fs.readdirSync(bin).map((name) => fs.readFileSync(path.join(bin, name), "utf8"));
  };
  return { packaged, stable, disk, contents };
}

test("a running .exe is replaced in one step, once it has ended", (context) => {
  const { packaged, stable, disk, contents } = runningOnWindows(context);
  disk.runsForPauses = 3;
  assert.equal(isCurrent(stable, packaged), false);
  replaceCopy(stable, packaged, "win32");
  assert.equal(isCurrent(stable, packaged), true);
  assert.deepEqual(contents(), ["new"]);
});

test("one that goes on running stays as it is", (context) => {
  const { packaged, stable, contents } = runningOnWindows(context);
  assert.throws(() => replaceCopy(stable, packaged, "win32"), /in use/);
  assert.deepEqual(contents(), ["old"]);
});

test("a folder of that name is left alone", (context) => {
  const { packaged, stable } = runningOnWindows(context);
  fs.rmSync(stable, { force: true });
  fs.mkdirSync(stable);
  assert.throws(() => replaceCopy(stable, packaged, "win32"));
  assert.deepEqual(fs.readdirSync(path.dirname(stable)), ["riskgate.exe"]);
});
