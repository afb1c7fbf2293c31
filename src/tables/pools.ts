import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { deckDocuments } from "../community/decks/library.ts";
import { DECK_VERSION_LIFE, renewPhotos } from "../community/decks/photos.ts";
import type { Deck } from "../decks/deck.ts";
import { poolOf } from "../decks/pool.ts";
import type { Pool } from "../engine/cards.ts";
import { type Address, ofBot, ofHome, Unreadable } from "../store/documents.ts";
import type { Store } from "../store/store.ts";
import { DAY } from "../time.ts";
import type { DeckRef } from "./table.ts";

const CACHED_CARDS = 30_000;

const hashes = new WeakMap<Deck, string>();

function hashOf(deck: Deck): string {
  const hash = hashes.get(deck) ?? createHash("sha256").update(JSON.stringify(deck)).digest("base64url").slice(0, 16);
  hashes.set(deck, hash);
  return hash;
}

const addressOf = (home: string, { origin, hash }: DeckRef): Address =>
  origin === "server" ? ofHome(home, `version:${hash}`) : ofBot(`version:${hash}`);

/** Games point at unchanging versions of their decks, so that editing or deleting a deck leaves them as they are. */
export class Pools {
  readonly #store: Store;
  readonly #cache = new LRUCache<string, { pool: Promise<Pool>; loadedAt: number }>({ maxSize: CACHED_CARDS });

  constructor(store: Store) {
    this.#store = store;
  }

  /** Stores the deck's present version, unless it is there already. */
  async keep(home: string, deck: Deck): Promise<DeckRef> {
    const { id, name, translatedName, origin, languages } = deck;
    const ref = { id, name, translatedName, origin, languages, hash: hashOf(deck) };
    const address = addressOf(home, ref);
    const isMissing = await this.#store.commit(address.partition, [{ key: address.key, version: 0 }], []);
    if (isMissing)
      await this.#store.commit(address.partition, [], [deckDocuments.put(address, deck, DECK_VERSION_LIFE)]);
    return ref;
  }

  async pool(home: string, decks: readonly DeckRef[]): Promise<Pool> {
    const key = decks.map((deck) => addressOf(home, deck).key).join();
    const cached = this.#cache.get(key);
    if (cached && this.#store.now() - cached.loadedAt < DAY) return cached.pool;
    const entry = {
      pool: Promise.all(decks.map((deck) => this.#renew(home, deck))).then(poolOf),
      loadedAt: this.#store.now(),
    };
    this.#cache.set(key, entry, { size: 1 });
    try {
      const pool = await entry.pool;
      this.#cache.set(key, { ...entry }, { size: Math.min(Math.max(pool.length, 1), CACHED_CARDS) });
      return pool;
    } catch (error) {
      this.#cache.delete(key);
      throw error;
    }
  }

  async #renew(home: string, ref: DeckRef): Promise<Deck> {
    const { partition, key } = addressOf(home, ref);
    const stored = await this.#store.get(partition, key);
    if (!stored) throw new Unreadable(`Version ${ref.hash} of a deck is missing`);
    const deck = deckDocuments.parse(stored.body);
    await this.#store.commit(partition, [], [{ op: "put", key, body: stored.body, ttl: DECK_VERSION_LIFE }]);
    if (ref.origin === "server") await renewPhotos(this.#store, home, deck);
    return deck;
  }
}
