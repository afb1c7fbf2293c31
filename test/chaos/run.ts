import { setTimeout as pause } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { startStandIn } from "../../playground/stand-in/index.ts";
import { openStore } from "../../src/store/open.ts";
import { type Store, StoreUnavailable } from "../../src/store/store.ts";
import { MINUTE, SECOND } from "../../src/time.ts";
import { markedDecksDir } from "../support/leaks.ts";
import { type BotProcess, startProcess } from "../support/processes/process.ts";
import { startRedis } from "../support/processes/redis.ts";
import { until } from "../support/until.ts";
import { TELLINGS } from "./audit.ts";
import { Figures, MOVES } from "./figures.ts";
import { startMayhem } from "./mayhem.ts";
import { Party } from "./party.ts";
import { Quiz } from "./quiz.ts";
import type { Scene, Stage } from "./scene.ts";
import { Season } from "./season.ts";
import { StreakRun } from "./streak.ts";

export interface Plan {
  readonly seed: string;
  /** No more games are opened once any of these three is reached. */
  readonly games: number;
  readonly moves: number;
  readonly minutes: number;
  /** How many games with sides are played at once. */
  readonly tables: number;
  /** How many quizzes are, beside those of the seasons. */
  readonly quizzes?: number;
  /** The program that begins the games. */
  readonly earlier?: string;
}

/** A server may open only so many games an hour. */
const TABLES_A_SERVER = 2;
/** An acknowledgement that comes too late changes nothing, and a busy machine causes some. */
const TOO_LATE = 10062;
/** After its audit, the bot may still be clearing a scene's private screens away. */
const KEPT_AFTER_AUDIT = 30 * SECOND;
/** The last games end in peace, or a run would spend half its time on them. */
const SPARED = 3;

const IN_ANY_RUN = [
  "games with sides",
  "moves by people",
  "moves by computers",
  "timeouts",
  "moves accepted in a private answer",
  "turns with two moves clicked at once",
  "times that Go on was pressed",
  "times that Go on was not pressed",
  ...Object.keys(TELLINGS).map((kind) => `${kind} told in messages`),
  "dates, notes and sources sent",
  "requests that used up a route's limit",
];
const UNLESS_CLASSIC = [
  ...MOVES,
  "guesses by onlookers",
  "quizzes",
  "decks confirmed as saved",
  "results in a season",
  "points in seasons",
  "podiums of seasons",
];

/** Games are audited as they end, so reads must outlast the blows to Redis. Reading a deck renews it. */
function patient(store: Store): Store {
  const retrying =
    (read: (...args: unknown[]) => Promise<unknown>) =>
    async (...args: unknown[]) => {
      for (; ; await pause(500)) {
        try {
          return await read(...args);
        } catch (error) {
          if (!(error instanceof StoreUnavailable)) throw error;
        }
      }
    };
  return {
    ...store,
    get: retrying(store.get),
    range: retrying(store.range),
    score: retrying(store.score),
    commit: retrying(store.commit),
  };
}

function allBut(some: number, promises: Promise<void>[]) {
  let left = promises.length;
  return new Promise<void>((resolve) => {
    for (const promise of promises) promise.then(() => --left <= some && resolve());
  });
}

/** Kills an earlier release's processes in mid-play and starts today's, which are killed once more as they begin. */
async function upgrade({ scenes, figures }: Stage, bots: BotProcess[], tables: number) {
  const inMidPlay = () => [...new Set(scenes.values())].filter(({ clicks, isOver }) => clicks.length > 1 && !isOver);
  await until("games are in mid-play", () => inMidPlay().length >= tables / 3, 10 * MINUTE);
  await Promise.all(bots.map((bot) => bot.kill()));
  figures.add("games upgraded in mid-play", inMidPlay().length);
  for (const _ of [1, 2]) await Promise.all(bots.map((bot) => bot.restart()));
}

