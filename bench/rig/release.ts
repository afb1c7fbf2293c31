import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Version } from "./bots.ts";
import type { Party } from "./party.ts";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));

export interface Release extends Version {
  readonly Party: typeof Party;
}

/** A shallow clone or a source archive lacks older commits. */
export const hasCommit = (commit: string): boolean =>
  spawnSync("git", ["cat-file", "-e", `${commit}^{commit}`], { cwd: ROOT }).status === 0;

/**
 * A checkout in a temporary folder, on today's dependencies. Its store and its rules differ from today's, so its own
 * benchmark code reads its games and chooses its moves.
 */
export async function withRelease<T>(commit: string, use: (release: Release) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "whenabouts-release-"));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  const file = (path: string): URL => pathToFileURL(join(folder, path));
  process.once("exit", remove);
  try {
    execFileSync("git", ["archive", "--output", join(folder, "release.tar"), commit], { cwd: ROOT });
    execFileSync("tar", ["-xf", "release.tar"], { cwd: folder });
    symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
    const { withTables } = await import(file("bench/rig/tables.ts").href);
    const { Party } = await import(file("bench/rig/party.ts").href);
    return await use({ program: file("bin/whenabouts.js"), withTables, Party });
  } finally {
    process.off("exit", remove);
    remove();
  }
}
