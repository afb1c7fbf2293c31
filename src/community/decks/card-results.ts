import { z } from "zod";
import { idOf } from "../../decks/card-ids.ts";
import type { Deck, DeckCard } from "../../decks/deck.ts";
import { MAX_CARDS } from "../../decks/import/limits.ts";
import type { Span } from "../../engine/dates.ts";
import type { PlacingVerdict } from "../../engine/placings.ts";
import { DocumentKind } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import type { Recording } from "../standings/results.ts";
import { cardResultsAddress } from "./stored-decks.ts";

/** How often a card was placed right, too early and too late. It names nobody. */
export type Counts = Readonly<Record<PlacingVerdict, number>>;
export const NO_COUNTS: Counts = { right: 0, early: 0, late: 0 };

export const missesOf = ({ early, late }: Counts): number => early + late;
export const answersOf = (counts: Counts): number => counts.right + missesOf(counts);

/** The cards that were missed, the largest share of misses first. */
export const hardestOf = <T extends Counts>(cards: readonly T[]): T[] =>
  cards.filter(missesOf).sort((a, b) => a.right / answersOf(a) - b.right / answersOf(b) || answersOf(b) - answersOf(a));

/** Cards that were removed stay for a while, since an undo may bring them back. */
const MOST_KEPT = 2 * MAX_CARDS;

/** The cards that were played last come last. */
const documents = new DocumentKind(
  1,
  z.object({ games: z.int(), cards: z.array(z.tuple([z.string(), z.int(), z.int(), z.int()])) }),
  { whenDamaged: { fallbacks: { games: 0, cards: [] } } },
);

/** An id outlives a corrected text. Corrected years start anew, since the old answers were judged by the wrong ones. */
const keyOf = (id: string, { from, to }: Span): string => `${id} ${from} ${to}`;

const byKey = (cards: readonly [string, number, number, number][] = []): Map<string, Counts> =>
  new Map(cards.map(([key, right, early, late]) => [key, { right, early, late }]));

/** Adds one game to a deck's results. */
export async function recordCardResults(
  store: Store,
  server: string,
  deck: string,
  played: readonly (Counts & { readonly id: string; readonly date: Span })[],
): Promise<Recording> {
  const { value, check } = await documents.load(store, cardResultsAddress(server, deck));
  const all = byKey(value?.cards);
  for (const card of played) {
    const key = keyOf(card.id, card.date);
    const { right, early, late } = all.get(key) ?? NO_COUNTS;
    all.delete(key);
    all.set(key, { right: right + card.right, early: early + card.early, late: late + card.late });
  }
  const cards = [...all].map(([key, { right, early, late }]): [string, number, number, number] => [
    key,
    right,
    early,
    late,
  ]);
  return {
    checks: [check],
    writes: [documents.put(check, { games: (value?.games ?? 0) + 1, cards: cards.slice(-MOST_KEPT) })],
  };
}

export type CardResult = Counts & { readonly card: DeckCard };

/** Every card that the deck has now: the most often misplaced first, and those that were never played last. */
export async function resultsOfDeck(
  store: Store,
  server: string,
  deck: Deck,
): Promise<{ games: number; cards: CardResult[] }> {
  const stored = await documents.get(store, cardResultsAddress(server, deck.id));
  const all = byKey(stored?.cards);
  const cards = deck.cards.map((card) => ({ card, ...(all.get(keyOf(idOf(card), card)) ?? NO_COUNTS) }));
  const isPlayed = (counts: Counts): number => Number(answersOf(counts) > 0);
  cards.sort((a, b) => missesOf(b) - missesOf(a) || isPlayed(b) - isPlayed(a) || a.right - b.right);
  return { games: stored?.games ?? 0, cards };
}
