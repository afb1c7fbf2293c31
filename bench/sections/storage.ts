import { setTimeout as pause } from "node:timers/promises";
import { rememberDmChannel } from "../../src/community/settings/dm-channels.ts";
import type { Actor } from "../../src/tables/table.ts";
import type { RedisServer } from "../../test/support/processes/redis.ts";
import { figure, type Section } from "../figures.ts";
import { deal, deliver, move, newPlayers, snowflake } from "../rig/dealt.ts";
import { withTables } from "../rig/tables.ts";
import { inFlight, times } from "../rig/work.ts";

const GAMES = 250;

/** Without the connections' buffers, which grow and shrink by themselves. */
export async function usedBytes(redis: RedisServer): Promise<number> {
  const info = await redis.call("INFO", "memory");
  const field = (name: string): number => Number(new RegExp(`^${name}:(\\d+)`, "m").exec(info)?.[1]);
  return field("used_memory") - field("mem_clients_normal");
}

/** A person's DM channel is stored once for all their games, so it is measured apart. */
const kbOf = (name: string): Promise<{ game: number; person: number }> =>
  withTables(async (tables, redis) => {
    // Redis shrinks an idle connection's buffers, and brings its count of them up to date, within this time.
    const settledBytes = (): Promise<number> => pause(3500).then(() => usedBytes(redis));
    async function playHalf(players: Actor[]): Promise<void> {
      const game = await deal(tables, name, undefined, players);
      for (const turn of game.turns.slice(0, game.turns.length >> 1)) await move(tables, game, turn);
      await deliver(tables, game.ref);
    }
    // The first game also stores the packs and the scripts, which all games share.
    await playHalf(newPlayers());
    const parties = times(GAMES, newPlayers);
    const empty = await settledBytes();
    await inFlight(10, parties.flat(), ({ user }) => rememberDmChannel(tables.store, user, snowflake()));
    const withPeople = await settledBytes();
    await inFlight(10, parties, playHalf);
    const withGames = await settledBytes();
    return {
      game: (withGames - withPeople) / GAMES / 1000,
      person: (withPeople - empty) / parties.flat().length / 1000,
    };
  });

export const storage: Section = async () => {
  const chronology = await kbOf("chronology");
  const annodomini = await kbOf("annodomini");
  return [
    figure("redisKbPerChronologyGame", "Redis memory per game of Chronology in mid-play (KB)", chronology.game),
    figure("redisKbPerAnnoDominiGame", "Redis memory per game of Anno Domini in mid-play (KB)", annodomini.game),
    figure("redisKbPerGame", "The larger of the two (KB)", Math.max(chronology.game, annodomini.game), { atMost: 6 }),
    figure("redisKbPerDmChannel", "Once for each person who has had a DM (KB)", annodomini.person),
  ];
};
