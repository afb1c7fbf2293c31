import { describe, expect, test } from "vitest";
import { allPartitions } from "../../../src/store/store.ts";
import { eventually, put } from "../../store/contract.ts";
import { opened, running } from "../../store/stores.ts";
import { hasOpenssl, hasRedis, startCluster, startRedis, startSentinel } from "../../support/processes/redis.ts";

const refusal = (redisUrl) => expect(opened({ redisUrl })).rejects;
const writeAll = (store, body) => allPartitions.map((partition) => store.commit(partition, [], [put("game", body)]));
const readAll = (store) => Promise.all(allPartitions.map((partition) => store.get(partition, "game")));

describe.runIf(hasRedis)("outages", () => {
  test("a Redis that hangs makes a commit unknown, is then dropped, and applies that commit at most once", async () => {
    const server = await running();
    const store = await opened({ redisUrl: server.url });
    await store.commit(0, [], [put("game", "before")]);
    server.freeze();
    await expect(store.commit(0, [], [put("game", "late")])).rejects.toMatchObject({ outcomeUnknown: true });
    await refusal(server.url).toThrow(/^Cannot use Redis at 127.0.0.1:\d+ \(REDIS_URL\): .+$/);
    await expect(store.commit(0, [], [put("game", "refused")])).rejects.toMatchObject({ outcomeUnknown: false });
    server.thaw();
    expect([
      { version: 1, body: "before" },
      { version: 2, body: "late" },
    ]).toContainEqual(await eventually(() => store.get(0, "game")));
  });

  test("a stall of this process is not taken for an outage", async () => {
    const store = await opened({ redisUrl: (await running()).url });
    await store.commit(0, [], [put("game", "a")]);
    await new Promise(setImmediate);
    const commit = store.commit(0, [], [put("game", "b")]);
    await new Promise(process.nextTick);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2100);
    expect(await commit).toBe(true);
  });

  test("the store follows a Sentinel failover, and keeps what had reached the replica", async () => {
    const { url, master, replica, sentinels } = await running(startSentinel());
    await refusal(url.replace("/main", "/other")).toThrow(/no master of that name/);
    await refusal(sentinels[0].url).toThrow(/use redis\+sentinel:/);
    await refusal(replica.url).toThrow(/read-only replica/);
    const store = await opened({ redisUrl: url });
    await store.commit(0, [], [put("game", "before")]);
    await eventually(async () => expect(await replica.call("GET", "whenabouts:{0}:game")).toBe("1:before"));
    await master.kill();
    expect(await eventually(() => store.commit(0, [{ key: "game", version: 1 }], [put("game", "after")]))).toBe(true);
    expect(await replica.call("GET", "whenabouts:{0}:game")).toBe("2:after");
  });

  test("a Cluster's node dies with commits in flight, none is sent again, and the whole Cluster restarts", async () => {
    const { url, nodes } = await running(startCluster({ appendOnly: true, password: "secret" }));
    await refusal(nodes[0].url).toThrow(/use redis\+cluster:/);
    await refusal(url.replace("secret", "hunter2")).toThrow(/password is wrong$/);
    const store = await opened({ redisUrl: url.replace(/,.*/, "") });
    await Promise.all(writeAll(store, "before"));
    const held = await nodes[1].call("DBSIZE");
    expect(held).toBeGreaterThan(10);

    nodes[1].freeze();
    const inFlight = Promise.allSettled(writeAll(store, "in flight"));
    await nodes[1].kill();
    const first = await inFlight;
    const second = await Promise.allSettled(writeAll(store, "later"));
    const unknown = (results) => results.flatMap(({ reason }) => (reason ? [reason.outcomeUnknown] : []));
    expect(unknown(first)).toEqual(Array(held).fill(true));
    expect(unknown(second)).toEqual(Array(held).fill(false));

    const expected = first.map(({ reason }) =>
      reason ? { version: 1, body: "before" } : { version: 3, body: "later" },
    );
    await nodes[1].restart();
    expect(await eventually(() => readAll(store))).toEqual(expected);
    await Promise.all(nodes.map((node) => node.kill()));
    await expect(readAll(store)).rejects.toMatchObject({ outcomeUnknown: false });
    await refusal(url).toThrow(/^Cannot use Redis at/);
    await Promise.all(nodes.map((node) => node.restart()));
    expect(await eventually(() => readAll(store))).toEqual(expected);
  });

  test("the store follows a Cluster's failover to a replica", async () => {
    const options = { cluster: true, config: ["cluster-node-timeout 2000", "repl-diskless-sync-delay 0"] };
    const { url, nodes } = await running(startCluster(options));
    const replica = await running(startRedis(options));
    for (const node of nodes) await replica.call("CLUSTER", "MEET", "127.0.0.1", node.port, node.busPort);
    await eventually(async () => replica.call("CLUSTER", "REPLICATE", await nodes[0].call("CLUSTER", "MYID")));
    await eventually(async () => expect(await replica.call("INFO")).toContain("master_link_status:up"));
    for (const node of nodes)
      await eventually(async () => expect(await node.call("CLUSTER", "NODES")).toContain("slave"));
    const store = await opened({ redisUrl: url });
    await Promise.all(writeAll(store, "before"));
    await eventually(async () => expect(await replica.call("DBSIZE")).toBe(await nodes[0].call("DBSIZE")));
    await nodes[0].kill();
    expect(await eventually(() => readAll(store))).toEqual(Array(64).fill({ version: 1, body: "before" }));
    expect(await Promise.all(writeAll(store, "after"))).toEqual(Array(64).fill(true));
  });

  test.runIf(hasOpenssl())("TLS refuses a certificate that it cannot trust", async () => {
    const { url, port } = await running(startRedis({ tls: true }));
    await refusal(`rediss://127.0.0.1:${port}`).toThrow(/self.signed certificate/);
    await refusal(`${url}&servername=other.example`).toThrow(/does not match/);
    await refusal(`redis://127.0.0.1:${port}`).toThrow(/TLS/);
  });
});
