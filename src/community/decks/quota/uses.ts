import { z } from "zod";
import { type Address, DocumentKind, ofHome } from "../../../store/documents.ts";
import type { Check, Store, Write } from "../../../store/store.ts";
import { DAY, MINUTE } from "../../../time.ts";

export const VERSION_PREFIX = "version:";

/** A game is touched at least every 30 days and kept for 30 more, and each day's first touch renews its decks. */
export const DECK_VERSION_LIFE = 90 * DAY;

/** A finished game is kept for 30 days, and cannot be read without its cards. */
export const CARDS_AFTER_THE_END = 31 * DAY;

export const RUNNING = Number.MAX_SAFE_INTEGER;

/**
 * A sorted set of the running games that play a server's own decks, each as `version:<hash> <game>`. Beside them,
 * `version:<hash> last` has the time at which a game of that version was last drawn or ended.
 */
const usesAddress = (server: string): Address => ofHome(server, "deck-uses");

/** A commit cannot check a set. So each new use also writes this mark, and the commit that frees anything checks it. */
const marks = new DocumentKind(1, z.object({}), { whenDamaged: "drop" });
const markAddress = (server: string): Address => ofHome(server, "deck-used");
/** A restored backup gives a finished game the time that it had left. This mark expires, so it gets that time too. */
const lastUseAddress = (server: string, version: string): Address => ofHome(server, `deck-used:${version}`);

export const wasUsedLately = async (store: Store, server: string, version: string): Promise<boolean> =>
  !!(await marks.get(store, lastUseAddress(server, version)));

/** Far longer than it takes from choosing a game's decks to drawing its cards. */
const TIME_TO_DRAW = MINUTE;
/** A sorted set of photos' hashes, by when a deck that has them was last chosen. */
const chosenAddress = (server: string): Address => ofHome(server, "deck-used:chosen");

/** A game notes its use of a deck only when it draws its cards. This keeps the deck's photos until then. */
export async function noteChosenPhotos(store: Store, server: string, hashes: readonly string[]): Promise<void> {
  const { partition, key } = chosenAddress(server);
  const writes = hashes.map((member): Write => ({ op: "add", key, member, score: store.now(), ttl: TIME_TO_DRAW }));
  await store.commit(partition, [], [...writes, marks.put(markAddress(server), {}, DAY)]);
}

export async function chosenPhotos(store: Store, server: string): Promise<string[]> {
  const { partition, key } = chosenAddress(server);
  return (await store.range(partition, key, { min: store.now() - TIME_TO_DRAW })).map(({ member }) => member);
}

export interface Use {
  /** The name of the version's document. */
  readonly version: string;
  readonly game: string;
}

const memberOf = ({ version, game }: Use): string => `${version} ${game}`;

export const noteUse = (server: string, use: Use, endedAt = RUNNING): Write => ({
  op: "add",
  key: usesAddress(server).key,
  member: memberOf(use),
  score: endedAt,
});

export const dropUse = (server: string, use: Use): Write => ({
  op: "remove",
  key: usesAddress(server).key,
  member: memberOf(use),
});

export const noteLastUse = (server: string, version: string, now: number): Write[] => [
  noteUse(server, { version, game: "last" }, now),
  marks.put(markAddress(server), {}, DAY),
  marks.put(lastUseAddress(server, version), {}, CARDS_AFTER_THE_END),
];

/** Earlier releases noted no uses, so their versions stay until they expire. */
export const usedByUnknownGames = (server: string, version: string): Write =>
  noteUse(server, { version, game: "unknown" });

export async function usesOf(
  store: Store,
  server: string,
): Promise<{ uses: (Use & { readonly endedAt: number })[]; check: Check }> {
  const { check } = await marks.load(store, markAddress(server));
  const { partition, key } = usesAddress(server);
  const uses = (await store.range(partition, key)).map(({ member, score }) => {
    const [version = "", game = ""] = member.split(" ");
    return { version, game, endedAt: score };
  });
  return { uses, check };
}
