import { z } from "zod";
import { at, type CardIndex, datesOf, type Pool } from "../cards.ts";
import { rightGaps } from "../dates.ts";
import { cardsSchema } from "../piles.ts";

/** Q1: how many cards follow the first. */
export const CARDS = { min: 3, standard: 10, max: 50 } as const;
/** Q3: a live quiz stops when this many cards in a row find no answer. */
export const MOST_UNANSWERED = 3;
export const ORDERS = ["shuffled", "deck"] as const;
export const PACES = ["live", "open"] as const;

export const optionsSchema = z.object({
  /** All together (Q3), or each at their own pace (Q4). */
  pace: z.enum(PACES),
  /** Milliseconds for each card of a live quiz, or for the whole of a self-paced one. */
  time: z.int().positive(),
  /** Without it there are as many as the decks allow, up to the standard number. */
  cards: z.int().min(CARDS.min).max(CARDS.max).optional(),
  order: z.enum(ORDERS).default("shuffled"),
  title: z.string().optional(),
  /** Milliseconds before a live quiz's first card, in place of the usual few seconds. */
  countdown: z.int().positive().optional(),
  /** Each person sees only their own rank, and the host all of them. */
  hidesRanking: z.boolean().optional(),
  /** Q5: the day ends when it does, however long the bot was down. */
  daily: z.object({ day: z.string(), endsAt: z.number() }).optional(),
});
export type Options = z.infer<typeof optionsSchema>;

export const stateSchema = z.object({
  time: z.int(),
  countdown: z.int().optional(),
  /** The first starts the timeline. A card's place here is its number. */
  cards: cardsSchema,
  /** How many cards have been placed for all to see. */
  placed: z.int(),
  /** A self-paced quiz is `open` until it is over. A live card is `closed` before it is counted, so that no answer slips in between. */
  phase: z.enum(["open", "countdown", "asking", "closed", "revealed", "over"]),
  prompt: z.int(),
  /** How many cards in a row have just passed with nobody there. */
  unanswered: z.int().optional(),
  /** Q6: how many live cards got no answer, and were taken out of `cards` unrevealed. */
  dropped: z.int().optional(),
});
export type State = z.infer<typeof stateSchema>;

/**
 * `reveal` has how many chose each gap. A live card without an answer is a `pass`, or a `skip` if the host was there.
 * `close` has how many cards of a self-paced quiz were answered.
 */
export const moveSchema = z.tuple([z.enum(["reveal", "pass", "skip", "close"])], z.int().nonnegative());
export type Move = z.infer<typeof moveSchema>;

export const eventSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("revealed"),
    number: z.int(),
    /** The card, then the timeline as it stood. */
    revealed: cardsSchema,
    votes: z.array(z.int()),
    right: z.array(z.int()),
    dropped: z.int().optional(),
  }),
  z.object({ kind: z.literal("dropped") }),
  z.object({ kind: z.literal("closed"), revealed: cardsSchema }),
]);
export type Event = z.infer<typeof eventSchema>;

/** The number that the next live card is shown with, and that its buttons carry. It counts the dropped cards too. */
export const nextNumber = ({ placed, dropped = 0 }: Pick<State, "placed" | "dropped">): number => placed + dropped + 1;

/** Q2: how many gaps the timeline has for the card with this number. A right answer scores as many points. */
export const gapsFor = (number: number): number => number + 1;

/**
 * Q1 and S1: the timeline once `placed` cards have joined the first, each in its earliest right gap, and the gaps that
 * were right for each of them.
 */
export function layOut(
  { cards }: Pick<State, "cards">,
  placed: number,
  pool: Pool,
): { timeline: CardIndex[]; right: number[][] } {
  const timeline = cards.slice(0, 1);
  const right = cards.slice(1, placed + 1).map((card) => {
    const gaps = rightGaps(datesOf(pool, timeline), at(pool, card).date);
    timeline.splice(at(gaps, 0), 0, card);
    return gaps;
  });
  return { timeline, right };
}

/** The gaps that are right for the card with this number, on the timeline of the cards before it. */
export const rightGapsOf = (state: Pick<State, "cards">, number: number, pool: Pool): number[] =>
  at(layOut(state, number, pool).right, number - 1);

/** Q2: `answers` and `right` are by card. An unanswered card scores nothing. */
export const pointsOf = (answers: readonly (number | null)[], right: readonly (readonly number[])[]): number[] =>
  right.map((gaps, index) => (gaps.includes(answers[index] ?? -1) ? gapsFor(index + 1) : 0));

export const total = (points: readonly number[]): number => points.reduce((a, b) => a + b, 0);

/** Q2: ties share a rank. The entries must be sorted, the best first. */
export function ranked<T extends { readonly score: number }>(best: readonly T[]): (T & { rank: number })[] {
  let rank = 0;
  return best.map((entry, index) => {
    if (entry.score !== best[index - 1]?.score) rank = index + 1;
    return { ...entry, rank };
  });
}
