import { unlist } from "../../../community/unlist.ts";
import { type Refusal, refuse } from "../../../engine/rules.ts";
import { type Address, CONFLICT, ofHome, untilCommitted } from "../../../store/documents.ts";
import { commitIndexed, indexWritesOf } from "../../../store/person-index.ts";
import type { Store, Write } from "../../../store/store.ts";
import { loadSchedule, type Schedule } from "../schedules.ts";

/** Each is mentioned in the channel, and more would take too many messages. */
export const MOST_REMINDERS = 750;

/** A sorted set of people by when they asked. It goes with its plan. */
export const remindersAddress = (server: string, plan: string): Address => ofHome(server, `reminders:${plan}`);

export async function peopleToRemind(store: Store, server: string, plan: string): Promise<string[]> {
  const { partition, key } = remindersAddress(server, plan);
  return (await store.range(partition, key)).map(({ member }) => member);
}

/** The commit checks the plan, so that nobody is listed after it has gone. */
export function addReminder(store: Store, server: string, plan: string, user: string): Promise<Schedule | Refusal> {
  const { partition, key } = remindersAddress(server, plan);
  return untilCommitted<Schedule | Refusal>(async () => {
    const { value: schedule, check } = await loadSchedule(store, server, plan);
    if (!schedule) return refuse("plan-gone");
    if ((await store.score(partition, key, user)) !== undefined) return schedule;
    if ((await store.count(partition, key)) >= MOST_REMINDERS) return refuse("reminders-full", { max: MOST_REMINDERS });
    const writes: Write[] = [{ op: "add", key, member: user, score: store.now() }];
    const committed = await commitIndexed(store, partition, [check], writes, indexWritesOf(writes, store.now()));
    return committed ? schedule : CONFLICT;
  });
}

export async function removeReminder(store: Store, server: string, plan: string, user: string): Promise<void> {
  const { partition, key } = remindersAddress(server, plan);
  await store.commit(partition, [], [{ op: "remove", key, member: user }]);
  await unlist(store, { kind: "set", key }, [user]);
}
