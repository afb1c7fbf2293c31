import { z } from "zod";
import { withIdsOf } from "../../decks/card-ids.ts";
import { type Deck, deckCardSchema } from "../../decks/deck.ts";
import type { Imported } from "../../decks/import/imported.ts";
import { type Refusal, refuse } from "../../engine/rules.ts";
import { type Address, CONFLICT, DocumentKind, ofHome, untilCommitted } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { DAY, HOUR } from "../../time.ts";
import { pastQuota, QUOTA } from "./own-decks.ts";
import { photoWrites } from "./photos.ts";
import { deckAddress, ownDeckDocuments, ownDecks, type Shelved, shelfAddress, shelfDocuments } from "./stored-decks.ts";

const UPLOAD_LIFE = HOUR;

/** A deck that waits for its preview to be confirmed. It does not say who brought it. */
const uploads = new DocumentKind(
  1,
  z.object({
    id: z.string(),
    name: z.string(),
    bytes: z.int(),
    cards: z.array(deckCardSchema),
    photos: z.record(z.string(), z.string()),
  }),
  { whenDamaged: { life: UPLOAD_LIFE } },
);
const uploadAddress = (server: string, upload: string): Address => ofHome(server, `upload:${upload}`);

const recentUploads = new DocumentKind(1, z.object({ times: z.array(z.number()) }), { whenDamaged: { life: DAY } });

/** Uploads are counted, since each takes the importer's time and its photos may outlive it by months. */
export function admitUpload(store: Store, server: string): Promise<Refusal | undefined> {
  const address = ofHome(server, "uploads");
  return untilCommitted(async () => {
    const { value, check } = await recentUploads.load(store, address);
    const times = value?.times.filter((at) => at > store.now() - DAY) ?? [];
    if (times.length >= QUOTA.uploadsADay) return refuse("quota-uploads", { limit: QUOTA.uploadsADay });
    const write = recentUploads.put(address, { times: [...times, store.now()] }, DAY);
    return (await store.commit(address.partition, [check], [write])) ? undefined : CONFLICT;
  });
}

/** Keeps an import under the key `upload` for any process to save, and says which deck that would replace. */
export async function holdUpload(
  store: Store,
  server: string,
  upload: string,
  { id, name, cards, pictures }: Pick<Deck, "id" | "name"> & Pick<Imported, "cards" | "pictures">,
): Promise<{ readonly replaces: Shelved | undefined } | Refusal> {
  const bytes = [...pictures.values()].reduce(
    (sum, { length }) => sum + length,
    Buffer.byteLength(JSON.stringify(cards)),
  );
  const shelf = await ownDecks(store, server);
  const refusal = pastQuota(shelf, { id, bytes });
  if (refusal) return refusal;
  const photos = Object.fromEntries([...pictures].map(([hash, data]) => [hash, Buffer.from(data).toString("base64")]));
  const address = uploadAddress(server, upload);
  await store.commit(address.partition, [], [uploads.put(address, { id, name, bytes, cards, photos }, UPLOAD_LIFE)]);
  return { replaces: shelf.find((deck) => deck.id === id) };
}

/** False when the upload has been saved or has lapsed. */
export async function dropUpload(store: Store, server: string, upload: string): Promise<boolean> {
  const { partition, key } = uploadAddress(server, upload);
  const stored = await store.get(partition, key);
  return !!stored && store.commit(partition, [{ key, version: stored.version }], [{ op: "delete", key }]);
}

/** `inTheWay`: a deck of that name has appeared since the preview, and nobody has agreed to replace it. */
type Saving = { readonly saved: Shelved } | { readonly inTheWay: Shelved } | Refusal;

/** The commit that saves the deck also takes the upload, so a double click saves once. */
export function saveUpload(
  store: Store,
  server: string,
  upload: string,
  { byDay, mayReplace }: { readonly byDay: boolean; readonly mayReplace: boolean },
): Promise<Saving> {
  const address = shelfAddress(server);
  return untilCommitted<Saving>(async () => {
    // The shelf comes first: one that shows this deck as saved goes with an upload that is gone.
    const shelf = await shelfDocuments.load(store, address);
    const held = await uploads.load(store, uploadAddress(server, upload));
    if (!held.value) return refuse("upload-gone");
    const { id, name, bytes, photos } = held.value;
    const decks = shelf.value?.decks ?? [];
    const old = decks.find((deck) => deck.id === id);
    if (old && !mayReplace) return { inTheWay: old };
    const replaced = await ownDeckDocuments.get(store, deckAddress(server, id));
    const cards = withIdsOf(replaced?.cards ?? [], held.value.cards);
    const saved = { id, name, bytes, cards: cards.length };
    const refusal = pastQuota(decks, saved);
    if (refusal) return refusal;
    const writes = [
      shelfDocuments.put(address, { decks: [saved, ...decks.filter((deck) => deck !== old)] }),
      ownDeckDocuments.put(deckAddress(server, id), { id, name, origin: "server", languages: [], byDay, cards }),
      ...(await photoWrites(store, server, id, photos)),
      { op: "delete", key: held.check.key } as const,
    ];
    return (await store.commit(address.partition, [shelf.check, held.check], writes)) ? { saved } : CONFLICT;
  });
}
