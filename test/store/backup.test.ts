import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { backupCommand, restoreCommand } from "../../src/cli/backups/commands.ts";
import { Connection } from "../../src/store/redis/connection.ts";
import { StoreUnavailable } from "../../src/store/store.ts";
import { SILENCE_MS, Uptime } from "../../src/tables/clocks/uptime.ts";
import { scratchFolder } from "../support/processes/process.ts";
import { hasRedis } from "../support/processes/redis.ts";
import { add, entriesOf, put } from "./contract.ts";
import { opened, running } from "./stores.ts";

const HOUR = 3_600_000;
const plain = { overwrite: false, json: false };
const overwrite = { overwrite: true, json: false };
let printed: string[];
let complaints: string[];

beforeEach(() => {
  printed = [];
  complaints = [];
  vi.spyOn(console, "log").mockImplementation((line) => printed.push(line));
  vi.spyOn(console, "error").mockImplementation((line) => complaints.push(line));
});
afterEach(() => vi.restoreAllMocks());

async function backedUp() {
  const store = await opened({ now: () => 1000 });
  await store.commit(0, [], [put("game", "one"), put("game", "two\n\u2028🎲"), put("lease", "x", HOUR)]);
  await store.commit(
    7,
    [],
    [put("deck", "é".repeat(1_200_000)), add("due", "never", Infinity), add("due", "now", 0.1)],
  );
  const ranks = Array.from({ length: 1200 }, (_, at) => add("ranks", `player ${at}`, -at, HOUR));
  await store.commit(63, [], ranks);
  const dir = scratchFolder();
  const file = join(dir, "backup.gz");
  expect(await backupCommand(store, file, false)).toBe(0);
  return { store, dir, file, entries: await entriesOf(store) };
}

