import {
  type Card,
  type Category,
  COLOURS,
  type Colour,
  inLanguage,
  LANGUAGES,
  type Language,
  type Pool,
  type Words,
} from "../engine/cards.ts";
import { translator } from "../locales/translator.ts";
import { idOf } from "./card-ids.ts";
import { sameEventKey } from "./card-text.ts";
import type { Deck, DeckCard } from "./deck.ts";

/** The categories of the `chronology` pack keep their colours in every game (C1). */
const STANDARD_COLOURS = new Map<string, Colour>([
  ["inventions", "red"],
  ["history", "yellow"],
  ["art", "pink"],
  ["sports", "blue"],
]);
const OTHER = "*other";

type Uncoloured = Omit<Category, "colour">;

export const deckName = (deck: Pick<Deck, "name" | "translatedName">): Words => ({
  original: deck.name,
  ...deck.translatedName,
});

export const nameIn = (deck: Pick<Deck, "name" | "translatedName">, language: Language): string =>
  inLanguage(deckName(deck), language);

/** The cards of a deck that have no category make one together, named after the deck (C1). */
const categoryIdOf = (deck: Deck, { category }: DeckCard): string => category?.toLowerCase() || `deck:${deck.id}`;

export function categoryOf(deck: Deck, card: DeckCard): Uncoloured {
  const { category } = card;
  const id = categoryIdOf(deck, card);
  if (!category) return { id, name: deckName(deck) };
  const named = deck.categories && Object.hasOwn(deck.categories, category) ? deck.categories[category] : undefined;
  return { id, name: named ? deckName(named) : { original: category } };
}

/** A card of one of several decks. `position` counts through all of their cards, one deck after the other. */
export interface Candidate {
  readonly deck: Deck;
  readonly card: DeckCard;
  readonly position: number;
}

export function candidatesIn(decks: readonly Deck[]): Candidate[] {
  const all: Candidate[] = [];
  for (const deck of decks) for (const card of deck.cards) all.push({ deck, card, position: all.length });
  return all;
}

/** Every game's start needs the key of each card of its decks. Most are the packs' cards, so the keys are remembered. */
const eventKeys = new WeakMap<DeckCard, string>();

function eventKeyOf(card: DeckCard): string {
  const key = eventKeys.get(card) ?? sameEventKey(card.text);
  eventKeys.set(card, key);
  return key;
}

/** Decks, and which of their cards to play. */
export interface Selection {
  readonly decks: readonly Deck[];
  readonly keeps?: (card: DeckCard, deck: Deck) => boolean;
}

/** The cards to play. An event that several decks have is played once (A1). */
export function eventsIn(decks: readonly Deck[], keeps: Selection["keeps"] = () => true): Candidate[] {
  const met = new Set<string>();
  return candidatesIn(decks)
    .filter(({ deck, card }) => keeps(card, deck))
    .filter(({ card }) => {
      const key = eventKeyOf(card);
      return !met.has(key) && met.add(key);
    });
}

/** The colour of each category, by its id. A category that is missing has been merged into "Other". */
type Colouring = ReadonlyMap<string, Colour>;

/** There are eight colours. With more categories than that, the smallest merge into "Other" (C1). */
export function colouringOf(events: readonly Candidate[]): Colouring {
  const sizes = new Map<string, number>();
  for (const { deck, card } of events) {
    const id = categoryIdOf(deck, card);
    sizes.set(id, (sizes.get(id) ?? 0) + 1);
  }
  const largest = [...sizes].sort(([, a], [, b]) => b - a).map(([id]) => id);
  const kept = largest.length > COLOURS.length ? [...largest.slice(0, COLOURS.length - 1), OTHER] : largest;
  const free = COLOURS.filter((colour) => !kept.some((id) => STANDARD_COLOURS.get(id) === colour));
  return new Map(kept.map((id) => [id, STANDARD_COLOURS.get(id) ?? free.pop() ?? "brown"]));
}

/** The id of the category that a card is played in. */
export function pileIdOf({ deck, card }: Candidate, colouring: Colouring): string {
  const id = categoryIdOf(deck, card);
  return colouring.has(id) ? id : OTHER;
}

function otherCategory(): Uncoloured {
  const translations = LANGUAGES.map((language) => [language, translator(language)("category-other")]);
  return { id: OTHER, name: { original: translator("en")("category-other"), ...Object.fromEntries(translations) } };
}

function cardInPlay({ deck, card }: Candidate, category: Category, words?: Pick<Card, "text" | "note">): Card {
  const { from, to, fromDay, toDay } = card;
  return {
    id: idOf(card),
    deck: deck.id,
    text: words?.text ?? { original: card.text, ...card.translatedText },
    category,
    picture: card.picture,
    date: deck.byDay ? { from, to, fromDay, toDay } : { from, to },
    byDay: deck.byDay,
    note: words?.note ?? (card.note ? { original: card.note, ...card.translatedNote } : undefined),
    source: card.source,
  };
}

/** Many games play the same packs, and share their cards to save memory. A card has one form for each theme and colour. */
const formsInPlay = new WeakMap<DeckCard, Card[]>();

function packCardInPlay(candidate: Candidate, category: Category): Card {
  const forms = formsInPlay.get(candidate.card) ?? [];
  const known = forms.find(
    ({ deck, category: { id, colour } }) =>
      deck === candidate.deck.id && id === category.id && colour === category.colour,
  );
  if (known) return known;
  const card = cardInPlay(candidate, category, forms[0]);
  formsInPlay.set(candidate.card, forms.concat(card));
  return card;
}

/** A category has the name that its first card gives it. */
export function poolFrom(candidates: readonly Candidate[], colouring: Colouring): Pool {
  const categories = new Map<string, Category>();
  /** Pack cards are shared between servers, so one whose category an own deck has named here is not shared. */
  const namedByOwnDeck = new Set<string>();
  return candidates.map((candidate) => {
    const { deck, card } = candidate;
    const id = pileIdOf(candidate, colouring);
    const isOfPack = deck.origin === "bundled";
    if (!categories.has(id) && !isOfPack && id !== OTHER) namedByOwnDeck.add(id);
    const category = categories.get(id) ?? {
      ...(id === OTHER ? otherCategory() : categoryOf(deck, card)),
      colour: colouring.get(id) ?? "brown",
    };
    categories.set(id, category);
    return isOfPack && !namedByOwnDeck.has(id) ? packCardInPlay(candidate, category) : cardInPlay(candidate, category);
  });
}

/**
 * All the events of some decks. Games of stored format 1 hold places in this list, so the same decks must give the same
 * order and the same categories in every release.
 */
export function poolOf(decks: readonly Deck[]): Pool {
  const events = eventsIn(decks);
  return poolFrom(events, colouringOf(events));
}
