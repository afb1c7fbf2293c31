import { expect, test, vi } from "vitest";
import { createLog } from "../../src/log.ts";
import { DueWork, due, jobsOfHome } from "../../src/store/due-work.ts";
import { partitionOf } from "../../src/store/store.ts";
import { opened } from "./stores.ts";

const job = { kind: "chore", home: "1", id: "a" };
const partition = partitionOf(job.home);

async function workOn(chore) {
  const store = await opened({ now: () => 1000 });
  await store.commit(partition, [], [due(job, 1000)]);
  const log = createLog("silent", { write: () => {} });
  return { store, work: new DueWork({ store, log, handlers: { chore }, onStart: () => {} }) };
}

test("a job that is still running is not begun again by the next poll", async () => {
  let finish = () => {};
  const finished = new Promise((resolve) => (finish = resolve));
  const chore = vi.fn(() => finished);
  const { store, work } = await workOn(chore);
  const range = vi.spyOn(store, "range");
  const polls = [work.runDue(), work.runDue()];
  await Promise.all(range.mock.results.map(({ value }) => value));
  finish();
  expect(await Promise.all(polls)).toEqual([1, 1]);
  expect(chore).toHaveBeenCalledOnce();
});

test("a server's jobs leave out those of another server in its partition", async () => {
  const store = await opened();
  const guild = Array.from({ length: 2000 }, (_, id) => `2${id}`).find((id) => partitionOf(id) === partition);
  await store.commit(partition, [], [due(job, 1), due({ ...job, home: guild }, 2)]);
  expect(await jobsOfHome(store, job.home)).toEqual([job]);
});

test("a game's job starts at once behind thousands of announcements that are older", async () => {
  const store = await opened({ now: () => 1000 });
  const guilds = Array.from({ length: 3000 }, (_, id) => String(id));
  await Promise.all(
    guilds.map((guild) => store.commit(partitionOf(guild), [], [due({ kind: "announce", home: guild, id: "a" }, 1)])),
  );
  await store.commit(partition, [], [due(job, 1000)]);
  let finish = () => {};
  const finished = new Promise((resolve) => (finish = resolve));
  const handlers = { announce: vi.fn(() => finished), chore: vi.fn(async () => finish()) };
  await new DueWork({ store, log: createLog("silent"), handlers, unhurried: ["announce"], onStart: () => {} }).runDue();
  expect([handlers.announce.mock.calls.length, handlers.chore.mock.calls.length]).toEqual([50, 1]);
});
