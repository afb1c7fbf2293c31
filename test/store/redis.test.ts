import { inspect } from "node:util";
import { describe, expect, test, vi } from "vitest";
import { StoreUnavailable } from "../../src/store/store.ts";
import { freePort, hasRedis, startRedis } from "../support/processes/redis.ts";
import { add, entriesOf, eventually, put } from "./contract.ts";
import { opened, running } from "./stores.ts";

test("an unreachable Redis is named in one line, without its password", async () => {
  const address = `127.0.0.1:${await freePort()}`;
  await expect(opened({ redisUrl: `redis://:hunter2@${address}` })).rejects.toThrow(
    new Error(`Cannot use Redis at ${address} (REDIS_URL): connect ECONNREFUSED ${address}`),
  );
});

describe.runIf(hasRedis)("Redis", () => {
  test("a wrong or missing password and a missing database are refused on opening", async () => {
    const { url, port } = await running(startRedis({ password: "p@ss/word" }));
    for (const [redisUrl, reason] of [
      [`redis://:hunter2@127.0.0.1:${port}`, "the user name or password is wrong"],
      [`redis://127.0.0.1:${port}`, "it asks for a password"],
      [`${url}/99`, "ERR DB index is out of range"],
    ]) {
      await expect(opened({ redisUrl })).rejects.toThrow(
        new Error(`Cannot use Redis at 127.0.0.1:${port} (REDIS_URL): ${reason}`),
      );
    }
    expect(await (await opened({ redisUrl: `${url}/3` })).commit(0, [], [put("a", "b")])).toBe(true);
  });

  test("the documented ACL is enough", async () => {
    const { port } = await running(startRedis({ config: ["user bot on >pw ~whenabouts:* +@all -@dangerous +info"] }));
    const store = await opened({ redisUrl: `redis://bot:pw@127.0.0.1:${port}/1` });
    await store.commit(0, [], [put("a", "b"), add("c", "d", 1, 60_000), { op: "delete", key: "e" }]);
    expect((await entriesOf(store)).map(({ key }) => key)).toEqual(["a", "c"]);
  });

  test("an eviction policy is warned of", async () => {
    const { url } = await running(startRedis({ config: ["maxmemory 100mb", "maxmemory-policy volatile-lru"] }));
    const log = { warn: vi.fn() };
    await opened({ redisUrl: url, log });
    expect(log.warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("noeviction"));
  });

  test("keys carry their partition as a hash tag, and a flushed script is sent again", async () => {
    const server = await running();
    const store = await opened({ redisUrl: server.url, now: () => 42 });
    await store.commit(5, [], [put("game", "a")]);
    await server.call("SCRIPT", "FLUSH");
    await store.commit(5, [], [put("game", "b")]);
    expect(await server.call("GET", "whenabouts:{5}:game")).toBe("2:b");
    expect(store.now()).toBe(42);
  });

  test("a value that something else wrote can be read and replaced", async () => {
    const server = await running();
    const store = await opened({ redisUrl: server.url });
    await server.call("SET", "whenabouts:{0}:game", "{broken");
    expect(await store.get(0, "game")).toEqual({ version: 0, body: "{broken" });
    expect(await store.commit(0, [{ key: "game", version: 0 }], [put("game", "a")])).toBe(true);
  });

  test("a full Redis refuses a commit for certain, and the error holds none of its text", async () => {
    const server = await running();
    const store = await opened({ redisUrl: server.url });
    await server.call("CONFIG", "SET", "maxmemory", 1);
    const error = await store.commit(0, [], [put("game", "hidden date")]).catch((thrown) => thrown);
    expect(error).toMatchObject({ outcomeUnknown: false, cause: { message: expect.stringContaining("OOM") } });
    expect(inspect(error, { depth: null })).not.toContain("hidden date");
    expect(await store.get(0, "game")).toBeUndefined();
  });

  test("in an outage a commit in flight is unknown, a later one is refused, and neither is sent again", async () => {
    const server = await running(startRedis({ appendOnly: true }));
    const store = await opened({ redisUrl: server.url });
    await store.commit(0, [], [put("game", "before")]);
    server.freeze();
    const inFlight = Promise.allSettled([store.commit(0, [], [put("game", "in flight")]), store.get(0, "game")]);
    await server.kill();
    expect((await inFlight).map(({ reason }) => reason.outcomeUnknown)).toEqual([true, false]);
    // Had it waited for its deadline, ioredis would be keeping it for the next connection.
    expect((await inFlight)[0].reason.cause.message).not.toContain("in time");
    const later = await store.commit(0, [], [put("game", "later")]).catch((thrown) => thrown);
    expect(later).toBeInstanceOf(StoreUnavailable);
    expect(later.outcomeUnknown).toBe(false);
    await server.restart();
    expect(await eventually(() => store.get(0, "game"))).toEqual({ version: 1, body: "before" });
    expect(await store.commit(0, [{ key: "game", version: 1 }], [put("game", "after")])).toBe(true);
  });
});
