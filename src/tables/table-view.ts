import type { Choice } from "../community/decks/choice.ts";
import type { Category } from "../engine/cards.ts";
import {
  type AnyEvent,
  allChooseAtOnce,
  type Decision,
  type Outcome,
  type Told,
  type Viewer,
} from "../engine/rules.ts";
import type { Presence } from "../engine/seating.ts";
import { tell } from "../engine/steps.ts";
import { isRanked } from "./actions/ending.ts";
import type { DeckFacts } from "./cards/dealer.ts";
import { cardsTurned, isTurning } from "./clocks/moment.ts";
import { isPersonsClock } from "./clocks/timer.ts";
import { type BestGuessers, bestGuessers } from "./guesses/best.ts";
import type { LoadedTable } from "./loaded-table.ts";
import { awaitsClick } from "./private-chats/waiting.ts";
import { choiceOf, type Guessers, isSlow, newsCount, type Side, type Table, type TableEvent } from "./table.ts";

export interface News<Event = AnyEvent> {
  readonly number: number;
  readonly game?: Told<Event>;
  readonly step?: number;
  readonly by?: number;
  readonly table?: TableEvent;
  readonly guesses?: Readonly<Record<"right" | "wrong", Guessers>>;
}

type OpenFacts =
  | "id"
  | "home"
  | "channel"
  | "game"
  | "options"
  | "clock"
  | "language"
  | "pictures"
  | "host"
  | "people"
  | "lobby"
  | "stage"
  | "ending"
  | "paused"
  | "awards"
  | "evening";

/** All that a screen may know of a table. The state is not in it: the game shows only through views (D4). */
export interface TableView extends Readonly<Pick<Table, OpenFacts>> {
  readonly decks: readonly DeckFacts[];
  readonly choice: Choice;
  readonly slow: boolean;
  readonly hasBegun: boolean;
  readonly sides: readonly (Side & { readonly presence: Presence })[];
  /** T4: too few are present to play on. */
  readonly waiting: boolean;
  readonly decision: Decision | undefined;
  /** When the time is up, unless a computer is to move. */
  readonly deadline: number | undefined;
  readonly warned: boolean;
  /** While the channel watches a reveal, screens show nothing of what follows from it. */
  readonly moment: { readonly news: number; readonly turned: number; readonly isTurning: boolean } | undefined;
  readonly isChannelLost: boolean;
  /** Its private chat has yet to be shown something, and cannot be until someone clicks there. */
  readonly awaitsClick: boolean;
  readonly outcome: Outcome | undefined;
  readonly ranked: boolean;
  readonly news: readonly News[];
  /** The numbers of the first news since the board was posted, and of the first in the latest batch. */
  readonly boardFrom: number;
  readonly latestFrom: number;
  /** How many cards there were to draw from. */
  readonly cards: number;
  readonly preferences: readonly Category[];
  /** What the game's own `TableGame.crowd` gives. */
  readonly crowd: unknown;
  /** All sides choose at once, and there are no turns. */
  readonly isAtOnce: boolean;
  /** Once the game is over. */
  readonly bestGuessers: BestGuessers | undefined;
  cardsNeeded(sides: number): number;
  view(viewer: Viewer): unknown;
}

export async function tableViewOf(loaded: LoadedTable): Promise<TableView> {
  const { table, delivered, rules, pool, seating } = loaded;
  const { state, options, timer, moment } = table;
  const outcome = state === undefined ? undefined : rules.outcome(state);
  const isShown = delivered.newsTo === newsCount(table);
  return {
    id: table.id,
    home: table.home,
    channel: table.channel,
    game: table.game,
    decks: loaded.cards.decks,
    choice: choiceOf(table),
    options: table.options,
    clock: table.clock,
    language: table.language,
    pictures: table.pictures,
    host: table.host,
    people: table.people,
    lobby: table.lobby,
    stage: table.stage,
    ending: table.ending,
    paused: table.paused,
    slow: isSlow(table),
    hasBegun: state !== undefined,
    sides: table.sides.map((side, seat) => ({ ...side, presence: seating?.presence[seat] ?? "present" })),
    waiting: loaded.lacksPlayers,
    decision: loaded.decision,
    deadline: loaded.isComputersTurn ? undefined : delivered.countdown?.endsAt,
    warned: !!timer && timer.stage !== "fresh" && isPersonsClock(loaded),
    moment: moment && { news: moment.news, turned: cardsTurned(moment), isTurning: isTurning(moment) },
    isChannelLost: !!delivered.failure?.lost,
    awaitsClick: awaitsClick(loaded),
    awards: table.awards,
    evening: table.evening,
    outcome,
    ranked: !!outcome && isRanked(loaded, outcome),
    news: table.news.map((news, index) => ({
      ...news,
      number: table.firstNews + index,
      // Loading has parsed it by the game's own schema.
      game: news.game ? tell(rules, news.game as AnyEvent, pool) : undefined,
    })),
    boardFrom: delivered.boardFrom,
    latestFrom: isShown ? delivered.newsFrom : delivered.newsTo,
    cards: loaded.cards.among,
    preferences: rules.sides?.preferences?.(pool) ?? [],
    crowd: await loaded.game.crowd?.(loaded),
    isAtOnce: allChooseAtOnce(rules),
    bestGuessers: table.stage === "over" && rules.sides ? await bestGuessers(loaded) : undefined,
    cardsNeeded: (sides) => rules.cardsNeeded(options, sides),
    view: (viewer) => rules.view(state, viewer, pool),
  };
}
