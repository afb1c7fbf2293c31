import { hash } from "node:crypto";
import { z } from "zod";
import { deckCardSchema, deckSchema } from "../../decks/deck.ts";
import { type Address, DocumentKind, ofHome } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { DAY } from "../../time.ts";

const lastChangeSchema = z.object({
  kind: z.enum(["add", "edit", "remove", "upload", "days", "undo"]),
  card: z.string().optional(),
  at: z.number(),
});
export type LastChange = z.infer<typeof lastChangeSchema>;

/** A deck in its server's list, the shelf. Format 1 has the first three fields, and `bytes`, which is no longer read. */
const shelvedSchema = z.object({
  id: z.string(),
  name: z.string(),
  cards: z.int(),
  /** New with every change, so that a button can tell whether the deck is still the one that it was made for. */
  stamp: z.string().optional(),
  /** Its first stamp, which tells it from an earlier deck of its name. */
  born: z.string().optional(),
  last: lastChangeSchema.optional(),
  /** Only those who look after it may start a game with it. */
  reserved: z.boolean().optional(),
});
export type Shelved = z.infer<typeof shelvedSchema>;

export const deckDocuments = new DocumentKind(1, deckSchema);
/** A game holds places in its version of a deck, so a version must be read whole. A server's deck can lose a card. */
export const ownDeckDocuments = new DocumentKind(1, deckSchema, {
  whenDamaged: {
    fallbacks: { id: "", name: "", origin: "server", languages: [], byDay: false },
    restore(deck, _, { key }) {
      const id = key.slice(key.lastIndexOf(":") + 1);
      return { ...deck, id, name: deck.name || id };
    },
  },
});
export const shelfDocuments = new DocumentKind(2, z.object({ decks: z.array(shelvedSchema) }), {
  whenDamaged: {
    fallbacks: { name: "", cards: 0, reserved: true },
    restore: ({ decks }) => ({ decks: decks.map((deck) => ({ ...deck, name: deck.name || deck.id })) }),
  },
});

export const UNDO_LIFE = DAY;
/** A deck as it was before its last change. */
export const undoDocuments = new DocumentKind(1, z.object({ byDay: z.boolean(), cards: z.array(deckCardSchema) }), {
  whenDamaged: "drop",
});

export const deckAddress = (server: string, id: string): Address => ofHome(server, `deck:${id}`);
export const undoAddress = (server: string, id: string): Address => ofHome(server, `undo:${id}`);
export const cardResultsAddress = (server: string, id: string): Address => ofHome(server, `card-results:${id}`);
export const shelfAddress = (server: string): Address => ofHome(server, "shelf");

/** A hash for custom ids. It has letters only, so that it can never read as a year. Stored ids depend on it. */
export const lettersOf = (text: string): string =>
  Array.from(hash("sha256", text, "buffer").subarray(0, 10), (byte) => String.fromCharCode(97 + (byte % 26))).join("");

/** Names a deck in a button. It is short, and fits no later deck of the same name. */
export const keyOfDeck = ({ id, born = "" }: Shelved): string => lettersOf(`${id} ${born}`);

export const ownDecks = async (store: Store, server: string): Promise<Shelved[]> =>
  (await shelfDocuments.get(store, shelfAddress(server)))?.decks ?? [];
