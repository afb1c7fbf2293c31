import { statfsSync } from "node:fs";
import type { Logger } from "pino";
import { messageOf } from "../../errors.ts";
import { MINUTE, SECOND } from "../../time.ts";
import { StoreUnavailable, type Write } from "../store.ts";

const SPARE_MEGABYTES = 8;
/** A character may take three bytes. */
const BYTES_A_CHARACTER = 3;
const REST_AFTER_FAILURE = 5 * SECOND;
const LOG_EVERY = MINUTE;

export const DISK_FULL = `the disk is full (the store needs ${SPARE_MEGABYTES} MB to spare)`;

/** All but huge commits need the same room. Otherwise a heartbeat could fit while no move does, and nothing would tell. */
export function hasRoom(folder: string, writes: readonly Write[] = []): boolean {
  const characters = writes.reduce((sum, write) => sum + (write.op === "put" ? write.body.length : 0), 0);
  const { bavail, bsize } = statfsSync(folder);
  const spare = SPARE_MEGABYTES * 2 ** 20;
  return bavail * bsize >= Math.max(spare, spare / 2 + characters * BYTES_A_CHARACTER);
}

/** Refuses a commit that would fail. lmdb prints each failure past the log, and leaves its outcome unknown. */
export class WriteGuard {
  readonly #folder: string;
  readonly #log: Logger | undefined;
  #failure = { reason: "", at: -Infinity };
  #loggedAt = -Infinity;
  #isReported = false;

  constructor(folder: string, log: Logger | undefined) {
    this.#folder = folder;
    this.#log = log;
  }

  check(writes: readonly Write[]): void {
    const isResting = performance.now() < this.#failure.at + REST_AFTER_FAILURE;
    if (!isResting && hasRoom(this.#folder, writes)) return;
    const reason = isResting ? this.#failure.reason : DISK_FULL;
    this.#report(reason);
    throw new StoreUnavailable(false, { cause: new Error(reason) });
  }

  noteFailure(error: unknown): void {
    this.#failure = { reason: messageOf(error), at: performance.now() };
    this.#report(this.#failure.reason);
  }

  noteSuccess(): void {
    if (this.#isReported) this.#log?.info("The embedded store takes writes again");
    this.#isReported = false;
  }

  #report(reason: string): void {
    if (performance.now() < this.#loggedAt + LOG_EVERY) return;
    this.#loggedAt = performance.now();
    this.#isReported = true;
    this.#log?.error({ folder: this.#folder }, `No move can be saved: ${reason}. Games wait, and nothing is lost`);
  }
}
