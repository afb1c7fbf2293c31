import { HOMES_PREFIX, ofHome, splitHomeKey } from "../store/documents.ts";
import { allPartitions, partitionOf, type Store } from "../store/store.ts";
import { refText } from "../tables/keys.ts";
import { tableDocuments } from "../tables/storage/stored-table.ts";
import type { Table } from "../tables/table.ts";

export interface Filter {
  readonly server?: string;
  readonly channel?: string;
  /** A game's own id, with or without its server's in front. */
  readonly game?: string;
}

export interface StoredGame {
  readonly id: string;
  readonly game: string;
  readonly server: string;
  readonly channel: string | undefined;
  readonly stage: Table["stage"];
  readonly steps: number;
  readonly activeAt: string;
  readonly players: readonly string[];
}

export const summaryOf = (table: Table): StoredGame => ({
  id: refText(table),
  game: table.game,
  server: table.home,
  channel: table.channel,
  stage: table.stage,
  steps: table.steps,
  activeAt: new Date(table.activeAt).toISOString(),
  players: table.people.map(({ name }) => name),
});

/** Latest first. Without a server it reads the whole store. */
export async function findGames(store: Store, { channel, game, ...filter }: Filter): Promise<StoredGame[]> {
  const [id, server = filter.server] = game?.split(":").reverse() ?? [];
  const found: StoredGame[] = [];
  for (const partition of server ? [partitionOf(server)] : allPartitions) {
    for await (const entry of store.entries(partition, server ? ofHome(server, "table:").key : HOMES_PREFIX)) {
      const [kind, own] = splitHomeKey(entry.key).name.split(":");
      if (kind !== "table" || !("document" in entry) || (id !== undefined && own !== id)) continue;
      try {
        const table = tableDocuments.parse(entry.document.body);
        if (!channel || table.channel === channel) found.push(summaryOf(table));
      } catch {
        console.error(`${entry.key} is left out: this release cannot read it.`);
      }
    }
  }
  return found.sort((a, b) => b.activeAt.localeCompare(a.activeAt));
}
