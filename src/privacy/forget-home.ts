import { ofHome } from "../store/documents.ts";
import { due, jobsOfHome } from "../store/due/due-work.ts";
import { indexKey, peopleIn, placeOf } from "../store/person-index.ts";
import { type Check, type Partition, partitionOf, type Scored, type Store, type Write } from "../store/store.ts";
import { gamesIndexOf } from "../tables/games-index.ts";
import { OPEN_TABLES, parseRef } from "../tables/keys.ts";
import { contentOf, indexesOf } from "./traces.ts";

const WRITES_AT_ONCE = 500;

/** In order, in several commits where they are many. It stops when the checks no longer hold. */
export async function writeAll(
  store: Store,
  partition: Partition,
  writes: readonly Write[],
  checks: readonly Check[] = [],
): Promise<void> {
  for (let from = 0; from < writes.length; from += WRITES_AT_ONCE)
    if (!(await store.commit(partition, checks, writes.slice(from, from + WRITES_AT_ONCE)))) return;
}

/** Takes a home's games out of a set of games. */
const removals = (key: string, games: readonly Scored[], home: string): Write[] =>
  games.filter(({ member }) => parseRef(member).home === home).map(({ member }) => ({ op: "remove", key, member }));

/** All that a home has stored. */
interface HomeContents {
  /** Those whose indexes may list it. */
  readonly people: ReadonlySet<string>;
  readonly deletions: readonly Write[];
}

/** The deletions leave the job of the `kept` kind, so that a deletion which is interrupted runs again. */
export async function contentsOfHome(store: Store, home: string, kept: string): Promise<HomeContents> {
  const { partition, key: prefix } = ofHome(home, "");
  const keys: string[] = [];
  const people = new Set<string>();
  for await (const entry of store.entries(partition, prefix)) {
    keys.push(entry.key);
    for (const user of peopleIn(entry.key, contentOf(entry))) people.add(user);
  }
  const [jobs, open] = await Promise.all([jobsOfHome(store, home), store.range(partition, OPEN_TABLES)]);
  const deletions = [
    ...jobs.filter(({ kind }) => kind !== kept).map((job) => due(job, undefined)),
    ...removals(OPEN_TABLES, open, home),
    ...keys.map((key): Write => ({ op: "delete", key })),
  ];
  return { people, deletions };
}

export async function dropFromIndexes(store: Store, home: string, people: Iterable<string>): Promise<void> {
  for (const user of people) {
    const { games, index } = await indexesOf(store, user);
    const places = index.filter(({ member }) => placeOf(member).key.startsWith(ofHome(home, "").key));
    await writeAll(store, partitionOf(user), [
      ...removals(gamesIndexOf(user).key, games, home),
      ...places.map(({ member }): Write => ({ op: "remove", key: indexKey(user), member })),
    ]);
  }
}
