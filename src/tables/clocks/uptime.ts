import { z } from "zod";
import { type Address, DocumentKind, ofBot } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { DAY, SECOND } from "../../time.ts";
import { serverAround } from "../chat.ts";

export const BEAT_MS = 2 * SECOND;
export const SILENCE_MS = 3 * BEAT_MS;
const KEPT_MS = 31 * DAY;
const KEPT_OUTAGES = 200;

const uptimeSchema = z.object({
  beatAt: z.number(),
  outages: z.array(z.object({ from: z.number(), to: z.number() })),
});
export type Outage = z.infer<typeof uptimeSchema>["outages"][number];

export const isStillDown = (outages: readonly Outage[]): boolean => outages.at(-1)?.to === Infinity;

export const uptimeDocuments = new DocumentKind(1, uptimeSchema, {
  whenDamaged: {
    fallbacks: { beatAt: 0, outages: [] },
    restore: (uptime, store) => ({ ...uptime, beatAt: uptime.beatAt || store.now() }),
  },
});
export const uptimeAddress = (shard: number): Address => ofBot(`uptime:${shard}`);

/** Which shards there are, and which of them this process has connected. */
export interface Shards {
  of(server: string): number;
  connected(): readonly number[];
}

/** T7: each shard's record of when no click could reach the bot, so that clocks can give that time back. */
export class Uptime {
  readonly #store: Store;
  readonly #shards: Shards;
  /** By this machine's own clock, so that a jump of the store's clock is not taken for an outage. */
  readonly #lastBeats = new Map<number, number>();

  constructor(store: Store, shards: Shards) {
    this.#store = store;
    this.#shards = shards;
  }

  /** The machine's clock may have been set back while the bot was stopped, so the store's goes on from shard 0's last beat. */
  async goOnFromLastBeat(): Promise<void> {
    const uptime = await uptimeDocuments.get(this.#store, uptimeAddress(0));
    if (uptime) this.#store.goOnFrom?.(uptime.beatAt);
  }

  async beat(): Promise<void> {
    await Promise.all(this.#shards.connected().map((shard) => this.#beat(shard)));
  }

  /** Oldest first. While the server's shard is down, the last one is still open and ends at infinity. */
  async outages(home: string): Promise<readonly Outage[]> {
    const server = serverAround(home);
    // Discord sends the clicks of DMs to the first shard.
    const shard = server ? this.#shards.of(server) : 0;
    const uptime = await uptimeDocuments.get(this.#store, uptimeAddress(shard));
    if (uptime && this.#store.now() - uptime.beatAt <= SILENCE_MS) return uptime.outages;
    if (this.#shards.connected().includes(shard)) return this.#beat(shard);
    return [...(uptime?.outages ?? []), { from: uptime?.beatAt ?? 0, to: Infinity }];
  }

  async #beat(shard: number): Promise<Outage[]> {
    const wasUp = Date.now() - (this.#lastBeats.get(shard) ?? 0) <= SILENCE_MS;
    // A shard without a record is new, and its servers were down while the bot was stopped to add it.
    const inherited = this.#lastBeats.has(shard) ? undefined : await uptimeDocuments.get(this.#store, uptimeAddress(0));
    const { outages } = await uptimeDocuments.update(this.#store, uptimeAddress(shard), (uptime = inherited) => {
      const now = this.#store.now();
      const kept = (uptime?.outages ?? []).filter(({ to }) => to > now - KEPT_MS).slice(-KEPT_OUTAGES);
      if (uptime && !wasUp && now - uptime.beatAt > BEAT_MS) kept.push({ from: uptime.beatAt, to: now });
      return { beatAt: now, outages: kept };
    });
    this.#lastBeats.set(shard, Date.now());
    return outages;
  }
}
