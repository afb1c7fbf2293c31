import { setTimeout as pause } from "node:timers/promises";
import type { StandIn } from "../../playground/stand-in/index.ts";
import { below, seeded } from "../../src/engine/chance.ts";
import type { BotProcess } from "../support/process.ts";
import type { RedisServer } from "../support/redis.ts";

/** Does harm until `stop`, which leaves everything running and says how often each harm was done. */
export function startMayhem(discord: StandIn, redis: RedisServer, bots: BotProcess[], seed: string) {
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
  const dealt: Record<string, number> = {};
  let isStopping = false;

  /** Deals the blows in turn, with a rest of between `rest` and three times that before each. */
  async function enqueue(rest: number, blows: Record<string, (before: number) => unknown>) {
    const names = Object.keys(blows);
    const rests = seeded(`${seed} ${names}`);
    for (const name of names) dealt[name] = 0;
    for (let turn = 0, downtime = 0; !isStopping; turn++) {
      // On a slow machine a restart takes long, and the games need their share of the time.
      await pause(rest + below(rests, 2 * rest) + downtime / 2);
      const [name, dealtAt] = [names[turn % names.length], Date.now()];
      await blows[name](dealt[name]++);
      downtime = Date.now() - dealtAt;
    }
  }

  /** On loopback a load and its commit are a millisecond apart. Stalls make rivals load the same version. */
  async function stutter() {
    while (!isStopping) {
      redis.freeze();
      await pause(200);
      redis.thaw();
      await pause(100);
    }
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
      return { ...dealt, ...Object.fromEntries(Object.entries(byChance).map(([name, { hits }]) => [name, hits])) };
    },
  };
}
