import { partitionOf, type Store, type Write } from "../store.ts";

export const DUE_KEY = "due";

/** Work for one thing of one server. It is filed in that server's partition, in the commit that calls for it. */
export interface Job {
  readonly kind: string;
  readonly home: string;
  readonly id: string;
}

/**
 * Several processes may run one job at once, or just after another has finished it, so a handler looks at what is
 * stored and commits with checks. It moves or clears its own entry.
 */
export type JobHandler = (job: Job) => Promise<void>;

export function due({ kind, home, id }: Job, at: number | undefined): Write {
  const member = `${kind}:${home}:${id}`;
  return at === undefined ? { op: "remove", key: DUE_KEY, member } : { op: "add", key: DUE_KEY, member, score: at };
}

export function jobOf(member: string): Job {
  const [kind = "", home = "", id = ""] = member.split(":");
  return { kind, home, id };
}

/** All that is filed for a server, whenever it is due. */
export async function jobsOfHome(store: Store, home: string): Promise<Job[]> {
  const filed = await store.range(partitionOf(home), DUE_KEY);
  return filed.map(({ member }) => jobOf(member)).filter((job) => job.home === home);
}
