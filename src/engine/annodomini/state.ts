import { z } from "zod";
import { at, type CardIndex } from "../cards.ts";
import { chanceSchema } from "../chance.ts";
import { gapsOf } from "../dates.ts";
import { type Draft, onDrafts } from "../draft.ts";
import { cardsSchema, pileSchema } from "../piles.ts";
import { outcomeSchema } from "../rules.ts";
import { copyOfSeating, type Seat, seatingShape } from "../seating.ts";

export const PRESETS = {
  classic: { hand: 9, opensFromPile: true, placerDraws: 3, challengerDraws: 2, winningChallengerOpens: true },
  short: { hand: 7, opensFromPile: false, placerDraws: 2, challengerDraws: 2, winningChallengerOpens: false },
} as const;

export const HAND = { min: 3, max: 12 } as const;

export const optionsSchema = z.object({
  preset: z.enum(["classic", "short"]).default("classic"),
  hand: z.int().min(HAND.min).max(HAND.max).optional(),
  direction: z.enum(["left", "right"]).default("left"),
  endsOnly: z.boolean().default(false),
});
export type Options = z.infer<typeof optionsSchema>;

export const dealOf = ({ hand, preset }: Options): number => hand ?? PRESETS[preset].hand;

const seat = z.int();

const phaseSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("placing") }),
  /** A6: a side that must open with its last card draws two more. */
  z.object({ kind: z.literal("oneCardOpening"), drawn: cardsSchema }),
  z.object({ kind: z.literal("over"), outcome: outcomeSchema }),
]);
export type Phase = z.infer<typeof phaseSchema>;

/** Who placed a card, and in which gap of the row as it then was. A card from the pile has no placement. */
const placementsSchema = z.array(z.tuple([seat, z.int()]));
export type Placements = z.infer<typeof placementsSchema>;

export const stateSchema = z.object({
  ...seatingShape,
  options: optionsSchema,
  chance: chanceSchema,
  pile: pileSchema,
  discards: cardsSchema,
  hands: z.array(cardsSchema),
  row: cardsSchema,
  /** How this row was built, earliest first. A game under version 1 of the rules keeps no such list. */
  placements: placementsSchema.optional(),
  /** T4: sides that have stepped out, and have not missed a turn since. */
  steppedOut: z.array(seat).optional(),
  /** Nobody, while the row is still to be opened. */
  lastPlacer: z.object({ seat, gap: z.int() }).nullable(),
  toAct: seat,
  prompt: z.int(),
  phase: phaseSchema,
});
export type State = z.infer<typeof stateSchema>;

/** Cards are named by their place in the hand. */
export const moveSchema = z.union([
  z.tuple([z.literal("place"), z.int(), z.int()]),
  z.tuple([z.literal("challenge")]),
  z.tuple([z.literal("lay"), z.int(), z.int(), z.int()]),
]);
export type Move = z.infer<typeof moveSchema>;

export const eventSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("placed"), seat, hidden: z.int(), gap: z.int() }),
  /** `seat` caused the reveal, and `placer` answers for the row. */
  z.object({
    kind: z.literal("revealed"),
    cause: z.enum(["challenge", "lastCard", "oneCardOpening"]),
    seat,
    placer: seat,
    revealed: cardsSchema,
    placements: placementsSchema.optional(),
    broken: z.object({ first: z.int(), second: z.int() }).optional(),
  }),
  z.object({ kind: z.literal("drew"), seat, count: z.int() }),
  z.object({ kind: z.literal("timedOut"), seat }),
  z.object({ kind: z.literal("missedTurn"), seat }),
  z.object({ kind: z.literal("reshuffled") }),
  z.object({ kind: z.literal("rowWithdrawn") }),
]);
export type Event = z.infer<typeof eventSchema>;

export type GameDraft = Draft<State, Event>;

export const withDraft = onDrafts<State, Event>((state, pool) => ({
  ...state,
  ...copyOfSeating(state),
  chance: [...state.chance],
  pile: [...state.pile],
  discards: [...state.discards],
  hands: state.hands.map((hand) => [...hand]),
  row: [...state.row],
  pool,
  events: [],
}));

/** With the two cards that a one-card opener has drawn. */
export const handOf = ({ hands, phase, toAct }: State, side: Seat): readonly CardIndex[] =>
  phase.kind === "oneCardOpening" && side === toAct ? [...at(hands, side), ...phase.drawn] : at(hands, side);

/** A2: any gap, or by the option only the two ends. */
export const openGaps = ({ row, options }: State): number[] =>
  gapsOf(row).filter((gap) => !options.endsOnly || gap === 0 || gap === row.length);

/** A4: there must be two cards, and the last must be another side's. */
export const mayChallenge = ({ row, lastPlacer, toAct, phase }: State): boolean =>
  phase.kind === "placing" && row.length >= 2 && lastPlacer !== null && lastPlacer.seat !== toAct;

/** G2: it takes two cards to be out of order. A game under version 1 of the rules does not know whose they are. */
export const mayDoubt = ({ row, placements, phase }: State): boolean =>
  phase.kind === "placing" && row.length >= 2 && placements !== undefined;

/** For each card of a row, the index of the placement that put it there. The card from the pile has -1. */
export function placingOrder(cards: number, placements: Placements): number[] {
  const order: number[] = cards > placements.length ? [-1] : [];
  for (const [number, [, gap]] of placements.entries()) order.splice(gap, 0, number);
  return order;
}
