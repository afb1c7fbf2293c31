import { z } from "zod";
import type { CardIndex, Front, Pool, Revealed } from "./cards.ts";
import type { Chance } from "./chance.ts";
import type { Guess, Strength } from "./guess.ts";
import type { PoolOrder } from "./piles.ts";
import type { Cause, Placing } from "./placings.ts";
import type { Seat, Seating } from "./seating.ts";

export type Viewer = Seat | "spectator";

/** A word and some numbers, so that a move fits in a button and in the log as it is. */
export type AnyMove = readonly [kind: string, ...numbers: number[]];

/** An event names its cards in these two fields only, so that telling it cannot give a date away (D4). */
export interface AnyEvent {
  readonly kind: string;
  readonly hidden?: CardIndex;
  readonly revealed?: readonly CardIndex[];
}

/** An event as players may know it. */
export type Told<Event> = {
  readonly [Key in keyof Event]: Key extends "hidden"
    ? Front
    : Key extends "revealed"
      ? readonly Revealed[]
      : Event[Key];
};

/** A refusal is a value. `reason` names a message, `refused-<reason>`, and `details` fill it in. */
export interface Refusal {
  readonly reason: string;
  readonly details?: Readonly<Record<string, string | number>>;
}

export const refuse = (reason: string, details?: Refusal["details"]): Refusal => ({ reason, details });

export const isRefusal = (value: unknown): value is Refusal =>
  typeof value === "object" && value !== null && "reason" in value;

export interface Played<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

export interface Setup<Options> extends PoolOrder {
  /** The version of the rules that the game is played under, from its start to its end. */
  readonly version: number;
  readonly options: Options;
  readonly seed: string;
  readonly sides: number;
  /** T1: some rules differ in a slow game. */
  readonly slow: boolean;
  readonly first?: Seat;
  /** Each side's pick among `Rules.preferences`. */
  readonly preferences: readonly (number | null)[];
}

/** `byCategory` is shuffled within each category. `rising` has one card to start with, and then runs from easy to hard. */
export const CARD_ORDERS = ["shuffled", "byCategory", "deck", "rising"] as const;

/** The cards to draw from the decks for one game. */
export interface CardsWanted {
  /** More than the game is likely to use, however large the decks are. */
  readonly count: number;
  readonly order: (typeof CARD_ORDERS)[number];
}

/** What the game waits for. */
export interface Decision {
  /** Changes with each decision. A move answers one prompt and no later one. */
  readonly prompt: number;
  /** Stays the same through the steps of one turn, which has one board and one ping. */
  readonly turn: string;
  /** One side, several at once, or whoever cares to answer. */
  readonly waitsFor: readonly Seat[] | "crowd";
  /** T4: timeouts with the same number make one strike. Without a number they make none. */
  readonly strike?: number;
  /** Milliseconds to wait, in place of the table's clock and without a warning. */
  readonly wait?: number;
  /** The board shows who has answered, or how many, and is brought up to date no more often than this. */
  readonly refresh?: number;
}

/** The cards that a game needs for its fewest players. */
export const fewestCards = (rules: AnyRules, options: unknown): number =>
  rules.cardsNeeded(rules.options.parse(options), rules.sides?.min ?? 0);

export const seatsToAct = (decision: Decision | undefined): readonly Seat[] =>
  !decision || decision.waitsFor === "crowd" ? [] : decision.waitsFor;

/** Whose turn it is. Nobody's, when the decision waits for several sides or for a crowd. */
export function seatToAct(decision: Decision | undefined): Seat | undefined {
  const seats = seatsToAct(decision);
  return seats.length === 1 ? seats[0] : undefined;
}

export const outcomeSchema = z.object({
  winners: z.array(z.int()),
  /** Finishing places by seat, from 1. Ties share one. */
  places: z.array(z.int()),
  /** T5: won because everyone else left. */
  byDefault: z.boolean(),
});
export type Outcome = z.infer<typeof outcomeSchema>;

/** Something that counts in the statistics of whoever made the move, or of all the people at `seat`. */
export type Deed = { readonly seat?: Seat } & (
  | { readonly kind: "placement"; readonly card: CardIndex; readonly right: boolean }
  | { readonly kind: "run"; readonly length: number }
  | { readonly kind: "challenge"; readonly won: boolean }
);

/** A claim to an award. The highest score of each kind in a game gets it. */
export interface Feat {
  readonly kind: string;
  readonly seat: Seat;
  readonly score: number;
}

/** An event that everyone gets a moment to look at before the game goes on. */
export interface Moment {
  /** The cards that turn over first, one at a time. */
  readonly cards: number;
  /** How many milliseconds the result then stays, unless someone goes on. */
  readonly wait: number;
}

