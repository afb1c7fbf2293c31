import { randomInt } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import type { Logger } from "pino";
import { FromNewerRelease, HOMES_PREFIX, splitHomeKey, Unreadable } from "../store/documents.ts";
import { INDEXED_PARTITIONS, type IndexWrite, indexWritesFor, peopleIn, writeIndex } from "../store/person-index.ts";
import { allPartitions, type Entry, PARTITIONS, type Partition, type Store, type Write } from "../store/store.ts";
import { otherGameEntry, renewalDue, runningGameEntry } from "../tables/games-index.ts";
import { QUARANTINE_PREFIX, tableIdIn } from "../tables/keys.ts";
import { tableDocuments } from "../tables/storage/stored-table.ts";
import { SECOND } from "../time.ts";
import { contentOf } from "./traces.ts";

/** The embedded store never waits, so a scan must make way for clicks by itself. */
const ENTRIES_AT_ONCE = 50;
const WRITES_AT_ONCE = 500;
const RETRY_MS = 10 * SECOND;

function mayBeRunningGame(body: string): boolean {
  try {
    const { stage, game } = tableDocuments.parse(body);
    return stage !== "over" && game !== "quiz";
  } catch (error) {
    if (error instanceof Unreadable || error instanceof FromNewerRelease) return true;
    throw error;
  }
}

/** What would have been written with this entry, had there been an index. */
function writesFor(entry: Entry, now: number): { index: IndexWrite[]; due?: Write } {
  const { key, ttl } = entry;
  const content = contentOf(entry);
  if (!key.startsWith(HOMES_PREFIX))
    return { index: key.includes(`:${QUARANTINE_PREFIX}`) ? indexWritesFor(key, content, ttl, now) : [] };
  const { home, name } = splitHomeKey(key);
  const id = tableIdIn(name) ?? /^quiz:(\w+):/.exec(name)?.[1];
  if (!id) return { index: indexWritesFor(key, content, ttl, now) };
  const ref = { home, id };
  const isListed = tableIdIn(name) !== undefined && typeof content === "string" && mayBeRunningGame(content);
  const index = peopleIn(key, content).map((user) => (isListed ? runningGameEntry : otherGameEntry)(user, ref, now));
  return { index, due: isListed ? renewalDue(ref, now) : undefined };
}

const isIndexed = async (store: Store, partition: Partition): Promise<boolean> =>
  (await store.score(INDEXED_PARTITIONS.partition, INDEXED_PARTITIONS.key, String(partition))) !== undefined;

/** It only adds entries, so it may be cut short, repeated, or run by several processes. False if it found no keys to index. */
async function indexPartition(store: Store, partition: Partition): Promise<boolean> {
  const index: IndexWrite[] = [];
  const jobs: Write[] = [];
  let hasWritten = false;
  const flush = async (): Promise<boolean> => {
    // Once another process has finished, someone may have been erased whom these entries still name.
    if (await isIndexed(store, partition)) return false;
    while (index.length > 0) await writeIndex(store, index.splice(0, WRITES_AT_ONCE));
    if (jobs.length > 0) await store.commit(partition, [], jobs.splice(0));
    hasWritten = true;
    return true;
  };
  let seen = 0;
  for await (const entry of store.entries(partition)) {
    if (++seen % ENTRIES_AT_ONCE === 0) await setImmediate();
    const writes = writesFor(entry, store.now());
    for (const write of writes.index) index.push(write);
    if (writes.due) jobs.push(writes.due);
    if (index.length >= WRITES_AT_ONCE && !(await flush())) return true;
  }
  if (index.length > 0) await flush();
  return hasWritten;
}

/** Indexes partitions up to the first that holds people, and records that. False when none was left. */
async function indexSome(store: Store): Promise<boolean> {
  const { partition: where, key } = INDEXED_PARTITIONS;
  if ((await store.count(where, key)) === PARTITIONS) return false;
  const done = new Set((await store.range(where, key)).map(({ member }) => Number(member)));
  // Each process begins somewhere else, so that they share the work.
  const first = randomInt(PARTITIONS);
  const marks: Write[] = [];
  for (const partition of allPartitions.map((offset) => (first + offset) % PARTITIONS)) {
    if (done.has(partition)) continue;
    marks.push({ op: "add", key, member: String(partition), score: store.now() });
    if (await indexPartition(store, partition)) break;
  }
  await store.commit(where, [], marks);
  return true;
}

const workInHand = new WeakMap<Store, Promise<boolean>>();

/** Resolves once every key of a store that had no index is in one. All callers in a process share the work. */
export async function completeIndex(store: Store, stopped?: AbortSignal): Promise<void> {
  while (!stopped?.aborted) {
    const work = workInHand.get(store) ?? indexSome(store).finally(() => workInHand.delete(store));
    workInHand.set(store, work);
    if (!(await work)) return;
  }
}

/** Keeps trying until the index is complete. The function that it gives waits for the attempt in hand. */
export function indexInBackground(store: Store, log: Logger, stopped: AbortSignal): () => Promise<void> {
  let attempt: Promise<void>;
  const start = (): void => {
    attempt = completeIndex(store, stopped).catch((err: unknown) => {
      log.warn({ err }, "The index of people is not complete yet, and will be tried again");
      setTimeout(start, RETRY_MS).unref();
    });
  };
  start();
  return () => attempt;
}
