import { z } from "zod";
import { withIdsOf } from "../../decks/card-ids.ts";
import { type Deck, type DeckCard, deckCardSchema } from "../../decks/deck.ts";
import { CHOOSABLE, type Choosable, type Imported } from "../../decks/import/imported.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/rules.ts";
import { type Address, CONFLICT, DocumentKind, ofHome, untilCommitted } from "../../store/documents.ts";
import type { Store, Write } from "../../store/store.ts";
import { HOUR } from "../../time.ts";
import { changeDeck, type OwnDeck } from "./editing/change-deck.ts";
import { withAdded } from "./editing/compare.ts";
import { pastMostDecks, pastQuota, QUOTA } from "./own-decks.ts";
import { makeRoom } from "./quota/make-room.ts";
import { counted, type Sizes } from "./quota/sizes.ts";
import { ownDecks, type Shelved } from "./stored-decks.ts";

const UPLOAD_LIFE = HOUR;
const UPLOAD_PREFIX = "upload:";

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
    cards: z.array(deckCardSchema),
    photos: z.record(z.string(), z.string()),
    source: sourceSchema.optional(),
  }),
  { whenDamaged: { life: UPLOAD_LIFE } },
);
const uploadAddress = (server: string, upload: string): Address => ofHome(server, UPLOAD_PREFIX + upload);

async function previewDeletions(store: Store, server: string, sizes: Sizes, deck: string): Promise<Write[]> {
  const writes: Write[] = [];
  for (const name of sizes.keys()) {
    const address = ofHome(server, name);
    if (name.startsWith(UPLOAD_PREFIX) && (await uploads.get(store, address))?.id === deck)
      writes.push({ op: "delete", key: address.key });
  }
  return writes;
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
  const shelf = await ownDecks(store, server);
  const refusal = pastMostDecks(shelf, id);
  if (refusal) return refusal;
  const photos = Object.fromEntries([...pictures].map(([hash, data]) => [hash, Buffer.from(data).toString("base64")]));
  const address = uploadAddress(server, upload);
  const write = uploads.put(address, { id, name, cards, photos, source }, UPLOAD_LIFE);
  const sizes = await makeRoom(store, server);
  // People mend a file and upload it again without cancelling. So when room is short, a deck's earlier previews go.
  const writes = [...(pastQuota(sizes, [write]) ? await previewDeletions(store, server, sizes, id) : []), write];
  const replaces = shelf.find((deck) => deck.id === id);
  const tooLarge = pastQuota(sizes, writes, replaces && QUOTA.megabytesToCorrect);
  if (tooLarge) return tooLarge;
  return untilCommitted<Holding>(async () => {
    const { value, check } = await uploads.load(store, address);
    if (source?.changes && value?.source?.changes !== source.changes) return refuse("upload-changed");
    return (await store.commit(address.partition, [check], counted(writes))) ? { replaces } : CONFLICT;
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
    return (await store.commit(address.partition, [check], counted([write]))) ? { id, name, source } : CONFLICT;
  });
}

/** False when the upload has been saved or has lapsed. */
export async function dropUpload(store: Store, server: string, upload: string): Promise<boolean> {
  const { partition, key } = uploadAddress(server, upload);
  const stored = await store.get(partition, key);
  return !!stored && store.commit(partition, [{ key, version: stored.version }], counted([{ op: "delete", key }]));
}

interface SaveOptions {
  readonly byDay: boolean;
  /** What to do if there is a deck of that name. */
  readonly place: "new" | "add" | "replace";
  /** The deck's stamp when the person was shown what replacing it would remove. */
  readonly stamp?: string;
}

/** `inTheWay`: a deck of that name has appeared or changed since the preview, so nobody has agreed to replace it. */
type Saving = { readonly saved: OwnDeck } | { readonly inTheWay: OwnDeck; readonly cards: DeckCard[] } | Refusal;

/** The commit that saves the deck also takes the upload, so a double click saves once. */
export async function saveUpload(
  store: Store,
  server: string,
  upload: string,
  { byDay, place, stamp }: SaveOptions,
): Promise<Saving> {
  const address = uploadAddress(server, upload);
  const id = (await uploads.get(store, address))?.id;
  if (id === undefined) return refuse("upload-gone");
  let unsaved: DeckCard[] | undefined;
  const outcome = await changeDeck(store, server, id, async (before) => {
    // The upload is read after the deck. If a double click has saved it meanwhile, it is thus found to be gone.
    const { value: held, check } = await uploads.load(store, address);
    if (!held) return refuse("upload-gone");
    if (held.cards.length === 0) return refuse("upload-changed");
    const isAgreed =
      place === "add" || (place === "replace" && (stamp === undefined || stamp === (before?.shelved.stamp ?? "")));
    unsaved = before && !isAgreed ? held.cards : undefined;
    if (unsaved) return undefined;
    const kept = place === "add" ? before?.deck : undefined;
    return {
      name: kept?.name ?? held.name,
      byDay: kept?.byDay ?? byDay,
      cards: kept ? withAdded(kept.cards, held.cards) : withIdsOf(before?.deck.cards ?? [], held.cards),
      photos: held.photos,
      what: { kind: "upload" },
      checks: [check],
      writes: [{ op: "delete", key: check.key }],
    };
  });
  if (isRefusal(outcome)) return outcome;
  return unsaved ? { inTheWay: outcome, cards: unsaved } : { saved: outcome };
}
