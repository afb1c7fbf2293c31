import { resolve } from "node:path";
import { z } from "zod";
import { aboutBackups } from "../../store/backups/backup.ts";
import { DocumentKind } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";

const dailySchema = z.object({
  /** The file of the latest day on which a backup was begun. */
  name: z.string(),
  state: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("writing"), renewedAt: z.number() }),
    z.object({ kind: z.literal("written") }),
    z.object({ kind: z.literal("interrupted") }),
    z.object({ kind: z.literal("failed"), reason: z.string() }),
  ]),
});
export type Daily = z.infer<typeof dailySchema>;

/** The claim by which the processes agree on who writes the day's backup. */
export const DAILY = aboutBackups("daily");
export const dailyDocuments = new DocumentKind(1, dailySchema, { whenDamaged: "drop" });

const latestSchema = z.object({ file: z.string(), at: z.number() });
export type Latest = z.infer<typeof latestSchema>;

const LATEST = aboutBackups("latest");
const latestDocuments = new DocumentKind(1, latestSchema, { whenDamaged: "drop" });

/** Daily or by hand. */
export const latestBackup = (store: Store): Promise<Latest | undefined> => latestDocuments.get(store, LATEST);

/** A store that takes no writes can still be backed up, so a failure here is none of the backup's. */
export async function noteBackup(store: Store, file: string): Promise<void> {
  const put = latestDocuments.put(LATEST, { file: resolve(file), at: store.now() });
  await store.commit(LATEST.partition, [], [put]).catch(() => {});
}
