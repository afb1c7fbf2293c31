import { z } from "zod";
import { type Choice, choiceSchema } from "../community/decks/choice.ts";
import { packedTallySchema } from "../community/standings/tally.ts";
import { deckSchema } from "../decks/deck.ts";
import { WHOLE_LIBRARY } from "../decks/themes.ts";
import { LANGUAGES, type Language } from "../engine/cards.ts";
import { STRENGTHS } from "../engine/estimates.ts";
import { type Decision, seatsToAct } from "../engine/rules.ts";
import { Unreadable } from "../store/documents.ts";
import { HOUR } from "../time.ts";
import { drawSchema } from "./cards/draw.ts";
import type { Chat } from "./chat.ts";

export interface TableRef {
  readonly home: string;
  readonly id: string;
}

/** The game itself, its log or its cards cannot be read, so it cannot go on. */
export class UnreadableTable extends Unreadable {
  readonly ref: TableRef;

  constructor(ref: TableRef, cause: Unreadable) {
    super(cause.message);
    this.ref = ref;
  }
}

/** Whoever clicked or typed. */
export interface Actor {
  readonly user: string;
  readonly name: string;
  readonly language: Language | undefined;
  readonly mayManage: boolean;
  /** Whether they may change the server's own decks. Finding out can take a read of its settings. */
  isCurator?(): Promise<boolean>;
}

/** An entry of the roster. Apart from those who guess along, the table names people only by their index in it. */
const personSchema = z.object({
  user: z.string(),
  name: z.string(),
  language: z.enum(LANGUAGES).optional(),
  team: z.int().optional(),
  /** Their pick in the lobby, such as the category of their starting card. */
  preference: z.int().optional(),
  seat: z.int().optional(),
  left: z.enum(["left", "kicked"]).optional(),
  /** T6: the size of their hand when they left. */
  leftWith: z.int().optional(),
  /** The games that they have won this evening. It is set when this one ends. */
  wins: z.int().optional(),
  votesToEnd: z.boolean().optional(),
  /** A rematch seated them, and they have not acted in it yet, so they get no DM. */
  unasked: z.boolean().optional(),
  /** The number of the first news after their last move. */
  newsFrom: z.int().optional(),
  tally: packedTallySchema.optional(),
});
export type Person = z.infer<typeof personSchema>;

const sideSchema = z.object({
  team: z.int().optional(),
  computer: z.enum(STRENGTHS).optional(),
  computerNumber: z.int().optional(),
  /** The games that a computer has won this evening. */
  wins: z.int().optional(),
  /** T4: the rounds or turns in which it has timed out since it last acted. */
  strikes: z.array(z.int()),
});
export type Side = z.infer<typeof sideSchema>;

const lobbySchema = z.object({
  /** 0 when everyone plays alone. */
  teams: z.int(),
  computers: z.array(z.enum(STRENGTHS)),
  first: z.object({ kind: z.enum(["person", "computer"]), index: z.int() }).optional(),
});
export type Lobby = z.infer<typeof lobbySchema>;

/** The time for the present decision. While it runs, its deadline is `DeliveryState.countdown`. */
const timerSchema = z.object({
  /** The time that the decision has left, or had when its countdown began. */
  left: z.number(),
  stage: z.enum(["fresh", "warned", "expired"]),
  /** It was started again, because its prompt could not be seen. */
  renewed: z.boolean().optional(),
});
export type Timer = z.infer<typeof timerSchema>;

const tableEventSchema = z.object({
  kind: z.enum(["joined", "left", "kicked", "handedOver", "newHost", "away", "struckOut", "back", "paused", "resumed"]),
  person: z.int().optional(),
  seat: z.int().optional(),
});
export type TableEvent = z.infer<typeof tableEventSchema>;

/** How many people guessed right, or wrong, and the first few of them. */
const guessersSchema = z.object({ count: z.int(), named: z.array(z.object({ user: z.string(), name: z.string() })) });
export type Guessers = z.infer<typeof guessersSchema>;

/** An event of the game, and the person who caused it, or an event of the table. */
const newsSchema = z.object({
  game: z.unknown().optional(),
  /** The step that caused it, from 1. The deal is step 0. */
  step: z.int().optional(),
  by: z.int().optional(),
  table: tableEventSchema.optional(),
  /** For a reveal: who had guessed along. It is filled in before the reveal is shown. */
  guesses: z.object({ right: guessersSchema, wrong: guessersSchema }).optional(),
});

/** Something that the channel is watching. The game has moved on, but shows nothing of that yet, and no clock runs. */
const momentSchema = z.object({
  /** The number of the news that tells it. */
  news: z.int(),
  /** These two are the rules' `Moment`. */
  cards: z.int(),
  wait: z.int(),
  /** When it began, and how many times cards have been turned over since. */
  since: z.number(),
  turns: z.int(),
});
export type TableMoment = z.infer<typeof momentSchema>;

/** A game that was played out. Its winners are indexes in its own roster, and numbers of computers. */
export const eveningGameSchema = z.object({ table: z.string(), people: z.array(z.int()), computers: z.array(z.int()) });
export type EveningGame = z.infer<typeof eveningGameSchema>;

