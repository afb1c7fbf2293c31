import { erasePerson } from "../../privacy/erase.ts";
import { exportPerson } from "../../privacy/export.ts";
import { due, type JobHandler } from "../../store/due/due-work.ts";
import { partitionOf, type Store } from "../../store/store.ts";
import { MINUTE } from "../../time.ts";
import type { Context, Services } from "../command.ts";
import { takeRolesBack } from "../seasons/erasure.ts";

const ERASURE_JOB = "erasure";
const TRY_AGAIN_AFTER = 15 * MINUTE;

/** The people whose request a process is working on. */
const askersByStore = new WeakMap<Store, Set<string>>();

async function oneAtATime({ store, actor, reply, t }: Context, work: () => Promise<void>): Promise<void> {
  const askers = askersByStore.get(store) ?? new Set<string>();
  askersByStore.set(store, askers);
  if (askers.has(actor.user)) return reply.say(t("privacy-busy"));
  askers.add(actor.user);
  try {
    await work();
  } finally {
    askers.delete(actor.user);
  }
}

/** The job is filed under the person in place of a server. Whatever stops an erasure, any process finishes it. */
async function planErasure(store: Store, user: string, at: number | undefined): Promise<void> {
  await store.commit(partitionOf(user), [], [due({ kind: ERASURE_JOB, home: user, id: "all" }, at)]);
}

async function tryErasing(services: Services, user: string): Promise<boolean> {
  try {
    await takeRolesBack(services, user);
    if (!(await erasePerson(services, user))) return false;
    await planErasure(services.store, user, undefined);
    return true;
  } catch (err) {
    services.log.warn({ err }, "An erasure was not finished and will be tried again");
    return false;
  }
}

export function eraseAsker(context: Context): Promise<void> {
  const { store, actor, reply, t } = context;
  return oneAtATime(context, async () => {
    await planErasure(store, actor.user, store.now() + TRY_AGAIN_AFTER);
    await reply.show(t("erase-begun"));
    await reply.show(t((await tryErasing(context, actor.user)) ? "erase-done" : "erase-later"));
  });
}

export const erasureJobs = (services: Services): Record<string, JobHandler> => ({
  async [ERASURE_JOB]({ home: user }) {
    await planErasure(services.store, user, services.store.now() + TRY_AGAIN_AFTER);
    await tryErasing(services, user);
  },
});

export function sendExport(context: Context): Promise<void> {
  const { store, actor, reply, t } = context;
  return oneAtATime(context, async () => {
    await reply.promise();
    const data = Buffer.from(JSON.stringify(await exportPerson(store, actor.user), undefined, 2));
    await reply.say({ blocks: [t("export-ready"), { file: { name: "whenabouts-my-data.json", data } }] });
  });
}
