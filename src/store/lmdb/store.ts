import { existsSync, mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { open, type RootDatabase } from "lmdb";
import type { Logger } from "pino";
import { messageOf } from "../../errors.ts";
import { checkPartition, checkWrites, fullRange, WrongKind } from "../arguments.ts";
import { type Check, type Partition, type Store, StoreUnavailable, type Write } from "../store.ts";
import { Keyspace } from "./keyspace.ts";
import { StoreLock } from "./lock.ts";
import { DISK_FULL, hasRoom, WriteGuard } from "./write-guard.ts";

const SWEEP_MS = 60_000;
const SWEPT_AT_ONCE = 200;
/** A scan holds one, and with all taken no game can be read. Due work may run more erasures than LMDB's usual 126. */
const READERS = 4096;

interface StoreFile {
  readonly root: RootDatabase;
  readonly keys: Keyspace;
  readonly lock: StoreLock;
}

export async function openLmdb(
  dataDir: string,
  now: () => number,
  log: Logger | undefined,
  mustExist = false,
): Promise<Store> {
  const { root, keys, lock } = await openFile(dataDir, mustExist);
  const guard = new WriteGuard(resolve(dataDir), log);
  let closing: Promise<void> | undefined;

  /** Starts from the newest commit, which may be another process's. */
  function begin(partition: Partition): void {
    checkPartition(partition);
    if (closing) throw new StoreUnavailable(false, { cause: new Error("The store is closed") });
    root.resetReadTxn();
  }

  function holds(partition: Partition, checks: readonly Check[], time: number): boolean {
    return checks.every(({ key, version }) => keys.version(partition, key, time) === version);
  }

  /** A child transaction, because a plain one keeps its writes after a throw. */
  async function transact<Result>(writes: readonly Write[], work: () => Result): Promise<Result> {
    guard.check(writes);
    try {
      const result = await lock.hold(() => root.childTransaction(work));
      guard.noteSuccess();
      return result;
    } catch (error) {
      if (error instanceof WrongKind) throw error;
      // lmdb gives the reason for a failed commit as a second promise, which would end the process if nobody caught it.
      const { commitError } = error as { commitError?: Promise<never> };
      commitError?.catch((err: unknown) => guard.noteFailure(err));
      throw new StoreUnavailable(commitError !== undefined, { cause: error });
    }
  }

  async function sweep(): Promise<void> {
    try {
      while (!closing && keys.expired(now(), 1).length > 0) await transact([], () => keys.sweep(now(), SWEPT_AT_ONCE));
    } catch (err) {
      log?.warn({ err }, "Expired keys could not be swept");
    }
  }

  const sweeper = setInterval(sweep, SWEEP_MS).unref();
  void sweep();

  return {
    async get(partition, key) {
      begin(partition);
      return keys.document(partition, key, now());
    },

    async range(partition, key, range) {
      begin(partition);
      const full = fullRange(range);
      const set = keys.set(partition, key, now());
      return set ? keys.sets.range(set, full) : [];
    },

    async count(partition, key, range) {
      begin(partition);
      const { min, max } = fullRange(range);
      const set = keys.set(partition, key, now());
      return set ? keys.sets.count(set, min, max) : 0;
    },

    async score(partition, key, member) {
      begin(partition);
      const set = keys.set(partition, key, now());
      return set && keys.sets.score(set, member);
    },

    now,

    async commit(partition, checks, writes) {
      begin(partition);
      checkWrites(writes);
      if (writes.length === 0) return holds(partition, checks, now());
      return transact(writes, () => {
        const time = now();
        if (!holds(partition, checks, time)) return false;
        for (const write of writes) keys.apply(partition, write, time);
        return true;
      });
    },

    async *entries(partition, prefix = "") {
      begin(partition);
      // One snapshot, so that a backup never holds half a commit.
      const snapshot = root.useReadTransaction();
      try {
        for (const entry of keys.entries(partition, prefix, now(), snapshot)) {
          yield entry;
          begin(partition);
        }
      } finally {
        if (!closing) snapshot.done();
      }
    },

    close() {
      clearInterval(sweeper);
      closing ??= lock.hold(() => root.close()).finally(() => lock.close());
      return closing;
    },
  };
}

async function openFile(dataDir: string, mustExist: boolean): Promise<StoreFile> {
  const path = resolve(dataDir, "whenabouts.mdb");
  if (mustExist && !existsSync(path))
    throw new Error(`There is no store at ${path}. Check DATA_DIR, or set REDIS_URL.`);
  let lock: StoreLock | undefined;
  try {
    // The folder holds players' hands and the hidden dates.
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    if (!existsSync(path) && !hasRoom(dataDir)) throw new Error(DISK_FULL);
    lock = new StoreLock(path);
    const tables = await lock.hold(() => {
      // With `eventTurnBatching`, a failed commit also rejects a promise that only lmdb holds.
      const root = open({ path, noSubdir: true, maxReaders: READERS, eventTurnBatching: false });
      return { root, keys: new Keyspace(root) };
    });
    return { ...tables, lock };
  } catch (error) {
    await lock?.close();
    throw new Error(`Cannot open the store in ${dataDir} (DATA_DIR): ${messageOf(error)}`);
  }
}
