import type { Logger } from "pino";
import { checkWrites, fullRange } from "../arguments.ts";
import type { Store } from "../store.ts";
import { cannotUse, connect } from "./client.ts";
import { RemoteClock } from "./clock.ts";
import { Connection } from "./connection.ts";
import { prefixOf, toMembers, toScore, toStored } from "./layout.ts";
import { scanEntries, snapshot } from "./scan.ts";
import { COMMIT, commitArguments, READ_TIME, scoreArgument } from "./scripts.ts";
import { parseRedisUrl } from "./url.ts";

export async function openRedis(url: string, log: Logger | undefined): Promise<Store> {
  const address = parseRedisUrl(url);
  const client = await connect(address, log);
  const redis = new Connection(client, log);
  const clock = new RemoteClock(async () => {
    const [seconds, micros] = await redis.run<[string, string]>(READ_TIME, ["1", prefixOf(0)]);
    return Number(seconds) * 1000 + Number(micros) / 1000;
  });
  try {
    await clock.start();
  } catch (error) {
    await redis.close();
    throw cannotUse(address, error);
  }
  client.on("ready", () => clock.refresh());

  return {
    async get(partition, key) {
      const value = await redis.send<string | null>("get", [prefixOf(partition) + key]);
      return value === null ? undefined : toStored(value);
    },

    async range(partition, key, range) {
      const { min, max, offset, limit, reverse } = fullRange(range);
      const bounds = (reverse ? [max, min] : [min, max]).map(scoreArgument);
      const page = ["LIMIT", String(offset), limit === Infinity ? "-1" : String(limit)];
      const args = [prefixOf(partition) + key, ...bounds, "WITHSCORES", ...page];
      return toMembers(await redis.send(reverse ? "zrevrangebyscore" : "zrangebyscore", args));
    },

    async count(partition, key, range) {
      const { min, max } = fullRange(range);
      return redis.send("zcount", [prefixOf(partition) + key, scoreArgument(min), scoreArgument(max)]);
    },

    async score(partition, key, member) {
      const score = await redis.send<string | null>("zscore", [prefixOf(partition) + key, member]);
      return score === null ? undefined : toScore(score);
    },

    now: () => clock.now(),

    async commit(partition, checks, writes) {
      checkWrites(writes);
      const args = commitArguments(prefixOf(partition), checks, writes);
      return (await redis.run(COMMIT, args, { writes: writes.length > 0 })) === 1;
    },

    entries: (partition, prefix = "") => scanEntries(redis, partition, prefix),

    snapshot: (partition) => snapshot(redis, partition),

    close() {
      clock.stop();
      return redis.close();
    },
  };
}
