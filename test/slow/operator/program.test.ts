import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { playOn, startGame } from "../../support/play.ts";
import { liveChannel, lookInto, SHOWING, standIn } from "../../support/processes/live.ts";
import {
  launch,
  ROOT,
  type Settings,
  scratchFolder,
  settingsFor,
  startProcess,
} from "../../support/processes/process.ts";
import { freePort, hasRedis, startRedis } from "../../support/processes/redis.ts";
import { until } from "../../support/until.ts";

async function failure(settings: Settings, args: string[] = []) {
  const { code, stdout, stderr } = await launch(args, settings).ended;
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  expect(stderr).toMatch(/^.+\n$/);
  return stderr;
}

test("a start that cannot work ends with one line", async () => {
  const bot = settingsFor(await standIn());
  const closed = `127.0.0.1:${await freePort()}`;
  const [token, network, redis, production, apiOnly, unknown, noStore] = await Promise.all([
    failure({ ...bot, DISCORD_TOKEN: "hunter2" }),
    failure({ ...bot, DISCORD_API_URL: `http://${closed}` }),
    failure({ ...bot, REDIS_URL: `redis://:hunter2@${closed}` }),
    failure({ NODE_ENV: "production" }),
    failure({ DISCORD_API_URL: bot.DISCORD_API_URL }),
    failure({}, ["docter"]),
    failure({}, ["backup", "games.gz"]),
  ]);
  expect(token).toContain("Discord refused DISCORD_TOKEN");
  expect(network).toMatch(/Cannot log in to Discord: .*ECONNREFUSED/);
  expect(redis).toContain(`Cannot use Redis at ${closed}`);
  expect(token + redis).not.toContain("hunter2");
  expect(production).toContain("DISCORD_TOKEN is not set");
  expect(apiOnly).toContain("DISCORD_API_URL is set, but DISCORD_TOKEN is not");
  expect(unknown).toContain('no command "docter"');
  expect(noStore).toContain("There is no store at");
});

test("the playground takes a free port when its usual one is busy", async () => {
  const squatter = createServer().listen(3000, "127.0.0.1");
  // If something else has the port, that serves as well.
  await once(squatter, "listening").catch(() => {});
  onTestFinished(() => void squatter.close());
  const program = launch([]);
  const [url, port] = await program.printed(/http:\/\/127\.0\.0\.1:(\d+)/);
  expect(port).not.toBe("3000");
  expect(await (await fetch(url)).text()).toContain("<html");
  expect((await program.signal("SIGINT")).code).toBe(0);
});

test.runIf(hasRedis)("health and metrics follow the bot, which leaks nothing and ends with its token", async () => {
  const discord = await standIn();
  const redis = await startRedis({ password: "redis-secret", appendOnly: true });
  onTestFinished(redis.stop);
  const channel = discord.addChannel(discord.addGuild());
  const ada = discord.addUser();
  const settings = { REDIS_URL: redis.url, PORT: "0", HEALTH_HOST: "127.0.0.1", LOG_LEVEL: "trace" };
  const bot = await startProcess(discord, settings);
  const [, port] = await bot.current.printed(/"port":(\d+)/);
  const get = (path: string) => fetch(`http://127.0.0.1:${port}${path}`);
  const metrics = async () => (await get("/metrics")).text();
  const health = (status: number, body: object) =>
    until(`health is ${JSON.stringify(body)}`, async () => {
      const response = await get("/health");
      return (await response.text()) === JSON.stringify(body) && response.status === status;
    });
  await health(200, { ok: true, gateway: true, store: true });

  discord.faults.add({ match: "POST /channels", status: 429 });
  const opened = await discord.command(ada, channel, "chronology");
  await discord.waitFor(() => discord.messages(channel).length > 0, 60_000);
  const scraped = await metrics();
  for (const line of ["open_games 1", "acknowledgement_seconds_count 1", "rate_limits_total 1", "moves_total 0"]) {
    expect(scraped).toContain(`\nwhenabouts_${line}\n`);
  }

  discord.faults.add({ match: /callback$/, status: 500, times: 4 });
  const failed = await discord.command(ada, channel, "rules");
  await bot.current.printed(/was not acknowledged/);

  await redis.kill();
  await health(503, { ok: false, gateway: true, store: false });
  expect(await metrics()).not.toMatch(/^whenabouts_open_games/m);
  await redis.restart();
  await health(200, { ok: true, gateway: true, store: true });
  discord.gateway.drop();
  await health(503, { ok: false, gateway: false, store: true });
  await health(200, { ok: true, gateway: true, store: true });

  discord.faults.add({ match: (request) => request.counted, status: 401, times: 100 });
  const revoked = await discord.command(ada, discord.addChannel(channel.guild), "chronology");
  const { code, stdout, stderr } = await bot.current.ended;
  expect(code).toBe(1);
  expect(stderr).toMatch(/\nDiscord refused DISCORD_TOKEN.*\n$/);
  for (const secret of [discord.token, "redis-secret", opened.token, failed.token, revoked.token]) {
    expect(stdout + stderr + scraped).not.toContain(secret);
  }
});

