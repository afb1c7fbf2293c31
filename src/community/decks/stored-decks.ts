import { z } from "zod";
import { deckSchema } from "../../decks/deck.ts";
import { type Address, DocumentKind, ofHome } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";

/** `bytes` is what the cards and photos count against the server's quota. */
const shelvedSchema = z.object({ id: z.string(), name: z.string(), cards: z.int(), bytes: z.int().default(0) });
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
export const shelfDocuments = new DocumentKind(1, z.object({ decks: z.array(shelvedSchema) }), {
  whenDamaged: {
    fallbacks: { name: "", cards: 0 },
    restore: ({ decks }) => ({ decks: decks.map((deck) => ({ ...deck, name: deck.name || deck.id })) }),
  },
});

export const deckAddress = (server: string, id: string): Address => ofHome(server, `deck:${id}`);
export const shelfAddress = (server: string): Address => ofHome(server, "shelf");

export const ownDecks = async (store: Store, server: string): Promise<Shelved[]> =>
  (await shelfDocuments.get(store, shelfAddress(server)))?.decks ?? [];
