import { onTestFinished } from "vitest";
import { NO_LIMITS, startStandIn } from "../../playground/stand-in/index.ts";
import { openStore } from "../../src/store/open.ts";
import { allPartitions, type Store } from "../../src/store/store.ts";
import { MINUTE, SECOND } from "../../src/time.ts";
import { markedDecksDir } from "../support/leaks.ts";
import { type BotProcess, startProcess } from "../support/process.ts";
import { startRedis } from "../support/redis.ts";
import { until } from "../support/until.ts";
import { audit, TELLINGS } from "./audit.ts";
import { startMayhem } from "./mayhem.ts";
import { Party } from "./party.ts";
import { StreakRun } from "./streak.ts";

const GAMES_AT_ONCE = 50;
const SERVERS = 8;
/** An acknowledgement that comes too late changes nothing, and a busy machine causes some. */
const TOO_LATE = 10062;

async function hasNothingToShow(store: Store) {
  const max = store.now() + 600 * SECOND;
  const due = await Promise.all(allPartitions.map((partition) => store.range(partition, "due", { max })));
  return !due.flat().some(({ member }) => /^(table|guess-results):/.test(member));
}

/** Kills an earlier release's processes in mid-play and starts today's, which are killed once more as they begin. */
async function upgrade(bots: BotProcess[], parties: Party[]) {
  const isMidPlay = ({ clicks, isOver }: Party) => clicks.length > 1 && !isOver;
  const enough = Math.min(parties.length, GAMES_AT_ONCE) / 3;
  await until("games are in mid-play", () => parties.filter(isMidPlay).length >= enough, 10 * MINUTE);
  await Promise.all(bots.map((bot) => bot.kill()));
  const games = parties.filter(isMidPlay).length;
  for (const _ of [1, 2]) await Promise.all(bots.map((bot) => bot.restart()));
  return { "games upgraded in mid-play": games };
}

/**
 * Plays games through two processes, a shard each, on one Redis. Every figure should be above 0. With `earlier`, that
 * program begins the games.
 */
export async function runChaos(games: number, seed: string, print: (text: string) => void, earlier?: string) {
  const startedAt = Date.now();
  const redis = await startRedis({ appendOnly: true });
  onTestFinished(() => redis.stop());
  const discord = await startStandIn({ seed, shards: 2, ...NO_LIMITS });
  onTestFinished(() => discord.close());
  const guilds = Array.from({ length: SERVERS }, (_, index) => discord.addGuild({ shard: [index % 2, 2] }));
  const parties = Array.from(
    { length: games },
    (_, number) => new Party(discord, guilds[Math.floor(number / 3) % SERVERS], number, seed, !!earlier),
  );
  const streaks = earlier
    ? []
    : Array.from(
        { length: Math.ceil(games / 6) },
        (_, number) => new StreakRun(discord, guilds[number % SERVERS], number, seed),
      );
  const settings = {
    REDIS_URL: redis.url,
    DECKS_DIR: markedDecksDir(),
    DISCORD_GLOBAL_LIMIT: "1000",
    SHARD_COUNT: "2",
  };
  const bots = await Promise.all(
    ["0", "1"].map((SHARD_IDS) => startProcess(discord, { ...settings, SHARD_IDS }, earlier)),
  );

  const waiting = [...streaks, ...parties];
  let played = 0;
  const tables = Array.from({ length: GAMES_AT_ONCE }, async () => {
    for (let party = waiting.shift(); party; party = waiting.shift()) {
      await party.play();
      if (++played % 20 === 0) print(`${played} games after ${Math.round((Date.now() - startedAt) / SECOND)} s`);
    }
  });
  const upgraded = earlier && (await upgrade(bots, parties));
  const mayhem = startMayhem(discord, redis, bots, seed);
  await Promise.race([Promise.all(tables), mayhem.work]);
  const figures: Record<string, number> = { games, ...upgraded, ...(await mayhem.stop()) };

  const problems: string[] = [];
  const store = await openStore({ redisUrl: redis.url, dataDir: bots[0].dataDir });
  onTestFinished(() => store.close());
  await until("all due work is done", () => hasNothingToShow(store)).catch(({ message }) => problems.push(message));
  const signalledAt = Date.now();
  const exits = await Promise.all(bots.map((bot) => bot.stop()));
  figures["ms from SIGTERM to exit"] = Date.now() - signalledAt;
  if (Date.now() - signalledAt > 10 * SECOND || exits.some(({ code }) => code !== 0)) problems.push("SIGTERM failed");

  const count = (name: string, more = 1) => Object.assign(figures, { [name]: (figures[name] ?? 0) + more });
  // Starting these at 0 makes a check that has found nothing to look at fail the run.
  for (const name of [
    "moves by people",
    "timeouts",
    "moves accepted in a private answer",
    ...(earlier ? [] : ["choices in party games", "guesses by onlookers", "cards placed in Streak"]),
    ...Object.keys(TELLINGS).map((kind) => `${kind} told in messages`),
  ])
    count(name, 0);
  count("dates, notes and sources sent", 0);
  for (const party of parties) {
    count("turns with two moves clicked at once", party.races);
    const waits = [...party.waits.values()];
    count("times that Go on was pressed", waits.filter((waited) => !waited).length);
    count("times that it was not", waits.filter(Boolean).length);
    problems.push(...(await audit(discord, store, party, count)));
  }
  for (const streak of streaks) problems.push(...(await streak.audit(store, count)));
  const refusals = discord.refusals.filter(({ code }) => code !== TOO_LATE);
  problems.push(...new Set(refusals.map(({ method, route, error }) => `Discord refused ${method} ${route}: ${error}`)));
  problems.push(...bots.flatMap((bot) => bot.errors()).map((line) => `Logged: ${line.slice(0, 300)}`));
  count("interactions", parties.flatMap(({ interactions }) => interactions).length);
  count("of them unacknowledged", discord.unanswered.length);
  count("requests", discord.requests.length);
  count("seconds", Math.round((Date.now() - startedAt) / SECOND));
  return { figures, problems };
}
