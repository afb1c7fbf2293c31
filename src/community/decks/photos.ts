import { z } from "zod";
import { photosOf } from "../../decks/deck.ts";
import { type Address, CONFLICT, DocumentKind, ofHome, splitHomeKey, untilCommitted } from "../../store/documents.ts";
import type { Store, Write } from "../../store/store.ts";
import { DECK_VERSION_LIFE } from "./quota/uses.ts";
import { deckAddress, ownDeckDocuments, ownDecks } from "./stored-decks.ts";

export const PHOTO_PREFIX = "photo:";
/** The name of a photo's document. */
export const photoName = (hash: string): string => PHOTO_PREFIX + hash;

/** WebP files in base64, by hash. */
export type Photos = Readonly<Record<string, string>>;

const photoDocuments = new DocumentKind(1, z.object({ base64: z.string() }), { whenDamaged: {} });
const photoAddress = (server: string, hash: string): Address => ofHome(server, photoName(hash));

const albumSchema = z.object({ decks: z.array(z.object({ id: z.string(), hashes: z.array(z.string()) })) });

async function albumOfShelf(store: Store, server: string): Promise<z.infer<typeof albumSchema>> {
  const decks = (await ownDecks(store, server)).map(async ({ id }) => {
    const deck = await ownDeckDocuments.get(store, deckAddress(server, id));
    return { id, hashes: deck ? photosOf(deck) : [] };
  });
  return { decks: await Promise.all(decks) };
}

/** The photos that a server's decks show now. Any photo that is not listed here expires, so a damaged list is made anew. */
const albums = new DocumentKind(1, albumSchema, {
  whenDamaged: {
    fallbacks: { decks: [] },
    restore: (_, store, { key }) => albumOfShelf(store, splitHomeKey(key).home),
  },
});
const albumAddress = (server: string): Address => ofHome(server, "album");

export const shownPhotos = async (store: Store, server: string): Promise<string[]> =>
  (await albums.get(store, albumAddress(server)))?.decks.flatMap(({ hashes }) => hashes) ?? [];

export async function ownPhoto(store: Store, server: string, hash: string): Promise<Uint8Array | undefined> {
  const photo = await photoDocuments.get(store, photoAddress(server, hash));
  return photo && Buffer.from(photo.base64, "base64");
}

const expiring = (server: string, hashes: readonly string[]): Write[] =>
  hashes.map((hash) => ({ op: "expire", key: photoAddress(server, hash).key, ttl: DECK_VERSION_LIFE }));

/** Stores the `gained` photos, and gives a deck those of `hashes` in place of its old ones. The commit must check the server's shelf. */
export async function photoWrites(
  store: Store,
  server: string,
  id: string,
  gained: Photos,
  hashes = Object.keys(gained),
): Promise<Write[]> {
  const before = (await albums.get(store, albumAddress(server)))?.decks ?? [];
  const decks = [...before.filter((deck) => deck.id !== id), { id, hashes }];
  const shown = new Set(decks.flatMap(({ hashes }) => hashes));
  const dropped = before.flatMap(({ hashes }) => hashes).filter((hash) => !shown.has(hash));
  return [
    albums.put(albumAddress(server), { decks: decks.filter(({ hashes }) => hashes.length > 0) }),
    ...Object.entries(gained).map(([hash, base64]) => photoDocuments.put(photoAddress(server, hash), { base64 })),
    ...expiring(server, dropped),
  ];
}

/** Keeps the photos of a replaced or deleted deck for as long as a game plays it. */
export async function renewPhotos(store: Store, server: string, wanted: readonly string[]): Promise<void> {
  if (wanted.length === 0) return;
  await untilCommitted(async () => {
    const { value, check } = await albums.load(store, albumAddress(server));
    const shown = new Set(value?.decks.flatMap(({ hashes }) => hashes));
    const dropped = wanted.filter((hash) => !shown.has(hash));
    const writes = expiring(server, dropped);
    return writes.length === 0 || (await store.commit(albumAddress(server).partition, [check], writes)) || CONFLICT;
  });
}