/** One version of a deck. */
const deckRefSchema = deckSchema.pick({ id: true, origin: true }).extend({ hash: z.string() });
export type DeckRef = z.infer<typeof deckRefSchema>;

/** A game in a chat, from its lobby to its end. */
export const tableSchema = z.object({
  id: z.string(),
  home: z.string(),
  channel: z.string().optional(),
  /** Whether it is the channel's one game. */
  holdsChannel: z.boolean(),
  game: z.string(),
  decks: z.array(deckRefSchema),
  /** How the cards were chosen, unless `decks` says it all. */
  choice: choiceSchema.optional(),
  /** A game of format 1 has none, and plays all the cards of its decks. */
  draw: drawSchema.optional(),
  options: z.unknown(),
  /** T1: milliseconds for each decision, or null for no limit. */
  clock: z.int().nullable(),
  language: z.enum(LANGUAGES),
  pictures: z.boolean(),
  /** An index in `people`, the roster. Those who leave stay in it, so that no index changes. */
  host: z.int(),
  people: z.array(personSchema),
  lobby: lobbySchema,
  /** By seat. Empty in a lobby, and in a game that a crowd plays. */
  sides: z.array(sideSchema),
  stage: z.enum(["lobby", "playing", "over"]),
  ending: z.enum(["played", "ended", "idle", "deserted"]).optional(),
  /** The rules' own, from the deal on. */
  state: z.unknown().optional(),
  /** Seeds the computer players. */
  salt: z.string(),
  paused: z.boolean(),
  /** When a person last acted. Idle time counts from here. */
  activeAt: z.number(),
  /** Downtime since `activeAt`, which does not count as idle. */
  idleGrace: z.number().optional(),
  /** The prompt that the timer belongs to. */
  prompt: z.int(),
  timer: timerSchema.optional(),
  /** A slow turn whose reminder is due at once, because the game has gone on after a pause or a wait. */
  recalled: z.string().optional(),
  moment: momentSchema.optional(),
  /** By kind of feat: the best score, then its holders (see `awards.ts`). Missing in games begun before there were awards. */
  awards: z.record(z.string(), z.array(z.int())).optional(),
  /** The games played in this channel just before, and this one too once it is played out. */
  evening: z.array(eveningGameSchema).optional(),
  /** Guessing along: how many cards or rows have been revealed or withdrawn. The one in play has the next number. */
  guessed: z.int().optional(),
  news: z.array(newsSchema),
  /** The number of the oldest news that is kept. */
  firstNews: z.int(),
  /** How many steps the game has had. */
  steps: z.int(),
  /** The latest steps. The earlier ones are in the log's own document. */
  log: z.array(z.string()),
  /** The ids of the latest interactions that were applied, so that a repeated one is not applied again. */
  interactions: z.array(z.string()),
  /** Rises with every change that players should see. */
  revision: z.int(),
  /** Rises when the board must be posted anew: on request, on resuming, round a moment, or when a notice finds no access. */
  reposts: z.int(),
  /** Set when the game ends. */
  expiresAt: z.number().optional(),
});
export type Table = Chat & z.infer<typeof tableSchema>;

/** T1: a game is slow from a clock of an hour on, and without a clock. */
export const isSlow = ({ clock }: Pick<Table, "clock">): boolean => clock === null || clock >= HOUR;

export const newsCount = (table: Table): number => table.firstNews + table.news.length;

/** The roster's indexes of those who have not left: all of them, or one seat's. */
export const peopleAt = ({ people }: { readonly people: readonly Person[] }, seat?: number): number[] =>
  [...people.keys()].filter((index) => !people[index]?.left && (seat === undefined || people[index]?.seat === seat));

/** The roster's indexes of those whom a decision waits for. */
export const peopleToAct = (table: { readonly people: readonly Person[] }, decision: Decision | undefined): number[] =>
  seatsToAct(decision).flatMap((seat) => peopleAt(table, seat));

/** A user's index in the roster, unless they have left. */
export function personOf({ people }: { readonly people: readonly Person[] }, user: string): number | undefined {
  const index = people.findIndex((person) => person.user === user && !person.left);
  return index < 0 ? undefined : index;
}

/** Nothing for someone who does not play, and for everyone while the table is a lobby. */
export const seatOf = ({ people }: Table, user: string): number | undefined =>
  people.find((person) => person.user === user && !person.left)?.seat;

export const choiceOf = ({ choice, decks }: Pick<Table, "choice" | "decks">): Choice =>
  choice ?? { decks: decks.map(({ id }) => id) };

/**
 * The ids and origins of the decks, as a result keeps them. Everyone has a result for each daily, so to keep those small
 * the whole library counts as one deck.
 */
export function decksOfResult({ decks, choice }: Table): [string, string][] {
  const isWhole = (choice?.themes ?? choice?.decks)?.includes(WHOLE_LIBRARY);
  const named = decks.filter(({ origin }) => !isWhole || origin !== "bundled");
  return [...(isWhole ? [{ id: WHOLE_LIBRARY, origin: "bundled" }] : []), ...named].map(({ id, origin }) => [
    id,
    origin,
  ]);
}

export const isBundled = ({ decks }: Table, deck: string): boolean =>
  decks.some(({ id, origin }) => id === deck && origin === "bundled");
