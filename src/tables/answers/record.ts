import type { Recording } from "../../community/standings/results.ts";
import { CONFLICT, untilCommitted } from "../../store/documents.ts";
import { commitIndexed, indexWritesOf } from "../../store/person-index.ts";
import { partitionOf, type Store, type Write } from "../../store/store.ts";
import { tidyIndexes } from "../games-index.ts";
import type { TableRef } from "../table.ts";
import { type Sheet, sheetAddress, sheets } from "./sheets.ts";

const AT_ONCE = 100;

/** `expires` has the writes that expire with the game. Erasure finds those through the game, so they are not indexed. */
export type SheetRecording = Recording & { readonly expires?: readonly Write[] };

/**
 * Puts a finished game's sheets into their people's statistics. A sheet is marked in the commit that records it, so it
 * is recorded once, however often this is begun. It is then kept for `life`.
 */
export async function recordSheets<Entry extends { readonly member: string }>(
  store: Store,
  ref: TableRef,
  entries: readonly Entry[],
  life: number,
  record: (entry: Entry, sheet: Sheet) => Promise<SheetRecording>,
): Promise<void> {
  const recordOnce = async (entry: Entry): Promise<SheetRecording> => {
    const { value: sheet, check } = await sheets.load(store, sheetAddress(ref, entry.member));
    if (!sheet || sheet.recorded) return { checks: [], writes: [] };
    // This is done here because at their first answer it would keep the whole crowd's answers waiting.
    await tidyIndexes(store, entry.member);
    const { checks, writes, expires = [] } = await record(entry, sheet);
    const marked = sheets.put(check, { ...sheet, recorded: true }, life);
    return { checks: [check, ...checks], writes, expires: [...expires, marked] };
  };
  for (let first = 0; first < entries.length; first += AT_ONCE) {
    await untilCommitted(async () => {
      const recordings = await Promise.all(entries.slice(first, first + AT_ONCE).map(recordOnce));
      const checks = recordings.flatMap((each) => each.checks);
      const lasting = recordings.flatMap((each) => each.writes);
      const writes = [...lasting, ...recordings.flatMap((each) => each.expires ?? [])];
      const index = indexWritesOf(lasting, store.now());
      return (await commitIndexed(store, partitionOf(ref.home), checks, writes, index)) || CONFLICT;
    });
  }
}
