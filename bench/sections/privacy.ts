import assert from "node:assert/strict";
import { at } from "../../src/engine/cards.ts";
import { completeIndex } from "../../src/privacy/build-index.ts";
import { erasePerson } from "../../src/privacy/erase.ts";
import { exportPerson } from "../../src/privacy/export.ts";
import { tableId } from "../../src/tables/keys.ts";
import type { Tables } from "../../src/tables/tables.ts";
import { figure, median, type Section } from "../figures.ts";
import { copierOf } from "../rig/copies.ts";
import { deal, newPlayers, servicesOf, snowflake } from "../rig/dealt.ts";
import { loadedAt, withTables } from "../rig/tables.ts";
import { inFlight, times } from "../rig/work.ts";

const FEW = 2000;
const MANY = 100_000;
const ROUNDS = 21;
const GAMES_EACH = 3;

const REQUESTS = [
  ["exportMsOfStranger", "Export for someone who never played"],
  ["erasureMsOfStranger", "Erasure of someone who never played"],
  ["exportMsOfPlayer", `Export for someone in ${GAMES_EACH} games`],
  ["erasureMsOfPlayer", `Erasure of someone in ${GAMES_EACH} games`],
] as const;

async function fill(tables: Tables, count: number): Promise<void> {
  // As on a first start. The copies' own people are never asked for, so they need no index.
  await completeIndex(tables.store);
  const copy = await copierOf(await loadedAt(tables, (await deal(tables, "annodomini")).ref));
  const refs = times(count, () => ({ home: snowflake(), id: tableId(snowflake()) }));
  await inFlight(100, refs, (ref) => copy(tables, ref));
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  assert(await work());
  return performance.now() - start;
}

/** The milliseconds of each of `REQUESTS`, for new people. */
async function round(tables: Tables): Promise<number[]> {
  const { store } = tables;
  const services = servicesOf(tables);
  const actors = newPlayers();
  const [stranger, player] = [snowflake(), at(actors, 0).user];
  for (let game = 0; game < GAMES_EACH; game++) await deal(tables, "annodomini", undefined, actors);
  const homesOf = async (user: string): Promise<number> =>
    Object.keys((await exportPerson(store, user)).servers).length;
  const took = [
    await timed(async () => (await homesOf(stranger)) === 0),
    await timed(() => erasePerson(services, stranger)),
    await timed(async () => (await homesOf(player)) === GAMES_EACH),
    await timed(() => erasePerson(services, player)),
  ];
  await services.delivery.idle();
  assert.equal(await homesOf(player), 0);
  return took;
}

export const privacy: Section = () =>
  withTables((small) =>
    withTables(async (large) => {
      await Promise.all([fill(small, FEW), fill(large, MANY)]);
      const rounds: { few: number[]; many: number[] }[] = [];
      for (let number = 0; number <= ROUNDS; number++) {
        const earlier = number % 2 === 0 && (await round(large));
        const both = { few: await round(small), many: earlier || (await round(large)) };
        if (number > 0) rounds.push(both);
      }
      const ratios = REQUESTS.map((_, index) =>
        median(rounds.map(({ few, many }) => at(many, index) / at(few, index))),
      );
      return [
        ...REQUESTS.map(([key, label], index) =>
          figure(key, `${label}, among 100,000 (ms)`, median(rounds.map(({ many }) => at(many, index)))),
        ),
        figure("privacyCost100000Vs2000", "The worst of these, 100,000 games against 2,000 (×)", Math.max(...ratios), {
          atMost: 1.5,
        }),
      ];
    }),
  );
