import { z } from "zod";
import type { CardIndex, Front, Pool, Revealed } from "./cards.ts";
import type { Chance } from "./chance.ts";
import type { Estimator, Strength } from "./estimates.ts";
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

/** What a step leaves: the next state, and what happened on the way. */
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
  /** Each side's pick among the rules' `sides.preferences`. */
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
  /** T4: a side's timeouts count one strike for each different number here, such as the round's, and none without one. */
  readonly strike?: number;
  /** Milliseconds to wait, in place of the table's clock and without a warning. */
  readonly wait?: number;
  /** For a board that shows who has answered, or how many: the least milliseconds between two edits for that. */
  readonly refresh?: number;
}

/** The cards that a game needs for its fewest players. */
export const fewestCards = (rules: AnyRules, options: unknown): number =>
  rules.cardsNeeded(rules.options.parse(options), rules.sides?.min ?? 0);

export const seatsToAct = (decision: Decision | undefined): readonly Seat[] =>
  !decision || decision.waitsFor === "crowd" ? [] : decision.waitsFor;

/** Whether all sides choose at once and in secret, so that there are no turns. */
export const allChooseAtOnce = (rules: AnyRules): boolean => rules.sides?.choice !== undefined;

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

/** Higher scores finish ahead. */
export function outcomeOf(scores: readonly number[], byDefault = false): Outcome {
  const places = scores.map((score) => 1 + scores.filter((other) => other > score).length);
  return { winners: [...places.keys()].filter((seat) => places[seat] === 1), places, byDefault };
}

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
  /** Whether a second guess at the same card or row takes the place of the first. */
  readonly mayChange: boolean;
  /** Whether a guess that is made now is right. That stays a secret until its ending is "revealed". */
  judge(state: State, viewer: Viewer, gap: number, pool: Pool): boolean | Refusal;
  /** Nothing, unless the event is the end of the card or the row that was being guessed at. */
  ending(event: Event): "revealed" | "unseen" | undefined;
}

/** The part of the contract for games in which sides sit in a ring. */
interface SideRules<Options, State, Move, Event, View> {
  /** How many sides can play. */
  readonly min: number;
  readonly max: number;
  seating(state: State): Seating;
  leave(state: State, side: Seat, pool: Pool): Played<State, Event>;
  /** The latecomer's seat is the next unused number. `leftWith` is the size of the hand that they had here before. */
  join(state: State, pool: Pool, leftWith?: number): Played<State, Event> | Refusal;
  /** T4: the table marks a side as away after too many timeouts, or as back. */
  setAway(state: State, side: Seat, away: boolean, pool: Pool): Played<State, Event>;
  /** T4: the side declares itself away, which must not be a free way out of a turn. */
  stepOut(state: State, side: Seat, pool: Pool): Played<State, Event>;
  /** A computer's move, from no more than a player in its seat would see. */
  computer(view: View, estimate: Estimator, strength: Strength, chance: Chance): Move;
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
  /** With fewer cards the game cannot start. */
  cardsNeeded(options: Options, sides: number): number;
  start(setup: Setup<Options>, pool: Pool): Played<State, Event>;
  play(state: State, side: Seat, move: Move, pool: Pool): Played<State, Event> | Refusal;
  timeout(state: State, pool: Pool): Played<State, Event>;
  /** Nothing once the game is over. */
  decision(state: State): Decision | undefined;
  outcome(state: State): Outcome | undefined;
  view(state: State, viewer: Viewer, pool: Pool): View;
  /** A card face up, with its date as this game counts it. */
  reveal(pool: Pool, card: CardIndex): Revealed;
  /** The placings that an event settles, for a deck's results. */
  placings?(event: Event, pool: Pool, cause: Cause<State>): Placing[];
  /** The cards that players have met, which the server's next games deal last. */
  met(state: State, pool: Pool): CardIndex[];
}

/**
 * All that a table knows of a game. Every function is pure. There are three kinds:
 * - Played by `sides`, which join in a lobby and keep their seats.
 * - Played by a `crowd`, as a quiz is. It has neither lobby nor seats, and the table makes the moves from its answers.
 * - Played by a crowd with `anyone`, as Streak is. Whoever taps makes the move, and their index in the roster is its seat.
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
