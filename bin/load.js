// How the program, its picture worker and its importer load TypeScript.
import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { isMainThread } from "node:worker_threads";
import { compiled } from "./compile.js";

const READ_ONLY = ["EACCES", "EPERM", "EROFS"];

/** The user's own tsconfig.json, in whatever folder they start us, must not apply. */
async function loadWithTsx(source) {
  if (isMainThread) {
    (await import("tsx/esm/api")).register({ tsconfig: false });
    return import(source.href);
  }
  // The loader for ES modules would start yet another thread.
  process.env.TSX_TSCONFIG_PATH = fileURLToPath(new URL("../tsconfig.json", import.meta.url));
  const require = createRequire(import.meta.url);
  require("tsx/cjs");
  return require(fileURLToPath(source));
}

/** Imports a source file by its URL. tsx takes more memory and time, so it steps in only where compiling fails. */
export async function load(source) {
  const file = await compiled(fileURLToPath(source)).catch((error) => {
    if (!READ_ONLY.includes(error.code)) process.emitWarning(`The source was not compiled. ${error.message}`);
  });
  if (!file) return loadWithTsx(source);
  // Source maps are left to `--enable-source-maps`, since Node would keep 8 MB of the libraries' own too.
  return import(pathToFileURL(file).href);
}
