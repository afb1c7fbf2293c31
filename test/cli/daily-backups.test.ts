import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { DailyBackups } from "../../src/cli/backups/daily.ts";
import { noteBackup } from "../../src/cli/backups/records.ts";
import { checkBackups } from "../../src/cli/doctor/backups.ts";
import { createLog } from "../../src/log.ts";
import { backUp, restore } from "../../src/store/backups/backup.ts";
import { StoreUnavailable } from "../../src/store/store.ts";
import { DAY, HOUR, MINUTE } from "../../src/time.ts";
import { put } from "../store/contract.ts";
import { opened, running } from "../store/stores.ts";
import { scratchFolder } from "../support/processes/process.ts";
import { hasRedis } from "../support/processes/redis.ts";
import { until } from "../support/until.ts";

const named = (day: number, time = "120000") => `whenabouts-daily-2030-05-${day}T${time}Z.gz`;

async function scene({ keep = 3, redisUrl = undefined } = {}) {
  const clock = { time: Date.parse("2030-05-10T12:00:00Z") };
  const store = await opened({ now: () => clock.time, redisUrl });
  await store.commit(5, [], [put("early", "one")]);
  await store.commit(40, [], [put("late", "two")]);
  const settings = { folder: join(scratchFolder(), "backups"), keep };
  const logged = [];
  const log = createLog("info", { write: (line) => logged.push(JSON.parse(line)) });
  return {
    clock,
    store,
    folder: settings.folder,
    process: (changes = {}) => new DailyBackups({ ...store, ...changes }, settings, log),
    files: () => readdirSync(settings.folder).sort(),
    written: () => logged.filter(({ file }) => file).length,
    errors: () => logged.flatMap(({ level, msg }) => (level >= 40 ? msg : [])),
    doctor: () => checkBackups(store, settings),
  };
}

/** A store whose reading halts halfway until it is let go. */
function halting(store) {
  const halt = { isReached: false, letGo: () => {} };
  async function* entries(partition) {
    if (partition === 20) {
      halt.isReached = true;
      await new Promise<void>((resolve) => {
        halt.letGo = resolve;
      });
    }
    yield* store.entries(partition);
  }
  return { entries, reached: () => until("the backup is halfway", () => halt.isReached), letGo: () => halt.letGo() };
}

async function expectOneADay(redisUrl?: string) {
  const { clock, process, files, folder, written, errors } = await scene({ redisUrl });
  const processes = [process(), process(), process(), process()];
  for (let round = 0; round < 18; round++, clock.time += 6 * HOUR)
    await Promise.all(processes.map((each) => each.writeIfDue()));
  expect(files()).toEqual([12, 13, 14].map((day) => named(day, "000000")));
  expect({ written: written(), errors: errors() }).toEqual({ written: 5, errors: [] });
  expect(await restore(await opened(), join(folder, files()[2]), false)).toBe(2);
  expect(statSync(folder).mode & 0o777).toBe(0o700);
}

test("four processes write one backup a day, and keep the stated number", () => expectOneADay());
test.runIf(hasRedis)("they do so on Redis too", async () => expectOneADay((await running()).url));

test("only the bot's own files are deleted, and never the new one", async () => {
  const { process, files, folder } = await scene({ keep: 1 });
  const others = ["games.gz", "games.gz.0123abcd.partial", `${named(11)}.copy`, `old-${named(11)}`];
  mkdirSync(join(folder, named(12)), { recursive: true });
  for (const name of [...others, named(20), `${named(20)}.0123abcd.partial`]) writeFileSync(join(folder, name), "x");
  await process().writeIfDue();
  expect(files()).toEqual([...others, named(10), named(12)].sort());
});

test("another process takes over from one that went silent halfway, and clears up after it", async () => {
  const { clock, store, process, files, written } = await scene();
  const halt = halting(store);
  const silent = process(halt).writeIfDue();
  await halt.reached();
  await process().writeIfDue();
  expect(files()).toEqual([expect.stringMatching(/\.partial$/)]);
  clock.time += MINUTE;
  await process().writeIfDue();
  expect(files()).toEqual([named(10)]);
  halt.letGo();
  await silent;
  await process().writeIfDue();
  expect({ files: files(), written: written() }).toEqual({ files: [named(10)], written: 1 });
});

test("a process that dies with the file whole but unrecorded causes no second file", async () => {
  const { clock, store, process, files } = await scene();
  await process({ commit: vi.fn().mockImplementationOnce(store.commit).mockRejectedValue(new Error()) }).writeIfDue();
  clock.time += MINUTE;
  await process().writeIfDue();
  expect(files()).toEqual([named(10)]);
});

