import type { Entry, Partition } from "../store.ts";
import type { Connection } from "./connection.ts";
import { prefixOf, toMembers, toStored } from "./layout.ts";
import { READ_ENTRIES } from "./scripts.ts";

/** Clicks wait behind a reply, and it must arrive before its own deadline. */
const BYTES_AT_ONCE = 4 * 2 ** 20;
const KEYS_AT_ONCE = 200;
const SNAPSHOT_ATTEMPTS = 4;

type Reply = [ttl: number, value: string | string[]] | 0 | null;

/** The full names of the keys that start with the prefix. SCAN may miss a key that is made while it runs. */
async function* scan(redis: Connection, prefix: string): AsyncGenerator<string[]> {
  const pattern = `${prefix.replace(/[\\*?[\]]/g, "\\$&")}*`;
  const to = redis.holderOf(prefix);
  // SCAN may name a key twice.
  const seen = new Set<string>();
  let cursor = "0";
  do {
    const args = [cursor, "MATCH", pattern, "COUNT", "2000"];
    const [next, found] = await redis.send<[string, string[]]>("scan", args, { to });
    const keys = [...new Set(found)].filter((key) => !seen.has(key));
    for (const key of keys) seen.add(key);
    yield keys;
    cursor = next;
  } while (cursor !== "0");
}

/** Reads at one moment as many of the keys as fit in a reply, the smallest first. */
async function readAtOnce(
  redis: Connection,
  partition: Partition,
  keys: readonly string[],
): Promise<{ entries: Entry[]; unread: string[] }> {
  const args = [String(keys.length), ...keys, String(BYTES_AT_ONCE)];
  const replies = keys.length > 0 ? await redis.run<Reply[]>(READ_ENTRIES, args) : [];
  const entries = keys.flatMap((fullKey, at): Entry | [] => {
    const reply = replies[at];
    if (!reply) return [];
    const [ttl, value] = reply;
    // Redis gives -1 for a key that lasts, and 0 in a key's last millisecond, in which it can still be read.
    const life = ttl >= 0 && { ttl: Math.max(1, ttl) };
    const head = { partition, key: fullKey.slice(prefixOf(partition).length), ...life };
    return typeof value === "string" ? { ...head, document: toStored(value) } : { ...head, members: toMembers(value) };
  });
  return { entries, unread: keys.filter((_, at) => replies[at] === 0) };
}

async function* readInParts(redis: Connection, partition: Partition, keys: readonly string[]): AsyncGenerator<Entry> {
  for (let at = 0; at < keys.length; at += KEYS_AT_ONCE) {
    let unread = keys.slice(at, at + KEYS_AT_ONCE);
    while (unread.length > 0) {
      const part = await readAtOnce(redis, partition, unread);
      yield* part.entries;
      unread = part.unread;
    }
  }
}

export async function* scanEntries(redis: Connection, partition: Partition, prefix: string): AsyncGenerator<Entry> {
  for await (const keys of scan(redis, prefixOf(partition) + prefix)) yield* readInParts(redis, partition, keys);
}

/**
 * A game is several keys, and one that is saved without its log or its deck cannot be played. So the partition is read
 * in one script, and again if a second scan finds a key that the first did not.
 *
 * What does not fit in one reply is read afterwards. Those are the largest keys, such as decks and photos, which seldom
 * change. If new keys never stop coming, the last reading has to do.
 */
export async function* snapshot(redis: Connection, partition: Partition): AsyncGenerator<Entry> {
  const known = new Set<string>();
  const findsNewKeys = async (): Promise<boolean> => {
    const before = known.size;
    for await (const keys of scan(redis, prefixOf(partition))) for (const key of keys) known.add(key);
    return known.size > before;
  };
  let reading: Awaited<ReturnType<typeof readAtOnce>> = { entries: [], unread: [] };
  for (let attempts = 0; attempts < SNAPSHOT_ATTEMPTS && (await findsNewKeys()); attempts++)
    reading = await readAtOnce(redis, partition, [...known]);
  yield* reading.entries;
  // In the order of their names, so that a server's keys are read close together.
  yield* readInParts(redis, partition, reading.unread.sort());
}
