import { setImmediate } from "node:timers/promises";
import { HOMES_PREFIX, ofHome, splitHomeKey } from "../store/documents.ts";
import { allPartitions, type Entry, type Partition, type Store } from "../store/store.ts";
import { QUARANTINE_PREFIX, tableIdIn } from "../tables/table.ts";

/** The embedded store never waits, so a scan must make way for clicks by itself. */
const ENTRIES_AT_ONCE = 50;

/** An entry of a server that holds a person's id. `name` is its key without the server's prefix. */
export interface Trace {
  readonly home: string;
  readonly name: string;
  readonly entry: Entry;
  /** The key ends in the id, so all of the entry is theirs. */
  readonly isTheirs: boolean;
}

async function* scan(store: Store, partition: Partition, prefix: string, user: string): AsyncGenerator<Trace> {
  let seen = 0;
  for await (const entry of store.entries(partition, prefix)) {
    if (++seen % ENTRIES_AT_ONCE === 0) await setImmediate();
    const { home, name } = splitHomeKey(entry.key);
    const isTheirs = entry.key.endsWith(`:${user}`);
    const isNamed =
      "members" in entry ? entry.members.some(({ member }) => member === user) : entry.document.body.includes(user);
    if (isTheirs || isNamed) yield { home, name, entry, isTheirs };
  }
}

/** It reads every server's data: an index would have to be written with every quiz answer, and could miss one. */
export async function tracesOf(store: Store, user: string): Promise<Trace[]> {
  const traces: Trace[] = [];
  for (const partition of allPartitions)
    for await (const trace of scan(store, partition, HOMES_PREFIX, user)) traces.push(trace);
  return traces;
}

export function tracesInHome(store: Store, home: string, user: string): AsyncGenerator<Trace> {
  const { partition, key } = ofHome(home, "");
  return scan(store, partition, key, user);
}

export const isTable = ({ name }: Trace): boolean => tableIdIn(name) !== undefined;
export const isQuarantined = ({ name }: Trace): boolean => name.startsWith(QUARANTINE_PREFIX);
