import { hash } from "node:crypto";
import { z } from "zod";
import { type Address, CONFLICT, DocumentKind, ofBot, ofHome, untilCommitted } from "../store/documents.ts";
import { Queues } from "../store/queues.ts";
import { type Check, type Store, StoreUnavailable } from "../store/store.ts";
import { DAY, HOUR, MINUTE } from "../time.ts";

interface Limit {
  /** Uses by one person, in all servers and chats together. */
  readonly person: number;
  /** Uses by everyone in one server or private chat. */
  readonly home?: number;
  /** The count starts again this long after the first use. */
  readonly period: number;
}

/** Whatever posts or is costly. Moves, answers and guesses have no limit. */
export const LIMITS = {
  games: { person: 20, home: 200, period: 10 * MINUTE },
  streaks: { person: 300, period: HOUR },
  // A thread stays open for a week, and Discord allows a server 1000 open ones.
  threads: { person: 15, home: 140, period: DAY },
  posts: { person: 4, home: 60, period: MINUTE },
  changes: { person: 100, home: 2500, period: 5 * MINUTE },
  reports: { person: 30, home: 300, period: HOUR },
  uploads: { person: 40, home: 40, period: DAY },
  photos: { person: 300, home: 300, period: DAY },
  exports: { person: 30, home: 120, period: HOUR },
  // No limit for the server, since nobody else may use up a person's right to their data.
  "own-data": { person: 5, period: HOUR },
} as const satisfies Record<string, Limit>;

export type Use = keyof typeof LIMITS;

export interface Reached {
  readonly whose: "person" | "home";
  readonly most: number;
  readonly until: number;
}

const countSchema = z.object({ count: z.int(), until: z.number() });
const counts = new DocumentKind(1, countSchema, { whenDamaged: "drop" });

interface Found {
  readonly running: z.infer<typeof countSchema> | undefined;
  readonly reached: Reached | undefined;
  readonly check: Check;
}

interface Counter extends Omit<Reached, "until"> {
  readonly address: Address;
}

export const homesCountAddress = (home: string, use: string): Address => ofHome(home, `uses:${use}`);

function countersOf(use: Use, user: string, home: string): Counter[] {
  const limit: Limit = LIMITS[use];
  // Not among the person's own keys, or erasing their data would lift their limits.
  const ofUser = ofBot(`uses:${use}:${hash("sha256", user, "base64url").slice(0, 16)}`);
  const counters: Counter[] = [{ whose: "person", most: limit.person, address: ofUser }];
  if (limit.home) counters.push({ whose: "home", most: limit.home, address: homesCountAddress(home, use) });
  return counters;
}

/** Counts uses in the store, so that all processes share each limit. */
export class Limits {
  readonly #store: Store;
  readonly #queues = new Queues();

  constructor(store: Store) {
    this.#store = store;
  }

  /** Counts one use, unless a limit has been reached. A person who has reached theirs takes nothing from the server's. */
  async take(use: Use, user: string, home: string): Promise<Reached | undefined> {
    const counters = countersOf(use, user, home);
    const found = await Promise.all(counters.map((counter) => this.#read(counter)));
    const [longest] = found.flatMap(({ reached }) => reached ?? []).sort((a, b) => b.until - a.until);
    if (longest) return longest;
    for (const counter of counters) {
      const reached = await this.#queues.run(counter.address.key, () => this.#add(counter, LIMITS[use].period));
      if (reached) return reached;
    }
    return undefined;
  }

  async #read({ address, whose, most }: Counter): Promise<Found> {
    const { value, check } = await counts.load(this.#store, address);
    const running = value && value.until > this.#store.now() ? value : undefined;
    const reached = running && running.count >= most ? { whose, most, until: running.until } : undefined;
    return { running, reached, check };
  }

  #add(counter: Counter, period: number): Promise<Reached | undefined> {
    return untilCommitted(async () => {
      const { running, reached, check } = await this.#read(counter);
      if (reached) return reached;
      const now = this.#store.now();
      const { count, until } = running ?? { count: 0, until: now + period };
      const write = counts.put(check, { count: count + 1, until }, until - now);
      const isCounted = await this.#store
        .commit(counter.address.partition, [check], [write])
        .catch((error: unknown) => {
          // Whether the use was counted may be unknown, but the work comes after it and has certainly not been done.
          throw error instanceof StoreUnavailable ? new StoreUnavailable(false, { cause: error.cause }) : error;
        });
      return isCounted ? undefined : CONFLICT;
    });
  }
}
