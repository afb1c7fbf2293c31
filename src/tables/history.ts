import type { AnyEvent, Told } from "../engine/rules.ts";
import { replay, tell } from "../engine/steps.ts";
import type { LoadedTable } from "./loaded-table.ts";
import { readLog } from "./storage/move-log.ts";

/** What happened in a range of steps, however long ago. It is replayed, since a table keeps only its latest news. */
export async function eventsOfSteps(
  { store, table, rules, pool }: LoadedTable,
  first: number,
  last: number,
): Promise<Told<AnyEvent>[]> {
  if (table.state === undefined) return [];
  const { setup, entries } = await readLog(store, table);
  const steps = entries.slice(0, last).map(({ step }) => step);
  return [...replay(rules, setup, steps, pool)]
    .slice(first)
    .flatMap(({ events }) => events.map((event) => tell(rules, event, pool)));
}