test("a restore brings back every key with its version and the time it had left", async () => {
  const { file, entries } = await backedUp();
  const target = await opened({ now: () => 50 * HOUR });
  expect(await restoreCommand(target, file, { overwrite: false, json: true })).toBe(0);
  expect(await entriesOf(target)).toEqual(entries);
  expect(printed).toEqual([`Saved 5 keys to ${file}.`, JSON.stringify({ file, keys: 5 })]);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test.runIf(hasRedis)("a backup goes from the embedded store into Redis and back", async () => {
  const { file, entries } = await backedUp();
  const redis = await opened({ redisUrl: (await running()).url });
  const embedded = await opened();
  expect(await restoreCommand(redis, file, plain)).toBe(0);
  expect(await backupCommand(redis, file, false)).toBe(0);
  expect(await restoreCommand(embedded, file, plain)).toBe(0);
  const inMinutes = (all) => all.map((entry) => ({ ...entry, ttl: entry.ttl && Math.ceil(entry.ttl / 60_000) }));
  for (const store of [redis, embedded]) expect(inMinutes(await entriesOf(store))).toEqual(inMinutes(entries));
});

test.runIf(hasRedis)("another program's keys in Redis are neither saved nor deleted", async () => {
  const server = await running();
  await server.call("SET", "theirs", "kept");
  const redis = await opened({ redisUrl: server.url });
  const file = join(scratchFolder(), "backup.gz");
  await backupCommand(redis, file, false);
  await restoreCommand(redis, file, overwrite);
  expect(printed).toEqual([`Saved 0 keys to ${file}.`, `Restored 0 keys from ${file}.`]);
  expect(await server.call("GET", "theirs")).toBe("kept");
});

test.runIf(hasRedis)("a backup of a Redis in use holds no part of a commit without the rest", async () => {
  const { url } = await running();
  const [redis, restored] = [await opened({ redisUrl: url }), await opened()];
  const games = Array.from({ length: 300 }, (_, game) => `game ${game}`);
  const photos = ["a", "b", "c"].map((name) => put(`photo ${name}`, name.repeat(3 * 2 ** 20)));
  await redis.commit(0, [], photos);
  let moves = 0;
  // The first moves each make a new key, as the start of a game does.
  const move = () => {
    const body = String(++moves);
    const news = moves <= 3 ? [put(`log ${moves}`, ""), add("logs", `log ${moves}`, 0)] : [];
    return redis.commit(0, [], [...games.map((key) => put(key, body)), ...news]);
  };
  await move();
  const { send } = Connection.prototype;
  vi.spyOn(Connection.prototype, "send").mockImplementation(async function (name, args, options) {
    const reply = await send.call(this, name, args, options);
    if (!options?.writes && args.some((arg) => arg.includes("{0}"))) await move();
    return reply;
  });
  const file = join(scratchFolder(), "backup.gz");
  expect(await backupCommand(redis, file, false)).toBe(0);
  expect(await restoreCommand(restored, file, plain)).toBe(0);
  const entries = await entriesOf(restored);
  const named = (start) => entries.filter(({ key }) => key.startsWith(start));
  expect(new Set(named("game ").map(({ document }) => document.body)).size).toBe(1);
  expect(named("log ").map(({ key }) => key)).toEqual(named("logs")[0].members.map(({ member }) => member));
  expect(named("photo ").map(({ document }) => document.body.length)).toEqual(photos.map(({ body }) => body.length));
});

test("a restore is refused while any shard of a bot runs on the store, but not once it has stopped", async () => {
  const { file, entries } = await backedUp();
  let time = 1000;
  const target = await opened({ now: () => time });
  const beat = (...shards) => new Uptime(target, { of: () => 0, connected: () => shards }).beat();
  await beat(0, 1);
  time += SILENCE_MS;
  await beat(1);
  const refused = restoreCommand(target, file, overwrite);
  await vi.waitFor(() => beat(1).then(() => expect(complaints).toHaveLength(1)), 10_000);
  expect(await refused).toBe(1);
  expect(complaints[0]).toMatch(/the bot is running on this store.*Nothing was changed/);
  expect(await entriesOf(target)).toHaveLength(2);
  time += SILENCE_MS - 1;
  expect(await restoreCommand(target, file, overwrite)).toBe(0);
  expect(await entriesOf(target)).toEqual(entries);
});

test.each(["{},", "0,", '"",', "[", '{"member":"","score":true},'])(
  "a long line of %s is refused before it is parsed",
  async (piece) => {
    const file = join(scratchFolder(), "backup.gz");
    const line = `{"partition":0,"key":"k","members":[${piece.repeat(100_000)}0]}`;
    writeFileSync(file, gzipSync(`{"whenaboutsBackup":1}\n${line}\n{"keys":1}\n`));
    const target = await opened();
    const parse = vi.spyOn(JSON, "parse");
    expect(await restoreCommand(target, file, plain)).toBe(1);
    expect(complaints).toEqual([expect.stringMatching(/damaged/)]);
    expect(parse.mock.calls.filter(([text]) => text === line)).toHaveLength(0);
  },
);

test("a long line of odd members or of escapes is restored", async () => {
  const [store, target] = [await opened(), await opened()];
  const scores = [-Infinity, Infinity, -1.7976931348623157e308, 5e-324, 0.000001234567890123456, 1e20, 0];
  const members = Array.from({ length: 2100 }, (_, at) => add("set", `"},{\\\n${at}\\`, scores[at % scores.length]));
  await store.commit(0, [], [...members, put("deck", '[{"\\'.repeat(50_000))]);
  const file = join(scratchFolder(), "backup.gz");
  await backupCommand(store, file, false);
  expect(await restoreCommand(target, file, plain)).toBe(0);
  expect(await entriesOf(target)).toEqual(await entriesOf(store));
});

test("a store that holds anything is replaced only when told, and then wholly", async () => {
  const { file, entries } = await backedUp();
  const target = await opened({ now: () => 1000 });
  await target.commit(63, [], [put("ranks", "of another kind"), put("extra", "x")]);
  const before = await entriesOf(target);
  expect(await restoreCommand(target, file, plain)).toBe(1);
  expect(complaints).toEqual([expect.stringMatching(/not empty.*--overwrite/)]);
  expect(await entriesOf(target)).toEqual(before);
  expect(await restoreCommand(target, file, overwrite)).toBe(0);
  expect(await entriesOf(target)).toEqual(entries);
});

test("a truncated, damaged or foreign file is refused before anything is written", async () => {
  const { file, dir } = await backedUp();
  const whole = readFileSync(file);
  const lines = gunzipSync(whole).toString().split("\n");
  const text = (kept) => gzipSync(kept.join("\n"));
  const target = await opened();
  await target.commit(0, [], [put("mine", "x")]);
  const commit = vi.spyOn(target, "commit");
  for (const [bytes, message] of [
    ...[0, 5, 40, whole.length >> 1, whole.length - 1].map((length) => [whole.subarray(0, length), /cut short/]),
    [whole.map((byte, at) => (at === whole.length - 6 ? byte ^ 1 : byte)), /damaged/],
    [text(lines.toSpliced(-2, 1)), /cut short/],
    [text(lines.toSpliced(1, 1)), /damaged/],
    [text(lines.with(1, '{"partition":64,"key":"k","members":[]}')), /damaged/],
    [Buffer.concat([whole, whole]), /damaged/],
    [text(lines.with(2, '{"partition":0,"key":"game","members":[{"member":"a","score":1}]}')), /damaged/],
    [text(lines.with(-3, '{"partition":0,"key":"game","members":[{"member":"a","score":1}]}')), /damaged/],
    // One line of a gigabyte, which is more than a string can hold.
    [Buffer.concat([text([lines[0], ""]), ...Array(1024).fill(gzipSync("a".repeat(2 ** 20)))]), /damaged/],
    [text(lines.with(0, '{"whenaboutsBackup":2}')), /newer release/],
    ["event,year,category\n", /not a Whenabouts backup/],
    [gzipSync("event,year,category\n"), /not a Whenabouts backup/],
  ]) {
    writeFileSync(file, bytes);
    expect(await restoreCommand(target, file, overwrite)).toBe(1);
    expect(complaints.pop()).toMatch(message);
  }
  expect(await restoreCommand(target, dir, overwrite)).toBe(1);
  expect(await restoreCommand(target, join(dir, "none"), { overwrite: true, json: true })).toBe(1);
  expect(complaints).toEqual([expect.stringMatching(/not a regular file/), expect.stringMatching(/no such file/)]);
  expect(JSON.parse(printed.at(-1))).toEqual({ error: complaints[1] });
  expect(commit).not.toHaveBeenCalled();
});

test("a backup that fails halfway leaves the last good one, and nothing else", async () => {
  const { store, file, dir } = await backedUp();
  const good = readFileSync(file);
  const failing = {
    async *entries(partition) {
      if (partition === 20) throw new StoreUnavailable(false);
      yield* store.entries(partition);
    },
  };
  expect(await backupCommand(failing, file, false)).toBe(1);
  expect(complaints).toEqual([expect.stringMatching(/store is unavailable/)]);
  expect(readdirSync(dir)).toEqual(["backup.gz"]);
  expect(readFileSync(file).equals(good)).toBe(true);
});

test("no backup is written that would be refused for the length of a line", async () => {
  const dir = scratchFolder();
  const store = {
    async *entries(partition) {
      yield { partition, key: "huge", document: { version: 1, body: "€".repeat(34 * 2 ** 20) } };
    },
  };
  expect(await backupCommand(store, join(dir, "backup.gz"), false)).toBe(1);
  expect(complaints).toEqual([expect.stringMatching(/the key huge holds more than 100 MB/)]);
  expect(readdirSync(dir)).toEqual([]);
});

test("a backup replaces no other kind of file, and names a missing folder", async () => {
  const store = await opened();
  const dir = scratchFolder();
  writeFileSync(join(dir, "notes"), "kept");
  expect(await backupCommand(store, join(dir, "notes"), false)).toBe(1);
  expect(await backupCommand(store, join(dir, "none", "backup.gz"), false)).toBe(1);
  expect(complaints).toEqual([expect.stringMatching(/not a Whenabouts backup/), expect.stringMatching(/no such file/)]);
  expect(readFileSync(join(dir, "notes"), "utf8")).toBe("kept");
});

test("a restore that fails halfway says so", async () => {
  const { file } = await backedUp();
  const target = await opened();
  vi.spyOn(target, "commit").mockResolvedValueOnce(true).mockRejectedValue(new StoreUnavailable(true));
  expect(await restoreCommand(target, file, plain)).toBe(1);
  expect(complaints).toEqual([expect.stringMatching(/half restored.*--overwrite/)]);
});
