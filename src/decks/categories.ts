import { inLanguage, LANGUAGES, type Words } from "../engine/cards.ts";
import type { Deck } from "./deck.ts";
import { categoryOf, deckName } from "./pool.ts";
import { nameOfTheme } from "./themes.ts";

/** Whether the deck is a theme or a category, and not one that is stored or bundled as a whole. */
export const isPart = ({ id }: Pick<Deck, "id">): boolean => id.includes("/");

/** The deck that a category belongs to. A theme belongs to none, and a whole deck to itself. */
export const wholeIdOf = (id: string): string | undefined => (nameOfTheme(id) ? undefined : id.split("/")[0]);

/** Named after its deck too, since "History" alone is also a pack. */
function emptyPart(deck: Deck, id: string, category: Words): Deck {
  const names = LANGUAGES.map((language) => [
    language,
    [deckName(deck), category].map((words) => inLanguage(words, language)).join(" / "),
  ]);
  return {
    ...deck,
    id: `${deck.id}/${id}`,
    name: `${deck.name} / ${category.original}`,
    translatedName: Object.fromEntries(names),
    also: Object.values(category),
    cards: [],
  };
}

/** Each category that the deck's cards name, as a deck of its own. */
export function categoryDecks(deck: Deck): Deck[] {
  const parts = new Map<string, Deck>();
  for (const card of deck.cards) {
    if (!card.category) continue;
    const { id, name } = categoryOf(deck, card);
    const part = parts.get(id) ?? emptyPart(deck, id, name);
    part.cards.push(card);
    parts.set(id, part);
  }
  return [...parts.values()];
}
