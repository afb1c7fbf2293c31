import { z } from "zod";
import { chanceSchema } from "../chance.ts";
import { type Draft, onDrafts } from "../draft.ts";
import { cardsSchema, pileSchema } from "../piles.ts";
import { outcomeSchema } from "../rules.ts";
import { copyOfSeating, presentSides, type Seat, seatingShape } from "../seating.ts";

export const moveSchema = z.union([z.tuple([z.literal("place"), z.int()]), z.tuple([z.literal("secure")])]);
export type Move = z.infer<typeof moveSchema>;

/** What one card did to one side: its seat, the result, and how many cards are now at risk, were lost or were secured. */
const verdictSchema = z.tuple([z.int(), z.enum(["right", "wrong", "secured", "noChoice"]), z.int()]);
export type Verdict = z.infer<typeof verdictSchema>;

export const stateSchema = z.object({
  ...seatingShape,
  target: z.int(),
  slow: z.boolean(),
  chance: chanceSchema,
  /** One for each category, since a side may pick the category of its starting card. */
  piles: z.array(pileSchema),
  /** By seat, like `atRisk` and `choices`. One card can lie in many timelines. */
  timelines: z.array(cardsSchema),
  atRisk: z.array(cardsSchema),
  /** P2: secret until the card closes. */
  choices: z.array(moveSchema.nullable()),
  /** The number of the card in play. */
  prompt: z.int(),
  phase: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("choosing"), card: z.int() }),
    z.object({ kind: z.literal("over"), outcome: outcomeSchema }),
  ]),
  last: z.object({ card: z.int(), verdicts: z.array(verdictSchema) }).optional(),
});
export type State = z.infer<typeof stateSchema>;

export const eventSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("revealed"), revealed: cardsSchema, verdicts: z.array(verdictSchema) }),
  z.object({ kind: z.literal("lastCard") }),
]);
export type Event = z.infer<typeof eventSchema>;

export type GameDraft = Draft<State, Event>;

export const withDraft = onDrafts<State, Event>((state, pool) => ({
  ...state,
  ...copyOfSeating(state),
  chance: [...state.chance],
  piles: state.piles.map((pile) => [...pile]),
  timelines: state.timelines.map((timeline) => [...timeline]),
  atRisk: state.atRisk.map((cards) => [...cards]),
  choices: [...state.choices],
  pool,
  events: [],
}));

export const stillToChoose = (state: State): Seat[] => presentSides(state).filter((seat) => !state.choices[seat]);
