import type { Logger } from "pino";
import type { JobHandler } from "../../store/due/due-work.ts";
import { SECOND } from "../../time.ts";
import { end } from "../actions/ending.ts";
import { expire } from "../actions/moves.ts";
import type { Delivery } from "../delivery/delivery.ts";
import type { Presenter } from "../delivery/presenter.ts";
import { tableAddress } from "../keys.ts";
import type { LoadedTable } from "../loaded-table.ts";
import { canShowAt } from "../private-chats/tokens.ts";
import { quarantine } from "../storage/quarantine.ts";
import { type TableRef, type Timer, UnreadableTable } from "../table.ts";
import type { Tables } from "../tables.ts";
import { clockDueAt, tableDue } from "./due-times.ts";
import { advanceMoment } from "./moment.ts";
import { correctTimer, idleEndsAt, isPersonsClock, timerDueAt } from "./timer.ts";
import { isStillDown, type Outage } from "./uptime.ts";

const WHILE_SHARD_IS_DOWN = 5 * SECOND;

/** T4 and T7: a table that has been idle too long ends, but idle time does not run during an outage. */
async function endIfIdle(loaded: LoadedTable, outages: readonly Outage[]): Promise<void> {
  const { table, now } = loaded;
  table.idleGrace = outages.reduce((sum, { from, to }) => sum + Math.max(0, to - Math.max(from, table.activeAt)), 0);
  if ((idleEndsAt(loaded) ?? 0) > now) return;
  await end(loaded, "idle");
  table.revision++;
}

/**
 * A person's timer goes from fresh to warned to expired, and only then times out. Each change edits the board, so a
 * deleted board is noticed before the timeout.
 */
async function nextStage(loaded: LoadedTable, timer: Timer): Promise<void> {
  if (!isPersonsClock(loaded) || timer.stage === "expired") return expire(loaded);
  const hasTimeLeft = loaded.now < (loaded.delivered.countdown?.endsAt ?? 0);
  timer.stage = timer.stage === "fresh" && hasTimeLeft ? "warned" : "expired";
}

async function advanceTimer(loaded: LoadedTable, outages: readonly Outage[]): Promise<boolean> {
  const { table, now } = loaded;
  if (!table.timer || (timerDueAt(loaded) ?? Infinity) > now || !canShowAt(loaded, now)) return false;
  const deadlineMoved = !loaded.isComputersTurn && (await correctTimer(loaded, outages));
  if (!deadlineMoved) await nextStage(loaded, table.timer);
  table.revision++;
  return true;
}

/** Does the next thing that the clocks call for, and says whether the table changed. */
async function advance(loaded: LoadedTable, outages: readonly Outage[]): Promise<boolean> {
  if (canShowAt(loaded, loaded.now) && advanceMoment(loaded, loaded.now)) return true;
  // While no click can arrive, only computers move.
  if (isStillDown(outages)) return loaded.isComputersTurn && advanceTimer(loaded, outages);
  if ((idleEndsAt(loaded) ?? Infinity) > loaded.now) return advanceTimer(loaded, outages);
  await endIfIdle(loaded, outages);
  return true;
}

/** A table's due work: its clocks, its computer players, and whatever has not been shown. */
export function tableJobs(tables: Tables, delivery: Delivery, presenter: Presenter, log: Logger): JobHandler {
  const { store, uptime } = tables;

  async function run(ref: TableRef): Promise<void> {
    const outages = await uptime.outages(ref.home);
    await tables.amend(ref, (loaded) => advance(loaded, outages));
    await delivery.deliver(ref);
    // When there was nothing to do, the entry may still be set too early. Any commit sets it anew.
    const found = await tables.amend(ref, (loaded) => {
      const mustWait = isStillDown(outages) && clockDueAt(loaded) <= loaded.now;
      if (mustWait) loaded.writes.push(tableDue(ref, loaded.now + WHILE_SHARD_IS_DOWN));
      return true;
    });
    const { partition, key } = tableAddress(ref);
    if (!found) await store.commit(partition, [{ key, version: 0 }], [tableDue(ref, undefined)]);
  }

  return ({ home, id }) =>
    run({ home, id }).catch((err: unknown) => {
      if (!(err instanceof UnreadableTable)) throw err;
      return quarantine(tables, presenter, log, err);
    });
}