test("a long backup keeps its claim", async () => {
  const { clock, store, process, written, errors } = await scene();
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const halt = halting(store);
  const commit = vi.fn(store.commit);
  const slow = process({ ...halt, commit }).writeIfDue();
  await halt.reached();
  for (let renewals = 1; renewals <= 8; renewals++) {
    clock.time += MINUTE / 4;
    vi.advanceTimersByTime(MINUTE / 4);
    await until("the claim is renewed", () => commit.mock.settledResults[renewals]?.type === "fulfilled");
    await process().writeIfDue();
  }
  expect(written()).toBe(0);
  halt.letGo();
  await slow;
  expect({ written: written(), errors: errors() }).toEqual({ written: 1, errors: [] });
});

test("stopping gives a backup up without a trace, and the next start writes it at once", async () => {
  const { store, process, files, errors } = await scene();
  const halt = halting(store);
  const first = process(halt);
  first.start();
  await halt.reached();
  const stopped = first.stop();
  halt.letGo();
  await stopped;
  expect({ files: files(), errors: errors() }).toEqual({ files: [], errors: [] });
  await process().writeIfDue();
  expect(files()).toEqual([named(10)]);
});

test("a failure is one line, deletes no backup, shows in the doctor and is tried again ever later", async () => {
  const { clock, process, files, folder, errors, doctor } = await scene({ keep: 1 });
  await process().writeIfDue();
  clock.time += DAY;
  const full = Object.assign(new Error("ENOSPC"), { errno: -28 });
  const failing = process({
    entries: () => ({ [Symbol.asyncIterator]: () => ({ next: () => Promise.reject(full) }) }),
  });
  const waits = [];
  while (waits.length < 6) waits.push((await failing.writeIfDue()) / MINUTE);
  expect(waits).toEqual([5, 10, 20, 40, 60, 60]);
  const line = `Cannot back up to ${folder} (BACKUP_DIR): no space left on device. It is tried again in`;
  expect(errors()).toEqual(waits.map((wait) => `${line} ${wait} minutes`));
  expect(files()).toEqual([named(10)]);
  expect(await doctor()).toMatchObject({ ok: false, message: expect.stringMatching(/no space left.*24 hours ago/) });
  await process().writeIfDue();
  expect(files()).toEqual([named(11)]);
  expect(await doctor()).toMatchObject({ ok: true });
});

test("an outage of the store is not called a failed backup", async () => {
  const { process, errors } = await scene();
  expect(await process({ get: () => Promise.reject(new StoreUnavailable(false)) }).writeIfDue()).toBe(MINUTE);
  expect(errors()).toEqual([]);
});

test("after a restore there is a new backup, beside the one from before", async () => {
  const { clock, store, process, files, folder, doctor } = await scene();
  await process().writeIfDue();
  const byHand = join(scratchFolder(), "games.gz");
  await backUp(store, byHand);
  await restore(store, byHand, true);
  clock.time += 3 * HOUR;
  expect((await doctor()).message).toBe(`The last was made 3 hours ago: ${join(folder, named(10))}.`);
  await process().writeIfDue();
  expect(files()).toEqual([named(10), named(10, "150000")]);
});

test("a clock that was far ahead holds no backup up", async () => {
  const { clock, process, files } = await scene();
  clock.time += 9 * DAY;
  await process().writeIfDue();
  clock.time -= 9 * DAY;
  await process().writeIfDue();
  expect(files()).toEqual([named(10), named(19)]);
});

test("the doctor warns of a backup that is missing, old or gone", async () => {
  const { clock, store } = await scene();
  const doctor = () => checkBackups(store, undefined);
  const warns = (pattern) => ({ check: "backup", ok: true, warning: true, message: expect.stringMatching(pattern) });
  expect(await doctor()).toEqual(warns(/no record of a backup.*BACKUP_DIR=/));
  const file = join(scratchFolder(), "games.gz");
  await backUp(store, file);
  await noteBackup(store, file);
  clock.time += 5 * MINUTE;
  expect(await doctor()).toEqual({ check: "backup", ok: true, message: `The last was made 5 minutes ago: ${file}.` });
  clock.time += 3 * DAY;
  expect(await doctor()).toEqual(warns(/3 days ago/));
  expect(await checkBackups(store, { folder: file, keep: 1 })).toMatchObject({
    ok: false,
    message: expect.stringMatching(/not a directory/),
  });
  clock.time -= 3 * DAY;
  rmSync(file);
  expect(await doctor()).toEqual(warns(/not there/));
});
