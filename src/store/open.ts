import type { Logger } from "pino";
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
  const store = redisUrl
    ? await (await import("./redis/store.ts")).openRedis(redisUrl, now, log)
    : await (await import("./lmdb/store.ts")).openLmdb(dataDir, now ?? Date.now, log, mustExist);
  return { ...store, log };
}
