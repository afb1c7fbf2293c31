import type { LoadedTable } from "../loaded-table.ts";
import { type Actor, isSlow, peopleAt, seatOf } from "../table.ts";
import { freshTimer } from "./timer.ts";

/**
 * When a slow game goes on after a pause or a wait, the side to act may have stopped looking. A turn has only one
 * reminder, so it is sent now; a side that has had it gets the full time instead.
 */
export function remindOnResume(loaded: LoadedTable, actor: Actor): void {
  const { table, decision } = loaded;
  const { turns, notices, warned } = table.shown;
  if (!isSlow(table) || decision?.seat === undefined || decision.seat === seatOf(table, actor.user)) return;
  const willBeTold = (person: number): boolean => notices.some((notice) => notice.person === person);
  if (!turns.includes(decision.turn) || peopleAt(table, decision.seat).every(willBeTold)) return;
  if (warned === decision.turn) table.timer = freshTimer(loaded);
  else table.recalled = decision.turn;
}
