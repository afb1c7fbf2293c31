import { setTimeout as pause } from "node:timers/promises";
import type { Store, Stored } from "../store/store.ts";
import { SILENCE_MS, uptimeAddress, uptimeDocuments } from "../tables/clocks/uptime.ts";

const LOOK_MS = 200;

/** A shard stores a heartbeat every few seconds while it is connected to Discord. */
export interface Pulse {
  readonly isAlive: boolean;
  readonly lastBeat: number | undefined;
}

function storedBeat(store: Store, shard: number): Promise<Stored | undefined> {
  const { partition, key } = uptimeAddress(shard);
  return store.get(partition, key);
}

/** A record that is damaged, or from a newer release, must not stand in the way of the restore that replaces it. */
function timeOf({ body }: Stored): number | undefined {
  try {
    return uptimeDocuments.parse(body).beatAt;
  } catch {
    return undefined;
  }
}

/** A recent heartbeat may have been the last, so this waits for the next one. */
export async function pulseOf(store: Store, shard: number): Promise<Pulse> {
  const first = await storedBeat(store, shard);
  if (!first) return { isAlive: false, lastBeat: undefined };
  const lastBeat = timeOf(first);
  const age = lastBeat === undefined ? 0 : Math.max(0, store.now() - lastBeat);
  for (let waited = 0; age + waited < SILENCE_MS; waited += LOOK_MS) {
    await pause(LOOK_MS);
    if ((await storedBeat(store, shard))?.version !== first.version) return { isAlive: true, lastBeat };
  }
  return { isAlive: false, lastBeat };
}

/** The bot may run with other settings than this command, so the shards are counted in the store. */
export async function isAnyShardAlive(store: Store): Promise<boolean> {
  let count = 1;
  while (await storedBeat(store, count)) count++;
  const pulses = await Promise.all(Array.from({ length: count }, (_, shard) => pulseOf(store, shard)));
  return pulses.some(({ isAlive }) => isAlive);
}
