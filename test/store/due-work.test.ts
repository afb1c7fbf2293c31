import { expect, onTestFinished, test, vi } from "vitest";
import { createLog } from "../../src/log.ts";
import { DueRunner, type Lane } from "../../src/store/due/due-runner.ts";
import { due, jobsOfHome } from "../../src/store/due/due-work.ts";
import { allPartitions, PARTITIONS, partitionOf, StoreUnavailable } from "../../src/store/store.ts";
import { MINUTE, SECOND } from "../../src/time.ts";
import { opened } from "./stores.ts";

const START = 100 * MINUTE;
const HOMES = Array.from({ length: 2000 }, (_, id) => String(id));
const homeIn = (partition: number) => HOMES.find((home) => partitionOf(home) === partition) ?? expect.fail();
const jobIn = (partition: number, kind: string, id = "a") => ({ kind, home: homeIn(partition), id });
const many = (length: number, partition: number, kind: string) =>
  Array.from({ length }, (_, id) => jobIn(partition, kind, String(id)));

/** Two lanes, each named after its kind of job. A job clears its entry once `before` has resolved. */
async function rig(lanes: { game?: Partial<Lane>; chore?: Partial<Lane> } = {}, before = async (_job) => {}) {
  const clock = { now: START };
  const store = await opened({ now: () => clock.now });
  const file = (jobs, at?: number) =>
    Promise.all(jobs.map((job) => store.commit(partitionOf(job.home), [], [due(job, at)])));
  const [started, logs, waiting] = [[], [], {}];
  const handler = async (job) => {
    started.push(job);
    await before(job);
    await file([job]);
  };
  const game = { name: "game", atOnce: 1, ...lanes.game };
  const chore = { name: "chore", atOnce: 1, ...lanes.chore };
  const runner = new DueRunner({
    store,
    log: createLog("warn", { write: (line) => logs.push(JSON.parse(line)) }),
    handlers: { game: handler, chore: handler },
    lanes: [game, chore],
    laneOf: (kind) => (kind === "game" ? game : chore),
    onStart: () => {},
    onWaiting: (lane, late) => Object.assign(waiting, { [lane]: late }),
  });
  return { clock, store, file, runner, started, logs, waiting };
}

const HELD = { chore: { admit: () => false } };

test("a job that is still running is not begun again by the next poll", async () => {
  let finish = () => {};
  const finished = new Promise<void>((resolve) => (finish = resolve));
  const { store, file, runner, started } = await rig({ game: { atOnce: 2 } }, () => finished);
  await file([jobIn(0, "game")], START);
  const range = vi.spyOn(store, "range");
  const polls = [runner.runDue(), runner.runDue()];
  await Promise.all(range.mock.results.map(({ value }) => value));
  finish();
  expect(await Promise.all(polls)).toEqual([1, 1]);
  expect(started).toHaveLength(1);
});

test("a server's jobs leave out those of another server in its partition", async () => {
  const { store, file } = await rig();
  const job = jobIn(0, "chore");
  await file([job, { ...job, home: HOMES.findLast((home) => partitionOf(home) === 0) }], 1);
  expect(await jobsOfHome(store, job.home)).toEqual([job]);
});

test("the oldest job of all partitions goes first, and a freed slot is filled without another poll", async () => {
  const { store, file, runner, started } = await rig();
  const jobs = [63, 2, 40, 0, 63].map((partition, id) => jobIn(partition, "game", String(id)));
  for (const [at, job] of jobs.entries()) await file([job], at);
  const range = vi.spyOn(store, "range");
  await runner.runDue();
  expect(started).toEqual(jobs);
  expect(range).toHaveBeenCalledTimes(PARTITIONS);
});

test("partitions take turns with jobs that are due at the same moment", async () => {
  const { file, runner, started } = await rig();
  await file(
    allPartitions.flatMap((partition) => many(2, partition, "chore")),
    START,
  );
  await runner.runDue();
  expect(new Set(started.slice(0, PARTITIONS).map(({ home }) => home)).size).toBe(PARTITIONS);
});

test("older chores wait while a game's job does", async () => {
  const onEnd = vi.fn();
  const { file, runner, started } = await rig({ game: { onEnd } });
  await file(many(2, 0, "chore"), 1);
  await file(many(3, 63, "game"), START);
  await runner.runDue();
  expect(started.map(({ kind }) => kind)).toEqual(["game", "game", "game", "chore", "chore"]);
  expect(onEnd).toHaveBeenCalledTimes(3);
});

test("no backlog in its partition hides a game's job, whether it is filed before, behind or amid it", async () => {
  const { clock, file, runner, started } = await rig(HELD);
  await file(many(1500, 5, "chore"), 1);
  await file(many(3000, 5, "chore").slice(1500), 3);
  for (const [index, at] of [START, START + 2 * SECOND, 2].entries()) {
    await file([jobIn(5, "game")], at);
    clock.now += SECOND;
    await runner.runDue();
    expect(started).toHaveLength(index + 1);
  }
});

test("an idle poll is one read for each partition, and a long backlog is read whole only now and then", async () => {
  const { clock, store, file, runner, waiting } = await rig(HELD);
  const [range, count] = [vi.spyOn(store, "range"), vi.spyOn(store, "count")];
  await runner.runDue();
  expect([range.mock.calls.length, count.mock.calls.length]).toEqual([PARTITIONS, 0]);
  await file(many(500, 5, "chore"), 1);
  await runner.runDue();
  range.mockClear();
  await runner.runDue();
  expect((await Promise.all(range.mock.results.map(({ value }) => value))).flat()).toEqual([]);
  // Another process has done them.
  await file(many(500, 5, "chore"));
  clock.now += 10 * SECOND;
  await runner.runDue();
  expect(waiting).toEqual({ game: 0, chore: 0 });
});

test("the oldest job still waiting is reported at each poll, and logged once a minute", async () => {
  const { clock, file, runner, logs, waiting } = await rig(HELD);
  await file([jobIn(60, "chore")], START);
  await file([jobIn(1, "chore")], START + SECOND);
  for (const [seconds, lines] of [
    [9, 0],
    [10, 1],
    [69, 1],
    [70, 2],
  ]) {
    clock.now = START + seconds * SECOND;
    await runner.runDue();
    expect([waiting, logs.length]).toEqual([{ game: 0, chore: seconds * SECOND }, lines]);
  }
  expect(logs[1].backlogs).toEqual([{ lane: "chore", due: 2, running: 0, oldestSeconds: 70 }]);
});

test("after the store has failed a job, its partition waits for the next poll", async () => {
  const { file, runner, started } = await rig({}, () => Promise.reject(new StoreUnavailable(false)));
  await file(many(3, 0, "game"), START);
  expect([await runner.runDue(), await runner.runDue(), started.length]).toEqual([3, 3, 2]);
});

test("a partition that never answers does not stop the others", async () => {
  const { store, file, runner, started } = await rig();
  await file([jobIn(63, "game")], START);
  const range = store.range.bind(store);
  store.range = (partition, ...rest) => (partition === 0 ? new Promise(() => {}) : range(partition, ...rest));
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  runner.start();
  await vi.advanceTimersByTimeAsync(SECOND);
  await runner.stop();
  expect(started).toHaveLength(1);
});
