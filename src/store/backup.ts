import { openBackupFile, readBackupFile, writeBackupFile } from "./backup-file.ts";
import { isSecret } from "./documents.ts";
import { INDEXED_PARTITIONS } from "./person-index.ts";
import { allPartitions, type Entry, type Partition, type Store, type Write } from "./store.ts";

const WRITES_AT_ONCE = 500;
const CHARACTERS_AT_ONCE = 1_000_000;

export class StoreNotEmpty extends Error {}

/** The restore failed after it had begun to write. */
export class HalfRestored extends Error {}

/** Gives the number of keys written. */
export function backUp(store: Store, file: string): Promise<number> {
  return writeBackupFile(file, worthSaving(store));
}

/** Partitions are read one after another, so a backup may hold a game and not its index. A restored store is indexed anew. */
async function* worthSaving(store: Store): AsyncGenerator<Entry> {
  for await (const entry of everything(store))
    if (entry.key !== INDEXED_PARTITIONS.key && !isSecret(entry.key)) yield entry;
}

/** Makes the store hold the backup's keys and no others, and gives their number. */
export async function restore(store: Store, file: string, overwrite: boolean): Promise<number> {
  const handle = await openBackupFile(file);
  try {
    // The first reading only checks, since a fault may lie in the last byte.
    let keys = 0;
    for await (const _ of readBackupFile(handle)) keys++;
    if (!overwrite) for await (const _ of everything(store)) throw new StoreNotEmpty();
    try {
      if (overwrite) await commitAll(store, everything(store), ({ key }) => [{ op: "delete", key }]);
      await commitAll(store, readBackupFile(handle), writesOf);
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
