// Lets `npm start` and `npm test` work on a fresh clone and after an upgrade. Plain JavaScript: nothing is installed yet.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const root = new URL("../", import.meta.url);
const withDev = process.argv.includes("--dev");
const has = (file) => existsSync(new URL(file, root));
const packagesIn = (lockFile) => JSON.parse(readFileSync(new URL(lockFile, root), "utf8")).packages;

function isInstalled() {
  // npm writes its own lock file last, so an install that was interrupted lacks it.
  if (!has("node_modules/.package-lock.json")) return false;
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(([path, { version, dev, optional, devOptional }]) => {
    if (path === "" || (dev && !withDev)) return true;
    if (!installed[path]) return optional || devOptional;
    return installed[path].version === version && has(`${path}/package.json`);
  });
}

if (!isInstalled()) {
  console.error("Installing what this release of Whenabouts needs. This can take a minute.");
  const command = `npm ci ${withDev ? "--include=dev" : "--omit=dev"}`;
  // npm's output goes to standard error, so that `--json` keeps standard output to itself.
  process.exitCode = spawnSync(command, { cwd: root, shell: true, stdio: ["ignore", 2, 2] }).status ?? 1;
}
