#!/usr/bin/env node
// The command of the npm package. It hands over to the native binary, which `install` first copies to a stable path.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { packagedBinary } from "./platform.js";
import { isCurrent, replaceCopy, stablePath } from "./stable-copy.js";

const EXIT_MISUSE = 2;

/**
 * Only while npx runs is its `riskgate` on PATH, so the binary must not count on that.
 * @returns {string}
 */
function pathWithoutNpx() {
  /** @param {string} folder */
  const isFromNpx = (folder) => path.basename(folder) === ".bin" && fs.existsSync(path.join(folder, "riskgate"));
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return folders.filter((folder) => !isFromNpx(folder)).join(path.delimiter);
}

/**
 * @param {string} binary
 * @param {string[]} args
 * @param {"inherit" | "pipe"} stdio
 * @returns {{status: number, stdout: string, stderr: string}}
 */
function run(binary, args, stdio = "inherit") {
  const { error, status, signal, stdout, stderr } = spawnSync(binary, args, { stdio, encoding: "utf8" });
  if (error) throw new Error(`cannot run ${binary}: ${error.message}`);
  return { status: signal ? 128 + os.constants.signals[signal] : (status ?? EXIT_MISUSE), stdout, stderr };
}

/**
 * The packaged binary names itself where a real install would name the copy: as it is, or in JSON.
 * @param {string} output
 * @param {string} packaged
 * @param {string} stable
 * @returns {string}
 */
function asIfCopied(output, packaged, stable) {
  /** @type {((file: string) => string)[]} */
  const spellings = [(file) => file, (file) => file.replaceAll("\\", "/"), (file) => JSON.stringify(file)];
  return spellings.reduce((text, spell) => text.split(spell(packaged)).join(spell(stable)), output);
}

/**
 * @param {string} packaged
 * @param {string} stable
 * @param {string[]} args
 * @returns {number} The exit status.
 */
function copyAndInstall(packaged, stable, args) {
  // A wrong flag, bad settings or a binary that does not run here must leave a working hook as it is.
  const trial = run(packaged, [...args, "--dry-run"], "pipe");
  if (trial.status !== 0 || args.includes("--dry-run")) {
    if (trial.status === 0) console.error(`Would copy riskgate to ${stable}`);
    process.stdout.write(asIfCopied(trial.stdout, packaged, stable));
    process.stderr.write(trial.stderr);
    return trial.status;
  }
  try {
    replaceCopy(stable, packaged, process.platform);
  } catch (error) {
    throw new Error(`cannot put the binary at ${stable}: ${messageOf(error)}\nNothing was changed.`);
  }
  console.error(`Copied riskgate to ${stable}`);
  return run(stable, args).status;
}

/**
 * @param {string[]} args
 * @returns {number} The exit status.
 */
function main(args) {
  const packaged = packagedBinary(process.platform, process.arch);
  const stable = stablePath(packaged);
  if (process.env.PATH) process.env.PATH = pathWithoutNpx();
  const hasCopy = isCurrent(stable, packaged);
  const installs = args[0] === "install" && !args.includes("--help") && !args.includes("-h");
  if (installs && !hasCopy) return copyAndInstall(packaged, stable, args);
  // The copy, so that doctor sees itself registered.
  return run(hasCopy ? stable : packaged, args).status;
}

/**
 * @param {unknown} error
 * @returns {string}
 */
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

const args = process.argv.slice(2);
try {
  process.exitCode = main(args);
} catch (error) {
  console.error(`riskgate: ${messageOf(error)}`);
  // An agent takes 2 from a hook as an order to block the call.
  const isHook = args.length === 0 || args[0] === "hook";
  process.exitCode = isHook ? 1 : EXIT_MISUSE;
}
