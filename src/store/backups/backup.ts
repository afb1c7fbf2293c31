import { type Address, isSecret, ofBot } from "../documents.ts";
import { INDEXED_PARTITIONS } from "../person-index.ts";
import { allPartitions, type Entry, PARTITIONS, type Partition, type Store, type Write } from "../store.ts";
import { openBackupFile, readBackupFile, writeBackupFile } from "./backup-file.ts";

const WRITES_AT_ONCE = 500;
const CHARACTERS_AT_ONCE = 1_000_000;

export class StoreNotEmpty extends Error {}

/** The restore failed after it had begun to write. */
export class HalfRestored extends Error {}

export interface Progress {
  readonly stage: "saving" | "checking" | "emptying" | "restoring";
  /** So far in this stage. */
  readonly keys: number;
  /** From 0 to 1, by the partitions that are done. */
  readonly share: number;
}

/** It may throw, to give the work up. */
type OnProgress = (progress: Progress) => void;

const ABOUT_BACKUPS = "backups:";

/** For a record about backups. Backups leave these out, or a restored store would tell of backups that it never made. */
export const aboutBackups = (key: string): Address => ofBot(ABOUT_BACKUPS + key);

const isAboutBackups = (key: string): boolean => key.startsWith(aboutBackups("").key);

/** Gives the number of keys written. */
export function backUp(store: Store, file: string, onProgress?: OnProgress): Promise<number> {
  return writeBackupFile(file, reported(worthSaving(store), "saving", onProgress));
}

/** Partitions are read one after another, so a backup may hold a game and not its index. A restored store is indexed anew. */
async function* worthSaving(store: Store): AsyncGenerator<Entry> {
  for (const partition of allPartitions)
    for await (const entry of store.snapshot?.(partition) ?? store.entries(partition))
      if (entry.key !== INDEXED_PARTITIONS.key && !isSecret(entry.key) && !isAboutBackups(entry.key)) yield entry;
}

/** Makes the store hold the backup's keys and no others, and gives their number. */
export async function restore(
  store: Store,
  file: string,
  overwrite: boolean,
  onProgress?: OnProgress,
): Promise<number> {
  const handle = await openBackupFile(file);
  try {
    // The first reading only checks, since a fault may lie in the last byte.
    let keys = 0;
    for await (const _ of reported(readBackupFile(handle), "checking", onProgress)) keys++;
    if (!overwrite) for await (const { key } of everything(store)) if (!isAboutBackups(key)) throw new StoreNotEmpty();
    try {
      const old = reported(everything(store), "emptying", onProgress);
      if (overwrite) await commitAll(store, old, ({ key }) => [{ op: "delete", key }]);
      await commitAll(store, reported(readBackupFile(handle), "restoring", onProgress), writesOf);
    } catch (cause) {
      throw new HalfRestored("The store may be half restored", { cause });
    }
    return keys;
  } finally {
    await handle.close();
  }
}

async function* everything(store: Store): AsyncGenerator<Entry> {
  for (const partition of allPartitions) yield* store.entries(partition);
}

async function* reported(
  entries: AsyncIterable<Entry>,
  stage: Progress["stage"],
  onProgress: OnProgress | undefined,
): AsyncGenerator<Entry> {
  let keys = 0;
  onProgress?.({ stage, keys, share: 0 });
  for await (const entry of entries) {
    yield entry;
    onProgress?.({ stage, keys: ++keys, share: entry.partition / PARTITIONS });
  }
}

function writesOf(entry: Entry): Write[] {
  const { key, ttl } = entry;
  if ("members" in entry) return entry.members.map(({ member, score }) => ({ op: "add", key, member, score, ttl }));
  return [{ op: "put", key, body: entry.document.body, version: Math.max(1, entry.document.version), ttl }];
}

/** In commits small enough to be answered in time. */
async function commitAll(
  store: Store,
  entries: AsyncIterable<Entry>,
  toWrites: (entry: Entry) => Write[],
): Promise<void> {
  let partition: Partition = 0;
  let characters = 0;
  const batch: Write[] = [];
  const flush = async (): Promise<void> => {
    if (batch.length > 0) await store.commit(partition, [], batch.splice(0));
    characters = 0;
  };
  for await (const entry of entries) {
    if (entry.partition !== partition) await flush();
    partition = entry.partition;
    for (const write of toWrites(entry)) {
      if (write.op === "put") characters += write.body.length;
      if (write.op === "add") characters += write.member.length;
      batch.push(write);
      if (batch.length >= WRITES_AT_ONCE || characters >= CHARACTERS_AT_ONCE) await flush();
    }
  }
  await flush();
}
