import { type Address, FromNewerRelease, ofPerson, Unreadable } from "../store/documents.ts";
import type { Store } from "../store/store.ts";
import { DAY } from "../time.ts";
import type { LoadedTable } from "./loaded-table.ts";
import { parseRef, personOf, refText, type TableRef } from "./table.ts";
import type { Tables } from "./tables.ts";

const INDEX_LIFE = 400 * DAY;

export const gamesIndexOf = (user: string): Address => ofPerson(user, "games");

/** A person's index lies in another partition than the game, so it is written first and verified when read. */
export async function rememberGame(store: Store, user: string, ref: TableRef): Promise<void> {
  const { partition, key } = gamesIndexOf(user);
  await store.commit(partition, [], [{ op: "add", key, member: refText(ref), score: store.now(), ttl: INDEX_LIFE }]);
}

export async function forgetGame(store: Store, user: string, ref: TableRef): Promise<void> {
  const { partition, key } = gamesIndexOf(user);
  await store.commit(partition, [], [{ op: "remove", key, member: refText(ref) }]);
}

/** The games that a person sits in, across servers. */
export async function gamesOf(tables: Tables, user: string): Promise<LoadedTable[]> {
  const { store } = tables;
  const { partition, key } = gamesIndexOf(user);
  const found = await Promise.all(
    (await store.range(partition, key)).map(async ({ member, score }) => {
      const loaded = await tables.load(parseRef(member)).catch((error: unknown) => {
        if (error instanceof Unreadable || error instanceof FromNewerRelease) return null;
        throw error;
      });
      if (loaded && loaded.table.stage !== "over" && personOf(loaded.table, user) !== undefined) return [loaded];
      // A fresh entry may belong to a Join that is still being committed.
      if (loaded !== null && store.now() - score > DAY) await forgetGame(store, user, parseRef(member));
      return [];
    }),
  );
  return found.flat();
}
