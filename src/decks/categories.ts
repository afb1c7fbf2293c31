import type { Deck } from "./deck.ts";
import { categoryOf } from "./pool.ts";

/** Whether the deck is a theme or a category, and not one that is stored or bundled as a whole. */
export const isPart = ({ id }: Pick<Deck, "id">): boolean => id.includes("/");

/** Each category that the deck's cards name, as a deck of its own. */
export function categoryDecks(deck: Deck): Deck[] {
  const parts = new Map<string, Deck>();
  for (const card of deck.cards) {
    if (!card.category) continue;
    const {
      id,
      name: { original: name, ...translatedName },
    } = categoryOf(deck, card);
    const part = parts.get(id) ?? { ...deck, id: `${deck.id}/${id}`, name, translatedName, cards: [] };
    part.cards.push(card);
    parts.set(id, part);
  }
  return [...parts.values()];
}
