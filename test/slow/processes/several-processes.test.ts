import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { type StandIn, textOf } from "../../../playground/stand-in/index.ts";
import { ofBot } from "../../../src/store/documents.ts";
import { perfectMove, playOn, startGame } from "../../support/play.ts";
import { liveChannel, lookInto, standIn } from "../../support/processes/live.ts";
import { launch, scratchFolder, startProcess } from "../../support/processes/process.ts";
import { hasRedis, startCluster, startRedis, startSentinel } from "../../support/processes/redis.ts";
import { until } from "../../support/until.ts";

async function started<Servers extends { stop(): Promise<void> }>(starting: Promise<Servers>) {
  const servers = await starting;
  onTestFinished(servers.stop);
  return servers;
}

const shard = (discord: StandIn, url: string, id: number) =>
  startProcess(discord, { REDIS_URL: url, SHARD_COUNT: "2", SHARD_IDS: String(id) });

const twoPeople = (discord: StandIn) => ["Ada", "Ben"].map((name) => discord.addUser({ name }));

async function expectOneWinner(game: ReturnType<typeof liveChannel>) {
  const { discord } = game.world;
  const clicks = await game.loggedClicks();
  expect(new Set(clicks).size).toBe(clicks.length);
  expect(await game.stored()).toMatchObject({ stage: "over", ending: "played" });
  expect(game.results()).toHaveLength(1);
  expect(discord.refusals).toEqual([]);
}

test.runIf(hasRedis)(
  "on a Cluster, a game on one shard is played from DMs on the other, through either's death",
  async () => {
    const { url } = await started(startCluster());
    const discord = await standIn();
    const channel = discord.addChannel(discord.addGuild({ shard: [1, 2] }));
    const people = twoPeople(discord);
    const [ofDms, ofHome] = await Promise.all([shard(discord, url, 0), shard(discord, url, 1)]);
    const game = liveChannel(discord, await lookInto({ redisUrl: url }), channel);
    await startGame(game.world, "annodomini", people, { clock: "none", hand: 5 });
    let made = 0;
    async function playTwo(byDm: boolean) {
      await playOn(game.world, people, { moves: 2, byDm, choose: perfectMove });
      made += 2;
      expect(await game.loggedClicks()).toHaveLength(made);
    }

    await playTwo(true);
    await ofHome.kill();
    await playTwo(true);
    await ofHome.restart();
    await ofDms.kill();
    await playTwo(false);
    await ofDms.restart();
    await playOn(game.world, people, { byDm: true, choose: perfectMove });

    await expectOneWinner(game);
    expect([...ofDms.errors(), ...ofHome.errors()]).toEqual([]);
  },
);

test.runIf(hasRedis)("a game goes on through a Sentinel failover", async () => {
  const { url, master, replica } = await started(startSentinel({ password: "secret" }));
  const discord = await standIn();
  const channel = discord.addChannel(discord.addGuild());
  const people = twoPeople(discord);
  const bot = await startProcess(discord, { REDIS_URL: url, PORT: "0", HEALTH_HOST: "127.0.0.1" });
  const [, port] = await bot.current.printed(/"port":(\d+)/);
  const game = liveChannel(discord, await lookInto({ redisUrl: url }), channel);
  await startGame(game.world, "chronology", people, { target: 5, clock: "none" });
  await playOn(game.world, people, { moves: 3 });
  const before = await game.loggedClicks();
  const click = await game.nextClick(people);

  // A failover loses what the replica has not received, and here that is to be nothing.
  const offset = async (server: typeof master) =>
    Number(/master_repl_offset:(\d+)/.exec(await server.call("INFO"))?.[1]);
  const written = await offset(master);
  await until("the replica has caught up", async () => (await offset(replica)) >= written);
  await master.kill();
  const refused = await discord.click(...click);
  await discord.waitFor(() => refused.replies.some(textOf), 60_000);
  await until("the bot is healthy again", async () => (await fetch(`http://127.0.0.1:${port}/health`)).ok);

  expect(await replica.call("INFO")).toContain("role:master");
  expect(await game.loggedClicks()).toEqual(before);
  await playOn(game.world, people, { choose: perfectMove });
  await expectOneWinner(game);
  expect(bot.errors()).toEqual([]);
});

