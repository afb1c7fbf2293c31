import { randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";
import { renewPhotos } from "../../community/decks/photos.ts";
import { type Deck, photosOf } from "../../decks/deck.ts";
import { poolOf } from "../../decks/pool.ts";
import type { Pool } from "../../engine/cards.ts";
import type { CardsWanted } from "../../engine/rules.ts";
import { type Store, unlessUnavailable } from "../../store/store.ts";
import { DAY } from "../../time.ts";
import type { Table } from "../table.ts";
import { DeckVersions } from "./deck-versions.ts";
import { type CardSupply, type Draw, drawCards, poolOfDraw } from "./draw.ts";

/** The pools that a process keeps, in bytes. A pack's card is shared by all games, and any other is a copy. */
const CACHE = { total: 40_000_000, perPool: 1000, perPackCard: 20, perOtherCard: 350 };

export type DeckFacts = Pick<Deck, "id" | "name" | "translatedName" | "origin" | "languages">;

export interface GameCards {
  readonly decks: readonly DeckFacts[];
  /** How many events there were to draw from. The pool holds only some. */
  readonly among: number;
  readonly pool: Pool;
}

/** What a table stores of its cards. */
type CardsRef = Pick<Table, "home" | "decks" | "draw">;

function gameCards(decks: readonly Deck[], draw: Draw | undefined): GameCards {
  const pool = draw ? poolOfDraw(decks, draw) : poolOf(decks);
  return {
    decks: decks.map(({ id, name, translatedName, origin, languages }) => ({
      id,
      name,
      translatedName,
      origin,
      languages,
    })),
    among: draw?.among ?? pool.length,
    pool,
  };
}

function sizeOf({ decks, pool }: GameCards): number {
  const packs = new Set(decks.flatMap(({ id, origin }) => (origin === "bundled" ? id : [])));
  return pool.reduce(
    (sum, { deck, text, note }) =>
      sum +
      (packs.has(deck) ? CACHE.perPackCard : CACHE.perOtherCard + text.original.length + (note?.original.length ?? 0)),
    CACHE.perPool,
  );
}

/** Games without a draw play all of their decks, and share a pool when those are the same. */
function cacheKey({ home, decks, draw }: CardsRef): string {
  const versions = decks.map(({ origin, hash }) => (origin === "server" ? home + hash : hash)).join();
  return draw ? `${draw.seed} ${versions}` : versions;
}

/** Draws and caches each game's pool. The rules limit its size, so a game does not grow with its decks. */
export class Dealer {
  readonly #store: Store;
  readonly #versions: DeckVersions;
  readonly #cache = new LRUCache<string, { cards: GameCards; renewedAt: number }>({
    maxSize: CACHE.total,
    sizeCalculation: ({ cards }) => Math.min(sizeOf(cards), CACHE.total),
  });
  /** The reads under way, so that two loads of one game share one. */
  readonly #reading = new Map<string, Promise<GameCards>>();

  constructor(store: Store, catalogue: readonly Deck[] = []) {
    this.#store = store;
    this.#versions = new DeckVersions(store, catalogue);
  }

  async draw(home: string, from: CardSupply, wanted: CardsWanted): Promise<CardsRef & { cards: GameCards }> {
    const decks = await this.#versions.keep(home, from.decks);
    const draw = await drawCards(this.#store, home, from, wanted, randomBytes(15).toString("base64url"));
    const cards = gameCards(from.decks, draw);
    this.#cache.set(cacheKey({ home, decks, draw }), { cards, renewedAt: this.#store.now() });
    return { home, decks, draw, cards };
  }

  async cardsOf(table: CardsRef): Promise<GameCards> {
    const key = cacheKey(table);
    const cached = this.#cache.get(key);
    if (cached && this.#store.now() - cached.renewedAt < DAY) return cached.cards;
    const reading =
      this.#reading.get(key) ?? this.#renew(key, table, cached?.cards).finally(() => this.#reading.delete(key));
    this.#reading.set(key, reading);
    return reading;
  }

  /** Deck versions and replaced photos expire unless a game goes on using them. */
  async #renew(key: string, table: CardsRef, known: GameCards | undefined): Promise<GameCards> {
    const { home, decks, draw } = table;
    const cards = known ?? gameCards(await Promise.all(decks.map((deck) => this.#versions.read(home, deck))), draw);
    const renew = async (): Promise<number> => {
      await Promise.all(decks.map((deck) => this.#versions.renew(home, deck)));
      if (decks.some(({ origin }) => origin === "server"))
        await renewPhotos(this.#store, home, photosOf({ cards: cards.pool }));
      return this.#store.now();
    };
    // A full store refuses the renewal, but its games must stay readable. The next reading tries again.
    this.#cache.set(key, { cards, renewedAt: (await renew().catch(unlessUnavailable)) ?? -Infinity });
    return cards;
  }
}
