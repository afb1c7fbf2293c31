// Compiles the TypeScript into `.compiled/`, file by file, in a folder that is named after all that went into it.
import { createHash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../", import.meta.url));
const CACHE = join(ROOT, ".compiled");
const SOURCE_FOLDERS = ["commands", "playground", "src"];
/** Another process may still be writing a younger folder, or starting from it. */
const KEPT_MS = 10 * 60_000;

/** Each file's text by its path. The same text is hashed and compiled, so an edit in between cannot mislabel it. */
function readSources() {
  const paths = SOURCE_FOLDERS.map((name) => join(ROOT, name))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => join(folder, path)))
    // Editors keep their locks and copies under names with a leading dot.
    .filter((path) => /[\\/][^.\\/][^\\/]*(?<!\.d)\.ts$/.test(path));
  return new Map(paths.sort().map((path) => [path, readFileSync(path)]));
}

function hashOf(sources) {
  const hash = createHash("sha256").update(readFileSync(new URL(import.meta.url)));
  for (const [path, text] of sources) hash.update(`\0${relative(ROOT, path)}\0`).update(text);
  return hash.digest("hex").slice(0, 16);
}

const compiledPath = (folder, source) => join(folder, relative(ROOT, source)).replace(/\.ts$/, ".js");

/** Only the code moves, so `import.meta.url` and imports of other files are pointed back at the source's folder. */
function relocation(sources, folder) {
  const wayBack = (source, target) => relative(dirname(compiledPath(folder, source)), target).replaceAll(sep, "/");
  return {
    name: "relocation",
    setup(build) {
      build.onResolve({ filter: /^\./ }, ({ path, importer }) => ({
        path: path.endsWith(".ts") ? path.replace(/\.ts$/, ".js") : wayBack(importer, resolve(dirname(importer), path)),
        external: true,
      }));
      build.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        const url = `(new URL(${JSON.stringify(wayBack(path, path))}, import.meta.url).href)`;
        return { loader: "ts", contents: String(sources.get(path)).replaceAll("import.meta.url", url) };
      });
    },
  };
}

async function compileInto(folder, sources) {
  const esbuild = await import("esbuild");
  try {
    await esbuild.build({
      // Left to name the output itself, esbuild misplaces it when a folder above has a character such as " or ?.
      entryPoints: [...sources.keys()].map((path) => ({ in: path, out: relative(ROOT, path).replace(/\.ts$/, "") })),
      outdir: folder,
      // Nothing is joined, since every import is external. But only a bundling run asks plugins about imports.
      bundle: true,
      packages: "external",
      plugins: [relocation(sources, folder)],
      preserveSymlinks: true,
      platform: "node",
      format: "esm",
      target: "node20.19",
      tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
      sourcemap: true,
      sourcesContent: false,
      logLevel: "silent",
    });
  } finally {
    await esbuild.stop();
  }
}

function removeOldFolders() {
  for (const folder of readdirSync(CACHE).map((name) => join(CACHE, name))) {
    try {
      if (statSync(folder).mtimeMs < Date.now() - KEPT_MS) {
        // A folder with a hash for its name must be whole, also if this process dies now.
        const doomed = join(CACHE, randomUUID());
        renameSync(folder, doomed);
        rmSync(doomed, { recursive: true });
      }
    } catch {
      // Another process is removing it, or another user owns it.
    }
  }
}

/** The path of a source file's compiled form. Throws if it is not there and cannot be written. */
export async function compiled(source) {
  const sources = readSources();
  const folder = join(CACHE, hashOf(sources));
  const file = compiledPath(folder, source);
  if (existsSync(file)) return file;
  const draft = join(CACHE, randomUUID());
  mkdirSync(draft, { recursive: true });
  try {
    removeOldFolders();
    await compileInto(draft, sources);
    renameSync(draft, folder);
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    // Of two processes that start at once, the slower uses the other's folder.
    if (!existsSync(file)) throw error;
  }
  return file;
}
