import { type Address, ofPerson } from "../store/documents.ts";
import { due, type JobHandler } from "../store/due/due-work.ts";
import { commitIndexed, type IndexWrite, peopleInBody, tidyIndex, writeIndex } from "../store/person-index.ts";
import type { Store, Write } from "../store/store.ts";
import { DAY } from "../time.ts";
import { sheetAddress } from "./answers/sheets.ts";
import { parseRef, quarantineAddress, refText, tableAddress } from "./keys.ts";
import type { LoadedTable } from "./loaded-table.ts";
import { unlessUnreadable } from "./storage/stored-table.ts";
import { personOf, type TableRef } from "./table.ts";
import type { Tables } from "./tables.ts";

export const RENEWAL_JOB = "renew-games";

const INDEX_LIFE = 400 * DAY;
/** Well before the index expires, so that the index also outlasts a game that ends just before its renewal. */
const RENEWED_AFTER = 300 * DAY;
/** By then a quiz's scores, and the streak that it extended, have expired. */
const TIDIED_AFTER = 100 * DAY;

/**
 * A sorted set of the games and quizzes that name a person, by when they entered each. The time is negative for a quiz
 * and for a game that is known to be over, so that `/game mine` need not load them.
 */
export const gamesIndexOf = (user: string): Address => ofPerson(user, "games");

const entry = (user: string, ref: TableRef, score: number): IndexWrite => ({
  user,
  write: { op: "add", key: gamesIndexOf(user).key, member: refText(ref), score, ttl: INDEX_LIFE },
});

/** An entry that `/game mine` looks at. */
export const runningGameEntry = (user: string, ref: TableRef, at: number): IndexWrite => entry(user, ref, at);
/** An entry that it passes over, and that only export and erasure need. */
export const otherGameEntry = (user: string, ref: TableRef, at: number): IndexWrite => entry(user, ref, -at);

/** The games that a person sits in, across servers. */
export async function gamesOf(tables: Tables, user: string): Promise<LoadedTable[]> {
  const { store } = tables;
  const { partition, key } = gamesIndexOf(user);
  const found = await Promise.all(
    (await store.range(partition, key, { min: 0 })).map(async ({ member, score }) => {
      const ref = parseRef(member);
      // Null, unlike undefined, is a game that is there but cannot be read. It keeps its entry.
      const loaded = await tables.load(ref).catch((error: unknown) => unlessUnreadable(error) ?? null);
      if (loaded && loaded.table.stage !== "over") return personOf(loaded.table, user) === undefined ? [] : [loaded];
      // A fresh entry may belong to a lobby that is still being committed.
      const isGone = loaded === undefined && store.now() - score > DAY;
      if (loaded || isGone) await writeIndex(store, [otherGameEntry(user, ref, score)]);
      return [];
    }),
  );
  return found.flat();
}

async function tidyGames(store: Store, user: string): Promise<void> {
  const { partition, key } = gamesIndexOf(user);
  const before = store.now() - TIDIED_AFTER;
  const removals = (await store.range(partition, key, { min: -before, max: before })).map(async ({ member }) => {
    const ref = parseRef(member);
    const addresses = [tableAddress(ref), quarantineAddress(ref), sheetAddress(ref, user)];
    const stored = await Promise.all(addresses.map((address) => store.get(address.partition, address.key)));
    return stored.some(Boolean) ? [] : [{ op: "remove", key, member } as const];
  });
  const writes = (await Promise.all(removals)).flat();
  if (writes.length > 0) await store.commit(partition, [], writes);
}

/** Drops the entries of what has expired. It runs whenever a person enters a game, which is when the indexes grow. */
export async function tidyIndexes(store: Store, user: string): Promise<void> {
  await Promise.all([tidyGames(store, user), tidyIndex(store, user)]);
}

/**
 * A person's index of games expires, and a slow game can last longer. This files the job that renews its players'
 * indexes, or cancels that job when `now` is undefined.
 */
export const renewalDue = ({ home, id }: TableRef, now: number | undefined): Write =>
  due({ kind: RENEWAL_JOB, home, id }, now && now + RENEWED_AFTER);

export const renewalJob =
  (store: Store): JobHandler =>
  async (ref) => {
    const { partition, key } = tableAddress(ref);
    const stored = await store.get(partition, key);
    const index = peopleInBody(stored?.body ?? "").map((user) => runningGameEntry(user, ref, store.now()));
    const check = { key, version: stored?.version ?? 0 };
    await commitIndexed(store, partition, [check], [renewalDue(ref, stored && store.now())], index);
  };
