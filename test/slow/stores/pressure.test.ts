import { spawnSync } from "node:child_process";
import { appendFileSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { buttonsOf, type StandIn, textOf } from "../../../playground/stand-in/index.ts";
import { SECOND } from "../../../src/time.ts";
import { standIn } from "../../support/processes/live.ts";
import { launch, ROOT, scratchFolder, settingsFor, startProcess } from "../../support/processes/process.ts";
import { hasRedis, startRedis } from "../../support/processes/redis.ts";
import { until } from "../../support/until.ts";

const PROGRAM = [process.execPath, join(ROOT, "bin/whenabouts.js")];
const HEALTH = { PORT: "0", HEALTH_HOST: "127.0.0.1" };
const canMount = spawnSync("unshare", ["-rm", "mount", "-t", "tmpfs", "tmpfs", "/tmp"]).status === 0;
const faketime = spawnSync("faketime", ["-m", "now", "printenv", "LD_PRELOAD"], { encoding: "utf8" }).stdout?.trim();

/** Ada's first card of a game of Chronology is on the board. */
async function gameOn(discord: StandIn) {
  const channel = discord.addChannel(discord.addGuild());
  const ada = discord.addUser({ name: "Ada" });
  const board = () => discord.messages(channel).findLast((message) => buttonsOf(message).length > 0);
  const withButton = (label: RegExp) =>
    until(`the board has ${label}`, () => board() && buttonsOf(board()).some((b) => label.test(b.label)) && board());
  await discord.command(ada, channel, "streak", { mode: "together", pictures: false });
  await withButton(/^Before/);
  return {
    /** Says whether the move was taken. */
    async move() {
      const before = board();
      const { replies } = await discord.click(ada, before, /^Before/);
      await until("the click has an effect", () => board() !== before || replies.some(textOf));
      if (board() === before) expect(textOf(replies.at(-1))).toMatch(/storage.*try again/s);
      return board() !== before;
    },
  };
}

async function expectStore(port: string, isUp: boolean) {
  const get = (path: string) => fetch(`http://127.0.0.1:${port}${path}`);
  await until(`health says ${isUp}`, async () => (await get("/health")).status === (isUp ? 200 : 503), 10 * SECOND);
  expect(await (await get("/health")).json()).toEqual({ ok: isUp, gateway: true, store: isUp });
  expect(await (await get("/metrics")).text()).toContain(`\nwhenabouts_store_up ${Number(isUp)}\n`);
}

/** Fills the store for a while, and gives what was logged from then on. */
async function throughFullStore(discord: StandIn, bot: ReturnType<typeof launch>, fill, empty) {
  await bot.printed(/Whenabouts is running/);
  const [, port] = await bot.printed(/"port":(\d+)/);
  const game = await gameOn(discord);
  await expectStore(port, true);
  const logged = bot.output.stderr.length;
  await fill();
  await expectStore(port, false);
  for (let tries = 0; tries < 5; tries++) expect(await game.move()).toBe(false);
  await empty();
  await expectStore(port, true);
  expect(await game.move()).toBe(true);
  const lines = bot.output.stderr.slice(logged).split("\n").filter(Boolean);
  expect((await bot.signal("SIGTERM")).code).toBe(0);
  return lines.map((line) => JSON.parse(line).msg);
}

/** The bot alone sees a small disk at `folder`, and the test reaches it through /proc. */
function onSmallDisk(discord: StandIn, start = 'exec "$@"') {
  const folder = scratchFolder();
  const script = `mount -t tmpfs -o size=24m tmpfs "$DATA_DIR" && ${start}`;
  const command = ["unshare", "-rm", "sh", "-c", script, "sh", ...PROGRAM];
  const bot = launch([], { ...settingsFor(discord), ...HEALTH, DATA_DIR: folder }, { command });
  const inside = (name: string) => `/proc/${bot.pid}/root${folder}/${name}`;
  const fill = () => expect(() => writeFileSync(inside("filler"), Buffer.alloc(2 ** 25))).toThrow(/ENOSPC/);
  return { bot, inside, fill, empty: () => rmSync(inside("filler")) };
}

test.runIf(hasRedis)(
  "a Redis that is out of memory shows in health and in one line, and play then goes on",
  async () => {
    const [discord, redis] = await Promise.all([standIn(), startRedis()]);
    const admin = new Redis(redis.url);
    onTestFinished(async () => {
      admin.disconnect();
      await redis.stop();
    });
    const bot = launch([], { ...settingsFor(discord), ...HEALTH, REDIS_URL: redis.url });
    const cap = (bytes: number) => () => admin.config("SET", "maxmemory", bytes);
    expect(await throughFullStore(discord, bot, cap(1), cap(0))).toEqual([expect.stringContaining("out of memory")]);
  },
);

test.runIf(canMount)("a full disk shows in health and in one line, and play then goes on", async () => {
  const discord = await standIn();
  const { bot, fill, empty } = onSmallDisk(discord);
  expect(await throughFullStore(discord, bot, fill, empty)).toEqual([
    expect.stringContaining("the disk is full"),
    expect.stringContaining("takes writes again"),
  ]);
});

test.runIf(canMount)("a bot whose log lies on the full disk lives through it, and then writes its lines", async () => {
  const discord = await standIn();
  const { bot, inside, fill, empty } = onSmallDisk(discord, 'exec "$@" 2>>"$DATA_DIR/log"');
  await bot.printed(/Whenabouts is running/);
  const game = await gameOn(discord);
  // The log ends at the end of a block, so that its next line needs a new one.
  appendFileSync(inside("log"), "\n".repeat(65_536 - readFileSync(inside("log")).length));
  fill();
  expect(await game.move()).toBe(false);
  empty();
  expect(await game.move()).toBe(true);
  await until("the log has it", () => /disk is full.*\n.*takes writes again/.test(readFileSync(inside("log"), "utf8")));
});

test.runIf(canMount)("a first start on a full disk says so in one line", async () => {
  const { bot } = onSmallDisk(await standIn(), 'head -c 30m /dev/zero >"$DATA_DIR/filler" 2>/dev/null; exec "$@"');
  expect(await bot.ended).toMatchObject({ code: 1, stderr: expect.stringMatching(/^Cannot open.*disk is full.*\n$/) });
});

test.runIf(faketime)(
  "a live quiz goes on when the machine's clock is set back an hour, also past a restart",
  async () => {
    // With Discord's limits, since discord.js waits for those by the machine's clock.
    const discord = await standIn({});
    const file = join(scratchFolder(), "offset");
    const setClock = (offset: string) => {
      writeFileSync(`${file}.new`, offset);
      renameSync(`${file}.new`, file);
    };
    setClock("+0");
    const fake = { FAKETIME_TIMESTAMP_FILE: file, FAKETIME_CACHE_DURATION: "1", DONT_FAKE_MONOTONIC: "1" };
    const bot = await startProcess(discord, { ...fake, LD_PRELOAD: faketime, FAKETIME_FORCE_MONOTONIC_FIX: "0" });
    const channel = discord.addChannel(discord.addGuild());
    const [ada, ben] = [discord.addUser(), discord.addUser()];
    const cardOf = (number: number) =>
      discord
        .messages(channel)
        .find((message) =>
          buttonsOf(message).some(({ custom_id }) => new RegExp(`^answer:[^:]+:${number}:`).test(custom_id)),
        );
    const answer = async (number: number) =>
      discord.click(ada, await until(`card ${number} is asked`, () => cardOf(number), 45 * SECOND), /^Before/);
    await discord.command(ada, channel, "quiz live", { clock: "5s", pictures: false });
    await answer(1);
    // These use up the channel's limit, so that discord.js is waiting for it as the clock changes.
    for (const person of [ada, ada, ada, ben, ben, ben]) await discord.command(person, channel, "game board");
    setClock("-1h");
    await bot.current.printed(/"minutes":60,"msg":"The clock was set back/);
    await answer(2);
    await bot.kill();
    setClock("-2h");
    await bot.restart();
    await bot.current.printed(/"minutes":120,"msg":"The clock was set back/);
    await answer(3);
    expect(bot.errors()).toEqual([]);
  },
);
