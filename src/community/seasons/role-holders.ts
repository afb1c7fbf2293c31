import { type Address, CONFLICT, ofHome, untilCommitted } from "../../store/documents.ts";
import { commitIndexed, indexWritesOf } from "../../store/person-index.ts";
import type { Store, Write } from "../../store/store.ts";
import { recordAddress, recordDocuments } from "../standings/records.ts";
import { unlist } from "../unlist.ts";

// Listing a role's members takes a privileged intent, so the bot remembers whom it has given one.

const addressOf = (home: string, role: string): Address => ofHome(home, `role:${role}:holders`);

/** The role whose holders a key lists, if it does. `name` is the key without its home's prefix. */
export const roleOfHolders = (name: string): string | undefined => /^role:(\d+):holders$/.exec(name)?.[1];

export async function holdersOf(store: Store, home: string, role: string): Promise<string[]> {
  const { partition, key } = addressOf(home, role);
  return (await store.range(partition, key)).map(({ member }) => member);
}

/** False for someone who has just been erased, and so gets no role. */
export function addHolder(store: Store, home: string, role: string, user: string): Promise<boolean> {
  const { partition, key } = addressOf(home, role);
  const writes: Write[] = [{ op: "add", key, member: user, score: 0 }];
  return untilCommitted(async () => {
    const { value: record, check } = await recordDocuments.load(store, recordAddress(home, user));
    if (!record) return false;
    return (await commitIndexed(store, partition, [check], writes, indexWritesOf(writes, store.now()))) || CONFLICT;
  });
}

export async function removeHolder(store: Store, home: string, role: string, user: string): Promise<void> {
  const { partition, key } = addressOf(home, role);
  await store.commit(partition, [], [{ op: "remove", key, member: user }]);
  await unlist(store, { kind: "set", key }, [user]);
}
