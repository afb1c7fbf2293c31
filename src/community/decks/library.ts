import { z } from "zod";
import type { Catalogue } from "../../decks/catalogue.ts";
import { type Deck, deckSchema } from "../../decks/deck.ts";
import { type Refusal, refuse } from "../../engine/rules.ts";
import { type Address, DocumentKind, ofServer } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { ownPhoto } from "./photos.ts";

/** `bytes` is what the cards and photos count against the server's quota. */
const shelvedSchema = z.object({ id: z.string(), name: z.string(), cards: z.int(), bytes: z.int().default(0) });
export type Shelved = z.infer<typeof shelvedSchema>;
export type Listing = Omit<Shelved, "bytes"> & Pick<Deck, "translatedName" | "origin">;

export const deckDocuments = new DocumentKind(1, deckSchema);
export const shelfDocuments = new DocumentKind(1, z.object({ decks: z.array(shelvedSchema) }));

export const deckAddress = (guild: string, id: string): Address => ofServer(guild, `deck:${id}`);
export const shelfAddress = (guild: string): Address => ofServer(guild, "shelf");

export const ownDecks = async (store: Store, guild: string): Promise<Shelved[]> =>
  (await shelfDocuments.get(store, shelfAddress(guild)))?.decks ?? [];

/** What one server may play with. */
export class Library {
  readonly #store: Store;
  readonly catalogue: Catalogue;

  constructor(store: Store, catalogue: Catalogue) {
    this.#store = store;
    this.catalogue = catalogue;
  }

  async list(guild: string | undefined): Promise<Listing[]> {
    const own = guild ? await ownDecks(this.#store, guild) : [];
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
  async find(guild: string | undefined, wanted: readonly string[]): Promise<Deck[] | Refusal> {
    const listings = await this.list(guild);
    const decks: Deck[] = [];
    for (const typed of wanted) {
      const matches = (name: string): boolean => name.toLowerCase() === typed.toLowerCase();
      const listing =
        listings.find(({ id }) => matches(id)) ??
        listings.find(({ name, translatedName }) => [name, ...Object.values(translatedName ?? {})].some(matches));
      const deck =
        guild && listing?.origin === "server"
          ? await deckDocuments.get(this.#store, deckAddress(guild, listing.id))
          : this.catalogue.decks.find(({ id }) => id === listing?.id);
      if (!deck) return refuse("no-such-deck", { deck: typed, decks: listings.map(({ id }) => id).join(", ") });
      if (!decks.some(({ id }) => id === deck.id)) decks.push(deck);
    }
    return decks;
  }

  async photo(guild: string, hash: string): Promise<Uint8Array | undefined> {
    return this.catalogue.photos.get(hash) ?? ownPhoto(this.#store, guild, hash);
  }
}
