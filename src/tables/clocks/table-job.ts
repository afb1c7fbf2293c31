import type { Logger } from "pino";
import type { JobHandler } from "../../store/due-work.ts";
import { SECOND } from "../../time.ts";
import { end } from "../actions/ending.ts";
import { expire } from "../actions/moves.ts";
import type { Delivery } from "../delivery/delivery.ts";
import type { Presenter } from "../delivery/presenter.ts";
import type { Sitting } from "../loaded-table.ts";
import { setAside } from "../quarantine.ts";
import { type TableRef, type Timer, tableAddress, UnreadableTable } from "../table.ts";
import type { Tables } from "../tables.ts";
import { clockDueAt, nextDue, tableDue } from "./due-times.ts";
import { correctTimer, idleEndsAt, isPersonsClock, timerDueAt } from "./timer.ts";
import type { Outage } from "./uptime.ts";

const WHILE_SHARD_IS_DOWN = 5 * SECOND;

const isStillDown = (outages: readonly Outage[]): boolean => outages.at(-1)?.to === Infinity;

/** T4 and T7: a table that has been idle too long ends, but idle time does not run during an outage. */
async function endIfIdle(sitting: Sitting, outages: readonly Outage[]): Promise<void> {
  const { table, now } = sitting;
  table.idleGrace = outages.reduce((sum, { from, to }) => sum + Math.max(0, to - Math.max(from, table.activeAt)), 0);
  if ((idleEndsAt(sitting) ?? 0) > now) return;
  await end(sitting, "idle");
  table.revision++;
}

/** Each stage edits the board, which finds out whether it is still there: nobody times out unseen. */
async function nextStage(sitting: Sitting, timer: Timer): Promise<void> {
  if (!isPersonsClock(sitting) || timer.stage === "expired") return expire(sitting);
  const hasTimeLeft = sitting.now < (timer.endsAt ?? 0);
  timer.stage = timer.stage === "fresh" && hasTimeLeft ? "warned" : "expired";
}

async function advanceTimer(sitting: Sitting, outages: readonly Outage[]): Promise<boolean> {
  const { table, now } = sitting;
  if (!table.timer || (timerDueAt(sitting) ?? Infinity) > now) return false;
  const deadlineMoved = !sitting.isComputersTurn && (await correctTimer(sitting, outages));
  if (!deadlineMoved) await nextStage(sitting, table.timer);
  table.revision++;
  return true;
}

/** Does the next thing that the clocks call for, and says whether the table changed. */
async function advance(sitting: Sitting, outages: readonly Outage[]): Promise<boolean> {
  // While no click can arrive, only computers move.
  if (isStillDown(outages)) return sitting.isComputersTurn && advanceTimer(sitting, outages);
  if ((idleEndsAt(sitting) ?? Infinity) > sitting.now) return advanceTimer(sitting, outages);
  await endIfIdle(sitting, outages);
  return true;
}

/** A table's due work: its clocks, its computer players, and whatever has not been shown. */
export function tableJobs(tables: Tables, delivery: Delivery, presenter: Presenter, log: Logger): JobHandler {
  const { store, uptime } = tables;

  async function run(ref: TableRef): Promise<void> {
    const outages = await uptime.outages(ref.guild);
    await tables.amend(ref, (sitting) => advance(sitting, outages));
    await delivery.deliver(ref);
    // When there was nothing to do, the entry may still be set too early.
    const { partition, key } = tableAddress(ref);
    const sitting = await tables.load(ref);
    if (!sitting) await store.commit(partition, [{ key, version: 0 }], [tableDue(ref, undefined)]);
    else if (isStillDown(outages) && clockDueAt(sitting) <= sitting.now)
      await store.commit(partition, sitting.checks, [tableDue(ref, sitting.now + WHILE_SHARD_IS_DOWN)]);
    else await store.commit(partition, sitting.checks, [nextDue(sitting)]);
  }

  return ({ guild, id }) =>
    run({ guild, id }).catch((err: unknown) => {
      if (!(err instanceof UnreadableTable)) throw err;
      return setAside(tables, presenter, log, err);
    });
}
