// Finds the binary that npm has chosen for this machine, from the optional dependencies.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/**
 * @param {string} platform As in process.platform.
 * @param {string} arch As in process.arch.
 * @returns {string} The binary's path.
 */
export function packagedBinary(platform, arch) {
  const name = `@riskgate/${platform}-${arch}`;
  const known = Object.keys(require("../package.json").optionalDependencies);
  if (!known.includes(name)) {
    const others = known.map((other) => other.split("/")[1]).join(", ");
    throw new Error(`there is no binary for ${platform}-${arch}, only for ${others}. Build it from source.`);
  }
  try {
    return require.resolve(`${name}/bin/${platform === "win32" ? "riskgate.exe" : "riskgate"}`);
  } catch {
    throw new Error(
      `the package ${name}, which holds the binary, is not installed. npm leaves it out when it is told to omit ` +
        "optional dependencies, or cannot fetch it.\nInstall it with: npm install --global --include=optional riskgate",
    );
  }
}
