import { partitionOf } from "../store/store.ts";
import { OPEN_TABLES, parseRef } from "./keys.ts";
import type { LoadedTable } from "./loaded-table.ts";
import { unlessUnreadable } from "./storage/stored-table.ts";
import type { Tables } from "./tables.ts";

/** A home's lobbies and running games that have a channel and can be read, oldest first. */
export async function openTablesOf(tables: Tables, home: string): Promise<LoadedTable[]> {
  const listed = await tables.store.range(partitionOf(home), OPEN_TABLES);
  const found: LoadedTable[] = [];
  for (const ref of listed.map(({ member }) => parseRef(member)).filter((each) => each.home === home)) {
    const loaded = await tables.load(ref).catch(unlessUnreadable);
    if (loaded?.table.channel) found.push(loaded);
  }
  return found;
}
