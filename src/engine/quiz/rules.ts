import { at, type Pool, revealed } from "../cards.ts";
import { seeded } from "../chance.ts";
import { pileOf } from "../piles.ts";
import { type Decision, type Played, type Refusal, type Rules, refuse, type Setup } from "../rules.ts";
import {
  CARDS,
  type Event,
  eventSchema,
  gapsFor,
  layOut,
  MOST_UNANSWERED,
  type Move,
  moveSchema,
  nextNumber,
  type Options,
  optionsSchema,
  rightGapsOf,
  type State,
  stateSchema,
} from "./state.ts";
import { type View, view } from "./view.ts";

const COUNTDOWN_MS = 5000;
const REVEAL_MS = 10_000;
const RUNNING_COUNT_MS = 2000;

const mostCards = ({ cards = CARDS.standard }: Options): number => 1 + cards;

/** How long a quiz lasts if nobody skips ahead or pauses. */
export const longestLength = ({ pace, time, cards = CARDS.standard, countdown = COUNTDOWN_MS }: Options): number =>
  pace === "open" ? time : countdown + cards * (time + REVEAL_MS);

/** Q1: one card starts the timeline, and the others are asked in turn. */
function start(setup: Setup<Options>, pool: Pool): Played<State, Event> {
  const { options, seed } = setup;
  const all = options.order === "deck" ? [...pool.keys()] : pileOf(seeded(seed), pool, setup).reverse();
  const cards = all.slice(0, mostCards(options));
  const phase = options.pace === "live" ? "countdown" : "open";
  const { time, countdown } = options;
  return { state: { time, countdown, cards, placed: 0, phase, prompt: 0 }, events: [] };
}

const toNextPrompt = (state: State, changes: Partial<State>, ...events: Event[]): Played<State, Event> => ({
  state: { ...state, ...changes, prompt: state.prompt + 1 },
  events,
});

/** Q3: the live card takes its place, and the votes are shown. */
function reveal(state: State, votes: number[], pool: Pool): Played<State, Event> {
  const number = state.placed + 1;
  const cards = [at(state.cards, number), ...layOut(state, state.placed, pool).timeline];
  const right = rightGapsOf(state, number, pool);
  const event: Event = { kind: "revealed", number, revealed: cards, votes, right, dropped: state.dropped };
  return toNextPrompt(state, { phase: "revealed", placed: number, unanswered: undefined }, event);
}

/** Q6: a live card that nobody has answered leaves the quiz unrevealed. Q3: too many passes in a row stop the quiz. */
function drop(state: State, isPass: boolean): Played<State, Event> {
  const unanswered = isPass ? (state.unanswered ?? 0) + 1 : undefined;
  if (unanswered === MOST_UNANSWERED) return toNextPrompt(state, { phase: "over", unanswered });
  const cards = state.cards.toSpliced(state.placed + 1, 1);
  const phase = state.placed === cards.length - 1 ? "over" : "asking";
  return toNextPrompt(state, { phase, cards, unanswered, dropped: (state.dropped ?? 0) + 1 }, { kind: "dropped" });
}

/** Q4 and Q6: a self-paced quiz ends, and shows its first `placed` cards. */
function close(state: State, placed: number, pool: Pool): Played<State, Event> {
  const events: Event[] = placed > 0 ? [{ kind: "closed", revealed: layOut(state, placed, pool).timeline }] : [];
  return toNextPrompt(state, { phase: "over", placed }, ...events);
}

function play(state: State, _: number, [kind, ...numbers]: Move, pool: Pool): Played<State, Event> | Refusal {
  if (kind === "close") {
    const [placed = Infinity] = numbers;
    return state.phase === "open" && placed < state.cards.length ? close(state, placed, pool) : refuse("not-now");
  }
  if (state.phase !== "closed") return refuse("not-now");
  if (kind !== "reveal") return drop(state, kind === "pass");
  return numbers.length === gapsFor(state.placed + 1) ? reveal(state, numbers, pool) : refuse("not-now");
}

/**
 * Q6: the table leaves the phases `open` and `closed` by a move, which reveals only what was answered. Older logs have a
 * timeout there, which reveals everything, and must still replay.
 */
function timeout(state: State, pool: Pool): Played<State, Event> {
  const last = state.cards.length - 1;
  switch (state.phase) {
    case "open":
      return close(state, last, pool);
    case "asking":
      return toNextPrompt(state, { phase: "closed" });
    case "closed":
      return reveal(state, Array<number>(gapsFor(state.placed + 1)).fill(0), pool);
    default:
      return toNextPrompt(state, { phase: state.placed === last ? "over" : "asking" });
  }
}

/** Each live card is a turn, so that it is posted at the end of the chat and its reveal stays there. */
function decision(state: State): Decision | undefined {
  const { phase, prompt, time, countdown = COUNTDOWN_MS } = state;
  if (phase === "over") return undefined;
  const wait = { open: time, countdown, asking: time, closed: 0, revealed: REVEAL_MS }[phase];
  const turn = String(nextNumber(state) - Number(phase === "revealed"));
  return { prompt, turn, waitsFor: "crowd", wait, refresh: phase === "asking" ? RUNNING_COUNT_MS : undefined };
}

/** The answers are kept outside the state, so there is no outcome by seat. */
export const quiz: Rules<Options, State, Move, Event, View> = {
  name: "quiz",
  version: 1,
  playedBy: "crowd",
  options: optionsSchema,
  state: stateSchema,
  move: moveSchema,
  event: eventSchema,
  cardsWanted: (options) => ({ count: mostCards(options), order: options.daily ? "rising" : options.order }),
  cardsNeeded: ({ cards = CARDS.min }) => 1 + cards,
  start,
  play,
  timeout,
  decision,
  outcome: () => undefined,
  view,
  reveal: revealed,
  met: ({ cards, placed, phase }) => (phase === "open" ? cards : cards.slice(0, placed + 2)),
};
