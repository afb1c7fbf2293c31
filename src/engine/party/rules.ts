import { at, type Pool } from "../cards.ts";
import { seeded } from "../chance.ts";
import { cardsLeft, categoriesOf, commonRules, isStandard, pilesOf, placingOfMiss } from "../chronology/common.ts";
import { featsOfMiss, featsOfRightCard } from "../chronology/feats.ts";
import type { Options } from "../chronology/state.ts";
import type { Cause, Placing } from "../placings.ts";
import {
  type Decision,
  type Deed,
  type Feat,
  type Played,
  type Refusal,
  type Rules,
  refuse,
  type Setup,
} from "../rules.ts";
import { isPresent, newSeating, remainingSides, type Seat, seatLatecomer, setPresence } from "../seating.ts";
import { computer } from "./computer.ts";
import { ask, close, closeIfAllChose, dealStartingCard, finish } from "./round.ts";
import {
  type Event,
  eventSchema,
  type Move,
  moveSchema,
  type State,
  stateSchema,
  stillToChoose,
  withDraft,
} from "./state.ts";
import { type View, view } from "./view.ts";

const MAX_SIDES = 24;
/** The board tells who has chosen no more often than this, so that its edits do not grow with the players. */
const WHO_HAS_CHOSEN_MS = 5000;

/** P1: the starting cards, and three for each card of the target. */
const cardsNeeded = ({ target }: Options, sides: number): number => sides + 3 * target;

function start(setup: Setup<Options>, pool: Pool): Played<State, Event> {
  const chance = seeded(setup.seed);
  const beforeDeal: State = {
    ...newSeating(setup.sides),
    target: setup.options.target,
    slow: setup.slow,
    chance,
    piles: pilesOf(chance, pool, setup),
    timelines: [],
    atRisk: [],
    choices: [],
    prompt: 0,
    phase: { kind: "choosing", card: -1 },
  };
  return withDraft(beforeDeal, pool, (game) => {
    for (const seat of game.ring) dealStartingCard(game, setup.preferences[seat]);
    ask(game);
  });
}

/** P2: a later choice takes the place of an earlier one. */
function play(state: State, seat: Seat, move: Move, pool: Pool): Played<State, Event> | Refusal {
  if (state.phase.kind === "over") return refuse("over");
  if (!isPresent(state, seat)) return refuse("away");
  if (move[0] === "secure" && at(state.atRisk, seat).length === 0) return refuse("not-now");
  if (move[0] === "place" && (move[1] < 0 || move[1] > at(state.timelines, seat).length)) return refuse("no-such-gap");
  return withDraft(state, pool, (game) => {
    game.choices[seat] = move;
    closeIfAllChose(game);
  });
}

/** T6: a latecomer gets a starting card, and chooses for the card in play. */
function join(state: State, pool: Pool): Played<State, Event> | Refusal {
  const sides = remainingSides(state).length + 1;
  if (sides > MAX_SIDES) return refuse("table-full", { max: MAX_SIDES });
  if (pool.length < cardsNeeded(state, sides) || cardsLeft(state) < state.target)
    return refuse("no-cards-for-latecomer");
  return withDraft(state, pool, (game) => {
    seatLatecomer(game, at(game.ring, 0));
    dealStartingCard(game);
  });
}

/** T5: the last side left wins. */
const leave = (state: State, seat: Seat, pool: Pool): Played<State, Event> =>
  withDraft(state, pool, (game) => {
    if (!setPresence(game, seat, "gone")) return;
    game.timelines[seat] = [];
    game.atRisk[seat] = [];
    game.choices[seat] = null;
    if (remainingSides(game).length < 2) finish(game, true);
    else closeIfAllChose(game);
  });

/** T4: a choice that was made stands. Without one the side secures, as it does when its time runs out. */
const setAway = (state: State, seat: Seat, away: boolean, pool: Pool): Played<State, Event> =>
  withDraft(state, pool, (game) => {
    if (setPresence(game, seat, away ? "away" : "present")) closeIfAllChose(game);
  });

/** A live game is all one turn, so that no new board pushes the players' private screens out of sight. */
function decision(state: State): Decision | undefined {
  const { phase, prompt, slow } = state;
  if (phase.kind === "over") return undefined;
  const turn = slow ? String(prompt) : "live";
  return { prompt, turn, waitsFor: stillToChoose(state), strike: prompt, refresh: WHO_HAS_CHOSEN_MS };
}

function deeds(event: Event): Deed[] {
  if (event.kind !== "revealed") return [];
  const card = at(event.revealed, 0);
  return event.verdicts.flatMap(([seat, kind, length]): Deed[] => {
    if (kind === "wrong") return [{ kind: "placement", card, right: false, seat }];
    if (kind !== "right") return [];
    return [
      { kind: "placement", card, right: true, seat },
      { kind: "run", length, seat },
    ];
  });
}

/** The last side's choice closes the card in the same step, so no state holds it and it is read from that step. */
function placings(event: Event, pool: Pool, { before, step }: Cause<State>): Placing[] {
  if (event.kind !== "revealed") return [];
  const card = at(event.revealed, 0);
  return event.verdicts.flatMap(([seat, kind]): Placing[] => {
    if (kind !== "wrong") return kind === "right" ? [{ seat, card, verdict: "right" }] : [];
    const gap = Number(step[0] === "play" && step[1] === seat ? step[3] : before.choices[seat]?.[1]);
    return [placingOfMiss(seat, card, gap, at(before.timelines, seat), pool)];
  });
}

function feats(event: Event, { timelines }: State, pool: Pool): Feat[] {
  if (event.kind !== "revealed") return [];
  return event.verdicts.flatMap(([seat, kind, cards]) => {
    if (kind === "wrong") return featsOfMiss(seat, cards);
    return kind === "right" ? featsOfRightCard(seat, at(event.revealed, 0), cards, at(timelines, seat), pool) : [];
  });
}

export const party: Rules<Options, State, Move, Event, View> = {
  ...commonRules,
  name: "party",
  version: 1,
  playedBy: "sides",
  state: stateSchema,
  move: moveSchema,
  event: eventSchema,
  cardsNeeded,
  start,
  play,
  timeout: (state, pool) => withDraft(state, pool, close),
  decision,
  outcome: ({ phase }) => (phase.kind === "over" ? phase.outcome : undefined),
  view,
  placings,
  sides: {
    min: 2,
    max: MAX_SIDES,
    seating: (state) => state,
    leave,
    join,
    setAway,
    stepOut: (state, seat, pool) => setAway(state, seat, true, pool),
    computer,
    isStandard,
    deeds,
    feats,
    choice: ({ choices }, seat) => choices[seat] ?? undefined,
    preferences: categoriesOf,
  },
};
