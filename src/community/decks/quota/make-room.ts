import { z } from "zod";
import { photosOf } from "../../../decks/deck.ts";
import { DocumentKind, ofHome, Unreadable } from "../../../store/documents.ts";
import { partitionOf, type Store, type Write } from "../../../store/store.ts";
import { MINUTE } from "../../../time.ts";
import { PHOTO_PREFIX, photoName, shownPhotos } from "../photos.ts";
import {
  deckDocuments,
  type Shelved,
  shelfAddress,
  shelfDocuments,
  UNDO_LIFE,
  undoAddress,
  undoDocuments,
} from "../stored-decks.ts";
import { counted, listedSizes, type Sizes, sizesAfter } from "./sizes.ts";
import { CARDS_AFTER_THE_END, chosenPhotos, dropUse, RUNNING, usesOf, VERSION_PREFIX, wasUsedLately } from "./uses.ts";

/** A finished game's last reveal and its result still have to be drawn. */
const PHOTOS_AFTER_THE_END = 10 * MINUTE;

/** Takes the documents that have expired off the list of sizes, in the store and in `sizes`. */
async function dropExpired(
  store: Store,
  server: string,
  sizes: Map<string, number>,
  lasting: Set<string>,
): Promise<void> {
  const doubtful = [...sizes.keys()].filter((name) => !lasting.has(name));
  const drop = async (name: string): Promise<void> => {
    const { partition, key } = ofHome(server, name);
    const isMissing = [{ key, version: 0 }];
    if (!(await store.commit(partition, isMissing, []))) return;
    if (await store.commit(partition, isMissing, counted([{ op: "delete", key }]))) sizes.delete(name);
  };
  await Promise.all(doubtful.map(drop));
}

/** Until when each photo is needed by an undo, or without end by one of these versions. One at a time, to keep memory low. */
async function photosNeeded(
  store: Store,
  server: string,
  decks: readonly Shelved[],
  versions: Iterable<string>,
): Promise<Map<string, number>> {
  const needed = new Map<string, number>();
  const note = (deck: Parameters<typeof photosOf>[0] | undefined, until: number): void => {
    for (const name of photosOf(deck ?? { cards: [] }).map(photoName))
      needed.set(name, Math.max(until, needed.get(name) ?? 0));
  };
  for (const { id, last } of decks)
    note(await undoDocuments.get(store, undoAddress(server, id)), (last?.at ?? store.now()) + UNDO_LIFE);
  for (const version of versions) {
    const deck = await deckDocuments.get(store, ofHome(server, version)).catch((error: unknown) => {
      // Its games cannot go on, and say so themselves.
      if (error instanceof Unreadable) return undefined;
      throw error;
    });
    note(deck, Infinity);
  }
  return needed;
}

/** Frees the versions and photos that no deck, undo or game needs, and gives the sizes of all that is left. */
export async function makeRoom(store: Store, server: string): Promise<Sizes> {
  const shelf = await shelfDocuments.load(store, shelfAddress(server));
  const sizes = await listedSizes(store, server);
  const { uses, check } = await usesOf(store, server);
  const shown = new Set((await shownPhotos(store, server)).map(photoName));
  await dropExpired(store, server, sizes, shown);

  const now = store.now();
  const usedWithin = (time: number): Set<string> =>
    new Set(uses.flatMap(({ version, endedAt }) => (endedAt > now - time ? version : [])));
  const kept = usedWithin(CARDS_AFTER_THE_END);
  const unused: string[] = [];
  for (const name of sizes.keys())
    if (name.startsWith(VERSION_PREFIX) && !kept.has(name) && !(await wasUsedLately(store, server, name)))
      unused.push(name);
  const chosen = new Set((await chosenPhotos(store, server)).map(photoName));
  const spare = [...sizes.keys()].filter(
    (name) => name.startsWith(PHOTO_PREFIX) && !shown.has(name) && !chosen.has(name),
  );
  const needed =
    spare.length > 0
      ? await photosNeeded(store, server, shelf.value?.decks ?? [], usedWithin(PHOTOS_AFTER_THE_END))
      : undefined;
  const freeing = [...unused, ...spare].flatMap((name): Write[] => {
    const { key } = ofHome(server, name);
    const ttl = (needed?.get(name) ?? now) - now;
    if (ttl === Infinity) return [];
    return [ttl > 0 ? { op: "expire", key, ttl } : { op: "delete", key }];
  });
  // An unreadable game never ends, so its use is dropped once its version has expired. A version that was drawn a
  // moment ago is not among the sizes yet either, and its uses must stay.
  const drawn = new Set(uses.flatMap(({ version, endedAt }) => (endedAt < RUNNING ? version : [])));
  const past = uses.filter(
    ({ version, endedAt }) => endedAt <= now - CARDS_AFTER_THE_END || !(sizes.has(version) || drawn.has(version)),
  );
  const writes = [...counted(freeing), ...past.map((use) => dropUse(server, use))];
  // After a conflict it all stays, and counts, until the next time.
  const isFreed = await store.commit(partitionOf(server), [shelf.check, check], writes);
  return isFreed ? sizesAfter(sizes, freeing) : sizes;
}

const roomMade = new DocumentKind(1, z.object({}), { whenDamaged: "drop" });

/** For what anyone may ask again and again. Making room can read megabytes, so this does it once a minute. */
export async function recentSizes(store: Store, server: string): Promise<Sizes> {
  const address = ofHome(server, "room-made");
  const { value, check } = await roomMade.load(store, address);
  const isDue = !value && (await store.commit(address.partition, [check], [roomMade.put(address, {}, MINUTE)]));
  return (isDue ? makeRoom : listedSizes)(store, server);
}
