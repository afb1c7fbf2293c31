import { getSystemErrorMap } from "node:util";
import { backUp, HalfRestored, restore, StoreNotEmpty } from "../../store/backup.ts";
import { type Store, StoreUnavailable } from "../../store/store.ts";
import { failed } from "../terminal.ts";

export async function backupCommand(store: Store, file: string, json: boolean): Promise<number> {
  try {
    const keys = await backUp(store, file);
    console.log(json ? JSON.stringify({ file, keys }) : `Saved ${counted(keys)} to ${file}.`);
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
    const keys = await restore(store, file, overwrite);
    console.log(json ? JSON.stringify({ file, keys }) : `Restored ${counted(keys)} from ${file}.`);
    return 0;
  } catch (error) {
    const outcome =
      error instanceof HalfRestored
        ? `${reason(error.cause)}. ${error.message}: mend that, then restore again with --overwrite`
        : `${reason(error)}. Nothing was changed`;
    return failed(`Cannot restore from ${file}: ${outcome}.`, json);
  }
}

function counted(keys: number): string {
  return keys === 1 ? "1 key" : `${keys} keys`;
}

function reason(error: unknown): string {
  if (error instanceof StoreNotEmpty) return "the store is not empty, and only --overwrite replaces all that it holds";
  if (error instanceof StoreUnavailable) return `the store is unavailable (${reason(error.cause ?? error.message)})`;
  if (!(error instanceof Error)) return String(error);
  // Node's own message would name the temporary file.
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? error.message;
}
