import { z } from "zod";
import type { Catalogue } from "../../decks/catalogue.ts";
import { type Deck, deckSchema } from "../../decks/deck.ts";
import { type Refusal, refuse } from "../../engine/rules.ts";
import { type Address, DocumentKind, ofHome } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { ownPhoto } from "./photos.ts";

/** `bytes` is what the cards and photos count against the server's quota. */
const shelvedSchema = z.object({ id: z.string(), name: z.string(), cards: z.int(), bytes: z.int().default(0) });
export type Shelved = z.infer<typeof shelvedSchema>;
export type Listing = Omit<Shelved, "bytes"> & Pick<Deck, "translatedName" | "origin">;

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

/** What one server may play with. */
export class Library {
  readonly #store: Store;
  readonly catalogue: Catalogue;

  constructor(store: Store, catalogue: Catalogue) {
    this.#store = store;
    this.catalogue = catalogue;
  }

  async list(server: string | undefined): Promise<Listing[]> {
    const own = server ? await ownDecks(this.#store, server) : [];
    const shared = this.catalogue.decks.filter(({ id }) => !own.some((deck) => deck.id === id));
    return [
      ...own.map((listing): Listing => ({ ...listing, origin: "server" })),
      ...shared.map(({ id, name, translatedName, origin, cards }) => ({
        id,
        name,
        translatedName,
        origin,
        cards: cards.length,
      })),
    ];
  }

  /** By id or name, in any case. A server's own deck comes first, so that a pack added later cannot take its place. */
  async find(server: string | undefined, wanted: readonly string[]): Promise<Deck[] | Refusal> {
    const listings = await this.list(server);
    const decks: Deck[] = [];
    for (const typed of wanted) {
      const matches = (name: string): boolean => name.toLowerCase() === typed.toLowerCase();
      const listing =
        listings.find(({ id }) => matches(id)) ??
        listings.find(({ name, translatedName }) => [name, ...Object.values(translatedName ?? {})].some(matches));
      const deck =
        server && listing?.origin === "server"
          ? await ownDeckDocuments.get(this.#store, deckAddress(server, listing.id))
          : this.catalogue.decks.find(({ id }) => id === listing?.id);
      if (!deck) return refuse("no-such-deck", { deck: typed, decks: listings.map(({ id }) => id).join(", ") });
      if (!decks.some(({ id }) => id === deck.id)) decks.push(deck);
    }
    return decks;
  }

  async photo(server: string, hash: string): Promise<Uint8Array | undefined> {
    return this.catalogue.photos.get(hash) ?? ownPhoto(this.#store, server, hash);
  }
}
