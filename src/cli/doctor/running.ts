import type { Store } from "../../store/store.ts";
import { pulseOf } from "../heartbeats.ts";
import { TYPED_START, typed } from "../installation.ts";
import { ago, type Finding, warning } from "./finding.ts";

/** Without SHARD_COUNT one process runs every shard, so the first speaks for all. */
export async function checkRunning(store: Store, shardCount = 1): Promise<Finding> {
  const check = "running";
  const pulses = await Promise.all(Array.from({ length: shardCount }, (_, shard) => pulseOf(store, shard)));
  const silent = pulses.flatMap(({ isAlive }, shard) => (isAlive ? [] : shard));
  if (silent.length === 0) return { check, ok: true, message: "The bot is running, and connected to Discord." };
  if (silent.length < shardCount)
    return warning(check, `Of ${shardCount} shards, these are not running or not connected: ${silent.join(", ")}.`);
  const lastBeat = Math.max(...pulses.map((pulse) => pulse.lastBeat ?? 0));
  const state = lastBeat
    ? `The bot is not running, or cannot reach Discord. It was last connected ${ago(store.now() - lastBeat)}.`
    : "The bot is not running, and never has with this store.";
  return warning(check, `${state} Start it with \`${TYPED_START}\`, or at every boot with \`${typed("service")}\`.`);
}
