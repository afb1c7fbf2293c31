import { at, type Pool, revealed } from "../cards.ts";
import { seeded } from "../chance.ts";
import { pileOf } from "../piles.ts";
import { type Cause, type Placing, verdictAmong } from "../placings.ts";
import { rightGapsOf } from "../quiz/state.ts";
import { type Played, type Refusal, type Rules, refuse, type Setup } from "../rules.ts";
import {
  type Event,
  eventSchema,
  isOver,
  LIVES,
  type Move,
  moveSchema,
  type Options,
  optionsSchema,
  type State,
  stateSchema,
} from "./state.ts";
import { type View, view } from "./view.ts";

/** With the starting card. The last one then has 50 gaps, which two menus can hold. */
const MOST_CARDS = 50;
/** Whoever opened the game is first in its roster. */
const OWNER = 0;

function start(setup: Setup<Options>, pool: Pool): Played<State, Event> {
  const cards = pileOf(seeded(setup.seed), pool, setup).reverse().slice(0, MOST_CARDS);
  return { state: { mode: setup.options.mode, cards, marks: [] }, events: [] };
}

/** S1: right or wrong, the card takes its true place. */
function play(state: State, by: number, [, gap]: Move, pool: Pool): Played<State, Event> | Refusal {
  const { mode, cards, marks, last } = state;
  const number = marks.length + 1;
  if (isOver(state)) return refuse("over");
  if (mode === "alone" && by !== OWNER) return refuse("streak-not-yours");
  if (mode === "together" && by === last?.by) return refuse("streak-twice");
  if (gap < 0 || gap > number) return refuse("no-such-gap");
  const right = rightGapsOf(state, number, pool).includes(gap);
  return {
    state: { ...state, marks: [...marks, right], last: { by, gap } },
    events: [{ kind: "placed", revealed: [at(cards, number)], right }],
  };
}

function placings({ revealed: cards }: Event, pool: Pool, { before, step: [, by, , gap] }: Cause<State>): Placing[] {
  const right = rightGapsOf(before, before.marks.length + 1, pool);
  return [{ seat: Number(by), card: at(cards, 0), verdict: verdictAmong(right, Number(gap)) }];
}

export const streak: Rules<Options, State, Move, Event, View> = {
  name: "streak",
  version: 1,
  playedBy: "crowd",
  options: optionsSchema,
  state: stateSchema,
  move: moveSchema,
  event: eventSchema,
  cardsWanted: () => ({ count: MOST_CARDS, order: "rising" }),
  cardsNeeded: () => 1 + LIVES,
  start,
  play,
  // S1: there is no clock.
  timeout: (state) => ({ state, events: [] }),
  // It is all one turn, so that its board stays in place and never comes between a channel's game and its players.
  decision: (state) => (isOver(state) ? undefined : { prompt: state.marks.length + 1, turn: "", waitsFor: "crowd" }),
  outcome: () => undefined,
  view,
  reveal: revealed,
  placings,
  met: (state) => state.cards.slice(0, state.marks.length + (isOver(state) ? 1 : 2)),
  anyone: { deeds: ({ revealed: cards, right }) => [{ kind: "placement", card: at(cards, 0), right }] },
};
