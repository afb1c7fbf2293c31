import { randomUUID } from "node:crypto";
import { type Deck, photosOf } from "../../../decks/deck.ts";
import { MAX_CARDS, MAX_PICTURES } from "../../../decks/import/limits.ts";
import { isRefusal, type Refusal, refuse } from "../../../engine/rules.ts";
import { CONFLICT, untilCommitted } from "../../../store/documents.ts";
import type { Check, Store, Write } from "../../../store/store.ts";
import { pastMostDecks, pastQuota, QUOTA } from "../own-decks.ts";
import { ownPhoto, type Photos, photoWrites } from "../photos.ts";
import { makeRoom } from "../quota/make-room.ts";
import { counted } from "../quota/sizes.ts";
import {
  deckAddress,
  type LastChange,
  lettersOf,
  ownDeckDocuments,
  ownDecks,
  type Shelved,
  shelfAddress,
  shelfDocuments,
  UNDO_LIFE,
  undoAddress,
  undoDocuments,
} from "../stored-decks.ts";

/** One of a server's decks, with its entry in their list. */
export interface OwnDeck {
  readonly shelved: Shelved;
  readonly deck: Deck;
}

/** A deck after a change, and what else to commit with it. */
interface Changed extends Pick<Deck, "name" | "byDay" | "cards"> {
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

/** A photo that an undo brings back is written again, so that it no longer expires. */
async function gainedPhotos(store: Store, server: string, had: readonly string[], after: Changed): Promise<Photos> {
  const gained: Record<string, string> = {};
  for (const hash of photosOf(after)) {
    const given = after.photos?.[hash];
    if (given) gained[hash] = given;
    if (given || had.includes(hash)) continue;
    const kept = await ownPhoto(store, server, hash);
    if (kept) gained[hash] = Buffer.from(kept).toString("base64");
  }
  return gained;
}

function megabytesAllowed(before: Deck | undefined, after: Changed): number {
  // An undo only swaps two things that are stored already.
  if (after.what.kind === "undo") return Infinity;
  const had = new Set(before && photosOf(before));
  const addsNothing =
    before && after.cards.length <= before.cards.length && photosOf(after).every((hash) => had.has(hash));
  return addsNothing ? QUOTA.megabytesToCorrect : QUOTA.megabytes;
}

function pastLimits(deck: Changed): Refusal | undefined {
  if (deck.cards.length > MAX_CARDS) return refuse("deck-full", { limit: MAX_CARDS });
  return photosOf(deck).length > MAX_PICTURES ? refuse("deck-photos-full", { limit: MAX_PICTURES }) : undefined;
}

/**
 * Makes or changes a deck, and keeps what it was for an undo. After a conflict `change` runs again on the deck as it
 * then is, so nobody's change overwrites another's. It may give nothing, to leave the deck as it is.
 */
export async function changeDeck(
  store: Store,
  server: string,
  id: string,
  change: (before: OwnDeck | undefined) => Promise<Changed | Refusal | undefined> | Changed | Refusal | undefined,
): Promise<OwnDeck | Refusal> {
  const address = shelfAddress(server);
  const outcome = await untilCommitted<OwnDeck | Refusal>(async () => {
    const { value: { decks } = { decks: [] }, check } = await shelfDocuments.load(store, address);
    const old = decks.find((deck) => deck.id === id);
    const before = await withCards(store, server, old);
    const after = await change(before);
    if (!after || isRefusal(after)) return after ?? before ?? refuse("deck-gone");
    const { name, byDay, cards, what, checks = [], writes = [] } = after;
    const gained = await gainedPhotos(store, server, before ? photosOf(before.deck) : [], after);
    const stamp = lettersOf(randomUUID());
    const last = before && { ...what, at: store.now() };
    const shelved = { ...(old ?? { born: stamp }), id, name, cards: cards.length, stamp, last };
    const refusal = pastLimits(after) ?? pastMostDecks(decks, id);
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
    const tooLarge = pastQuota(await makeRoom(store, server), all, megabytesAllowed(before?.deck, after));
    if (tooLarge) return tooLarge;
    return (await store.commit(address.partition, [check, ...checks], counted(all))) ? { shelved, deck } : CONFLICT;
  });
  // The change before this one can no longer be undone, so the photos that were kept for that can go.
  if (!isRefusal(outcome)) await makeRoom(store, server);
  return outcome;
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
    // After a backup is restored, the old cards may still be stored when their day is over and their photos are gone.
    const earlier = canUndo(shelved, store.now()) && (await undoDocuments.get(store, undoAddress(server, deck.id)));
    return earlier ? { ...deck, ...earlier, what: { kind: "undo" } } : refuse("undo-gone");
  });

export const countDays = (store: Store, server: string, of: Shelved, byDay: boolean): Promise<OwnDeck | Refusal> =>
  editDeck(store, server, of, ({ deck }) =>
    deck.byDay === byDay ? undefined : { ...deck, byDay, what: { kind: "days" } },
  );

/** Reserving changes no card. So it does not go through `changeDeck`, and the last change can still be undone. */
export async function reserveDeck(store: Store, server: string, of: Shelved, reserved: boolean): Promise<void> {
  await shelfDocuments.update(store, shelfAddress(server), (shelf) => ({
    decks: (shelf?.decks ?? []).map((deck) =>
      deck.id === of.id && deck.born === of.born ? { ...deck, reserved } : deck,
    ),
  }));
}
