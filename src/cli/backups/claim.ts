import { type Store, unlessUnavailable } from "../../store/store.ts";
import { DAY, MINUTE } from "../../time.ts";
import { nameAt, timeOf } from "./folder.ts";
import { DAILY, type Daily, dailyDocuments } from "./records.ts";

/** A claim that has not been renewed for this long was a dead process's. */
export const LEASE_MS = MINUTE;

export interface Claim {
  /** The file to write. */
  readonly name: string;
  /** False when another process has taken over. */
  renew(): Promise<boolean>;
  end(state: Daily["state"]): Promise<boolean>;
}

const dayOf = (time: number): number => Math.floor(time / DAY);

/** Nothing when today's backup is written, or another process is writing. Days are UTC's. */
export async function claimToday(store: Store): Promise<Claim | undefined> {
  // An outage is logged elsewhere, and most likely no backup is due.
  const loaded = await dailyDocuments.load(store, DAILY).catch(unlessUnavailable);
  if (!loaded) return undefined;
  const { value: daily, check } = loaded;
  const now = store.now();
  // After the clock was set back a claim lies in the future. It runs out too, or it would block backups until then.
  if (daily?.state.kind === "writing" && Math.abs(now - daily.state.renewedAt) < LEASE_MS) return undefined;
  const today = daily && dayOf(timeOf(daily.name)) === dayOf(now) ? daily : undefined;
  if (today?.state.kind === "written") return undefined;
  // Under the same name, since a process may have died between finishing the file and saying so.
  const name = today?.state.kind === "writing" ? today.name : nameAt(now);

  let held = check;
  let last: Promise<unknown> = Promise.resolve();
  /** One after another, since each checks the version of the one before. */
  function save(state: Daily["state"]): Promise<boolean> {
    const saving = last.then(async () => {
      const put = dailyDocuments.put(DAILY, { name, state });
      const isOurs = await store.commit(DAILY.partition, [held], [put]);
      if (isOurs) held = { key: put.key, version: put.version };
      return isOurs;
    });
    last = saving.catch(() => {});
    return saving;
  }
  const renew = (): Promise<boolean> => save({ kind: "writing", renewedAt: store.now() });
  return (await renew()) ? { name, renew, end: save } : undefined;
}
