import type { Logger } from "pino";
import { CONFLICT, FromNewerRelease, ofPerson, untilCommitted } from "../store/documents.ts";
import { partitionOf, type Write } from "../store/store.ts";
import { unseat } from "../tables/actions/seats.ts";
import type { Delivery } from "../tables/delivery/delivery.ts";
import type { Presenter } from "../tables/delivery/presenter.ts";
import type { LoadedTable } from "../tables/loaded-table.ts";
import { quarantine } from "../tables/quarantine.ts";
import { eraseFromSchedules } from "../tables/quiz/schedules.ts";
import { quizOfVotes } from "../tables/quiz/sheets.ts";
import { tableIdIn, UnreadableTable } from "../tables/table.ts";
import type { Tables } from "../tables/tables.ts";
import { isQuarantined, isTable, type Trace, tracesInHome, tracesOf } from "./traces.ts";

export interface Eraser {
  readonly tables: Tables;
  readonly delivery: Delivery;
  readonly presenter: Presenter;
  readonly log: Logger;
}

/** Leaves only what the game needs of them, and gives their places in the roster. */
function blank({ table, delivered }: LoadedTable, user: string): number[] {
  const places = [...table.people.entries()].filter(([, person]) => person.user === user);
  for (const [index, { team, seat, left }] of places) {
    table.people[index] = { user: "", name: "", team, seat, left };
    delete delivered.hands[index];
  }
  return places.map(([index]) => index);
}

async function leaveTable(eraser: Eraser, { home, name }: Trace, user: string): Promise<void> {
  const { tables, delivery, presenter, log } = eraser;
  const ref = { home, id: tableIdIn(name) ?? "" };
  try {
    await tables.amend(ref, async (loaded) => {
      // They are blanked first, so that a game which ends by their leaving records nothing of them.
      const places = blank(loaded, user);
      if (loaded.table.stage !== "over") loaded.table.revision++;
      for (const index of places) {
        if (loaded.table.stage === "over" || loaded.rules.playedBy === "crowd" || loaded.person(index).left) continue;
        await unseat(loaded, index, "left", false);
      }
      return places.length > 0;
    });
  } catch (error) {
    if (!(error instanceof UnreadableTable)) throw error;
    return quarantine(tables, presenter, log, error);
  }
  await delivery.deliver(ref);
}

/** A count that has read their vote would give them a score. It checks only the table's version, so that is raised. */
async function spoilCount({ tables }: Eraser, { home, name }: Trace): Promise<void> {
  const id = quizOfVotes(name);
  if (!id) return;
  await tables
    .amend({ home, id }, ({ table }) => table.stage !== "over" && ++table.revision > 0)
    .catch((error: unknown) => {
      if (!(error instanceof UnreadableTable)) throw error;
    });
}

function removalOf(trace: Trace, user: string): Write | undefined {
  const { key } = trace.entry;
  // Nobody can tell which parts of an unreadable game are theirs, so it goes whole.
  if (trace.isTheirs || isQuarantined(trace)) return { op: "delete", key };
  return "members" in trace.entry ? { op: "remove", key, member: user } : undefined;
}

/** False when a newer release has written something that only it may change. It is safe to run again. */
export async function erasePerson(eraser: Eraser, user: string): Promise<boolean> {
  const { store } = eraser.tables;
  let isComplete = true;
  const leaveToNewer = (error: unknown): void => {
    if (!(error instanceof FromNewerRelease)) throw error;
    isComplete = false;
  };
  const traces = await tracesOf(store, user);
  for (const trace of traces.filter(isTable)) await leaveTable(eraser, trace, user).catch(leaveToNewer);
  for (const home of new Set(traces.map((trace) => trace.home))) {
    await eraseFromSchedules(store, home, user).catch(leaveToNewer);
    // A game or a quiz may record its result meanwhile, so only a look that finds nothing is the last.
    await untilCommitted(async () => {
      const found: Trace[] = [];
      for await (const trace of tracesInHome(store, home, user)) {
        if (isTable(trace)) await leaveTable(eraser, trace, user).catch(leaveToNewer);
        else found.push(trace);
      }
      const writes = found.flatMap((trace) => removalOf(trace, user) ?? []);
      if (writes.length === 0) return undefined;
      await store.commit(partitionOf(home), [], writes);
      for (const trace of found) await spoilCount(eraser, trace).catch(leaveToNewer);
      return CONFLICT;
    });
  }
  const { partition, key } = ofPerson(user, "");
  const own: Write[] = [];
  for await (const entry of store.entries(partition, key)) own.push({ op: "delete", key: entry.key });
  await store.commit(partition, [], own);
  return isComplete;
}
