import { hash } from "node:crypto";
import { sameEventKey } from "./card-text.ts";
import type { DeckCard } from "./deck.ts";

export const idOfText = (text: string): string => hash("sha1", sameEventKey(text), "base64url").slice(0, 8);

export const idOf = ({ id, text }: DeckCard): string => id ?? idOfText(text);

const dateOf = ({ from, to, fromDay, toDay }: DeckCard): string => [from, to, fromDay, toDay].join();

/** The cards whose date no other card of the list has. */
function aloneOnTheirDates(cards: readonly DeckCard[]): Map<string, DeckCard | undefined> {
  const byDate = new Map<string, DeckCard | undefined>();
  for (const card of cards) byDate.set(dateOf(card), byDate.has(dateOf(card)) ? undefined : card);
  return byDate;
}

/**
 * Gives a deck's new cards the ids of those that they replace. A file has no ids, so a card counts as the same when its
 * text is, or when it is the only card of its date that went and the only one that came.
 */
export function withIdsOf(before: readonly DeckCard[], after: readonly DeckCard[]): DeckCard[] {
  const byText = new Map(before.map((card) => [sameEventKey(card.text), card]));
  const texts = new Set(after.map(({ text }) => sameEventKey(text)));
  const gone = aloneOnTheirDates(before.filter(({ text }) => !texts.has(sameEventKey(text))));
  const come = aloneOnTheirDates(after.filter(({ text }) => !byText.has(sameEventKey(text))));
  const taken = new Set(before.map(idOf));
  return after.map((card) => {
    const old = byText.get(sameEventKey(card.text)) ?? (come.get(dateOf(card)) && gone.get(dateOf(card)));
    let id = idOf(old ?? card);
    // A corrected card still has the id of its old text, which may come back as another card.
    while (!old && taken.has(id)) id = idOfText(id);
    return id === idOfText(card.text) ? card : { ...card, id };
  });
}
