import { randomInt } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import type { Logger } from "pino";
import { MINUTE, SECOND } from "../../time.ts";
import { FromNewerRelease, TooManyConflicts } from "../documents.ts";
import { allPartitions, PARTITIONS, type Scored, type Store, StoreUnavailable } from "../store.ts";
import { DueList } from "./due-list.ts";
import { due, type JobHandler, jobOf } from "./due-work.ts";

const POLL_MS = 500;
const RETRY_MS = 10 * SECOND;
/** A job that has waited this long is worth a line in the log. */
const BACKLOG_MS = 10 * SECOND;
const LOG_EVERY = MINUTE;

/** Jobs that wait in one line and have slots of their own. */
export interface Lane {
  readonly name: string;
  readonly atOnce: number;
  /** Asked just before the lane's oldest job would start. After a no, the lane waits. */
  readonly admit?: (lateMs: number) => boolean;
  readonly onEnd?: (tookMs: number) => void;
}

export interface DueRunnerOptions {
  readonly store: Store;
  readonly log: Logger;
  readonly handlers: Readonly<Record<string, JobHandler>>;
  /** The most urgent first. While the first has a job waiting, the others start none. */
  readonly lanes: readonly Lane[];
  readonly laneOf: (kind: string) => Lane;
  /** Whether a job failed through no fault of ours, which is then only a warning. */
  readonly isOutsideTrouble?: (error: unknown) => boolean;
  readonly onStart: (lateMs: number) => void;
  /** After each poll: how late the lane's oldest job is that has not started, or 0. */
  readonly onWaiting: (lane: string, lateMs: number) => void;
}

interface Line {
  readonly lane: Lane;
  readonly running: Map<string, Promise<void>>;
  /** The partition that wins a tie. It moves on, since many jobs are due at the same moment. */
  turn: number;
}

interface Waiting extends Scored {
  readonly list: DueList<Lane>;
}

/** Runs what is due by the store's clock, whichever process filed it: in each lane the oldest of all partitions first. */
export class DueRunner {
  readonly #options: DueRunnerOptions;
  readonly #lists: readonly DueList<Lane>[];
  readonly #lines: readonly Line[];
  readonly #beingRead = new Set<DueList<Lane>>();
  #timer: NodeJS.Timeout | undefined;
  #stopped = false;
  #loggedAt = -Infinity;

  constructor(options: DueRunnerOptions) {
    const { store, lanes, laneOf } = options;
    this.#options = options;
    this.#lists = allPartitions.map(
      (partition) => new DueList(store, partition, (member) => laneOf(jobOf(member).kind)),
    );
    // The first turn is random, so that processes do not all begin with the same job.
    this.#lines = lanes.map((lane) => ({ lane, running: new Map(), turn: randomInt(PARTITIONS) }));
  }

  start(): void {
    if (this.#stopped) return;
    this.#timer = setInterval(() => {
      // One partition's node may hang, so the others go on without it.
      if (this.#beingRead.size > 0) this.#startAndReport();
      void this.#poll(this.#lists.filter((list) => !this.#beingRead.has(list)));
    }, POLL_MS);
  }

  /** Finishes everything that is due now and that its lane admits, and says how many jobs were due. */
  async runDue(): Promise<number> {
    const found = await this.#poll(this.#lists);
    await this.#idle();
    return found;
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    clearInterval(this.#timer);
    await this.#idle();
  }

  async #idle(): Promise<void> {
    while (this.#lines.some(({ running }) => running.size > 0)) {
      await Promise.all(this.#lines.flatMap(({ running }) => [...running.values()]));
    }
  }

  async #poll(lists: readonly DueList<Lane>[]): Promise<number> {
    const now = this.#options.store.now();
    await Promise.all(
      lists.map(async (list) => {
        this.#beingRead.add(list);
        // The store logs its own trouble, and no job can run in a partition that does not answer.
        await list.read(now).catch(() => list.clear());
        this.#beingRead.delete(list);
      }),
    );
    const found = lists.reduce((sum, { size }) => sum + size, 0);
    this.#startAndReport();
    return found;
  }

  #startAndReport(): void {
    const { store, log, onWaiting } = this.#options;
    this.#fillSlots();
    const now = store.now();
    const backlogs = this.#lines.flatMap((line) => {
      const { lane, running } = line;
      const lateMs = now - (this.#oldest(line)?.score ?? now);
      onWaiting(lane.name, lateMs);
      if (lateMs < BACKLOG_MS) return [];
      const jobs = this.#lists.reduce((sum, list) => sum + list.sizeOf(lane), 0);
      return { lane: lane.name, due: jobs, running: running.size, oldestSeconds: Math.round(lateMs / SECOND) };
    });
    if (backlogs.length === 0 || now < this.#loggedAt + LOG_EVERY) return;
    this.#loggedAt = now;
    log.warn({ backlogs }, "Due work is waiting");
  }

  #fillSlots(): void {
    if (this.#stopped) return;
    for (const [index, line] of this.#lines.entries()) {
      const isDrained = this.#fill(line);
      if (index === 0 && !isDrained) return;
    }
  }

  /** Says whether nothing is left waiting. */
  #fill(line: Line): boolean {
    const { lane, running } = line;
    for (let next = this.#oldest(line); next; next = this.#oldest(line)) {
      const { list, member, score } = next;
      const lateMs = this.#options.store.now() - score;
      if (running.size >= lane.atOnce || lane.admit?.(lateMs) === false) return false;
      line.turn = list.partition + 1;
      this.#options.onStart(lateMs);
      const startedAt = performance.now();
      const run = this.#run(next).finally(async () => {
        lane.onEnd?.(performance.now() - startedAt);
        // The embedded store never waits, so a long line must make way for clicks by itself.
        await setImmediate();
        list.forget(member);
        running.delete(member);
        this.#fillSlots();
      });
      running.set(member, run);
    }
    return true;
  }

  #oldest({ lane, running, turn }: Line): Waiting | undefined {
    let oldest: Waiting | undefined;
    for (let step = 0; step < PARTITIONS; step++) {
      const list = this.#lists[(turn + step) % PARTITIONS];
      const entry = list?.oldest(lane, running);
      if (list && entry && (!oldest || entry.score < oldest.score)) oldest = { ...entry, list };
    }
    return oldest;
  }

  async #run({ list, member }: Waiting): Promise<void> {
    const { store, log, handlers, isOutsideTrouble } = this.#options;
    const job = jobOf(member);
    try {
      const handler = handlers[job.kind];
      if (!handler) throw new FromNewerRelease("This release has no handler for the job");
      await handler(job);
    } catch (err) {
      // The partition's other jobs would fail too.
      if (err instanceof StoreUnavailable) list.clear();
      // The entry stays as it is, so the next poll finds it.
      if (err instanceof StoreUnavailable || err instanceof TooManyConflicts) return;
      const level = err instanceof FromNewerRelease || isOutsideTrouble?.(err) ? "warn" : "error";
      log[level]({ err, job: member }, "Due work failed and will be tried again");
      await store.commit(list.partition, [], [due(job, store.now() + RETRY_MS)]).catch(() => false);
    }
  }
}
