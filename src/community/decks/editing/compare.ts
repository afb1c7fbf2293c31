import { isDeepStrictEqual } from "node:util";
import { idOf, idOfText } from "../../../decks/card-ids.ts";
import { sameEventKey } from "../../../decks/card-text.ts";
import type { DeckCard } from "../../../decks/deck.ts";

export interface Differences {
  readonly added: readonly DeckCard[];
  /** As they would become. */
  readonly changed: readonly DeckCard[];
  readonly removed: readonly DeckCard[];
}

/** Through JSON, which drops the fields that are undefined. */
const contentOf = (card: DeckCard): unknown => JSON.parse(JSON.stringify({ ...card, id: undefined }));

export const isSameCard = (a: DeckCard, b: DeckCard): boolean => isDeepStrictEqual(contentOf(a), contentOf(b));

export function differences(before: readonly DeckCard[], after: readonly DeckCard[]): Differences {
  const left = new Map(before.map((card) => [idOf(card), card]));
  const [added, changed]: [DeckCard[], DeckCard[]] = [[], []];
  for (const card of after) {
    const old = left.get(idOf(card));
    left.delete(idOf(card));
    if (!old) added.push(card);
    else if (!isSameCard(old, card)) changed.push(card);
  }
  return { added, changed, removed: [...left.values()] };
}

/** New cards go to the end. One that the deck has takes the new date and words, and keeps what they do not mention. */
export function withAdded(before: readonly DeckCard[], more: readonly DeckCard[]): DeckCard[] {
  const cards = new Map(before.map((card) => [sameEventKey(card.text), card]));
  const taken = new Set(before.map(idOf));
  for (const card of more) {
    const old = cards.get(sameEventKey(card.text));
    let id = idOf(card);
    // A corrected card still has the id of its old text, which may come back as another card.
    while (!old && taken.has(id)) id = idOfText(id);
    const kept = old ? { ...old, fromDay: undefined, toDay: undefined } : id !== idOf(card) && { id };
    cards.set(sameEventKey(card.text), { ...kept, ...card });
  }
  return [...cards.values()];
}
