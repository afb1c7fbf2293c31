import { expire } from "../actions/moves.ts";
import { correctTimer } from "../clocks/timer.ts";
import { isStillDown, type Outage } from "../clocks/uptime.ts";
import type { LoadedTable } from "../loaded-table.ts";
import type { TableRef } from "../table.ts";
import type { Tables } from "../tables.ts";
import { keepToken, type Loan } from "./tokens.ts";
import { isBehind, isOverdue } from "./waiting.ts";

/** A clock starts only when its decision is shown, so however late the click is, only one can have run out. */
async function endOverdueClock(loaded: LoadedTable, outages: readonly Outage[]): Promise<void> {
  if (!isOverdue(loaded) || isStillDown(outages)) return;
  if (!loaded.isComputersTurn) await correctTimer(loaded, outages);
  if (isOverdue(loaded)) await expire(loaded);
  loaded.table.revision++;
}

/** Gives a private chat's table a token to be shown with, and ends the clock that ran out while it had none. */
export async function carryForward(tables: Tables, ref: TableRef, loan: Loan): Promise<void> {
  const outages = await tables.uptime.outages(ref.home);
  await tables.amend(ref, async (loaded) => {
    keepToken(loaded, loan);
    // A delivery that has failed, or is failing just now, is tried again for a new revision.
    if (isBehind(loaded)) loaded.table.revision++;
    await endOverdueClock(loaded, outages);
    return true;
  });
}