/** How those who are not to act guess along. A guess is no step, so it cannot change the game. */
export interface Guessing<State, Event> {
  /** The kind of move whose button makes a guess. */
  readonly move: string;
  readonly mayChange: boolean;
  /** Whether a guess that is made now is right. That stays a secret until its ending is "revealed". */
  judge(state: State, viewer: Viewer, gap: number, pool: Pool): boolean | Refusal;
  /** Nothing, unless the event is the end of the card or the row that was being guessed at. */
  ending(event: Event): "revealed" | "unseen" | undefined;
}

/** The part of the contract for games in which sides sit in a ring. */
interface SideRules<Options, State, Move, Event, View> {
  readonly min: number;
  readonly max: number;
  seating(state: State): Seating;
  leave(state: State, side: Seat, pool: Pool): Played<State, Event>;
  /** The latecomer's seat is the next unused number. `leftWith` is the size of the hand that they had here before. */
  join(state: State, pool: Pool, leftWith?: number): Played<State, Event> | Refusal;
  setAway(state: State, side: Seat, away: boolean, pool: Pool): Played<State, Event>;
  /** T4: the side declares itself away, which must not be a free way out of a turn. */
  stepOut(state: State, side: Seat, pool: Pool): Played<State, Event>;
  computer(view: View, guess: Guess, strength: Strength, chance: Chance): Move;
  /** Whether these are the default rules, under which a game may be ranked. */
  isStandard(options: Options): boolean;
  deeds(event: Event): readonly Deed[];
  /** `state` is the one after the event's step. A feat may use only dates that have been revealed. */
  feats?(event: Event, state: State, pool: Pool): readonly Feat[];
  moment?(event: Event): Moment | undefined;
  /** The option that decides how many cards a game needs, so that a small deck can be offered a shorter game. */
  readonly length?: { readonly option: string; readonly least: number; readonly usual: number };
  /** The cards that only this side sees, in games that have hands. */
  hand?(state: State, side: Seat): readonly CardIndex[];
  /** In games whose sides all choose at once and in secret: what this one has chosen so far. */
  choice?(state: State, side: Seat): Move | undefined;
  readonly guessing?: Guessing<State, Event>;
  /** A move that answers no prompt, and may be made out of turn. */
  isOutOfTurn?(move: Move): boolean;
  /** What a side may pick in the lobby. */
  preferences?(pool: Pool): readonly Front["category"][];
}

interface CommonRules<Options, State, Move extends AnyMove, Event extends AnyEvent, View> {
  readonly name: string;
  /** Raised when a rule changes. `start` goes on taking the earlier versions, so that their games still replay. */
  readonly version: number;
  readonly options: z.ZodType<Options>;
  readonly state: z.ZodType<State>;
  readonly move: z.ZodType<Move>;
  readonly event: z.ZodType<Event>;
  /** A shorter form of the state to store, which the `state` schema reads as well. */
  pack?(state: State): unknown;
  cardsWanted(options: Options): CardsWanted;
  cardsNeeded(options: Options, sides: number): number;
  start(setup: Setup<Options>, pool: Pool): Played<State, Event>;
  play(state: State, side: Seat, move: Move, pool: Pool): Played<State, Event> | Refusal;
  timeout(state: State, pool: Pool): Played<State, Event>;
  /** Nothing once the game is over. */
  decision(state: State): Decision | undefined;
  outcome(state: State): Outcome | undefined;
  view(state: State, viewer: Viewer, pool: Pool): View;
  reveal(pool: Pool, card: CardIndex): Revealed;
  /** The placings that an event settles, for a deck's results. */
  placings?(event: Event, pool: Pool, cause: Cause<State>): Placing[];
  /** The cards that players have met, which the server's next games deal last. */
  met(state: State, pool: Pool): CardIndex[];
}

/**
 * All that a table knows of a game. Every function is pure. Sides join in a lobby and keep their seats. A crowd has
 * neither lobby nor seats. The table makes the moves from its answers, unless `anyone` may make them, and a person's
 * place in the roster then stands for their seat.
 */
export type Rules<Options, State, Move extends AnyMove, Event extends AnyEvent, View> = CommonRules<
  Options,
  State,
  Move,
  Event,
  View
> &
  (
    | {
        readonly playedBy: "sides";
        readonly sides: SideRules<Options, State, Move, Event, View>;
        readonly anyone?: never;
      }
    | { readonly playedBy: "crowd"; readonly sides?: never; readonly anyone?: { deeds(event: Event): readonly Deed[] } }
  );

export type AnyRules = Rules<unknown, unknown, AnyMove, AnyEvent, unknown>;

/** Higher scores finish ahead. */
export function outcomeOf(scores: readonly number[], byDefault = false): Outcome {
  const places = scores.map((score) => 1 + scores.filter((other) => other > score).length);
  return { winners: [...places.keys()].filter((seat) => places[seat] === 1), places, byDefault };
}
