import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { isCurrent, replaceCopy } from "../src/stable-copy.js";

/**
 * An old copy that is running, on a disk that follows Windows' rules: it can be renamed, but not replaced or deleted.
 * @param {import("node:test").TestContext} context
 */
function runningOnWindows(context) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "riskgate-"));
  const packaged = path.join(folder, "packaged");
  const stable = path.join(folder, "bin", "riskgate.exe");
  fs.writeFileSync(packaged, "old");
  replaceCopy(stable, packaged, "win32");
  fs.writeFileSync(packaged, "new");

  const disk = { running: stable, locksDrafts: false };
  const { renameSync, unlinkSync } = fs;
  const refuse = () => assert.fail("EPERM");
  context.mock.method(fs, "renameSync", (/** @type {string} */ from, /** @type {string} */ to) => {
    if (to === disk.running || (disk.locksDrafts && from !== disk.running)) refuse();
    renameSync(from, to);
    if (from === disk.running) disk.running = to;
  });
  context.mock.method(fs, "unlinkSync", (/** @type {string} */ file) =>
    file === disk.running ? refuse() : unlinkSync(file),
  );
  context.after(() => {
    disk.running = "";
    fs.rmSync(folder, { recursive: true });
  });
  const contents = () => {
    const bin = path.dirname(stable);
    return fs.readdirSync(bin).map((name) => fs.readFileSync(path.join(bin, name), "utf8"));
  };
  return { packaged, stable, disk, contents };
}

test("a running .exe is set aside, and deleted by the first upgrade after it has ended", (context) => {
  const { packaged, stable, disk, contents } = runningOnWindows(context);
  assert.equal(isCurrent(stable, packaged), false);
  replaceCopy(stable, packaged, "win32");
  assert.equal(isCurrent(stable, packaged), true);
  replaceCopy(stable, packaged, "win32");
  assert.deepEqual(contents(), ["new", "old"]);
  disk.running = "";
  replaceCopy(stable, packaged, "win32");
  assert.deepEqual(contents(), ["new"]);
});

test("the old .exe is put back when the new one cannot be renamed, as while a virus scanner holds it", (context) => {
  const { packaged, stable, disk, contents } = runningOnWindows(context);
  disk.locksDrafts = true;
  assert.throws(() => replaceCopy(stable, packaged, "win32"), /EPERM/);
  assert.equal(disk.running, stable);
  assert.deepEqual(contents(), ["old"]);
});

test("a folder of that name is left alone", (context) => {
  const { packaged, stable } = runningOnWindows(context);
  fs.rmSync(stable, { force: true });
  fs.mkdirSync(stable);
  assert.throws(() => replaceCopy(stable, packaged, "win32"));
  assert.deepEqual(fs.readdirSync(path.dirname(stable)), ["riskgate.exe"]);
});
