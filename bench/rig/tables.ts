import assert from "node:assert/strict";
import { games } from "../../commands/index.ts";
import { bundledPack, PACK_IDS } from "../../src/decks/packs.ts";
import { seeded } from "../../src/engine/chance.ts";
import { estimator } from "../../src/engine/estimates.ts";
import { type AnyMove, seatToAct } from "../../src/engine/rules.ts";
import { createMetrics } from "../../src/metrics.ts";
import { openStore } from "../../src/store/open.ts";
import type { Store } from "../../src/store/store.ts";
import { Uptime } from "../../src/tables/clocks/uptime.ts";
import type { LoadedTable } from "../../src/tables/loaded-table.ts";
import type { TableRef } from "../../src/tables/table.ts";
import { Tables } from "../../src/tables/tables.ts";
import { type RedisServer, startRedis } from "../../test/support/processes/redis.ts";

export const PLAYERS = 4;

export const tablesOn = (store: Store): Tables =>
  new Tables(
    store,
    games,
    new Uptime(store, { of: () => 0, connected: () => [0] }),
    createMetrics(),
    PACK_IDS.map(bundledPack),
  );

/** The product's tables in this process, on a Redis of their own that goes when `use` ends. */
export async function withTables<T>(use: (tables: Tables, redis: RedisServer) => Promise<T>): Promise<T> {
  const redis = await startRedis();
  const store = await openStore({ redisUrl: redis.url, dataDir: "" });
  try {
    return await use(tablesOn(store), redis);
  } finally {
    await store.close();
    await redis.stop();
  }
}

export const loadedAt = async (tables: Tables, ref: TableRef): Promise<LoadedTable> =>
  (await tables.load(ref)) ?? assert.fail("The game has gone");

export interface Turn {
  readonly seat: number;
  readonly prompt: number;
  readonly move: AnyMove;
}

/** What a computer player of medium strength would do. Nothing once the game is over. */
export function nextTurn({ rules, pool, table }: LoadedTable, state = table.state): Turn | undefined {
  const decision = rules.decision(state);
  const seat = seatToAct(decision);
  if (!decision || seat === undefined || rules.playedBy === "crowd") return undefined;
  const { prompt } = decision;
  const guess = estimator(pool, "medium", `${table.salt} ${seat}`);
  const move = rules.sides.computer(rules.view(state, seat, pool), guess, "medium", seeded(`${table.salt} ${prompt}`));
  return { seat, prompt, move };
}
