import { SECOND } from "../../time.ts";
import type { Partition, Range, Scored, Store } from "../store.ts";
import { DUE_KEY } from "./due-work.ts";

/** From this many entries on, reading them all at every poll costs too much. */
const LONG = 100;
/** An entry may be filed a little after its time. */
const OVERLAP = 2 * SECOND;
/** Only a whole read shows what other processes have finished. */
const WHOLE_READ_EVERY = 10 * SECOND;

/** What this process knows to be due in one partition, by lane, so that no lane's entries stand behind another's. */
export class DueList<Lane> {
  readonly partition: Partition;
  readonly #store: Store;
  readonly #laneOf: (member: string) => Lane;
  /** Each lane's due times by member, the oldest first. */
  readonly #lanes = new Map<Lane, Map<string, number>>();
  #readAt = 0;
  #readWholeAt = 0;

  constructor(store: Store, partition: Partition, laneOf: (member: string) => Lane) {
    this.partition = partition;
    this.#store = store;
    this.#laneOf = laneOf;
  }

  get size(): number {
    let size = 0;
    for (const entries of this.#lanes.values()) size += entries.size;
    return size;
  }

  /** Of a long list it reads only the end, unless the store's count shows that something was filed further back. */
  async read(now: number): Promise<void> {
    if (this.size >= LONG && now < this.#readWholeAt + WHOLE_READ_EVERY) {
      const [latest, count] = await Promise.all([
        this.#range({ min: this.#readAt - OVERLAP, max: now }),
        this.#store.count(this.partition, DUE_KEY, { max: now }),
      ]);
      this.#append(latest, now);
      if (count <= this.size) return;
    }
    const all = await this.#range({ max: now });
    this.clear();
    this.#append(all, now);
    this.#readWholeAt = now;
  }

  oldest(lane: Lane, except: ReadonlyMap<string, unknown>): Scored | undefined {
    for (const [member, score] of this.#lanes.get(lane) ?? []) if (!except.has(member)) return { member, score };
    return undefined;
  }

  /** If the store still has it, the next read finds it again. */
  forget(member: string): void {
    this.#lanes.get(this.#laneOf(member))?.delete(member);
  }

  sizeOf(lane: Lane): number {
    return this.#lanes.get(lane)?.size ?? 0;
  }

  clear(): void {
    this.#lanes.clear();
  }

  #range(range: Range): Promise<Scored[]> {
    return this.#store.range(this.partition, DUE_KEY, range);
  }

  #append(entries: readonly Scored[], now: number): void {
    this.#readAt = now;
    for (const { member, score } of entries) {
      const lane = this.#laneOf(member);
      const known = this.#lanes.get(lane) ?? new Map<string, number>();
      known.delete(member);
      this.#lanes.set(lane, known.set(member, score));
    }
  }
}
