import type { Catalogue } from "../../decks/catalogue.ts";
import { categoryDecks, wholeIdOf } from "../../decks/categories.ts";
import { type Deck, photosOf } from "../../decks/deck.ts";
import { deckCalled, deckNamed, decksBeginning } from "../../decks/names.ts";
import { nameOfTheme } from "../../decks/themes.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/rules.ts";
import { type Store, unlessUnavailable } from "../../store/store.ts";
import { type Asked, type Chosen, select } from "./choice.ts";
import { ownPhoto } from "./photos.ts";
import { noteChosenPhotos } from "./quota/uses.ts";
import { deckAddress, ownDeckDocuments, ownDecks, type Shelved } from "./stored-decks.ts";

export type Listing = Shelved & Pick<Deck, "translatedName" | "also" | "origin">;

export const listingOf = ({ id, name, translatedName, also, origin, cards }: Deck): Listing => ({
  ...{ id, name, translatedName, also, origin },
  cards: cards.length,
});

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
    return [...own.map((listing): Listing => ({ ...listing, origin: "server" })), ...shared.map(listingOf)];
  }

  get packs(): Deck[] {
    return this.catalogue.decks.filter(({ origin }) => origin === "bundled");
  }

  get themes(): Deck[] {
    return this.catalogue.parts.filter(({ id }) => nameOfTheme(id));
  }

  /** What can be given as a theme: the themes themselves, the packs, and their categories. */
  get subjects(): Deck[] {
    const parts = this.catalogue.parts.filter(({ origin }) => origin === "bundled");
    return [...new Set([...this.themes, ...this.packs, ...parts])];
  }

  /** Decks, themes and categories by their ids. A server's own deck comes first, so that no later pack can take its place. */
  find(server: string | undefined, ids: readonly string[]): Promise<Deck[] | Refusal> {
    return this.#findEach(server, ids, async (listings, id) => {
      const named = deckCalled(listings, id) ?? this.catalogue.parts.find((part) => part.id === id);
      if (named) return this.#read(server, named);
      return this.#ownCategory(
        server,
        listings.filter((deck) => deck.id === wholeIdOf(id)),
        id,
      );
    });
  }

  /** The same, as people type them. */
  findTyped(server: string | undefined, names: readonly string[]): Promise<Deck[] | Refusal> {
    return this.#findEach(server, names, async (listings, typed) => {
      const named = deckNamed<Listing | Deck>([...listings, ...this.catalogue.parts], typed);
      return named ? this.#read(server, named) : this.#ownCategory(server, listings, typed);
    });
  }

  async choose(server: string | undefined, asked: Asked): Promise<Chosen | Refusal> {
    const wanted = asked.decks ?? [];
    const find = (): Promise<Deck[] | Refusal> =>
      asked.isTyped ? this.findTyped(server, wanted) : this.find(server, wanted);
    let decks = await find();
    const photos = isRefusal(decks) ? [] : decks.filter(({ origin }) => origin === "server").flatMap(photosOf);
    if (server && photos.length > 0) {
      await noteChosenPhotos(this.#store, server, photos).catch(unlessUnavailable);
      // The photos are safe only from now on, so a deck may have been deleted with them since it was read.
      decks = await find();
    }
    if (isRefusal(decks)) return decks;
    const themes = this.findThemes(asked.themes ?? []);
    return isRefusal(themes) ? themes : select({ ...asked, decks, themes }, this.packs);
  }

  /** The beginning of a name will do, if it fits one theme only. */
  findThemes(wanted: readonly string[]): Deck[] | Refusal {
    const { subjects } = this;
    const themes = new Set<Deck>();
    for (const typed of wanted) {
      // The theme `crime` comes before the pack of that id.
      const named = deckNamed(this.themes, typed) ?? deckNamed(subjects, typed);
      const [theme, another] = named ? [named] : decksBeginning(subjects, typed);
      if (!theme || another) return refuse(another ? "several-themes" : "no-such-theme", { theme: typed });
      themes.add(theme);
    }
    return [...themes];
  }

  async #findEach(
    server: string | undefined,
    wanted: readonly string[],
    findOne: (listings: readonly Listing[], name: string) => Promise<Deck | undefined>,
  ): Promise<Deck[] | Refusal> {
    const listings = await this.list(server);
    const decks: Deck[] = [];
    for (const name of new Set(wanted)) {
      const deck = await findOne(listings, name);
      if (!deck) return refuse("no-such-deck", { deck: name, decks: listings.map(({ id }) => id).join(", ") });
      if (!decks.some(({ id }) => id === deck.id)) decks.push(deck);
    }
    return decks;
  }

  async #read(server: string | undefined, { id, origin }: Pick<Deck, "id" | "origin">): Promise<Deck | undefined> {
    if (server && origin === "server") return ownDeckDocuments.get(this.#store, deckAddress(server, id));
    return [...this.catalogue.decks, ...this.catalogue.parts].find((deck) => deck.id === id);
  }

  /** Only a deck itself knows its categories, so they are read last, and one at a time. */
  async #ownCategory(
    server: string | undefined,
    listings: readonly Listing[],
    typed: string,
  ): Promise<Deck | undefined> {
    for (const listing of listings.filter(({ origin }) => origin === "server")) {
      const deck = await this.#read(server, listing);
      const category = deck && deckNamed(categoryDecks(deck), typed);
      if (category) return category;
    }
    return undefined;
  }

  async photo(server: string, hash: string): Promise<Uint8Array | undefined> {
    return this.catalogue.photos.get(hash) ?? ownPhoto(this.#store, server, hash);
  }
}
