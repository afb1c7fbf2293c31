import { randomUUID } from "node:crypto";
import { z } from "zod";
import { type Deck, deckCardSchema, photosOf } from "../../../decks/deck.ts";
import { MAX_CARDS, MAX_PICTURES } from "../../../decks/import/limits.ts";
import { isRefusal, type Refusal, refuse } from "../../../engine/rules.ts";
import { CONFLICT, DocumentKind, untilCommitted } from "../../../store/documents.ts";
import type { Check, Store, Write } from "../../../store/store.ts";
import { DAY } from "../../../time.ts";
import { pastQuota } from "../own-decks.ts";
import { ownPhoto, type Photos, photoWrites } from "../photos.ts";
import {
  deckAddress,
  type LastChange,
  lettersOf,
  ownDeckDocuments,
  ownDecks,
  type Shelved,
  shelfAddress,
  shelfDocuments,
  undoAddress,
} from "../stored-decks.ts";

/** The copy does not count against the quota, so it is not kept for long. */
const UNDO_LIFE = DAY;

const undoDocuments = new DocumentKind(1, z.object({ byDay: z.boolean(), cards: z.array(deckCardSchema) }), {
  whenDamaged: "drop",
});

/** One of a server's decks, with its entry in their list. */
export interface OwnDeck {
  readonly shelved: Shelved;
  readonly deck: Deck;
}

export interface Changed extends Pick<Deck, "name" | "byDay" | "cards"> {
  readonly what: Omit<LastChange, "at">;
  /** Those that the store may not have yet. */
  readonly photos?: Photos;
  readonly checks?: readonly Check[];
  readonly writes?: readonly Write[];
}

async function withCards(store: Store, server: string, shelved: Shelved | undefined): Promise<OwnDeck | undefined> {
  const deck = shelved && (await ownDeckDocuments.get(store, deckAddress(server, shelved.id)));
  return shelved && deck && { shelved, deck };
}

export const findOwnDeck = async (
  store: Store,
  server: string,
  isWanted: (deck: Shelved) => boolean,
): Promise<OwnDeck | undefined> => withCards(store, server, (await ownDecks(store, server)).find(isWanted));

const sizeOfCards = ({ cards }: Pick<Deck, "cards">): number => Buffer.byteLength(JSON.stringify(cards));

/** Reads only the photos that come or go, since a deck may have hundreds. */
async function weigh(
  store: Store,
  server: string,
  before: OwnDeck | undefined,
  after: Changed,
): Promise<{ bytes: number; gained: Photos }> {
  const [had, has] = [before ? photosOf(before.deck) : [], photosOf(after)];
  const keepsAny = before && had.some((hash) => has.includes(hash));
  let photoBytes = keepsAny ? before.shelved.bytes - sizeOfCards(before.deck) : 0;
  for (const hash of keepsAny ? had.filter((each) => !has.includes(each)) : [])
    photoBytes -= (await ownPhoto(store, server, hash))?.length ?? 0;
  const gained: Record<string, string> = {};
  for (const hash of has) {
    const given = after.photos?.[hash];
    if (given) gained[hash] = given;
    if (had.includes(hash)) continue;
    // A photo that an undo brings back is written again, so that it no longer expires.
    const data = given ? Buffer.from(given, "base64") : await ownPhoto(store, server, hash);
    if (data) gained[hash] = Buffer.from(data).toString("base64");
    photoBytes += data?.length ?? 0;
  }
  return { bytes: sizeOfCards(after) + Math.max(0, photoBytes), gained };
}

function pastLimits(deck: Changed): Refusal | undefined {
  if (deck.cards.length > MAX_CARDS) return refuse("deck-full", { limit: MAX_CARDS });
  return photosOf(deck).length > MAX_PICTURES ? refuse("deck-photos-full", { limit: MAX_PICTURES }) : undefined;
}

/**
 * Makes or changes a deck, and keeps what it was for an undo. After a conflict `change` runs again on the deck as it
 * then is, so nobody's change overwrites another's. It may give nothing, to leave the deck as it is.
 */
