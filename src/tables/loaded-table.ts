import type { Counts } from "../community/decks/card-results.ts";
import { addTallies, NO_DEEDS, tallyOf } from "../community/standings/tally.ts";
import { at, type CardIndex, type Pool } from "../engine/cards.ts";
import {
  type AnyEvent,
  type AnyRules,
  allChooseAtOnce,
  type Decision,
  isRefusal,
  type Refusal,
  seatToAct,
} from "../engine/rules.ts";
import { presentSides, type Seating } from "../engine/seating.ts";
import { applyStep, type Step } from "../engine/steps.ts";
import type { IndexWrite } from "../store/person-index.ts";
import type { Check, Store, Write } from "../store/store.ts";
import type { SecretAnswers } from "./answers/sheets.ts";
import { withFeat } from "./awards.ts";
import type { GameCards } from "./cards/dealer.ts";
import { beginMoment } from "./clocks/moment.ts";
import type { DeliveryState } from "./delivery/delivery-state.ts";
import { logLine } from "./storage/move-log.ts";
import { checksOf, copyOf, type StoredTable } from "./storage/stored-table.ts";
import { type Actor, isBundled, type Person, peopleAt, personOf, type Table, type TableEvent } from "./table.ts";

/** A game as tables know it. The hooks serve games that keep something outside the table, as a quiz does its answers. */
export interface TableGame {
  readonly rules: AnyRules;
  /** A crowd's answers. A game with sides gets choices or guesses from its rules instead. */
  readonly answers?: SecretAnswers<LoadedTable>;
  /** When someone who looks after the server's decks opens it, others cannot play those decks until it is over. */
  readonly holdsDecks?: boolean;
  /** The step to take when the time is up, in place of a timeout. */
  expire?(loaded: LoadedTable): Promise<Step>;
  /** Adds the game's own writes to the commit that ends it. */
  finish?(loaded: LoadedTable): Promise<void>;
  /** How each card was placed, where the log does not tell. */
  cardCounts?(loaded: LoadedTable): Promise<Map<CardIndex, Counts>>;
  /** What its screens need that the state does not hold, such as a quiz's leaders or Streak's score to beat. */
  crowd?(loaded: LoadedTable): Promise<unknown>;
}

/** What a person does at a table. It refuses before it changes anything, and may be run again after a conflict. */
export type Action = (loaded: LoadedTable, actor: Actor) => Refusal | undefined | Promise<Refusal | undefined>;

/** One load of a table. It is changed in place, and a change counts only once it is committed. */
export class LoadedTable {
  readonly store: Store;
  /** As it was loaded. `table` and `delivered` are copies of it. */
  readonly stored: StoredTable;
  readonly table: Table;
  delivered: DeliveryState;
  readonly game: TableGame;
  readonly rules: AnyRules;
  readonly cards: GameCards;
  readonly pool: Pool;
  readonly now: number;
  /** Committed together with the table. */
  readonly checks: Check[];
  readonly writes: Write[] = [];
  /** Additions to each person's index of where their data is stored. They are written with the commit. */
  readonly indexWrites: IndexWrite[] = [];
  /** The id that is logged with the next steps. None, for what the bot does by itself. */
  interaction: string | undefined;
  /** Steps taken since the table was loaded. */
  newSteps = 0;

  constructor(store: Store, stored: StoredTable, game: TableGame, cards: GameCards) {
    const { table, delivered } = copyOf(stored);
    this.store = store;
    this.stored = stored;
    this.table = table;
    this.delivered = delivered;
    this.checks = checksOf(stored);
    this.game = game;
    this.rules = game.rules;
    this.cards = cards;
    this.pool = cards.pool;
    this.now = store.now();
  }

  get decision(): Decision | undefined {
    return this.table.stage === "playing" ? this.rules.decision(this.table.state) : undefined;
  }

  get seating(): Seating | undefined {
    return this.table.state === undefined ? undefined : this.rules.sides?.seating(this.table.state);
  }

  /** T4: fewer than two sides are present, or no person is. */
  get lacksPlayers(): boolean {
    const present = this.table.stage === "playing" && this.seating && presentSides(this.seating);
    return !!present && (present.length < 2 || present.every((seat) => this.table.sides[seat]?.computer));
  }

  /** Never where all choose at once: there the clock is the people's, even if only a computer has yet to choose. */
  get isComputersTurn(): boolean {
    const seat = allChooseAtOnce(this.rules) ? undefined : seatToAct(this.decision);
    return seat !== undefined && this.table.sides[seat]?.computer !== undefined;
  }

  person(index: number): Person {
    return at(this.table.people, index);
  }

  /** Applies a step, logs it, and adds its events to the news, tallies and awards. `by` is the person who moved. */
  step(step: Step, by?: number): Refusal | undefined {
    const played = applyStep(this.rules, this.table.state, step, this.pool);
    if (isRefusal(played)) return played;
    this.table.state = played.state;
    this.table.log.push(logLine(step, this.interaction));
    this.table.steps++;
    this.newSteps++;
    for (const event of played.events) {
      this.table.news.push({ game: event, step: this.table.steps, by });
      this.#tally(event, by);
      if (this.rules.sides?.guessing?.ending(event)) this.table.guessed = (this.table.guessed ?? 0) + 1;
      this.#award(event);
      const moment = this.rules.sides?.moment?.(event);
      if (moment) beginMoment(this.table, moment, this.now);
    }
    return undefined;
  }

  /** T4: idle time counts from here. */
  markActive(): void {
    this.table.activeAt = this.now;
    this.table.idleGrace = undefined;
  }

  /** What follows from any action that a person has taken. */
  markActionOf({ user }: Actor): void {
    const { table } = this;
    const person = personOf(table, user);
    this.markActive();
    if (person !== undefined) delete this.person(person).unasked;
    // Players can vote to end a game whose host is absent. An action by the host clears those votes.
    if (person === table.host) for (const voter of table.people) delete voter.votesToEnd;
  }

  addNews(event: TableEvent): void {
    this.table.news.push({ table: event });
  }

  #award(event: AnyEvent): void {
    const { table, rules, pool } = this;
    table.awards &&= (rules.sides?.feats?.(event, table.state, pool) ?? []).reduce(withFeat, table.awards);
  }

  #tally(event: AnyEvent, by: number | undefined): void {
    const { table, rules, pool } = this;
    for (const deed of (rules.sides ?? rules.anyone)?.deeds(event) ?? []) {
      const tally = tallyOf(deed, pool, (deck) => isBundled(table, deck));
      for (const index of deed.seat === undefined ? [by] : peopleAt(table, deed.seat)) {
        const person = table.people[index ?? -1];
        if (person) person.tally = addTallies(person.tally ?? NO_DEEDS, tally);
      }
    }
  }
}
