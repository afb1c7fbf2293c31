import { setTimeout as pause } from "node:timers/promises";
import { below, seeded } from "../../src/engine/chance.ts";
import type { BotProcess } from "../support/processes/process.ts";
import type { RedisServer } from "../support/processes/redis.ts";
import type { Stage } from "./scene.ts";

/** A long run leaves the players so many times as long between blows. */
const CALM_OF_LONG_RUN = 6;

/** Does harm until `stop`, which leaves everything running. */
export function startMayhem({ discord, seed, figures, isLong }: Stage, redis: RedisServer, bots: BotProcess[]) {
  const calm = isLong ? CALM_OF_LONG_RUN : 1;
  const chance = seeded(`${seed} mayhem`);
  // Logging in is left alone: a supervisor would only start the program again.
  const match = /\/(channels|webhooks|interactions|users)\//;
  const { faults, gateway } = discord;
  const byChance = {
    "answers of 429": faults.add({ match, status: 429, retryAfterMs: 200, chance: 0.03 }),
    "answers of 500": faults.add({ match, status: 500, chance: 0.03 }),
    "replies lost to a reset": faults.add({ match, dropReply: "reset", chance: 0.02 }),
    "replies lost to a closed socket": faults.add({ match, dropReply: "close", chance: 0.02 }),
    "refusals to open a DM": faults.add({ match: "POST /users/@me/channels", code: 40003, times: 2 }),
    "interactions repeated": faults.repeatInteractions({ chance: 0.1 }),
  };
  let isStopping = false;

  /** Deals the blows in turn and at least once, with a rest of between `rest` and three times that before each. */
  async function enqueue(rest: number, blows: Record<string, (before: number) => unknown>) {
    const names = Object.keys(blows);
    const rests = seeded(`${seed} ${names}`);
    figures.expect(...names);
    for (let turn = 0, downtime = 0; !isStopping || turn < names.length; turn++) {
      // On a slow machine a restart takes long, and the games need their share of the time.
      await pause(calm * (rest + below(rests, 2 * rest)) + downtime / 2);
      const [name, dealtAt] = [names[turn % names.length], Date.now()];
      await blows[name](figures.counts[name]);
      figures.add(name);
      downtime = Date.now() - dealtAt;
    }
  }

  /** On loopback a load and its commit are a millisecond apart. Stalls make rivals load the same version. */
  async function stutter() {
    while (!isStopping) {
      redis.freeze();
      await pause(200);
      redis.thaw();
      await pause(100 * calm ** 2);
    }
  }

  /** Redis counts its refusals since its last start. */
  const refusedAsFull = async () =>
    Number(/errorstat_OOM:count=(\d+)/.exec(await redis.call("INFO", "errorstats"))?.[1] ?? 0);

  /** Reads go on, and so does a commit whose first write frees memory. */
  async function fillStore() {
    const before = await refusedAsFull();
    await redis.call("CONFIG", "SET", "maxmemory", 1);
    await pause(1500 + below(chance, 3000));
    await redis.call("CONFIG", "SET", "maxmemory", 0);
    figures.add("commits refused by the full store", (await refusedAsFull()) - before);
  }

  const work = Promise.all([
    stutter(),
    // One at a time, because a bot does not start without Redis.
    enqueue(2000, {
      "restarts of Redis after kill -9": async () => {
        await redis.kill();
        await pause(below(chance, 3000));
        await redis.restart();
      },
      "restarts of a bot after kill -9": (before) => bots[before % bots.length].restart(),
      "times that the store was full": fillStore,
    }),
    enqueue(4000, {
      "gateway connections dropped": () => gateway.drop({ shard: below(chance, 2), resumable: below(chance, 3) > 0 }),
      "times that Discord failed every request": async () => {
        const outage = faults.add({ match, status: 500, times: Infinity });
        await pause(500 + below(chance, 1500));
        outage.remove();
      },
    }),
  ]);
  return {
    /** Rejects if something does not come back. */
    work,
    async stop() {
      isStopping = true;
      await work;
      faults.clear();
      for (const [name, { hits }] of Object.entries(byChance)) figures.add(name, hits);
    },
  };
}
