import type { Logger } from "pino";

/** Servers hash to fixed partitions. One commit touches one partition, which is a Redis Cluster hash tag. */
export const PARTITIONS = 64;
export type Partition = number;

export interface Stored {
  /** Changes with every write. */
  readonly version: number;
  readonly body: string;
}

export interface Scored {
  readonly member: string;
  readonly score: number;
}

/** The document must be at this version; 0 means that it must not exist. */
export interface Check {
  readonly key: string;
  readonly version: number;
}

/** `ttl` is in milliseconds. A `put` without one lasts; an `add` without one leaves its set's expiry alone. */
export type Write =
  /** Without `version` the store counts up. `DocumentKind` gives a random one, and a restore the one that was saved. */
  | {
      readonly op: "put";
      readonly key: string;
      readonly body: string;
      readonly ttl?: number;
      readonly version?: number;
    }
  /** Deletes a document or a whole sorted set. */
  | { readonly op: "delete"; readonly key: string }
  /** Sets the time that a document or a set has left, and changes nothing else. A missing key stays missing. */
  | { readonly op: "expire"; readonly key: string; readonly ttl: number }
  | { readonly op: "add"; readonly key: string; readonly member: string; readonly score: number; readonly ttl?: number }
  | { readonly op: "remove"; readonly key: string; readonly member: string };

/** Inclusive scores. Equal scores are in the members' byte order, and `reverse` turns the whole order round. */
export interface Range {
  readonly min?: number;
  readonly max?: number;
  readonly offset?: number;
  readonly limit?: number;
  readonly reverse?: boolean;
}

/** One key as a backup holds it. `ttl` is the time that it has left. */
export type Entry = { readonly partition: Partition; readonly key: string; readonly ttl?: number } & (
  | { readonly document: Stored }
  | { readonly members: readonly Scored[] }
);

/** Versioned documents and sorted sets, and nothing of games. A key names one or the other, never both. */
export interface Store {
  /** Where damage to what is stored is reported. Without it, that is standard error. */
  readonly log?: Logger | undefined;
  get(partition: Partition, key: string): Promise<Stored | undefined>;
  range(partition: Partition, key: string, range?: Range): Promise<Scored[]>;
  /** How many members have a score in the range: a rank is the count of better scores. */
  count(partition: Partition, key: string, range?: Pick<Range, "min" | "max">): Promise<number>;
  score(partition: Partition, key: string, member: string): Promise<number | undefined>;
  /** Milliseconds by the store's clock, which every process shares. It costs no round trip. */
  now(): number;
  /** Keeps `now` from being earlier than a time that it gave before a restart. */
  goOnFrom?(seen: number): void;
  /** All the writes if every check holds, else none and false. */
  commit(partition: Partition, checks: readonly Check[], writes: readonly Write[]): Promise<boolean>;
  /** Every key of a partition that starts with the prefix. On Redis it walks every key, whatever the prefix. */
  entries(partition: Partition, prefix?: string): AsyncIterable<Entry>;
  /** For a backup, where `entries` reads key by key: a partition's keys as they were at one moment. */
  snapshot?(partition: Partition): AsyncIterable<Entry>;
  close(): Promise<void>;
}

/** The store did not answer. After a commit that was sent, nobody knows whether it was applied. */
export class StoreUnavailable extends Error {
  readonly outcomeUnknown: boolean;

  constructor(outcomeUnknown: boolean, options?: ErrorOptions) {
    super("The store did not answer", options);
    this.outcomeUnknown = outcomeUnknown;
  }
}

/** For a `catch` after work that can wait until the store takes it. */
export function unlessUnavailable(error: unknown): undefined {
  if (!(error instanceof StoreUnavailable)) throw error;
}

/** FNV-1a. Stored data lies where this put it, so it can never change. */
export function partitionOf(id: string): Partition {
  let hash = 0x811c9dc5;
  for (let index = 0; index < id.length; index++) hash = Math.imul(hash ^ id.charCodeAt(index), 0x01000193);
  return (hash >>> 16) % PARTITIONS;
}

export const allPartitions: readonly Partition[] = Array.from({ length: PARTITIONS }, (_, partition) => partition);
