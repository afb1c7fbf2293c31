import type { Catalogue } from "../../decks/catalogue.ts";
import { wholeIdOf } from "../../decks/categories.ts";
import type { Deck } from "../../decks/deck.ts";
import { MEGABYTE } from "../../decks/import/limits.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/rules.ts";
import { firstSigns } from "../../signs.ts";
import { CONFLICT, untilCommitted } from "../../store/documents.ts";
import type { Store, Write } from "../../store/store.ts";
import { changeServerSettings, serverSettings } from "../settings/server-settings.ts";
import { photoName, photoWrites, shownPhotos } from "./photos.ts";
import { makeRoom } from "./quota/make-room.ts";
import { counted, type Sizes, sizesAfter, totalOf } from "./quota/sizes.ts";
import {
  cardResultsAddress,
  deckAddress,
  type Shelved,
  shelfAddress,
  shelfDocuments,
  undoAddress,
} from "./stored-decks.ts";

/** For each server. */
export const QUOTA = {
  decks: 25,
  /** As stored. Earlier releases allowed 50 MB of cards and photo files, and such a server must still have room. */
  megabytes: 100,
  /** A full server must still be able to correct and remove cards, though Undo and games then keep the old ones too. */
  megabytesToCorrect: 125,
} as const;
export const LONGEST_NAME = 40;

const idOf = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");

/**
 * One name always gives one id, which is how an upload finds the deck that it replaces. A name that a shared deck
 * has in any language gets a number, since a game's decks are looked up by id and by name.
 */
export function nameDeck({ decks }: Catalogue, wanted: string): Pick<Deck, "id" | "name"> {
  // Commas part the decks of a game.
  const tidy = wanted.normalize().replace(/[\s,\p{Cc}]+/gu, " ");
  const cut = tidy
    .trim()
    .slice(0, LONGEST_NAME)
    .replace(/\p{Cs}/gu, "");
  // A cut can split an emoji or an accented letter. Cutting between signs is better, but only where it gives the same
  // id, since stored decks have theirs from the plain cut.
  const whole = firstSigns(tidy.trim(), LONGEST_NAME).replace(/\p{Cs}/gu, "");
  const short = idOf(whole) === idOf(cut) ? whole : cut;
  const base = idOf(short) ? short.trim() : `${short} Deck`.trim();
  const names = decks.flatMap(({ id, name, translatedName }) => [id, name, ...Object.values(translatedName ?? {})]);
  const taken = new Set(names.map(idOf));
  let name = base;
  for (let number = 2; taken.has(idOf(name)); number++) name = `${base} ${number}`;
  return { id: idOf(name), name };
}

export const megabytesOf = (bytes: number): number => Math.ceil((bytes / MEGABYTE) * 10) / 10;

/** The bytes that no deck shows: previews, forms, and what an undo or a game still needs. */
export async function passingBytes(store: Store, server: string, sizes: Sizes): Promise<number> {
  const shown = new Set((await shownPhotos(store, server)).map(photoName));
  return totalOf(new Map([...sizes].filter(([name]) => !name.startsWith("deck:") && !shown.has(name))));
}

/** The deck that is replaced does not count. */
export const pastMostDecks = (shelf: readonly Shelved[], id: string): Refusal | undefined =>
  shelf.filter((other) => other.id !== id).length >= QUOTA.decks
    ? refuse("quota-decks", { limit: QUOTA.decks })
    : undefined;

/** Whether the server would store too much after these writes. */
export function pastQuota(sizes: Sizes, writes: readonly Write[], most: number = QUOTA.megabytes): Refusal | undefined {
  const needed = megabytesOf(totalOf(sizesAfter(sizes, writes)));
  return needed > most ? refuse("quota-size", { needed, limit: QUOTA.megabytes }) : undefined;
}

/** Running games keep their copy. A deck that has changed since it had this `stamp` stays. */
export async function deleteDeck(store: Store, server: string, id: string, stamp?: string): Promise<Shelved | Refusal> {
  const address = shelfAddress(server);
  const deleted = await untilCommitted<Shelved | Refusal>(async () => {
    const { value: { decks } = { decks: [] }, check } = await shelfDocuments.load(store, address);
    const found = decks.find((deck) => deck.id === id);
    if (!found) return refuse("deck-gone");
    if (found.stamp !== stamp) return refuse("deck-newer");
    const writes = [
      shelfDocuments.put(address, { decks: decks.filter((deck) => deck !== found) }),
      ...[deckAddress, undoAddress, cardResultsAddress].map(
        (addressOf) => ({ op: "delete", key: addressOf(server, id).key }) as const,
      ),
      ...(await photoWrites(store, server, id, {})),
    ];
    return (await store.commit(address.partition, [check], counted(writes))) ? found : CONFLICT;
  });
  if (isRefusal(deleted)) return deleted;
  await makeRoom(store, server);
  // A default deck that is gone would make every game refuse to open.
  const { decks: defaults = [] } = await serverSettings(store, server);
  const left = defaults.filter((other) => wholeIdOf(other) !== id);
  if (left.length < defaults.length)
    await changeServerSettings(store, server, { decks: left.length > 0 ? left : undefined });
  return deleted;
}
