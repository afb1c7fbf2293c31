import assert from "node:assert/strict";
import { at } from "../../src/engine/cards.ts";
import { allPartitions } from "../../src/store/store.ts";
import { OPEN_TABLES, tableId } from "../../src/tables/keys.ts";
import type { Tables } from "../../src/tables/tables.ts";
import { figure, median, type Section } from "../figures.ts";
import { type Copier, copierOf } from "../rig/copies.ts";
import { type Dealt, deal, move, snowflake } from "../rig/dealt.ts";
import { loadedAt, tablesOn, withTables } from "../rig/tables.ts";
import { inFlight, times } from "../rig/work.ts";
import { usedBytes } from "./storage.ts";

const FEW = 1000;
const MANY = 100_000;
const ROUNDS = 11;
const MOVES_A_ROUND = 1000;

/** Fills the store. Each round then times the same move, in other games while there are others, in microseconds. */
async function roundsAmong(tables: Tables, count: number, dealt: Dealt, copy: Copier): Promise<() => Promise<number>> {
  const refs = times(count, () => ({ home: snowflake(), id: tableId(snowflake()) }));
  await inFlight(100, refs, (ref) => copy(tables, ref));
  const open = await Promise.all(allPartitions.map((partition) => tables.store.count(partition, OPEN_TABLES)));
  assert(open.reduce((a, b) => a + b) >= count);
  const stride = count / MOVES_A_ROUND;
  let round = 0;
  return async () => {
    const offset = round++ % stride;
    const picked = times(MOVES_A_ROUND, (index) => at(refs, index * stride + offset));
    // As in a process that has never seen these games, since only the smaller store's would all be remembered.
    const fresh = tablesOn(tables.store);
    const seconds = await inFlight(50, picked, (ref) => move(fresh, { ...dealt, ref }, at(dealt.turns, 0)));
    await inFlight(50, picked, (ref) => copy(tables, ref));
    return (seconds * 1e6) / MOVES_A_ROUND;
  };
}

export const scale: Section = () =>
  withTables((small) =>
    withTables(async (large, redis) => {
      // Dealing in each also stores the packs there.
      const [dealt] = await Promise.all([deal(small, "annodomini"), deal(large, "annodomini")]);
      const copy = await copierOf(await loadedAt(small, dealt.ref));
      const amongFew = await roundsAmong(small, FEW, dealt, copy);
      const amongMany = await roundsAmong(large, MANY, dealt, copy);
      const rounds: { few: number; many: number }[] = [];
      for (let round = 0; round <= ROUNDS; round++) {
        const earlier = round % 2 === 0 && (await amongMany());
        const timed = { few: await amongFew(), many: earlier || (await amongMany()) };
        if (round > 0) rounds.push(timed);
      }
      const ratio = median(rounds.map(({ few, many }) => many / few));
      return [
        figure("moveMicrosAt1000Games", "A move among 1,000 open games (µs)", median(rounds.map(({ few }) => few))),
        figure("moveMicrosAt100000Games", "A move among 100,000 (µs)", median(rounds.map(({ many }) => many))),
        figure("moveCost100000Vs1000", "Cost of a move, 100,000 against 1,000 (×)", ratio, { atMost: 1.2 }),
        figure(
          "redisMbAt100000Games",
          "Redis memory with 100,000 games just dealt (MB)",
          (await usedBytes(redis)) / 1e6,
        ),
      ];
    }),
  );