test.runIf(hasRedis)("a backup taken in mid-game on the embedded store is played to the end on Redis", async () => {
  const { url } = await started(startRedis());
  const discord = await standIn();
  const channel = discord.addChannel(discord.addGuild());
  const people = twoPeople(discord);
  const first = await startProcess(discord);
  const begun = liveChannel(discord, await lookInto(first), channel);
  await startGame(begun.world, "annodomini", people, { clock: "none", hand: 5 });
  await playOn(begun.world, people, { moves: 3, choose: perfectMove });

  const file = join(scratchFolder(), "games.gz");
  expect(await launch(["backup", file], first.settings).ended).toMatchObject({ code: 0 });
  await first.stop();
  const restore = () => launch(["restore", file], { REDIS_URL: url }).ended;
  expect(await restore()).toMatchObject({ code: 0 });
  expect(await restore()).toMatchObject({ code: 1, stderr: expect.stringContaining("--overwrite") });

  const second = await startProcess(discord, { REDIS_URL: url });
  const game = liveChannel(discord, await lookInto({ redisUrl: url }), channel);
  expect(await game.loggedClicks()).toEqual(await begun.loggedClicks());
  await playOn(game.world, people, { byDm: true, choose: perfectMove });
  await expectOneWinner(game);
  expect(second.errors()).toEqual([]);
});

test.runIf(hasRedis)(
  "two busy processes together stay within 50 requests a second, and one alone may use them all",
  async () => {
    const { url } = await started(startRedis());
    const discord = await standIn({ globalLimit: 50 });
    const guilds = [0, 1].map((id) => discord.addGuild({ shard: [id, 2] }));
    const bots = await Promise.all([shard(discord, url, 0), shard(discord, url, 1)]);

    const store = await lookInto({ redisUrl: url });

    /**
     * Gives the most requests that arrived in any second. The test holds every place of the budget while the posts pile
     * up, so that they come in a rush however slow the machine is.
     */
    async function busiestSecond(servers: typeof guilds) {
      const { partition, key } = ofBot("budget");
      const places = Object.fromEntries(Array.from({ length: 50 }, (_, place) => [place, Date.now() + 600_000]));
      const hold = () => store.commit(partition, [], [{ op: "put", key, body: JSON.stringify({ format: 1, places }) }]);
      // Holding overwrites the places of earlier requests, so Discord must have forgotten those.
      const latest = discord.requests.findLast(({ counted }) => counted).at;
      await until("a second has passed", () => Date.now() > latest + 1100);
      const from = discord.requests.length;
      const arrivals = () => discord.requests.slice(from).flatMap(({ counted, at }) => (counted ? at : []));
      const channels = Array.from({ length: 120 }, (_, index) => discord.addChannel(servers[index % servers.length]));
      for (const channel of channels) {
        // Each time, because a bot that frees an earlier place makes the document expire.
        await hold();
        await discord.command(discord.addUser(), channel, "chronology");
      }
      expect(arrivals()).toEqual([]);
      await store.commit(partition, [], [{ op: "delete", key }]);
      await until("every lobby is posted", () =>
        channels.every((channel) => discord.messages(channel).some((lobby) => lobby.editedAt)),
      );
      const times = arrivals();
      return Math.max(...times.map((start) => times.filter((time) => time >= start && time < start + 1000).length));
    }

    for (const servers of [guilds, guilds.slice(0, 1)]) {
      const busiest = await busiestSecond(servers);
      expect(busiest).toBeLessThanOrEqual(50);
      expect(busiest).toBeGreaterThan(25);
    }
    expect(discord.requests.filter(({ status }) => status === 429)).toEqual([]);
    expect(bots.flatMap((bot) => bot.errors())).toEqual([]);
  },
);
