import type { Deck } from "../../src/decks/deck.ts";
import type { Tables } from "../../src/tables/tables.ts";
import type { RedisServer } from "../../test/support/processes/redis.ts";
import { figure, median, type Section } from "../figures.ts";
import { type Dealt, deal, deliver, move } from "../rig/dealt.ts";
import { withTables } from "../rig/tables.ts";
import { inFlight, times } from "../rig/work.ts";

const GAMES = 200;
/** Storing the larger decks takes more time than a whole run has. */
const OWN_DECK_SIZE = { inWholeRun: 1000, alone: 5000 };
const ROUNDS = 7;
const MOVES_A_ROUND = 3;

/** Texts and notes as long as the packs' are. */
const deckOf = (name: string, size: number, origin: Deck["origin"]): Deck => ({
  ...{ id: name, name, origin, languages: [], byDay: false },
  cards: times(size, (card) => ({
    text: `Something happens that only ${name} has on card ${card}`.padEnd(60, "."),
    note: `What the back of card ${card} says about it`.padEnd(110, "."),
    from: 1 + ((card * 7919) % 2000),
    to: 1 + ((card * 7919) % 2000),
  })),
});

async function bytesMoved(redis: RedisServer): Promise<number> {
  const info = await redis.call("INFO", "stats");
  return [...info.matchAll(/^total_net_(?:in|out)put_bytes:(\d+)/gm)].reduce(
    (sum, [, bytes]) => sum + Number(bytes),
    0,
  );
}

interface Cost {
  readonly micros: number;
  readonly bytes: number;
}

/** The games take turns, so that a cache which cannot hold them all misses every time. */
async function costOfRound(tables: Tables, redis: RedisServer, games: readonly Dealt[], round: number): Promise<Cost> {
  const moves = times(MOVES_A_ROUND, (index) => round * MOVES_A_ROUND + index).map((number) =>
    games.flatMap((game) => game.turns.slice(number, number + 1).map((turn) => ({ game, turn }))),
  );
  const [bytes, start] = [await bytesMoved(redis), process.cpuUsage()];
  for (const lap of moves)
    await inFlight(50, lap, async ({ game, turn }) => {
      await move(tables, game, turn);
      await deliver(tables, game.ref);
    });
  const { user, system } = process.cpuUsage(start);
  const count = moves.flat().length;
  return { micros: (user + system) / count, bytes: ((await bytesMoved(redis)) - bytes) / count };
}

export const decks: Section = (deadline) =>
  withTables(async (tables, redis) => {
    const [small, large] = [deckOf("small", 144, "bundled"), deckOf("large", 20_000, "bundled")];
    const ownSize = deadline === Infinity ? OWN_DECK_SIZE.alone : OWN_DECK_SIZE.inWholeRun;
    const arms: Dealt[][] = [];
    for (const deckFor of [() => small, () => large, (server: number) => deckOf(`own-${server}`, ownSize, "server")]) {
      const games: Dealt[] = [];
      for (let server = 0; server < GAMES; server++) games.push(await deal(tables, "annodomini", [deckFor(server)]));
      arms.push(games);
    }
    const rounds: Cost[][] = [];
    // Round 0 is the warm-up.
    for (let round = 0; round <= ROUNDS; round++) {
      const costs: Cost[] = [];
      for (const games of arms) costs.push(await costOfRound(tables, redis, games, round));
      if (round > 0) rounds.push(costs);
    }
    const of = (arm: number, what: keyof Cost): number =>
      median(rounds.map((costs) => costs[arm]?.[what] ?? Number.NaN));
    const against = (arm: number, what: keyof Cost): number =>
      median(rounds.map((costs) => (costs[arm]?.[what] ?? Number.NaN) / (costs[0]?.[what] ?? Number.NaN)));
    const target = { atMost: 1.2 };
    return [
      figure("smallDeckMoveMicros", "A move and its delivery with 144 cards: processor time (µs)", of(0, "micros")),
      figure("smallDeckMoveBytes", "Its traffic with Redis (bytes)", of(0, "bytes")),
      figure("largeDeckCost", "With 20,000 cards: time (×)", against(1, "micros"), target),
      figure("largeDeckBytes", "With 20,000 cards: traffic (×)", against(1, "bytes"), target),
      figure("ownDecksCost", `With 200 servers' own decks of ${ownSize}: time (×)`, against(2, "micros"), target),
      figure("ownDecksBytes", `With 200 servers' own decks of ${ownSize}: traffic (×)`, against(2, "bytes"), target),
    ];
  });
