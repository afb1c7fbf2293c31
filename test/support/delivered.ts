import { peopleDueAt } from "../../src/tables/clocks/due-times.ts";
import type { Sitting } from "../../src/tables/loaded-table.ts";

/** The board, the hands and the notices have all been sent, but for those that wait for a later time. */
export function isDelivered(sitting: Sitting): boolean {
  const { shown, revision } = sitting.table;
  return shown.revision === revision && !shown.lease && !shown.people.lease && peopleDueAt(sitting) > sitting.now;
}
