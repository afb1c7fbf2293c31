import { describe, expect, onTestFinished, test } from "vitest";
import { buttonsOf, startStandIn } from "../../../playground/stand-in/index.ts";
import { DAY, SECOND } from "../../../src/time.ts";
import { move, placement, toPlacing } from "../../support/play.ts";
import { startProcess } from "../../support/processes/process.ts";
import { hasRedis, startRedis } from "../../support/processes/redis.ts";
import { begin, deadlineOn, expectTimeoutIn, seated, stepsOf } from "../../support/seated.ts";
import { until } from "../../support/until.ts";
import { answerTo, textOf } from "../../support/world.ts";

const requestsTo = ({ requests }, channel) => requests.filter(({ params }) => params.channel_id === channel.id);

async function within3Seconds(answered) {
  const start = performance.now();
  const result = await answered();
  expect(performance.now() - start).toBeLessThan(3 * SECOND);
  return result;
}

test("a game in a deleted channel or a locked thread ends after 30 days of few requests", async () => {
  const { world, discord, channel, people } = await seated("chronology");
  const thread = discord.addThread(discord.addChannel(world.guild));
  await begin(world, "chronology", people, {}, thread);
  discord.deleteChannel(channel);
  discord.setThread(thread, { archived: true, locked: true });
  await world.advance(30 * DAY - 1);
  expect([await stepsOf(world), await stepsOf(world, thread)]).toEqual([0, 0]);
  await world.advance(1);
  const requests = discord.requests.length;
  await world.advance(30 * DAY);
  expect([await world.loaded(), await world.loaded(thread), discord.requests.length]).toEqual([
    undefined,
    undefined,
    requests,
  ]);
  expect(Math.max(requestsTo(discord, channel).length, requestsTo(discord, thread).length)).toBeLessThan(5 * 30);
});

test("play and clocks go on after the gateway is dropped, with or without a resume", async () => {
  const { world, discord, people } = await seated("annodomini");
  for (const resumable of [true, false]) {
    const { shards } = world.bot.client.ws;
    discord.gateway.drop({ resumable });
    await until("the shard is down", () => shards.first().status !== 0);
    await until("the shard is up", () => shards.first().status === 0);
    await move(world, people, await placement(world));
  }
  // Or the jump of the test's clock would be taken for part of the outage.
  await world.bot.services.tables.uptime.beat();
  await expectTimeoutIn(world, 90 * SECOND);
});

describe.runIf(hasRedis)("with Redis", () => {
  async function onRedis() {
    const redis = await startRedis({ appendOnly: true });
    onTestFinished(() => redis.stop());
    const table = await seated("chronology", {}, { redisUrl: redis.url });
    await toPlacing(table.world, table.people);
    const isBack = () => table.world.loaded().catch(() => false);
    return { ...table, redis, steps: await stepsOf(table.world), back: () => until("Redis is back", isBack) };
  }

  test("while it is down a click is told in private to try again, and the bot recovers by itself", async () => {
    const { world, redis, ada, steps, back } = await onRedis();
    await redis.kill();
    const click = await within3Seconds(() => world.click(ada, world.board(), /^Before/));
    expect(click.replies.map(({ visibleTo }) => visibleTo)).toEqual([ada.id]);
    expect(answerTo(click)).toMatch(/nothing was changed.*try again/);
    await redis.restart();
    await back();
    await world.click(ada, world.board(), /^Before/);
    expect(await stepsOf(world)).toBe(steps + 1);
  });

  test("when it hangs in a commit the click is told that the outcome is unknown, and the move is shown later", async () => {
    const { world, discord, redis, ada, steps, back } = await onRedis();
    const [board, { commit }] = [world.board(), world.store];
    world.store.commit = (partition, checks, writes) => {
      if (writes.some(({ key }) => key.includes(":table:"))) redis.freeze();
      return commit(partition, checks, writes);
    };
    const clicks = await within3Seconds(() => Promise.all([1, 2, 3].map(() => world.click(ada, board, /^Before/))));
    // Those behind the first do not wait for a timeout each.
    expect(clicks.map((click) => /cannot tell|nothing was changed/.exec(answerTo(click))[0]).sort()).toEqual([
      "cannot tell",
      "nothing was changed",
      "nothing was changed",
    ]);
    world.store.commit = commit;
    redis.thaw();
    await back();
    await world.advance(2 * SECOND);
    expect(discord.current(board)).not.toEqual(board);
    expect(answerTo(await world.click(ada, board, /^Before/))).toContain("moved on");
    expect(await stepsOf(world)).toBe(steps + 1);
  });

  test("T7: a process that is up times nobody out whose own shard is down", async () => {
    const redis = await startRedis();
    onTestFinished(() => redis.stop());
    const discord = await startStandIn({ shards: 2 });
    onTestFinished(() => discord.close());
    const channel = discord.addChannel(discord.addGuild({ shard: [1, 2] }));
    const [ada, ben] = ["Ada", "Ben"].map((name) => discord.addUser({ name }));
    const settings = { REDIS_URL: redis.url, SHARD_COUNT: "2" };
    const [, own] = await Promise.all(["0", "1"].map((SHARD_IDS) => startProcess(discord, { ...settings, SHARD_IDS })));
    const board = () => discord.messages(channel).findLast((message) => buttonsOf(message).length > 0);
    const chat = () => discord.messages(channel).map(textOf).join();
    await discord.command(ada, channel, "annodomini", { clock: "30s", pictures: false });
    await discord.click(ben, await until("there is a lobby", board), "Join");
    await until("Ben has joined", () => chat().includes(ben.id) || chat().includes("Ben"));
    await discord.click(ada, board(), "Start");
    const deadline = await until("the clock runs", () => deadlineOn(board()));
    await own.kill();
    await until("the deadline is long past", () => Date.now() > deadline + 5 * SECOND);
    await own.restart();
    await until("the time is given back", () => deadlineOn(board()) > Date.now());
    expect(chat()).not.toContain("ran out of time");
    await until("the clock ends", () => chat().includes("ran out of time"));
  });
});
