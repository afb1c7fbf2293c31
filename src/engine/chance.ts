import { z } from "zod";
import { at } from "./cards.ts";

/** The state of a small fast counter generator. Stored games replay through it, so it can never change. */
export const chanceSchema = z.tuple([z.int(), z.int(), z.int(), z.int()]);
export type Chance = z.infer<typeof chanceSchema>;

/** A number in [0, 1). It advances `chance`, which must be the caller's own copy. */
export function fraction(chance: Chance): number {
  const [a, b, c, counter] = chance;
  const sum = (a + b + counter) | 0;
  chance[0] = b ^ (b >>> 9);
  chance[1] = (c + (c << 3)) | 0;
  chance[2] = (((c << 21) | (c >>> 11)) + sum) | 0;
  chance[3] = (counter + 1) | 0;
  return (sum >>> 0) / 2 ** 32;
}

export function seeded(seed: string): Chance {
  const chance: Chance = [1, 2, 3, 4];
  for (let index = 0; index < seed.length; index++) {
    chance[0] ^= seed.charCodeAt(index);
    fraction(chance);
  }
  for (let stir = 0; stir < 15; stir++) fraction(chance);
  return chance;
}

/** A whole number from 0 to `limit` - 1. */
export const below = (chance: Chance, limit: number): number => Math.floor(fraction(chance) * limit);

export const oneOf = <T>(chance: Chance, items: readonly T[]): T => at(items, below(chance, items.length));

export function shuffled<T>(chance: Chance, items: readonly T[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = below(chance, last + 1);
    [result[last], result[other]] = [at(result, other), at(result, last)];
  }
  return result;
}
