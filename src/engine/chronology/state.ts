import { z } from "zod";
import { at, type CardIndex, type Pool } from "../cards.ts";
import { chanceSchema } from "../chance.ts";
import { type Span, widened } from "../dates.ts";
import { type Draft, onDrafts } from "../draft.ts";
import { cardsSchema, pileSchema } from "../piles.ts";
import { outcomeSchema } from "../rules.ts";
import { copyOfSeating, previousSide, type Seat, seatingShape } from "../seating.ts";

export const TARGET = { min: 3, standard: 10, max: 20 } as const;

export const optionsSchema = z.object({ target: z.int().min(TARGET.min).max(TARGET.max).default(TARGET.standard) });
export type Options = z.infer<typeof optionsSchema>;

/** C4: what the die showed. With one pile left there is no die (C12). */
const faceSchema = z.enum(["colour", "white", "black", "none"]);
export type Face = z.infer<typeof faceSchema>;

const seat = z.int();

const phaseSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("picking"), face: z.enum(["white", "black"]), seat }),
  z.object({ kind: z.literal("placing"), face: faceSchema, card: z.int() }),
  z.object({ kind: z.literal("goOnOrSecure"), card: z.int() }),
  z.object({
    kind: z.literal("goingRound"),
    card: z.int(),
    seat,
    /** C8: the gaps closed to each side. */
    tried: z.array(z.tuple([seat, z.int()])),
    /** T2: the sides that have passed in a row. */
    passed: z.array(seat),
  }),
  z.object({ kind: z.literal("over"), outcome: outcomeSchema }),
]);
export type Phase = z.infer<typeof phaseSchema>;

export const stateSchema = z.object({
  ...seatingShape,
  /** The version of the rules. Version 1 closed only the gap that was tried, and not even that if the miss cost cards (C8). */
  version: z.int().default(1),
  target: z.int(),
  slow: z.boolean(),
  chance: chanceSchema,
  piles: z.array(pileSchema),
  discards: cardsSchema,
  timelines: z.array(cardsSchema),
  /** These lie in the timeline of the side whose round it is. */
  atRisk: cardsSchema,
  /** T3: the pile that each side has chosen beforehand, for when it is the reader. */
  blackPiles: z.array(z.int().nullable()),
  round: z.int(),
  /** The side whose round it is. Another may be to act, as the reader or with a card that goes round. */
  roundOf: seat,
  prompt: z.int(),
  phase: phaseSchema,
});
export type State = z.infer<typeof stateSchema>;

/** `pick` names a pile after the roll. `plan` names one beforehand, for when the side is the reader (T3). */
export const moveSchema = z.union([
  z.tuple([z.literal("place"), z.int()]),
  z.tuple([z.literal("pick"), z.int()]),
  z.tuple([z.literal("plan"), z.int()]),
  z.tuple([z.literal("go-on")]),
  z.tuple([z.literal("secure")]),
]);
export type Move = z.infer<typeof moveSchema>;

export const eventSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("picked"), seat, pile: z.int() }),
  /** `run` is the number of cards now at risk: none when a card that went round is taken secured. */
  z.object({ kind: z.literal("placed"), seat, revealed: cardsSchema, run: z.int() }),
  /** `revealed` is the timeline that it was tried on. A timeout tries no gap. */
  z.object({
    kind: z.literal("missed"),
    seat,
    hidden: z.int(),
    revealed: cardsSchema,
    gap: z.int().optional(),
    lost: z.int(),
    /** The places in that timeline of the cards that were lost. */
    lostAt: z.array(z.int()).optional(),
  }),
  z.object({ kind: z.literal("secured"), seat, count: z.int() }),
  z.object({ kind: z.literal("discarded"), revealed: cardsSchema }),
  z.object({ kind: z.literal("withdrawn"), hidden: z.int() }),
  z.object({
    kind: z.literal("timedOut"),
    seat,
    during: z.enum(["picking", "placing", "goOnOrSecure", "goingRound"]),
    steppedOut: z.literal(true).optional(),
  }),
  z.object({ kind: z.literal("lastCard") }),
]);
export type Event = z.infer<typeof eventSchema>;

export type GameDraft = Draft<State, Event>;

export const withDraft = onDrafts<State, Event>((state, pool) => ({
  ...state,
  ...copyOfSeating(state),
  chance: [...state.chance],
  piles: state.piles.map((pile) => [...pile]),
  discards: [...state.discards],
  timelines: state.timelines.map((timeline) => [...timeline]),
  atRisk: [...state.atRisk],
  blackPiles: [...state.blackPiles],
  pool,
  events: [],
}));

/** D3: early dates count by the decade, but not in a by-day deck (D5). */
export function dateOf(pool: Pool, card: CardIndex): Span {
  const { date, byDay } = at(pool, card);
  return byDay ? date : widened(date);
}

/** C3: the side before the one whose round it is. */
export const readerOf = (state: State): Seat => previousSide(state, state.roundOf);

export const sideToAct = ({ phase, roundOf }: State): Seat => ("seat" in phase ? phase.seat : roundOf);

export const openPiles = (state: State): number[] =>
  [...state.piles.keys()].filter((pile) => at(state.piles, pile).length > 0);

export const closedGaps = ({ phase }: State, side: Seat): number[] =>
  phase.kind === "goingRound" ? phase.tried.filter(([by]) => by === side).map(([, gap]) => gap) : [];