test("doctor reads .env, and names what is wrong and how to mend it", async () => {
  const discord = await standIn();
  const [cwd, decks] = [scratchFolder(), scratchFolder()];
  writeFileSync(join(decks, "empty.csv"), "event,year\n");
  const lines = Object.entries({ ...settingsFor(discord), DECKS_DIR: decks }).map((pair) => pair.join("="));
  writeFileSync(join(cwd, ".env"), `\uFEFF${lines.join("\r\n")}`, "utf16le");
  const guilds = Array.from({ length: 201 }, () => discord.addGuild({ name: "Club" }));
  const last = guilds.at(-1) ?? expect.fail();
  for (const role of last.roles.values()) role.permissions &= ~(1n << 15n);

  const { code, stdout } = await launch(["doctor", "--json"], {}, { cwd }).ended;
  const { checks } = JSON.parse(stdout);
  const problems = (check: string) => checks.filter((each) => each.check === check && !each.ok);
  expect(code).toBe(1);
  expect([...problems("token"), ...problems("store")]).toEqual([]);
  expect(problems("decks").at(-1).message).toContain("empty.csv");
  expect(problems("permissions")).toMatchObject([
    { message: expect.stringContaining(`(${last.id}) the bot lacks Attach Files.`) },
  ]);
  expect(discord.requests.filter(({ method }) => method !== "GET")).toEqual([]);
});

test("doctor minds missing commands only once the bot runs, and then restore is refused", async () => {
  const discord = await standIn();
  discord.addGuild();
  const settings = { ...settingsFor(discord), DATA_DIR: scratchFolder() };
  async function doctor() {
    const { code, stdout } = await launch(["doctor"], settings).ended;
    return [code, /^(\w+) +commands/m.exec(stdout)?.[1]];
  }
  expect(await doctor()).toEqual([0, "WARNING"]);
  discord.faults.add({ match: "PUT /applications", status: 500, times: 1000 });
  await startProcess(discord, settings);
  expect(await doctor()).toEqual([1, "PROBLEM"]);
  const backup = join(ROOT, "test/fixtures/releases/1/store.backup");
  expect(await failure(settings, ["restore", backup, "--overwrite"])).toContain("the bot is running");
});

test("a Discord that never answers ends the start, and SIGTERM ends it sooner", async () => {
  const discord = await standIn();
  const fault = discord.faults.add({ match: "GET /gateway/bot", until: new Promise(() => {}), times: 100 });
  const stopped = launch([], settingsFor(discord));
  await until("it logs in", () => fault.hits > 0);
  const givenUp = failure(settingsFor(discord));
  const asked = Date.now();
  expect(await stopped.signal("SIGTERM")).toEqual({ code: 0, stdout: "", stderr: "" });
  expect(Date.now() - asked).toBeLessThan(10_000);
  expect(await givenUp).toContain("Cannot log in to Discord: it does not answer.");
});

test("SIGTERM does not wait for a request that hangs", async () => {
  const discord = await standIn();
  const channel = discord.addChannel(discord.addGuild());
  const bot = await startProcess(discord);
  const fault = discord.faults.add({ match: "POST /channels", until: new Promise(() => {}), times: 100 });
  await discord.command(discord.addUser(), channel, "chronology");
  await until("the lobby is being posted", () => fault.hits > 0);
  const asked = Date.now();
  expect((await bot.stop()).code).toBe(0);
  expect(Date.now() - asked).toBeLessThan(10_000);
  fault.remove();
  await bot.restart();
  await discord.waitFor(() => discord.messages(channel).length === 1, 60_000);
});

test("each command has help, and --json gives one value even when it fails", async () => {
  for (const name of ["doctor", "backup", "restore", "replay", "simulate", "deck check"]) {
    const { code, stdout } = await launch([...name.split(" "), "--help"]).ended;
    expect({ code, stdout }).toEqual({
      code: 0,
      stdout: expect.stringMatching(`^Usage: whenabouts ${name}[^]*--json`),
    });
  }
  const json = async (...args: string[]) => JSON.parse((await launch([...args, "--json"]).ended).stdout);
  expect(await json("simulate", "--game", "chronology", "--games", "2")).toMatchObject({ games: 2, sides: 2 });
  expect(await json("deck", "check")).toEqual({
    error: "Missing required argument 'file'. See `npm run -s cli -- deck check --help`.",
  });
  expect(await json("restore", "missing.gz")).toEqual({ error: expect.stringContaining("missing.gz") });
  expect(await json("replay", "--channel", "general")).toEqual({ error: expect.stringContaining("Copy ID") });
});

test("SIGTERM lets a move be shown first, and replay then prints it", async () => {
  const discord = await standIn();
  const channel = discord.addChannel(discord.addGuild());
  const people = ["Ada", "Ben\u001b[2J"].map((name) => discord.addUser({ name }));
  const bot = await startProcess(discord);
  const game = liveChannel(discord, await lookInto(bot), channel);
  await startGame(game.world, "chronology", people, { clock: "none" });
  await playOn(game.world, people, { moves: 1 });
  const click = await game.nextClick(people);
  const fault = discord.faults.add({ match: SHOWING, until: bot.current.printed(/"Stopping"/) });
  const last = await discord.click(...click);
  await until("the move is being shown", () => fault.hits > 0);
  expect((await bot.stop()).code).toBe(0);
  const table = await game.stored();
  expect(await game.delivered()).toMatchObject({ revision: table.revision, attempts: 0 });

  const run = (...args: string[]) => launch(["replay", ...args], { DATA_DIR: bot.dataDir }).ended;
  const id = `${table.home}:${table.id}`;
  const [list, byChannel, text, missing] = await Promise.all([
    run("--json"),
    run("--channel", channel.id, "--json"),
    run(id),
    run("nothing"),
  ]);
  expect(JSON.parse(list.stdout).games).toMatchObject([{ id, channel: channel.id, stage: "playing", steps: 2 }]);
  const { moves, matchesStore } = JSON.parse(byChannel.stdout);
  expect(matchesStore).toBe(true);
  expect(moves).toMatchObject([{ number: 0 }, { number: 1 }, { number: 2, interaction: last.id }]);
  expect(text.stdout).toMatch(/^2\. (Ada|Ben \[2J): \w+/m);
  expect(text.stdout).not.toContain("\u001b");
  expect(missing).toMatchObject({ code: 1, stderr: expect.stringMatching(/^No such game.*\n$/) });
});
