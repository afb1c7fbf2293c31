import fc from "fast-check";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { allPartitions, type Store } from "../../src/store/store.ts";

export const put = (key, body, ttl?) => ({ op: "put", key, body, ttl }) as const;
export const add = (key, member, score, ttl?) => ({ op: "add", key, member, score, ttl }) as const;
const remove = (key, member) => ({ op: "remove", key, member }) as const;
const drop = (key) => ({ op: "delete", key }) as const;
export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });

export async function entriesOf(store: Store, partitions = allPartitions, prefix?: string) {
  const entries = [];
  for (const partition of partitions) for await (const entry of store.entries(partition, prefix)) entries.push(entry);
  return entries.sort((a, b) => a.partition - b.partition || (a.key < b.key ? -1 : 1));
}

/** What every back end must do. Call it inside a `describe`. */
export function storeContract(start: () => Promise<{ store: Store; stop: () => unknown }>) {
  let store: Store;
  let stop: () => unknown;
  beforeAll(async () => {
    ({ store, stop } = await start());
  });
  afterAll(async () => {
    await store?.close();
    await stop?.();
  });
  const write = (...writes) => store.commit(1, [], writes);

  test("a document's version starts at 1, rises with each write and starts again after a delete", async () => {
    expect(await store.get(1, "doc")).toBeUndefined();
    await write(put("doc", "12:34"));
    expect(await store.get(1, "doc")).toEqual({ version: 1, body: "12:34" });
    await write(put("doc", "x"), put("doc", ""));
    expect(await store.get(1, "doc")).toEqual({ version: 3, body: "" });
    await write(drop("doc"), put("doc", "Zürich 🎲\0\r\n"));
    expect(await store.get(1, "doc")).toEqual({ version: 1, body: "Zürich 🎲\0\r\n" });
  });

  test("a restored version goes on rising", async () => {
    await write({ ...put("restored", "a"), version: 2 ** 50 });
    expect(await store.commit(1, [{ key: "restored", version: 2 ** 50 }], [put("restored", "b")])).toBe(true);
    expect(await store.get(1, "restored")).toEqual({ version: 2 ** 50 + 1, body: "b" });
  });

  test("each partition has keys of its own", async () => {
    await Promise.all(allPartitions.map((at) => store.commit(at, [], [put("own{x}", `${at}`), add("owned", "m", at)])));
    for (const at of allPartitions) {
      expect((await store.get(at, "own{x}")).body).toBe(`${at}`);
      expect(await store.range(at, "owned")).toEqual([{ member: "m", score: at }]);
    }
    expect(await entriesOf(store, allPartitions, "own")).toHaveLength(128);
  });

  test("one failed check stops every write", async () => {
    await write(put("held", "a"));
    const writes = [put("held", "b"), add("held-set", "m", 1)];
    const absent = { key: "absent", version: 0 };
    for (const version of [0, 2]) expect(await store.commit(1, [absent, { key: "held", version }], writes)).toBe(false);
    expect(await store.commit(1, [{ key: "absent", version: 1 }], writes)).toBe(false);
    expect(await entriesOf(store, [1], "held")).toEqual([
      { partition: 1, key: "held", document: { version: 1, body: "a" } },
    ]);
    expect(await store.commit(1, [absent, { key: "held", version: 1 }], writes)).toBe(true);
    expect(await store.score(1, "held-set", "m")).toBe(1);
  });

  test("a commit without writes only checks", async () => {
    await write(put("checked", "a"));
    expect(await store.commit(1, [{ key: "checked", version: 1 }], [])).toBe(true);
    expect(await store.commit(1, [{ key: "checked", version: 2 }], [])).toBe(false);
    expect(await store.commit(1, [], [])).toBe(true);
    expect((await store.get(1, "checked")).version).toBe(1);
  });

  test("of fifty commits on one version, one wins", async () => {
    const race = (_, at) => store.commit(1, [{ key: "race", version: 0 }], [put("race", `${at}`), add("won", "m", at)]);
    const results = await Promise.all(Array.from({ length: 50 }, race));
    const winner = results.indexOf(true);
    expect(results.filter(Boolean)).toHaveLength(1);
    expect(await store.get(1, "race")).toEqual({ version: 1, body: `${winner}` });
    expect(await store.score(1, "won", "m")).toBe(winner);
  });

  test("a commit with a bad write is refused whole", async () => {
    await write(put("a-document", "a"), add("a-set", "m", 1));
    for (const [bad, message] of [
      [add("a-document", "m", 1), /never both/],
      [remove("a-document", "m"), /never both/],
      [put("a-set", "a"), /never both/],
      [add("first", "m", 1), /never both/],
      [add("a-set", "m", Number.NaN), /not a number/],
      [put("a-document", "a", Infinity), /cannot expire/],
      [{ ...put("a-document", "a"), version: 0 }, /cannot have version/],
    ]) {
      await expect(write(put("first", "a"), bad)).rejects.toThrow(message);
      expect(await store.get(1, "first")).toBeUndefined();
    }
  });

  test("a bad read is refused", async () => {
    await write(put("b-document", "a"), add("b-set", "m", 1));
    await expect(store.get(1, "b-set")).rejects.toThrow(/never both/);
    await expect(store.range(1, "b-document")).rejects.toThrow(/never both/);
    await expect(store.get(64, "a")).rejects.toThrow(/no partition 64/);
    await expect(store.range(1, "b-set", { offset: -1 })).rejects.toThrow(/cannot skip/);
    await expect(store.count(1, "b-set", { min: Number.NaN })).rejects.toThrow(/not a number/);
  });

  test("sorted sets agree with a sorted array", async () => {
    const long = "x".repeat(3000);
    const edge = long.slice(0, 1024);
    const member = fc.constantFrom("", "a", "a\0", "B", "é", "\uffff", "🎲", edge, ...[..."abcd"].map((c) => long + c));
    const score = fc.oneof(fc.constantFrom(0, 1, -1, Infinity, -Infinity), fc.constant(1), fc.double({ noNaN: true }));
    const step = fc.oneof(
      { weight: 12, arbitrary: fc.tuple(member, score).map(([name, value]) => add("model", name, value)) },
      { weight: 3, arbitrary: member.map((name) => remove("model", name)) },
      { weight: 1, arbitrary: fc.constant(drop("model")) },
    );
    const range = fc.record(
      { min: score, max: score, offset: fc.nat(3), limit: fc.constantFrom(0, 1, 3, Infinity), reverse: fc.boolean() },
      { requiredKeys: [] },
    );
    const steps = fc.array(step, { maxLength: 30, size: "max" });
    const property = fc.asyncProperty(steps, fc.array(range), member, async (writes, ranges, asked) => {
      const model = new Map();
      for (const { op, member, score } of writes) {
        if (op === "add") model.set(member, score + 0);
        else if (op === "remove") model.delete(member);
        else model.clear();
      }
      await write(drop("model"), ...writes);
      const sorted = [...model]
        .map(([member, score]) => ({ member, score }))
        .sort((a, b) => a.score - b.score || Buffer.compare(Buffer.from(a.member), Buffer.from(b.member)));
      expect(await store.score(1, "model", asked)).toBe(model.get(asked));
      for (const range of [{}, { reverse: true }, ...ranges]) {
        const { min = -Infinity, max = Infinity, offset = 0, limit = Infinity, reverse } = range;
        const within = sorted.filter(({ score }) => score >= min && score <= max);
        if (reverse) within.reverse();
        expect(await store.range(1, "model", range)).toEqual(within.slice(offset, offset + limit));
        expect(await store.count(1, "model", range)).toBe(within.length);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test("expired keys are gone, and come back empty", async () => {
    await write(put("brief", "a"), put("brief", "a", 30), add("brief-set", "old", 1, 30.5), put("brief-past", "a", -5));
    await eventually(async () => expect(await entriesOf(store, [1], "brief")).toEqual([]));
    expect(await store.get(1, "brief")).toBeUndefined();
    expect(await store.score(1, "brief-set", "old")).toBeUndefined();
    expect(await store.count(1, "brief-set")).toBe(0);
    await store.commit(1, [{ key: "brief", version: 0 }], [put("brief", "b"), add("brief-set", "new", 2)]);
    expect(await entriesOf(store, [1], "brief")).toEqual([
      { partition: 1, key: "brief", document: { version: 1, body: "b" } },
      { partition: 1, key: "brief-set", members: [{ member: "new", score: 2 }] },
    ]);
  });

  test("a put without a ttl lasts, an add leaves the expiry alone, and an emptied set loses it", async () => {
    const hour = 3_600_000;
    await write(put("ttl-a", "a", hour), add("ttl-b", "m", 1, hour), add("ttl-c", "m", 1, hour));
    await write(put("ttl-a", "b"), add("ttl-b", "m", 2), remove("ttl-c", "m"), add("ttl-c", "n", 1));
    const [a, b, c] = await entriesOf(store, [1], "ttl-");
    expect([a.ttl, c.ttl]).toEqual([undefined, undefined]);
    expect(b.ttl).toBeGreaterThan(hour - 120_000);
    expect(b.ttl).toBeLessThanOrEqual(hour);
  });

  test("an expire gives a document or a set a new ttl, keeps its version, and makes no key", async () => {
    const [hour, day] = [3_600_000, 86_400_000];
    await write(put("renew-a", "a", hour), add("renew-b", "m", 1));
    await write(...["renew-a", "renew-b", "renew-c"].map((key) => ({ op: "expire", key, ttl: day })));
    const entries = await entriesOf(store, [1], "renew-");
    expect(entries).toMatchObject([{ document: { version: 1, body: "a" } }, { members: [{ member: "m" }] }]);
    for (const { ttl } of entries) expect(Math.round(ttl / hour)).toBe(24);
  });

  test("long keys, large documents and large sets", async () => {
    const key = "ключ".repeat(1000);
    const body = "Ünïcödé 🎲 ".repeat(300_000);
    await write(put(`${key}a`, body), put(`${key}b`, "b"));
    expect((await store.get(1, `${key}a`)).body === body).toBe(true);
    expect((await entriesOf(store, [1], `${key}b`)).map((entry) => entry.key)).toEqual([`${key}b`]);
    await store.commit(
      1,
      [],
      Array.from({ length: 2500 }, (_, at) => add(key, `m${at}`, at)),
    );
    expect(await store.count(1, key, { min: 500 })).toBe(2000);
    await write(drop(key), add(key, "only", 1));
    expect(await store.range(1, key)).toEqual([{ member: "only", score: 1 }]);
    expect(await store.score(1, key, "m2499")).toBeUndefined();
  });

  test("a prefix is plain text", async () => {
    const keys = ["p*", "p?", "p[a]", "p\\", "pa"];
    await write(...keys.map((key) => put(`${key}!`, "a")));
    for (const key of keys) expect((await entriesOf(store, [1], key)).map((entry) => entry.key)).toEqual([`${key}!`]);
  });

  test("entries names every key once while they are being deleted", async () => {
    const keys = Array.from({ length: 600 }, (_, at) => `many:${at}`);
    await store.commit(
      2,
      [],
      keys.map((key) => put(key, key)),
    );
    const seen = [];
    for await (const { key, document } of store.entries(2, "many:")) {
      expect(document.body).toBe(key);
      if (seen.push(key) % 100 === 0) await store.commit(2, [], seen.slice(-100).map(drop));
    }
    expect(seen.sort()).toEqual(keys.sort());
    expect(await entriesOf(store, [2], "many:")).toEqual([]);
  });

  test("the clock gives the time in whole milliseconds", () => {
    expect(Number.isInteger(store.now())).toBe(true);
    expect(Math.abs(store.now() - Date.now())).toBeLessThan(5000);
  });

  test("closing finishes the commit in hand, and refuses the next", async () => {
    const last = write(put("last", "a"));
    await store.close();
    expect(await last).toBe(true);
    await expect(write(put("late", "a"))).rejects.toMatchObject({ outcomeUnknown: false });
  });
}
