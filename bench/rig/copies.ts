import assert from "node:assert/strict";
import { at } from "../../src/engine/cards.ts";
import { partitionOf } from "../../src/store/store.ts";
import { tableDue } from "../../src/tables/clocks/due-times.ts";
import { claimAddress, claimDocuments, keysOfTable, OPEN_TABLES, refText } from "../../src/tables/keys.ts";
import type { LoadedTable } from "../../src/tables/loaded-table.ts";
import type { TableRef } from "../../src/tables/table.ts";
import type { Tables } from "../../src/tables/tables.ts";
import { HOUR } from "../../src/time.ts";

/** Stores a copy of a game, with all that belongs to an open one. Dealing each would take minutes. */
export type Copier = (tables: Tables, ref: TableRef) => Promise<unknown>;

export async function copierOf({ store, table }: LoadedTable): Promise<Copier> {
  const read = async (key: string): Promise<string> =>
    (await store.get(partitionOf(table.home), key))?.body ?? assert.fail(`${key} is missing`);
  const bodies = await Promise.all(keysOfTable(table).map(read));
  return ({ store: to }, ref) => {
    const bodyFor = (index: number): string =>
      at(bodies, index).replace(table.home, ref.home).replace(table.id, ref.id);
    return to.commit(
      partitionOf(ref.home),
      [],
      [
        ...keysOfTable(ref).map((key, index) => ({ op: "put", key, body: bodyFor(index) }) as const),
        claimDocuments.put(claimAddress(ref.home, table.channel ?? ""), { table: ref.id }),
        { op: "add", key: OPEN_TABLES, member: refText(ref), score: to.now() },
        tableDue(ref, to.now() + HOUR),
      ],
    );
  };
}
