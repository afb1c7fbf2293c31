import { backUp, HalfRestored, restore, StoreNotEmpty } from "../../store/backups/backup.ts";
import type { Store } from "../../store/store.ts";
import { isAnyShardAlive } from "../heartbeats.ts";
import { failed, print, reasonOf } from "../terminal.ts";
import { keyCount, withProgress } from "./progress.ts";

export async function backupCommand(
  store: Store,
  file: string,
  json: boolean,
  stopping?: AbortSignal,
): Promise<number> {
  try {
    const keys = await withProgress(json, (show) =>
      backUp(store, file, (progress) => {
        if (stopping?.aborted) throw new Error("it was interrupted");
        show?.(progress);
      }),
    );
    print(json, { file, keys }, [`Saved ${keyCount(keys)} to ${file}.`]);
    return 0;
  } catch (error) {
    return failed(`Cannot back up to ${file}: ${reason(error)}.`, json);
  }
}

export async function restoreCommand(
  store: Store,
  file: string,
  { overwrite, json }: { readonly overwrite: boolean; readonly json: boolean },
): Promise<number> {
  try {
    // A running bot would find games half restored, and write its own copies over the rest.
    if (await isAnyShardAlive(store)) throw new Error("the bot is running on this store, so stop it first");
    const keys = await withProgress(json, (show) => restore(store, file, overwrite, show));
    print(json, { file, keys }, [`Restored ${keyCount(keys)} from ${file}.`]);
    return 0;
  } catch (error) {
    const outcome =
      error instanceof HalfRestored
        ? `${reason(error.cause)}. ${error.message}: mend that, then restore again with --overwrite`
        : `${reason(error)}. Nothing was changed`;
    return failed(`Cannot restore from ${file}: ${outcome}.`, json);
  }
}

const reason = (error: unknown): string =>
  error instanceof StoreNotEmpty
    ? "the store is not empty, and only --overwrite replaces all that it holds"
    : reasonOf(error);
