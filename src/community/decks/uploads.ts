import { z } from "zod";
import { withIdsOf } from "../../decks/card-ids.ts";
import { type Deck, deckCardSchema } from "../../decks/deck.ts";
import { CHOOSABLE, type Choosable, type Imported } from "../../decks/import/imported.ts";
import { type Refusal, refuse } from "../../engine/rules.ts";
import { type Address, CONFLICT, DocumentKind, ofHome, untilCommitted } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { DAY, HOUR } from "../../time.ts";
import { pastQuota, QUOTA } from "./own-decks.ts";
import { photoWrites } from "./photos.ts";
import { deckAddress, ownDeckDocuments, ownDecks, type Shelved, shelfAddress, shelfDocuments } from "./stored-decks.ts";

const UPLOAD_LIFE = HOUR;

/** Each change has the file read again. */
const MAX_COLUMN_CHANGES = 20;

/** Where Discord keeps the file, and the columns chosen so far. The file may hold more than its cards, so it is not stored. */
const sourceSchema = z.object({
  file: z.object({ name: z.string(), url: z.string(), size: z.number() }),
  choice: z.partialRecord(z.enum(CHOOSABLE), z.int().nullable()),
  changes: z.int(),
});
export type UploadSource = z.infer<typeof sourceSchema>;

/** A deck that waits for its preview to be confirmed. It does not say who brought it. Format 1 has no `source`. */
const uploads = new DocumentKind(
  2,
  z.object({
    id: z.string(),
    name: z.string(),
    bytes: z.int(),
    cards: z.array(deckCardSchema),
    photos: z.record(z.string(), z.string()),
    source: sourceSchema.optional(),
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

type Holding = { readonly replaces: Shelved | undefined } | Refusal;

/**
 * Keeps an import under the key `upload` for any process to save, and says which deck that would replace. One that was
 * read again is refused if the upload has been cancelled or changed once more in the meantime.
 */
export async function holdUpload(
  store: Store,
  server: string,
  upload: string,
  { id, name, cards, pictures }: Pick<Deck, "id" | "name"> & Pick<Imported, "cards" | "pictures">,
  source?: UploadSource,
): Promise<Holding> {
  const bytes = [...pictures.values()].reduce(
    (sum, { length }) => sum + length,
    Buffer.byteLength(JSON.stringify(cards)),
  );
  const shelf = await ownDecks(store, server);
  const refusal = pastQuota(shelf, { id, bytes });
  if (refusal) return refusal;
  const photos = Object.fromEntries([...pictures].map(([hash, data]) => [hash, Buffer.from(data).toString("base64")]));
  const address = uploadAddress(server, upload);
  const write = uploads.put(address, { id, name, bytes, cards, photos, source }, UPLOAD_LIFE);
  return untilCommitted<Holding>(async () => {
    const { value, check } = await uploads.load(store, address);
    if (source?.changes && value?.source?.changes !== source.changes) return refuse("upload-changed");
    const replaces = shelf.find((deck) => deck.id === id);
    return (await store.commit(address.partition, [check], [write])) ? { replaces } : CONFLICT;
  });
}

type Rereading = (Pick<Deck, "id" | "name"> & { readonly source: UploadSource }) | Refusal;

/** Gives a column a role, and takes any other from it. Until the file has been read again, there are no cards to save. */
export function chooseColumn(
  store: Store,
  server: string,
  upload: string,
  role: Choosable,
  column: number | null,
): Promise<Rereading> {
  const address = uploadAddress(server, upload);
  return untilCommitted<Rereading>(async () => {
    const { value, check } = await uploads.load(store, address);
    if (!value?.source) return refuse("upload-gone");
    const { file, choice, changes } = value.source;
    if (changes >= MAX_COLUMN_CHANGES) return refuse("column-changes", { limit: MAX_COLUMN_CHANGES });
    const others = Object.entries(choice).filter(([, index]) => index === null || index !== column);
    const source = { file, choice: { ...Object.fromEntries(others), [role]: column }, changes: changes + 1 };
    const write = uploads.put(address, { ...value, cards: [], photos: {}, source }, UPLOAD_LIFE);
    const { id, name } = value;
    return (await store.commit(address.partition, [check], [write])) ? { id, name, source } : CONFLICT;
  });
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
    if (held.value.cards.length === 0) return refuse("upload-changed");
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
