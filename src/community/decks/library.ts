import type { Catalogue } from "../../decks/catalogue.ts";
import type { Deck } from "../../decks/deck.ts";
import { type Refusal, refuse } from "../../engine/rules.ts";
import type { Store } from "../../store/store.ts";
import { ownPhoto } from "./photos.ts";
import { deckAddress, ownDeckDocuments, ownDecks, type Shelved } from "./stored-decks.ts";

export type Listing = Omit<Shelved, "bytes"> & Pick<Deck, "translatedName" | "origin">;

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
