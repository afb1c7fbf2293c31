import { z } from "zod";
import { unlist } from "../../../community/unlist.ts";
import { LANGUAGES } from "../../../engine/cards.ts";
import { DocumentKind, ofHome, TooManyConflicts } from "../../../store/documents.ts";
import { due, type Job } from "../../../store/due/due-work.ts";
import type { Check, Store, Write } from "../../../store/store.ts";
import { SECOND } from "../../../time.ts";
import { loadSchedule, type Schedule } from "../schedules.ts";
import { peopleToRemind, remindersAddress } from "./reminders.ts";

const LEASE = 45 * SECOND;

/** The run of a plan that Discord has been told of. It has all that is needed to take that back once the plan is gone. */
const announcedSchema = z.object({
  at: z.number(),
  /** Tells apart two announcements of one run, when the first was withdrawn. */
  since: z.number(),
  channel: z.string(),
  language: z.enum(LANGUAGES),
  /** The quiz's title, or else the word for a quiz. */
  name: z.string(),
  /** Noted before the scheduled event is asked for. Without an id, it may or may not exist. */
  event: z.object({ id: z.string().optional() }).optional(),
});
export type Announced = z.infer<typeof announcedSchema>;

const documents = new DocumentKind(
  1,
  z.object({ announced: announcedSchema.optional(), leaseUntil: z.number().optional() }),
  { whenDamaged: {} },
);

export interface Publicity {
  readonly schedule: Schedule | undefined;
  readonly announced: Announced | undefined;
  /** Stores the progress and renews the lease. It throws if another process has taken over. */
  save(announced: Announced | undefined): Promise<void>;
}

/**
 * Runs `work` in one process at a time, since Discord has no nonce for a scheduled event. `work` gives the time to
 * look again, if there is one. What belongs to a plan that has gone is deleted once nothing of it is announced.
 */
export async function withPublicity(
  store: Store,
  job: Job,
  work: (publicity: Publicity) => Promise<number | undefined>,
): Promise<void> {
  const address = ofHome(job.home, `publicity:${job.id}`);
  const loaded = await documents.load(store, address);
  let { check } = loaded;
  let announced = loaded.value?.announced;
  const commit = (writes: Write[], ...more: Check[]): Promise<boolean> =>
    store.commit(address.partition, [check, ...more], writes);

  const heldUntil = loaded.value?.leaseUntil ?? 0;
  if (heldUntil > store.now()) return void (await commit([due(job, heldUntil)]));

  async function save(progress: Announced | undefined): Promise<void> {
    const leaseUntil = store.now() + LEASE;
    const put = documents.put(address, { announced: progress, leaseUntil });
    if (!(await commit([put, due(job, leaseUntil)]))) throw new TooManyConflicts("Another process has the lease");
    check = { key: address.key, version: put.version };
    announced = progress;
  }

  await save(announced);
  const plan = await loadSchedule(store, job.home, job.id);
  const again = await work({ schedule: plan.value, announced, save });
  const released = documents.put(address, { announced });
  const reminders = { kind: "set", key: remindersAddress(job.home, job.id).key } as const;
  const isOver = !plan.value && !announced;
  const reminded = isOver ? await peopleToRemind(store, job.home, job.id) : [];
  const kept: Write[] = isOver ? [address, reminders].map(({ key }) => ({ op: "delete", key })) : [released];
  // A plan that has changed meanwhile needs another look at once.
  if (!(await commit([...kept, due(job, again)], plan.check))) await commit([released, due(job, store.now())]);
  await unlist(store, reminders, reminded);
}
