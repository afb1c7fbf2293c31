import type { Logger } from "pino";
import { machineTime, SteadyClock } from "./steady-clock.ts";
import type { Store } from "./store.ts";

export interface StoreOptions {
  readonly redisUrl?: string | undefined;
  readonly dataDir: string;
  /** A controlled clock. The embedded store expires keys by it too; Redis always expires them by its own. */
  readonly now?: (() => number) | undefined;
  readonly log?: Logger | undefined;
  /** Refuses to make a new embedded store. */
  readonly mustExist?: boolean;
}

/** Rejects with one line that an operator can act on. Only the back end in use is loaded. */
export async function openStore({ redisUrl, dataDir, now, log, mustExist }: StoreOptions): Promise<Store> {
  const redis = redisUrl ? await (await import("./redis/store.ts")).openRedis(redisUrl, log) : undefined;
  const clock = new SteadyClock(redis?.now ?? machineTime, log);
  const time = now ?? (() => clock.now());
  const store = redis ?? (await (await import("./lmdb/store.ts")).openLmdb(dataDir, time, log, mustExist));
  return { ...store, log, now: time, goOnFrom: now ? undefined : (seen) => clock.goOnFrom(seen) };
}
