import { mkdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Logger } from "pino";
import type { BackupSettings } from "../../config.ts";
import { backUp } from "../../store/backups/backup.ts";
import type { Store } from "../../store/store.ts";
import { backOff, HOUR, MINUTE } from "../../time.ts";
import { reasonOf } from "../terminal.ts";
import { type Claim, claimToday, LEASE_MS } from "./claim.ts";
import { removeOld, removePartials } from "./folder.ts";
import { noteBackup } from "./records.ts";

/** Writes one backup a day between all the processes that share a store. */
export class DailyBackups {
  readonly #store: Store;
  readonly #folder: string;
  readonly #keep: number;
  readonly #log: Logger;
  readonly #stopped = new AbortController();
  #failures = 0;
  #timer: NodeJS.Timeout | undefined;
  #attempt: Promise<unknown> | undefined;

  constructor(store: Store, { folder, keep }: BackupSettings, log: Logger) {
    this.#store = store;
    this.#folder = resolve(folder);
    this.#keep = keep;
    this.#log = log;
  }

  start(): void {
    this.#attempt = this.writeIfDue().then((wait) => {
      if (!this.#stopped.signal.aborted) this.#timer = setTimeout(() => this.start(), wait);
    });
  }

  /** Gives up a backup in progress, which is left to another process or the next start. */
  async stop(): Promise<void> {
    this.#stopped.abort();
    clearTimeout(this.#timer);
    await this.#attempt;
  }

  /** Never rejects. Gives the time to wait before looking again. */
  async writeIfDue(): Promise<number> {
    let claim: Claim | undefined;
    try {
      claim = await claimToday(this.#store);
      if (claim) await this.#write(claim);
      this.#failures = 0;
      return MINUTE;
    } catch (error) {
      const isStopping = this.#stopped.signal.aborted;
      const reason = reasonOf(error);
      // If the store does not take this either, the claim runs out by itself.
      await claim?.end(isStopping ? { kind: "interrupted" } : { kind: "failed", reason }).catch(() => {});
      const wait = backOff(++this.#failures, 5 * MINUTE, HOUR);
      const retry = `It is tried again in ${wait / MINUTE} minutes`;
      if (!isStopping) this.#log.error(`Cannot back up to ${this.#folder} (BACKUP_DIR): ${reason}. ${retry}`);
      return wait;
    }
  }

  async #write(claim: Claim): Promise<void> {
    const file = join(this.#folder, claim.name);
    const lost = new AbortController();
    const renew = async (): Promise<void> => {
      if (!(await claim.renew())) throw new Error("another process has taken over");
    };
    const renewing = setInterval(() => renew().catch((error: unknown) => lost.abort(error)), LEASE_MS / 4);
    try {
      await mkdir(this.#folder, { recursive: true, mode: 0o700 });
      await removePartials(this.#folder);
      const signals = [this.#stopped.signal, lost.signal];
      const onProgress = (): void => {
        for (const signal of signals) signal.throwIfAborted();
      };
      const keys = await backUp(this.#store, file, onProgress);
      this.#log.info({ file, keys }, "The day's backup is written");
      await removeOld(this.#folder, claim.name, this.#keep).catch((error: unknown) =>
        this.#log.error(`Cannot delete old backups in ${this.#folder} (BACKUP_DIR): ${reasonOf(error)}`),
      );
    } finally {
      clearInterval(renewing);
    }
    await noteBackup(this.#store, file);
    // If the store does not take this, the claim runs out and the same file is written once more.
    await claim.end({ kind: "written" }).catch(() => {});
  }
}
