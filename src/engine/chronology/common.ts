import { at, type CardIndex, type Category, type Pool, type Revealed, revealed } from "../cards.ts";
import type { Chance } from "../chance.ts";
import type { Span } from "../dates.ts";
import { cardsOutside, type PoolOrder, packPile, pileOf } from "../piles.ts";
import { type Placing, verdictOf } from "../placings.ts";
import { type CardsWanted, type Outcome, outcomeOf } from "../rules.ts";
import type { Seat } from "../seating.ts";
import { dateOf, type Options, optionsSchema, type State, TARGET } from "./state.ts";

// What Chronology and party Chronology have in common: the options, the piles, the timelines and how dates count.

type WithPiles = Pick<State, "piles">;

const categories = new WeakMap<Pool, Category[]>();

/** C1: the piles' categories, in the piles' order. */
export function categoriesOf(pool: Pool): readonly Category[] {
  const found = categories.get(pool) ?? [...new Map(pool.map(({ category }) => [category.id, category])).values()];
  categories.set(pool, found);
  return found;
}

export function pilesOf(chance: Chance, pool: Pool, order: PoolOrder): CardIndex[][] {
  const cards = pileOf(chance, pool, order);
  return categoriesOf(pool).map(({ id }) => cards.filter((card) => at(pool, card).category.id === id));
}

export const cardsLeft = ({ piles }: WithPiles): number => piles.reduce((sum, pile) => sum + pile.length, 0);

export const timelineDates = (pool: Pool, timeline: readonly CardIndex[]): Span[] =>
  timeline.map((card) => dateOf(pool, card));

export const reveal = (pool: Pool, card: CardIndex): Revealed => ({
  ...revealed(pool, card),
  date: dateOf(pool, card),
  byDecade: !at(pool, card).byDay,
});

/** C11, C12 and P4: the longest timelines win, and a side that has gone comes last. */
export const outcomeByLength = (
  { timelines, presence }: Pick<State, "timelines" | "presence">,
  byDefault: boolean,
): Outcome =>
  outcomeOf(
    timelines.map((timeline, seat) => (presence[seat] === "gone" ? -1 : timeline.length)),
    byDefault,
  );

export const placingOfMiss = (
  seat: Seat,
  card: CardIndex,
  gap: number,
  timeline: readonly CardIndex[],
  pool: Pool,
): Placing => ({ seat, card, verdict: verdictOf(timelineDates(pool, timeline), gap, dateOf(pool, card)) });

export const isStandard = ({ target }: Options): boolean => target === TARGET.standard;

/** A game ends early if its cards run out (C12), so the pool has five times the cards that eight sides need. */
const POOL_CARDS_PER_TARGET_CARD = 5 * 8;

/** Both games have the same options and draw the same cards, so that a lobby can change between them. */
export const commonRules = {
  options: optionsSchema,
  cardsWanted: ({ target }: Options): CardsWanted => ({
    count: POOL_CARDS_PER_TARGET_CARD * target,
    order: "byCategory",
  }),
  pack: (state: WithPiles): unknown => ({ ...state, piles: state.piles.map(packPile) }),
  reveal,
  met: (state: WithPiles, pool: Pool): CardIndex[] => cardsOutside(pool, state.piles.flat()),
};
