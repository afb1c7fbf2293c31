import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { counted } from "../../community/decks/quota/sizes.ts";
import {
  DECK_VERSION_LIFE,
  dropUse,
  noteLastUse,
  noteUse,
  type Use,
  VERSION_PREFIX,
} from "../../community/decks/quota/uses.ts";
import { deckDocuments } from "../../community/decks/stored-decks.ts";
import type { Deck } from "../../decks/deck.ts";
import { keepAside, moveAside } from "../../store/damage.ts";
import { type Address, ofBot, ofHome, Unreadable } from "../../store/documents.ts";
import type { Store, Write } from "../../store/store.ts";
import type { DeckRef, Table } from "../table.ts";

/** Enough for the packs as an earlier release had them, which its games go on playing. */
const CACHED_CARDS = 10_000;

const hashes = new WeakMap<Deck, string>();

/** Card by card, since a large pack as one text takes megabytes. */
function digest({ cards, ...facts }: Deck): string {
  const hash = createHash("sha256");
  for (const part of [facts, ...cards]) hash.update(JSON.stringify(part));
  return hash.digest("base64url").slice(0, 16);
}

function hashOf(deck: Deck): string {
  const known = hashes.get(deck) ?? digest(deck);
  hashes.set(deck, known);
  return known;
}

const refOf = (deck: Deck): DeckRef => ({ id: deck.id, origin: deck.origin, hash: hashOf(deck) });

const nameOf = ({ hash }: DeckRef): string => VERSION_PREFIX + hash;

const addressOf = (home: string, ref: DeckRef): Address =>
  ref.origin === "server" ? ofHome(home, nameOf(ref)) : ofBot(nameOf(ref));

const usesBy = ({ id, decks }: Table): Use[] =>
  decks.flatMap((ref) => (ref.origin === "server" ? { version: nameOf(ref), game: id } : []));

/** Tells the server's quota which versions of its decks a game needs, when it opens, changes its decks or ends. */
export function deckUseWrites(before: Table | undefined, table: Table, now: number): Write[] {
  const isOver = table.stage === "over";
  if (before?.decks === table.decks && isOver === (before.stage === "over")) return [];
  return [
    ...(before ? usesBy(before) : []).map((use) => dropUse(table.home, use)),
    ...usesBy(table).flatMap((use) => (isOver ? noteLastUse(table.home, use.version, now) : noteUse(table.home, use))),
  ];
}

/** Games point at unchanging versions of their decks, so that editing or deleting a deck leaves them as they are. */
export class DeckVersions {
  readonly #store: Store;
  readonly #catalogue: readonly Deck[];
  /** Caches older versions of shared decks. A server's own deck is needed only to build a pool, so it is not kept. */
  readonly #earlier = new LRUCache<string, Deck>({
    maxSize: CACHED_CARDS,
    sizeCalculation: ({ cards }) => cards.length + 1,
  });

  constructor(store: Store, catalogue: readonly Deck[]) {
    this.#store = store;
    this.#catalogue = catalogue;
  }

  /** Stores each deck's present version, unless it is there already. One at a time, to keep memory low. */
  async keep(home: string, decks: readonly Deck[]): Promise<DeckRef[]> {
    const missing = await Promise.all(decks.map((deck) => this.#isMissing(home, refOf(deck))));
    for (const deck of decks.filter((_, index) => missing[index])) {
      const { partition, key } = addressOf(home, refOf(deck));
      const writes = [deckDocuments.put({ key }, deck, DECK_VERSION_LIFE)];
      await this.#store.commit(partition, [], deck.origin === "server" ? counted(writes) : writes);
    }
    return decks.map(refOf);
  }

  async #isMissing(home: string, ref: DeckRef): Promise<boolean> {
    const { partition, key } = addressOf(home, ref);
    // Renewed before it is looked for, so that it cannot expire or be freed between the two.
    if (ref.origin === "server")
      await this.#store.commit(partition, [], noteLastUse(home, nameOf(ref), this.#store.now()));
    await this.renew(home, ref);
    // A commit without writes tells whether the key is absent, and does not fetch a whole deck.
    return this.#store.commit(partition, [{ key, version: 0 }], []);
  }

  async renew(home: string, ref: DeckRef): Promise<void> {
    const { partition, key } = addressOf(home, ref);
    await this.#store.commit(partition, [], [{ op: "expire", key, ttl: DECK_VERSION_LIFE }]);
  }

  async read(home: string, ref: DeckRef): Promise<Deck> {
    const { partition, key } = addressOf(home, ref);
    const known =
      this.#catalogue.find((deck) => deck.id === ref.id && hashOf(deck) === ref.hash) ?? this.#earlier.get(key);
    if (known) return known;
    const stored = await this.#store.get(partition, key);
    if (!stored) throw new Unreadable(`Version ${ref.hash} of a deck is missing`);
    try {
      const deck = this.#earlier.get(key) ?? deckDocuments.parse(stored.body);
      if (ref.origin !== "server") this.#earlier.set(key, deck);
      return deck;
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      // `keep` writes a version only if it is missing. A damaged one must go, or it would spoil the deck's later games too.
      await moveAside(this.#store, { partition, key }, stored, keepAside(key, stored.body, DECK_VERSION_LIFE));
      throw error;
    }
  }
}
