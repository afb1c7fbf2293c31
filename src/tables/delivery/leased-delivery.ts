import { randomBytes } from "node:crypto";
import type { Logger } from "pino";
import { SECOND } from "../../time.ts";
import { refText } from "../keys.ts";
import type { LoadedTable } from "../loaded-table.ts";
import type { TableRef } from "../table.ts";
import type { Tables } from "../tables.ts";
import type { DeliveryProgress } from "./delivery-state.ts";

const LEASE = 6 * SECOND;

/** Some of a game's messages, which are delivered apart from the others. */
export interface DeliveryPart {
  /** When there is next something to send. While another process has the lease, that is not before the lease ends. */
  dueAt(loaded: LoadedTable): number;
  progressIn(loaded: LoadedTable): DeliveryProgress;
  /** A change to commit together with the lease, before anything is sent. */
  prepare?(loaded: LoadedTable): Promise<unknown>;
  /** The last holder of the lease died, and nobody knows what it had sent. */
  onAbandonedLease(loaded: LoadedTable): void;
  /** Another process took the lease over, and a message of ours may have landed after its own. */
  onLeaseLost(loaded: LoadedTable): void;
  /**
   * Sends from a copy of the table, which it may change freely and which is never committed. The game can move on
   * meanwhile, so it returns a change that records what went out in the table as it is by then.
   */
  send(copy: LoadedTable): Promise<(loaded: LoadedTable) => Promise<void>>;
}

/** Delivers one part of any table. Any process may do so, one at a time under a lease. */
export class LeasedDelivery {
  readonly #part: DeliveryPart;
  readonly #tables: Tables;
  readonly #log: Logger;
  readonly #running = new Map<string, { done: Promise<LoadedTable | undefined>; again: boolean }>();

  constructor(part: DeliveryPart, tables: Tables, log: Logger) {
    this.#part = part;
    this.#tables = tables;
    this.#log = log;
  }

  /** Sends until nothing is behind, and gives the table as it then is. */
  run(ref: TableRef): Promise<LoadedTable | undefined> {
    const key = refText(ref);
    const running = this.#running.get(key);
    if (running) {
      running.again = true;
      return running.done;
    }
    const loop = async (): Promise<LoadedTable | undefined> => {
      try {
        for (;;) {
          entry.again = false;
          const loaded = await this.#sendOnce(ref);
          if (!entry.again && (!loaded || this.#part.dueAt(loaded) > loaded.now)) return loaded;
        }
      } finally {
        this.#running.delete(key);
      }
    };
    const entry = { again: false, done: Promise.resolve().then(loop) };
    this.#running.set(key, entry);
    return entry.done;
  }

  async #sendOnce(ref: TableRef): Promise<LoadedTable | undefined> {
    const part = this.#part;
    const by = randomBytes(6).toString("base64url");
    const isOurs = (loaded: LoadedTable): boolean => part.progressIn(loaded).lease?.by === by;
    const claimed = await this.#tables.amend(ref, async (loaded) => {
      if (part.dueAt(loaded) > loaded.now) return false;
      await part.prepare?.(loaded);
      const progress = part.progressIn(loaded);
      if (progress.lease) part.onAbandonedLease(loaded);
      progress.lease = { by, until: loaded.now + LEASE };
      progress.attempts++;
      return true;
    });
    if (!claimed || !isOurs(claimed)) return claimed;
    const renew = (loaded: LoadedTable): boolean => {
      if (!isOurs(loaded)) return false;
      part.progressIn(loaded).lease = { by, until: loaded.now + LEASE };
      return true;
    };
    const renewal = setInterval(() => {
      this.#tables.amend(ref, renew).catch((err: unknown) => this.#log.debug({ err }, "A lease was not renewed"));
    }, LEASE / 3);
    const record = await part.send(claimed).finally(() => clearInterval(renewal));
    return this.#tables.amend(ref, async (loaded) => {
      if (isOurs(loaded)) {
        await record(loaded);
        part.progressIn(loaded).lease = undefined;
      } else part.onLeaseLost(loaded);
      return true;
    });
  }
}
