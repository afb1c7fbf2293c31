import type { Logger } from "pino";
import { checkPartition, checkWrites, fullRange } from "../arguments.ts";
import type { Entry, Partition, Scored, Store, Stored } from "../store.ts";
import { cannotUse, connect } from "./client.ts";
import { RemoteClock } from "./clock.ts";
import { Connection } from "./connection.ts";
import { COMMIT, commitArguments, READ_ENTRY, READ_TIME, scoreArgument } from "./scripts.ts";
import { parseRedisUrl } from "./url.ts";

/** Few, because each may be a deck of several megabytes. */
const ENTRIES_AT_ONCE = 16;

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

    async *entries(partition, prefix = "") {
      for await (const keys of scan(redis, prefixOf(partition) + prefix)) {
        const entries = await Promise.all(keys.map((key) => readEntry(redis, partition, key)));
        yield* entries.filter((entry) => entry !== undefined);
      }
    },

    close() {
      clock.stop();
      return redis.close();
    },
  };
}

function prefixOf(partition: Partition): string {
  checkPartition(partition);
  return `whenabouts:{${partition}}:`;
}

async function* scan(redis: Connection, prefix: string): AsyncGenerator<string[]> {
  const pattern = `${prefix.replace(/[\\*?[\]]/g, "\\$&")}*`;
  const to = redis.holderOf(prefix);
  // SCAN may name a key twice.
  const seen = new Set<string>();
  let cursor = "0";
  do {
    const [next, found] = await redis.send<[string, string[]]>("scan", [cursor, "MATCH", pattern, "COUNT", "2000"], {
      to,
    });
    const keys = [...new Set(found)].filter((key) => !seen.has(key));
    for (const key of keys) seen.add(key);
    for (let at = 0; at < keys.length; at += ENTRIES_AT_ONCE) yield keys.slice(at, at + ENTRIES_AT_ONCE);
    cursor = next;
  } while (cursor !== "0");
}

async function readEntry(redis: Connection, partition: Partition, fullKey: string): Promise<Entry | undefined> {
  const reply = await redis.run<[number, string | string[]] | null>(READ_ENTRY, ["1", fullKey]);
  if (reply === null || reply[0] === 0) return undefined;
  const [ttl, value] = reply;
  const head = { partition, key: fullKey.slice(prefixOf(partition).length), ...(ttl > 0 && { ttl }) };
  return typeof value === "string" ? { ...head, document: toStored(value) } : { ...head, members: toMembers(value) };
}

/** A value that something else wrote has version 0 here as in the script, so it can still be set aside or replaced. */
function toStored(value: string): Stored {
  const digits = /^\d*/.exec(value.slice(0, 17))?.[0] ?? "";
  return { version: Number(digits), body: value.slice(digits && value[digits.length] === ":" ? digits.length + 1 : 0) };
}

function toMembers(reply: readonly string[]): Scored[] {
  const members: Scored[] = [];
  for (let at = 0; at < reply.length; at += 2) {
    members.push({ member: String(reply[at]), score: toScore(String(reply[at + 1])) });
  }
  return members;
}

function toScore(text: string): number {
  if (text === "inf") return Infinity;
  return text === "-inf" ? -Infinity : Number(text);
}
