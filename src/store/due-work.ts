import type { Logger } from "pino";
import { FromNewerRelease, TooManyConflicts } from "./documents.ts";
import {
  allPartitions,
  type Partition,
  partitionOf,
  type Scored,
  type Store,
  StoreUnavailable,
  type Write,
} from "./store.ts";

const KEY = "due";
const POLL_MS = 500;
/** Enough to see past the announcements that many servers have at the same hour. */
const PER_PARTITION = 200;
const AT_ONCE = 200;
const UNHURRIED_AT_ONCE = 50;
const RETRY_MS = 10_000;

/** Work for one thing of one server. It is filed in that server's partition, in the commit that calls for it. */
export interface Job {
  readonly kind: string;
  readonly home: string;
  readonly id: string;
}

/** Several processes may run one job at once, so a handler commits with checks. It moves or clears its own entry. */
export type JobHandler = (job: Job) => Promise<void>;

export function due({ kind, home, id }: Job, at: number | undefined): Write {
  const member = `${kind}:${home}:${id}`;
  return at === undefined ? { op: "remove", key: KEY, member } : { op: "add", key: KEY, member, score: at };
}

function jobOf(member: string): Job {
  const [kind = "", home = "", id = ""] = member.split(":");
  return { kind, home, id };
}

/** All that is filed for a server, whenever it is due. */
export async function jobsOfHome(store: Store, home: string): Promise<Job[]> {
  const filed = await store.range(partitionOf(home), KEY);
  return filed.map(({ member }) => jobOf(member)).filter((job) => job.home === home);
}

export interface DueWorkOptions {
  readonly store: Store;
  readonly log: Logger;
  readonly handlers: Readonly<Record<string, JobHandler>>;
  /** Kinds of job that nobody is waiting for. They leave most of the room to the others. */
  readonly unhurried?: readonly string[];
  readonly onStart: (lateMs: number) => void;
}

/** Runs what is due by the store's clock, whichever process filed it. */
export class DueWork {
  readonly #options: DueWorkOptions;
  readonly #running = new Map<string, Promise<void>>();
  readonly #unhurried = new Set<string>();
  #timer: NodeJS.Timeout | undefined;
  #stopped = false;

  constructor(options: DueWorkOptions) {
    this.#options = options;
  }

  start(): void {
    this.#timer = setTimeout(async () => {
      await this.#poll();
      if (!this.#stopped) this.start();
    }, POLL_MS);
  }

  /** Finishes everything that is due now, and says how many jobs that was. */
  async runDue(): Promise<number> {
    const found = await this.#poll();
    await Promise.all(this.#running.values());
    return found;
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#timer);
    await Promise.all(this.#running.values());
  }

  async #poll(): Promise<number> {
    const { store, unhurried = [] } = this.#options;
    const max = store.now();
    let found = 0;
    // One partition's node being down must not stop the others.
    await Promise.allSettled(
      allPartitions.map(async (partition) => {
        for (const entry of await store.range(partition, KEY, { max, limit: PER_PARTITION })) {
          found++;
          if (this.#stopped || this.#running.has(entry.member) || this.#running.size >= AT_ONCE) continue;
          if (unhurried.includes(jobOf(entry.member).kind)) {
            if (this.#unhurried.size >= UNHURRIED_AT_ONCE) continue;
            this.#unhurried.add(entry.member);
          }
          const run = this.#run(partition, entry).finally(() => {
            this.#running.delete(entry.member);
            this.#unhurried.delete(entry.member);
          });
          this.#running.set(entry.member, run);
        }
      }),
    );
    return found;
  }

  async #run(partition: Partition, { member, score }: Scored): Promise<void> {
    const { store, log, handlers, onStart } = this.#options;
    const job = jobOf(member);
    onStart(store.now() - score);
    try {
      const handler = handlers[job.kind];
      if (!handler) throw new FromNewerRelease("This release has no handler for the job");
      await handler(job);
    } catch (err) {
      // The entry stays as it is, so the next poll finds it.
      if (err instanceof StoreUnavailable || err instanceof TooManyConflicts) return;
      const level = err instanceof FromNewerRelease ? "warn" : "error";
      log[level]({ err, job: member }, "Due work failed and will be tried again");
      await store.commit(partition, [], [due(job, store.now() + RETRY_MS)]).catch(() => false);
    }
  }
}
