import type { Database, RootDatabase, Transaction } from "lmdb";
import { fullRange, WrongKind, wholeTtl } from "../arguments.ts";
import type { Entry, Partition, Stored, Write } from "../store.ts";
import { headKey, headRange, numberKey, setId } from "./keys.ts";
import { SortedSets } from "./sets.ts";

/** What is known of a key without reading its contents. A document has a version, a sorted set a size. */
interface Head {
  readonly key: string;
  readonly expires?: number;
  readonly version?: number;
  readonly size?: number;
}

const NOTHING = Buffer.alloc(0);
const HEADS_AT_ONCE = 256;

/** Documents and sorted sets with their expiry. Writes need an open transaction. */
export class Keyspace {
  readonly sets: SortedSets;
  readonly #heads: Database<Head, Buffer>;
  readonly #bodies: Database<string, Buffer>;
  readonly #expiries: Database<Buffer, Buffer>;

  constructor(root: RootDatabase) {
    this.sets = new SortedSets(root);
    this.#heads = root.openDB("heads", { keyEncoding: "binary", encoding: "json" });
    this.#bodies = root.openDB("bodies", { keyEncoding: "binary", encoding: "string" });
    this.#expiries = root.openDB("expiries", { keyEncoding: "binary", encoding: "binary" });
  }

  version(partition: Partition, key: string, now: number): number {
    return living(this.#heads.get(headKey(partition, key)), "version", now)?.version ?? 0;
  }

  document(partition: Partition, key: string, now: number): Stored | undefined {
    const version = this.version(partition, key, now);
    return version === 0 ? undefined : { version, body: this.#bodies.get(headKey(partition, key)) ?? "" };
  }

  /** The id of a sorted set that exists. */
  set(partition: Partition, key: string, now: number): Buffer | undefined {
    const id = headKey(partition, key);
    return living(this.#heads.get(id), "size", now) && setId(id);
  }

  apply(partition: Partition, write: Write, now: number): void {
    const { key } = write;
    const id = headKey(partition, key);
    const stored = this.#heads.get(id);
    if (write.op === "expire") {
      if (stored && !isExpired(stored, now))
        this.#replaceHead(id, stored, { ...stored, expires: now + wholeTtl(write.ttl) });
      return;
    }
    const head = write.op === "delete" ? undefined : living(stored, write.op === "put" ? "version" : "size", now);
    if (stored && !head) this.#drop(id, stored);
    if (write.op === "delete") return;
    if (write.op === "remove") {
      if (!head || !this.sets.remove(setId(id), write.member)) return;
      const size = (head.size ?? 0) - 1;
      // As in Redis, an empty set is gone, and its expiry with it.
      this.#replaceHead(id, head, size === 0 ? undefined : { ...head, size });
      return;
    }
    const expires = write.ttl === undefined ? undefined : now + wholeTtl(write.ttl);
    if (write.op === "put") {
      this.#bodies.putSync(id, write.body);
      this.#replaceHead(id, head, { key, expires, version: write.version ?? (head?.version ?? 0) + 1 });
    } else {
      const size = (head?.size ?? 0) + Number(this.sets.add(setId(id), write.member, write.score));
      this.#replaceHead(id, head, { key, expires: expires ?? head?.expires, size });
    }
  }

  /** The rows of the expiry index that are due, soonest first. */
  expired(now: number, limit: number): Buffer[] {
    return [...this.#expiries.getKeys({ end: Buffer.concat([numberKey(now), Buffer.of(0xff)]), limit })];
  }

  sweep(now: number, limit: number): void {
    for (const row of this.expired(now, limit)) {
      const id = row.subarray(8);
      const head = this.#heads.get(id);
      if (head) this.#drop(id, head);
      this.#expiries.removeSync(row);
    }
  }

  /** Reads a page at a time, so that no cursor stays open while the caller works. */
  *entries(partition: Partition, prefix: string, now: number, transaction: Transaction): Generator<Entry> {
    let { start, end } = headRange(partition, prefix);
    for (;;) {
      const page = [...this.#heads.getRange({ start, end, limit: HEADS_AT_ONCE, transaction })];
      for (const { key: id, value: head } of page) {
        start = Buffer.concat([id, Buffer.of(0)]);
        if (isExpired(head, now) || !head.key.startsWith(prefix)) continue;
        const common = { partition, key: head.key, ...(head.expires !== undefined && { ttl: head.expires - now }) };
        yield head.version === undefined
          ? { ...common, members: this.sets.range(setId(id), fullRange(), transaction) }
          : { ...common, document: { version: head.version, body: this.#bodies.get(id, { transaction }) ?? "" } };
      }
      if (page.length < HEADS_AT_ONCE) return;
    }
  }

  #drop(id: Buffer, head: Head): void {
    if (head.version === undefined) this.sets.clear(setId(id));
    else this.#bodies.removeSync(id);
    this.#replaceHead(id, head, undefined);
  }

  #replaceHead(id: Buffer, old: Head | undefined, next: Head | undefined): void {
    if (old?.expires !== next?.expires) {
      if (old?.expires !== undefined) this.#expiries.removeSync(Buffer.concat([numberKey(old.expires), id]));
      if (next?.expires !== undefined) this.#expiries.putSync(Buffer.concat([numberKey(next.expires), id]), NOTHING);
    }
    if (next) this.#heads.putSync(id, next);
    else this.#heads.removeSync(id);
  }
}

function isExpired(head: Head, now: number): boolean {
  return head.expires !== undefined && head.expires <= now;
}

function living(head: Head | undefined, needs: "version" | "size", now: number): Head | undefined {
  if (!head || isExpired(head, now)) return undefined;
  if (head[needs] === undefined) throw new WrongKind();
  return head;
}
