import { seatsToAct } from "../../engine/rules.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { type Actor, isSlow, peopleToAct, seatOf } from "../table.ts";
import { resetTimer } from "./timer.ts";

/**
 * When a slow game goes on after a pause or a wait, the side to act may have stopped looking. A turn has only one
 * reminder, so it is sent now; a side that has had it gets the full time instead.
 */
export function remindOnResume(loaded: LoadedTable, actor: Actor): void {
  const { table, decision } = loaded;
  const { turns, notices, warned } = loaded.delivered;
  const others = seatsToAct(decision).filter((seat) => seat !== seatOf(table, actor.user));
  if (!isSlow(table) || !decision || others.length === 0) return;
  const willBeTold = (person: number): boolean => notices.some((notice) => notice.person === person);
  if (!turns.includes(decision.turn) || peopleToAct(table, decision).every(willBeTold)) return;
  if (warned === decision.turn) resetTimer(loaded);
  else table.recalled = decision.turn;
}
