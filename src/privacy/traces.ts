import { type Address, HOMES_PREFIX, ofPerson, splitHomeKey } from "../store/documents.ts";
import { entryNaming, indexKey, ownerOf, type Place, placeOf } from "../store/person-index.ts";
import { type Entry, partitionOf, type Scored, type Store } from "../store/store.ts";
import { sheetAddress } from "../tables/answers/sheets.ts";
import { remindersAddress } from "../tables/daily/reminders.ts";
import { streakAddress } from "../tables/daily/streak.ts";
import { tokenAddress } from "../tables/delivery/kept-screens.ts";
import { gamesIndexOf } from "../tables/games-index.ts";
import { guessesAddress, guessScoresAddress } from "../tables/guesses/stored.ts";
import { parseRef, QUARANTINE_PREFIX, quarantineAddress, tableAddress, tableIdIn } from "../tables/keys.ts";
import { scoresAddress, votesAddress } from "../tables/quiz/sheets.ts";
import { streakClaim } from "../tables/streak/game.ts";
import type { TableRef } from "../tables/table.ts";

/** Clicks share the connection to the store, so a long history is not asked for in one burst. */
const PLACES_AT_ONCE = 200;

/** An entry of a home that holds a person's id. `name` is its key without the home's prefix. */
export interface Trace {
  readonly home: string;
  readonly name: string;
  readonly entry: Entry;
  /** The key ends in the id, so all of the entry is theirs. */
  readonly isTheirs: boolean;
}

/** A person's two sets that say where they are named. */
export interface Indexes {
  readonly games: readonly Scored[];
  readonly index: readonly Scored[];
}

const document = ({ key }: Address): Place => ({ kind: "document", key });
const set = ({ key }: Address): Place => ({ kind: "set", key });

/*
 * A new kind of key that names a person is registered in one of three ways, or export and erasure miss it:
 * - one of the person's own goes in `ownPlaces`;
 * - one that is written during a game, and expires with it, goes in `placesOfGame`;
 * - any other is committed by `commitIndexed`, with the `indexWritesOf` its writes.
 * test/community/privacy.test.ts compares what is found with a scan of the store.
 */

const ownPlaces = (user: string): Place[] => ["dm", "settings"].map((name) => document(ofPerson(user, name)));

const placesOfGame = (ref: TableRef, user: string): Place[] => [
  document(tableAddress(ref)),
  document(quarantineAddress(ref)),
  document(sheetAddress(ref, user)),
  document(streakAddress(ref.home, user)),
  document(streakClaim(ref.home, { user })),
  set(remindersAddress(ref.home)),
  set(scoresAddress(ref)),
  set(votesAddress(ref)),
  set(guessesAddress(ref)),
  set(guessScoresAddress(ref)),
  document(tokenAddress(ref, user)),
];

export async function indexesOf(store: Store, user: string): Promise<Indexes> {
  const read = (key: string): Promise<Scored[]> => store.range(partitionOf(user), key);
  const [games, index] = await Promise.all([read(gamesIndexOf(user).key), read(indexKey(user))]);
  return { games, index };
}

async function entriesAt(store: Store, places: readonly Place[], user: string): Promise<Entry[]> {
  const distinct = [...new Map(places.map((place) => [place.key, place])).values()];
  const entries: (Entry | undefined)[] = [];
  for (let from = 0; from < distinct.length; from += PLACES_AT_ONCE) {
    const batch = distinct.slice(from, from + PLACES_AT_ONCE);
    entries.push(...(await Promise.all(batch.map((place) => entryNaming(store, place, user)))));
  }
  return entries.filter((entry) => entry !== undefined);
}

const isOfHome = ({ key }: Place): boolean => key.startsWith(HOMES_PREFIX);

/** The person's own keys, without the two indexes. */
export function ownEntries(store: Store, user: string, { index }: Indexes): Promise<Entry[]> {
  const copies = index.map(({ member }) => placeOf(member)).filter((place) => !isOfHome(place));
  return entriesAt(store, [...ownPlaces(user), ...copies], user);
}

export async function tracesOf(store: Store, user: string, { games, index }: Indexes): Promise<Trace[]> {
  const places = [
    ...games.flatMap(({ member }) => placesOfGame(parseRef(member), user)),
    ...index.map(({ member }) => placeOf(member)).filter(isOfHome),
  ];
  const entries = await entriesAt(store, places, user);
  return entries.map((entry) => ({ ...splitHomeKey(entry.key), entry, isTheirs: ownerOf(entry.key) === user }));
}

export const isTable = ({ name }: Trace): boolean => tableIdIn(name) !== undefined;
export const isQuarantined = ({ name }: Trace): boolean => name.startsWith(QUARANTINE_PREFIX);

/** A document's body, or a set's members. */
export const contentOf = (entry: Entry): string | string[] =>
  "members" in entry ? entry.members.map(({ member }) => member) : entry.document.body;