export function changeDeck(
  store: Store,
  server: string,
  id: string,
  change: (before: OwnDeck | undefined) => Promise<Changed | Refusal | undefined> | Changed | Refusal | undefined,
): Promise<OwnDeck | Refusal> {
  const address = shelfAddress(server);
  return untilCommitted<OwnDeck | Refusal>(async () => {
    const { value: { decks } = { decks: [] }, check } = await shelfDocuments.load(store, address);
    const old = decks.find((deck) => deck.id === id);
    const before = await withCards(store, server, old);
    const after = await change(before);
    if (!after || isRefusal(after)) return after ?? before ?? refuse("deck-gone");
    const { name, byDay, cards, what, checks = [], writes = [] } = after;
    const { bytes, gained } = await weigh(store, server, before, after);
    const stamp = lettersOf(randomUUID());
    const last = before && { ...what, at: store.now() };
    const shelved = { ...(old ?? { born: stamp }), id, name, bytes, cards: cards.length, stamp, last };
    const refusal = pastLimits(after) ?? pastQuota(decks, shelved);
    if (refusal) return refusal;
    const deck: Deck = { id, name, origin: "server", languages: [], byDay, cards };
    const undo = before && { byDay: before.deck.byDay, cards: before.deck.cards };
    const all = [
      shelfDocuments.put(address, { decks: [shelved, ...decks.filter((other) => other !== old)] }),
      ownDeckDocuments.put(deckAddress(server, id), deck),
      ...(undo ? [undoDocuments.put(undoAddress(server, id), undo, UNDO_LIFE)] : []),
      ...(await photoWrites(store, server, id, gained, photosOf(deck))),
      ...writes,
    ];
    return (await store.commit(address.partition, [check, ...checks], all)) ? { shelved, deck } : CONFLICT;
  });
}

/** As `changeDeck`, for this very deck and not a later one of its name. */
export const editDeck = (
  store: Store,
  server: string,
  { id, born }: Shelved,
  change: (before: OwnDeck) => ReturnType<Parameters<typeof changeDeck>[3]>,
): Promise<OwnDeck | Refusal> =>
  changeDeck(store, server, id, (before) =>
    before && before.shelved.born === born ? change(before) : refuse("deck-gone"),
  );

export const startDeck = (
  store: Store,
  server: string,
  { id, name }: Pick<Deck, "id" | "name">,
): Promise<OwnDeck | Refusal> =>
  changeDeck(store, server, id, (before) =>
    before
      ? refuse("deck-exists", { name: before.deck.name })
      : { name, byDay: false, cards: [], what: { kind: "add" } },
  );

export const canUndo = ({ last }: Shelved, now: number): boolean => !!last && now < last.at + UNDO_LIFE;

/** `stamp` names the change, so a later one by someone else is not undone unseen. An undo can be undone too. */
export const undoChange = (store: Store, server: string, of: Shelved, stamp: string): Promise<OwnDeck | Refusal> =>
  editDeck(store, server, of, async ({ shelved, deck }) => {
    if (shelved.stamp !== stamp) return refuse("deck-changed");
    const earlier = await undoDocuments.get(store, undoAddress(server, deck.id));
    return earlier ? { ...deck, ...earlier, what: { kind: "undo" } } : refuse("undo-gone");
  });

export const countDays = (store: Store, server: string, of: Shelved, byDay: boolean): Promise<OwnDeck | Refusal> =>
  editDeck(store, server, of, ({ deck }) =>
    deck.byDay === byDay ? undefined : { ...deck, byDay, what: { kind: "days" } },
  );

/** It changes no card, so the last change can still be undone. */
export async function reserveDeck(store: Store, server: string, of: Shelved, reserved: boolean): Promise<void> {
  await shelfDocuments.update(store, shelfAddress(server), (shelf) => ({
    decks: (shelf?.decks ?? []).map((deck) =>
      deck.id === of.id && deck.born === of.born ? { ...deck, reserved } : deck,
    ),
  }));
}
