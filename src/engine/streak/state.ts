import { z } from "zod";
import { cardsSchema } from "../piles.ts";

export const LIVES = 3;
export const MODES = ["alone", "together"] as const;

export const optionsSchema = z.object({ mode: z.enum(MODES).default("alone") });
export type Options = z.infer<typeof optionsSchema>;

export const stateSchema = z.object({
  mode: z.enum(MODES),
  /** The first starts the timeline, and the others come in this order. */
  cards: cardsSchema,
  /** For each card that has been placed: whether that was right. */
  marks: z.array(z.boolean()),
  /** Who placed the latest card, and where. */
  last: z.object({ by: z.int(), gap: z.int() }).optional(),
});
export type State = z.infer<typeof stateSchema>;

export const moveSchema = z.tuple([z.literal("place"), z.int()]);
export type Move = z.infer<typeof moveSchema>;

export const eventSchema = z.object({ kind: z.literal("placed"), revealed: cardsSchema, right: z.boolean() });
export type Event = z.infer<typeof eventSchema>;

export const scoreOf = ({ marks }: State): number => marks.filter(Boolean).length;

export const livesOf = (state: State): number => LIVES - (state.marks.length - scoreOf(state));

/** S1: the last life or the last card has gone. */
export const isOver = (state: State): boolean => livesOf(state) === 0 || state.marks.length + 1 === state.cards.length;
