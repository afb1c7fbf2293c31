import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";

const NAME = /^whenabouts-daily-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d)Z\.gz$/;
const PARTIAL = /\.[0-9a-f]{8}\.partial$/;

/** With the time of day, so that the backup after a restore does not replace the one from before it. */
export const nameAt = (time: number): string =>
  `whenabouts-daily-${new Date(time).toISOString().slice(0, 19).replaceAll(":", "")}Z.gz`;

export const timeOf = (name: string): number => Date.parse(name.replace(NAME, "$1T$2:$3:$4Z"));

async function filesIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  return entries.flatMap((entry) => (entry.isFile() ? entry.name : []));
}

/** Latest first. The folder may hold other files too. */
export const dailyBackupsIn = async (folder: string): Promise<string[]> =>
  (await filesIn(folder))
    .filter((name) => NAME.test(name))
    .sort()
    .reverse();

/** What a process left when it was killed. */
export async function removePartials(folder: string): Promise<void> {
  for (const name of await filesIn(folder))
    if (PARTIAL.test(name) && NAME.test(name.replace(PARTIAL, ""))) await rm(join(folder, name), { force: true });
}

/** The one just written stays even if a wrong clock has dated others after it. */
export async function removeOld(folder: string, justWritten: string, keep: number): Promise<void> {
  const others = (await dailyBackupsIn(folder)).filter((name) => name !== justWritten);
  for (const name of others.slice(keep - 1)) await rm(join(folder, name), { force: true });
}
