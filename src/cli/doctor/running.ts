import { setTimeout as pause } from "node:timers/promises";
import type { Store } from "../../store/store.ts";
import { addressOf, documents, SILENCE_MS } from "../../tables/clocks/uptime.ts";
import { TYPED_START, typed } from "../installation.ts";
import { ago, type Finding, warning } from "./finding.ts";

const LOOK_MS = 200;

interface Pulse {
  readonly isAlive: boolean;
  readonly lastBeat: number | undefined;
}

/** A recent heartbeat may have been the last, so only the next one shows that a shard runs. */
async function pulseOf(store: Store, shard: number): Promise<Pulse> {
  const read = async (): Promise<number | undefined> => (await documents.get(store, addressOf(shard)))?.beatAt;
  const lastBeat = await read();
  const patience = Math.min(SILENCE_MS, (lastBeat ?? 0) + SILENCE_MS - store.now());
  for (let waited = 0; waited < patience; waited += LOOK_MS) {
    await pause(LOOK_MS);
    if ((await read()) !== lastBeat) return { isAlive: true, lastBeat };
  }
  return { isAlive: false, lastBeat };
}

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
