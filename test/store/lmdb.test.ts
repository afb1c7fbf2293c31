import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { open } from "lmdb";
import { afterEach, expect, test, vi } from "vitest";
import { scratchFolder } from "../support/processes/process.ts";
import { add, entriesOf, put } from "./contract.ts";
import { opened } from "./stores.ts";

afterEach(() => vi.useRealTimers());

test("keys expire by the clock that was given", async () => {
  let time = 0;
  const store = await opened({ now: () => time });
  await store.commit(0, [], [put("lease", "a", 1000)]);
  time = 999;
  expect(await store.get(0, "lease")).toEqual({ version: 1, body: "a" });
  time = 1000;
  expect(store.now()).toBe(1000);
  expect(await store.get(0, "lease")).toBeUndefined();
});

test("the sweep leaves no row of an expired key, and spares one that was renewed", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const dataDir = scratchFolder();
  let time = 0;
  const store = await opened({ dataDir, now: () => time });
  const brief = Array.from({ length: 150 }, (_, at) => [put(`doc${at}`, "a", 10), add(`set${at}`, "m", 1, 10)]);
  await store.commit(0, [], [...brief.flat(), put("renewed", "a", 10), put("renewed", "b", 500)]);
  time = 10;
  vi.advanceTimersByTime(60_000);
  const file = open({ path: join(dataDir, "whenabouts.mdb") });
  const tables = ["heads", "bodies", "expiries", "scores", "order"].map((name) =>
    file.openDB(name, { keyEncoding: "binary" }),
  );
  await expect
    .poll(() => tables.map((table) => table.getStats().entryCount), { timeout: 30_000 })
    .toEqual([1, 1, 1, 0, 0]);
  await file.close();
  expect((await store.get(0, "renewed")).body).toBe("b");
});

test("entries shows a partition as it was at one moment", async () => {
  const store = await opened();
  const all = (body) => [...Array.from({ length: 300 }, (_, at) => put(`doc${at}`, body)), add("set", body, 1)];
  await store.commit(0, [], all("before"));
  const before = await entriesOf(store);
  const seen = [];
  for await (const entry of store.entries(0)) if (seen.push(entry) === 1) await store.commit(0, [], all("after"));
  expect(seen).toEqual(before);
});

test("as many scans as due work may run at once, each of another moment, leave the store readable", async () => {
  const store = await opened();
  const scans = [];
  for (let moment = 0; moment < 200; moment++) {
    await store.commit(0, [], [put("doc", `${moment}`)]);
    scans.push(store.entries(0)[Symbol.asyncIterator]());
    expect((await scans.at(-1).next()).value.document.body).toBe(`${moment}`);
  }
  await Promise.all(scans.map((scan) => scan.return()));
});

test("a DATA_DIR that is no folder is named", async () => {
  const dataDir = join(scratchFolder(), "file");
  writeFileSync(dataDir, "");
  await expect(opened({ dataDir })).rejects.toThrow(`Cannot open the store in ${dataDir} (DATA_DIR)`);
});

test("a file that is no store is named", async () => {
  const dataDir = scratchFolder();
  writeFileSync(join(dataDir, "whenabouts.mdb"), "not a store ".repeat(2000));
  await expect(opened({ dataDir })).rejects.toThrow(`Cannot open the store in ${dataDir} (DATA_DIR)`);
});