/** Plays through two processes, a shard each, on one Redis. Each scene is audited and dropped when it ends. */
export async function runChaos(plan: Plan, print: (text: string) => void): Promise<Figures> {
  const { seed, earlier } = plan;
  const startedAt = Date.now();
  const figures = new Figures();
  const scenes: Stage["scenes"] = new Map();
  figures.expect(...(earlier ? [] : UNLESS_CLASSIC), ...IN_ANY_RUN);
  const redis = await startRedis({ appendOnly: true });
  onTestFinished(() => redis.stop());
  const discord = await startStandIn({
    seed,
    shards: 2,
    // Discord raises this one for large bots. At 50 requests a second, a long run would take hours.
    globalLimit: Infinity,
    keepRequests: false,
    onRequest(request, channel) {
      figures.add("requests");
      if (request.remaining === 0) figures.add("requests that used up a route's limit");
      if (!request.faulted && (request.status === 429 || request.code === 40003)) figures.add("requests past a limit");
      scenes.get(channel?.recipient ?? channel)?.hear(request);
    },
  });
  onTestFinished(() => discord.close());
  const guilds = Array.from({ length: Math.ceil(plan.tables / TABLES_A_SERVER) }, (_, index) =>
    discord.addGuild({ shard: [index % 2, 2] }),
  );
  const guildFor = (number: number) => guilds[number % guilds.length];
  const settings = {
    REDIS_URL: redis.url,
    DECKS_DIR: markedDecksDir(),
    DISCORD_GLOBAL_LIMIT: "1000",
    SHARD_COUNT: "2",
  };
  const bots = await Promise.all(
    ["0", "1"].map((SHARD_IDS) => startProcess(discord, { ...settings, SHARD_IDS }, earlier)),
  );
  const store = await openStore({ redisUrl: redis.url, dataDir: bots[0].dataDir });
  onTestFinished(() => store.close());

  function report(problem: string) {
    figures.problems.push(problem);
    print(`Problem: ${problem}`);
  }

  const audits = new Set<Promise<unknown>>();
  async function perform(scene: Scene) {
    const failed = (error: Error) => [`it cannot be followed: ${error.stack}`];
    const broken = await scene.play().then(() => [], failed);
    const audit = scene
      .audit()
      .catch(failed)
      .then((problems) => {
        for (const problem of new Set([...broken, ...problems])) report(`${problem} (${scene.channel.name})`);
        audits.delete(audit);
        setTimeout(() => scene.clear(), KEPT_AFTER_AUDIT).unref();
      });
    audits.add(audit);
  }
  const [isClassic, isLong] = [!!earlier, plan.moves < Infinity];
  const stage: Stage = { discord, store: patient(store), seed, figures, isClassic, isLong, scenes, perform };

  /** Plays one such scene for every so many games with sides. */
  function keepPlaying(
    oneIn: number,
    sceneFor: (number: number) => Scene,
    atOnce = Math.ceil(Math.min(plan.tables, plan.games) / oneIn),
  ) {
    let opened = 0;
    const goesOn = () =>
      opened < plan.games / oneIn && figures.sum(MOVES) < plan.moves && Date.now() - startedAt < plan.minutes * MINUTE;
    return Array.from({ length: atOnce }, async (_, place) => {
      // Processes that have just started would miss Discord's deadline if all began at once.
      await pause(100 * place * oneIn);
      while (goesOn()) await perform(sceneFor(opened++));
    });
  }

  /** Takes them out of the stand-in, where they would pile up. */
  function collectMishaps() {
    figures.add("interactions unacknowledged", discord.unanswered.splice(0).length);
    for (const { method, route, error, code } of discord.refusals.splice(0))
      if (code !== TOO_LATE) report(`Discord refused ${method} ${route}: ${error}`);
  }
  const seconds = () => Math.round((Date.now() - startedAt) / SECOND);
  const progress = setInterval(() => {
    collectMishaps();
    const clicks = `${figures.sum(["interactions unacknowledged"])} of ${figures.sum(["interactions"])}`;
    const memory = Math.round(process.memoryUsage.rss() / 1e6);
    print(`${seconds()} s: ${figures.summary}; ${clicks} interactions unacknowledged; the run holds ${memory} MB`);
  }, 20 * SECOND);
  onTestFinished(() => clearInterval(progress));

  const parties = keepPlaying(1, (number) => new Party(stage, guildFor(Math.floor(number / 3)), number));
  if (earlier) await upgrade(stage, bots, parties.length);
  const others = earlier
    ? []
    : [
        ...keepPlaying(6, (number) => new StreakRun(stage, guildFor(number), number), Math.ceil(plan.tables / 25)),
        ...keepPlaying(40, (number) => new Quiz(stage, guildFor(number + 1), `quiz-${number}`), plan.quizzes),
        ...keepPlaying(50, (number) => new Season(stage, number)),
      ];
  const mayhem = startMayhem(stage, redis, bots);
  await Promise.race([Promise.all([allBut(SPARED, parties), ...others]), mayhem.work]);
  await mayhem.stop();
  await Promise.all(parties);
  await Promise.all(audits);

  const signalledAt = Date.now();
  const exits = await Promise.all(bots.map((bot) => bot.stop()));
  figures.add("ms from SIGTERM to exit", Date.now() - signalledAt);
  if (Date.now() - signalledAt > 10 * SECOND || exits.some(({ code }) => code !== 0)) report("SIGTERM failed");
  collectMishaps();
  for (const line of bots.flatMap((bot) => bot.errors())) report(`Logged: ${line}`);
  figures.add("seconds", seconds());
  for (const [name, count] of Object.entries(figures.counts)) if (count === 0) report(`There were no ${name}`);
  return figures;
}
