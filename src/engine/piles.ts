import { z } from "zod";
import type { CardIndex, Pool } from "./cards.ts";
import { type Chance, shuffled } from "./chance.ts";

/** A list of cards. Piles are long, and this is much quicker than `z.array(z.int())`. */
export const cardsSchema = z.custom<CardIndex[]>((value) => Array.isArray(value) && value.every(Number.isInteger));

/** How the cards of a pool lie when a game starts. */
export interface PoolOrder {
  /** They were shuffled when they were drawn for this game. */
  readonly isShuffled?: boolean;
  /** The cards to deal last, if the pool is still to be shuffled. */
  readonly seenLately?: readonly CardIndex[];
}

/** The whole pool as a pile whose top is its end. */
export function pileOf(chance: Chance, pool: Pool, { isShuffled, seenLately }: PoolOrder): CardIndex[] {
  if (isShuffled) return [...pool.keys()];
  const seen = new Set(seenLately);
  const pile = shuffled(chance, [...pool.keys()]);
  return [...pile.filter((card) => seen.has(card)), ...pile.filter((card) => !seen.has(card))];
}

const packedPileSchema = z.object({ from: z.int(), count: z.int().min(0).max(100_000), top: cardsSchema.optional() });

/** A pile from a shuffled pool has consecutive indexes, so it is stored as that range, with any other cards on `top`. */
export function packPile(pile: readonly CardIndex[]): z.infer<typeof packedPileSchema> {
  const from = pile[0] ?? 0;
  let count = 0;
  while (pile[count] === from + count) count++;
  return { from, count, top: count < pile.length ? pile.slice(count) : undefined };
}

/** Reads a pile, packed or not. */
export const pileSchema = z.union([
  cardsSchema,
  packedPileSchema.transform(({ from, count, top = [] }) => [
    ...Array.from({ length: count }, (_, n) => from + n),
    ...top,
  ]),
]);

export function cardsOutside(pool: Pool, pile: readonly CardIndex[]): CardIndex[] {
  const inside = new Set(pile);
  return [...pool.keys()].filter((card) => !inside.has(card));
}
