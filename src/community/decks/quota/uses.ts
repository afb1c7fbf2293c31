import { z } from "zod";
import { type Address, DocumentKind, ofHome } from "../../../store/documents.ts";
import type { Check, Store, Write } from "../../../store/store.ts";
import { DAY } from "../../../time.ts";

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

/** A commit cannot check a set, so each new time also writes this, and whoever frees a version checks it. */
const marks = new DocumentKind(1, z.object({}), { whenDamaged: "drop" });
const markAddress = (server: string): Address => ofHome(server, "deck-used");
/** A restore gives a finished game back the time that it had left, and does the same for this. */
const lastUseAddress = (server: string, version: string): Address => ofHome(server, `deck-used:${version}`);

export const wasUsedLately = async (store: Store, server: string, version: string): Promise<boolean> =>
  !!(await marks.get(store, lastUseAddress(server, version)));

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
