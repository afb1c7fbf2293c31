import { entryNaming, indexWritesFor, type Place, writeIndex } from "../store/person-index.ts";
import type { Store } from "../store/store.ts";

/**
 * Each person has an index of the keys that name them, and its entries do not expire. This removes the entries for a key
 * that has stopped naming these people.
 */
export async function unlist(store: Store, place: Place, users: readonly string[]): Promise<void> {
  const entriesOf = (user: string) =>
    indexWritesFor(place.key, place.kind === "set" ? [user] : "", undefined, store.now());
  const removals = users
    .flatMap(entriesOf)
    .flatMap(({ user, write }) =>
      write.op === "add" ? { user, write: { op: "remove", key: write.key, member: write.member } as const } : [],
    );
  await writeIndex(store, removals);
  // The key may have been written and listed anew meanwhile, and then needs its entries back.
  const isNamed = await Promise.all(users.map((user) => entryNaming(store, place, user)));
  await writeIndex(store, users.filter((_, index) => isNamed[index]).flatMap(entriesOf));
}
