import { handsAndNoticesDueAt } from "../../src/tables/clocks/due-times.ts";
import type { LoadedTable } from "../../src/tables/loaded-table.ts";

/** The board, the hands and the notices have all been sent, but for those that wait for a later time. */
export function isDelivered(loaded: LoadedTable): boolean {
  const { revision, lease, people } = loaded.delivered;
  return revision === loaded.table.revision && !lease && !people.lease && handsAndNoticesDueAt(loaded) > loaded.now;
}
