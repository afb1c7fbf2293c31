import type { RedisServer } from "../../test/support/redis.ts";
import { figure, type Section } from "../figures.ts";
import { deal, deliver, move } from "../rig/dealt.ts";
import { withTables } from "../rig/tables.ts";
import { inFlight, times } from "../rig/work.ts";

const GAMES = 100;

/** Without the connections' buffers, which grow and shrink by themselves. */
export async function usedBytes(redis: RedisServer): Promise<number> {
  const info = await redis.call("INFO", "memory");
  const field = (name: string): number => Number(new RegExp(`^${name}:(\\d+)`, "m").exec(info)?.[1]);
  return field("used_memory") - field("mem_clients_normal");
}

const kbPerGame = (name: string): Promise<number> =>
  withTables(async (tables, redis) => {
    async function playHalf(): Promise<void> {
      const game = await deal(tables, name);
      for (const turn of game.turns.slice(0, game.turns.length >> 1)) await move(tables, game, turn);
      await deliver(tables, game.ref);
    }
    // The first game also stores the packs and the scripts, which all games share.
    await playHalf();
    const before = await usedBytes(redis);
    await inFlight(50, times(GAMES, String), playHalf);
    return ((await usedBytes(redis)) - before) / GAMES / 1000;
  });

export const storage: Section = async () => {
  const chronology = await kbPerGame("chronology");
  const annodomini = await kbPerGame("annodomini");
  return [
    figure("redisKbPerChronologyGame", "Redis memory per game of Chronology in mid-play (KB)", chronology),
    figure("redisKbPerAnnoDominiGame", "Redis memory per game of Anno Domini in mid-play (KB)", annodomini),
    figure("redisKbPerGame", "The larger of the two (KB)", Math.max(chronology, annodomini), { atMost: 6 }),
  ];
};
