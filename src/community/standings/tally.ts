import { z } from "zod";
import { at, type Pool } from "../../engine/cards.ts";
import type { Deed } from "../../engine/rules.ts";

const countSchema = z.tuple([z.int(), z.int()]);
export type Count = [right: number, all: number];

/** What one person did, in a game or in all their games. */
export const tallySchema = z.object({
  /** By the bundled category's id, or "own" for the cards of other decks. */
  categories: z.record(z.string(), countSchema),
  eras: z.record(z.string(), countSchema),
  challenges: countSchema,
  bestRun: z.int(),
  /** Made while guessing along. */
  guesses: countSchema.optional(),
});
export type Tally = z.infer<typeof tallySchema>;
type Counts = Tally["categories"];

export const NO_DEEDS: Tally = { categories: {}, eras: {}, challenges: [0, 0], bestRun: 0 };

/** A game counts only some kinds of deed, so a running game stores its tallies without the parts that are empty. */
export const packTally = ({ categories, eras, challenges, bestRun }: Tally): Partial<Tally> => ({
  ...(Object.keys(eras).length > 0 && { categories, eras }),
  ...(challenges[1] > 0 && { challenges }),
  ...(bestRun > 0 && { bestRun }),
});
export const packedTallySchema = tallySchema.partial().transform((parts): Tally => ({ ...NO_DEEDS, ...parts }));

/** Each era, by the year before which it ends. */
export const ERAS = { ancient: 500, medieval: 1500, "early-modern": 1800, nineteenth: 1900, recent: Infinity } as const;

export const addCounts = (a: Count = [0, 0], b: Count = [0, 0]): Count => [a[0] + b[0], a[1] + b[1]];

const addEach = (a: Counts, b: Counts): Counts =>
  Object.fromEntries(Object.keys({ ...a, ...b }).map((key) => [key, addCounts(a[key], b[key])]));

export const addTallies = (a: Tally, b: Tally): Tally => ({
  categories: addEach(a.categories, b.categories),
  eras: addEach(a.eras, b.eras),
  challenges: addCounts(a.challenges, b.challenges),
  bestRun: Math.max(a.bestRun, b.bestRun),
  ...((a.guesses ?? b.guesses) && { guesses: addCounts(a.guesses, b.guesses) }),
});

export function tallyOf(deed: Deed, pool: Pool, isBundled: (deck: string) => boolean): Tally {
  if (deed.kind === "run") return { ...NO_DEEDS, bestRun: deed.length };
  if (deed.kind === "challenge") return { ...NO_DEEDS, challenges: [Number(deed.won), 1] };
  const { deck, category, date } = at(pool, deed.card);
  const era = Object.entries(ERAS).find(([, end]) => date.from < end)?.[0] ?? "recent";
  const count: Count = [Number(deed.right), 1];
  return { ...NO_DEEDS, categories: { [isBundled(deck) ? category.id : "own"]: count }, eras: { [era]: count } };
}
