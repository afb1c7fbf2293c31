import { at, type Pool } from "../cards.ts";
import { below, oneOf, seeded } from "../chance.ts";
import type { Placing } from "../placings.ts";
import {
  type Decision,
  type Deed,
  type Moment,
  type Played,
  type Refusal,
  type Rules,
  refuse,
  type Setup,
} from "../rules.ts";
import { isSeated, newSeating, remainingSides, type Seat, seatLatecomer } from "../seating.ts";
import { leave, reassignDecision, setAway, stepOut, timeOut } from "./absence.ts";
import { cardsLeft, categoriesOf, commonRules, isStandard, pilesOf, placingOfMiss } from "./common.ts";
import { computer } from "./computer.ts";
import { feats } from "./feats.ts";
import { guessing } from "./guessing.ts";
import { draw, placeOwn, placePassed, roll, secure, takeCard } from "./round.ts";
import {
  closedGaps,
  type Event,
  eventSchema,
  type GameDraft,
  type Move,
  moveSchema,
  type Options,
  openPiles,
  type State,
  sideToAct,
  stateSchema,
  TARGET,
  withDraft,
} from "./state.ts";
import { type View, view } from "./view.ts";

const MAX_SIDES = 8;

/** Time to see the timeline that was missed on, before the next player's takes its place. */
const MISS: Moment = { cards: 0, wait: 5000 };

const cardsNeeded = ({ target }: Options, sides: number): number => sides * target;

/** C2: starts a side's timeline with a card from its preferred pile, or else from a random one. */
function dealStartingCard(game: GameDraft, preference?: number | null): void {
  const piles = openPiles(game);
  game.timelines.push([takeCard(game, piles.find((pile) => pile === preference) ?? oneOf(game.chance, piles))]);
  game.blackPiles.push(null);
}

function start(setup: Setup<Options>, pool: Pool): Played<State, Event> {
  const chance = seeded(setup.seed);
  const piles = pilesOf(chance, pool, setup);
  const roundOf = setup.first ?? below(chance, setup.sides);
  const beforeDeal: State = {
    ...newSeating(setup.sides),
    version: setup.version,
    target: setup.options.target,
    slow: setup.slow,
    chance,
    piles,
    discards: [],
    timelines: [],
    atRisk: [],
    blackPiles: [],
    round: 1,
    roundOf,
    prompt: 0,
    phase: { kind: "picking", face: "white", seat: roundOf },
  };
  return withDraft(beforeDeal, pool, (game) => {
    for (const seat of game.ring) dealStartingCard(game, setup.preferences[seat]);
    roll(game);
  });
}

function play(state: State, seat: Seat, move: Move, pool: Pool): Played<State, Event> | Refusal {
  const { phase } = state;
  if (phase.kind === "over") return refuse("over");
  if (move[0] === "plan" && isSeated(state, seat)) {
    const pile = state.piles[move[1]] ? move[1] : null;
    return { state: { ...state, blackPiles: state.blackPiles.with(seat, pile) }, events: [] };
  }
  if (seat !== sideToAct(state)) return refuse("not-your-turn");
  if (move[0] === "pick" && phase.kind === "picking") {
    const pile = move[1];
    if (!openPiles(state).includes(pile)) return refuse("pile-empty");
    return withDraft(state, pool, (game) => {
      game.events.push({ kind: "picked", seat, pile });
      draw(game, pile, phase.face);
    });
  }
  if (move[0] === "place" && (phase.kind === "placing" || phase.kind === "goingRound")) {
    const gap = move[1];
    if (gap < 0 || gap > at(state.timelines, seat).length) return refuse("no-such-gap");
    if (closedGaps(state, seat).includes(gap)) return refuse("gap-tried");
    return withDraft(state, pool, (game) =>
      phase.kind === "placing" ? placeOwn(game, phase.card, gap) : placePassed(game, phase, gap),
    );
  }
  if (move[0] === "go-on" && phase.kind === "goOnOrSecure") return withDraft(state, pool, roll);
  if (move[0] === "secure" && phase.kind === "goOnOrSecure") return withDraft(state, pool, secure);
  return refuse("not-now");
}

/** T6: a latecomer gets one starting card, if enough are left for a game. */
function join(state: State, pool: Pool): Played<State, Event> | Refusal {
  const sides = remainingSides(state).length + 1;
  if (sides > MAX_SIDES) return refuse("table-full", { max: MAX_SIDES });
  if (pool.length < cardsNeeded(state, sides) || cardsLeft(state) < state.target) {
    return refuse("no-cards-for-latecomer");
  }
  return withDraft(state, pool, (game) => {
    seatLatecomer(game, game.roundOf);
    dealStartingCard(game);
    reassignDecision(game);
  });
}

function decision(state: State): Decision | undefined {
  const { phase, prompt, round } = state;
  if (phase.kind === "over") return undefined;
  const seat = sideToAct(state);
  const isReader = phase.kind === "picking" && phase.face === "black";
  // A card can come round to a side more than once, and each try is a turn of its own.
  const turn = phase.kind === "goingRound" ? `${round}.${seat}.${prompt}` : `${round}.${seat}`;
  return { prompt, turn, waitsFor: [seat], strike: isReader ? undefined : round };
}

function deeds(event: Event): Deed[] {
  // A card that nobody tried says nothing of the side, or of how hard the card is.
  if (event.kind === "missed" && event.gap !== undefined)
    return [{ kind: "placement", card: event.hidden, right: false }];
  if (event.kind !== "placed") return [];
  return [
    { kind: "placement", card: at(event.revealed, 0), right: true },
    { kind: "run", length: event.run },
  ];
}

function placings(event: Event, pool: Pool): Placing[] {
  if (event.kind === "placed") return [{ seat: event.seat, card: at(event.revealed, 0), verdict: "right" }];
  if (event.kind !== "missed" || event.gap === undefined) return [];
  return [placingOfMiss(event.seat, event.hidden, event.gap, event.revealed, pool)];
}

export const chronology: Rules<Options, State, Move, Event, View> = {
  ...commonRules,
  name: "chronology",
  version: 2,
  playedBy: "sides",
  state: stateSchema,
  move: moveSchema,
  event: eventSchema,
  cardsNeeded,
  start,
  play,
  timeout: (state, pool) => withDraft(state, pool, timeOut),
  decision,
  outcome: ({ phase }) => (phase.kind === "over" ? phase.outcome : undefined),
  view,
  placings,
  sides: {
    min: 2,
    max: MAX_SIDES,
    seating: (state) => state,
    leave: (state, seat, pool) => withDraft(state, pool, (game) => leave(game, seat)),
    join,
    setAway: (state, seat, away, pool) => withDraft(state, pool, (game) => setAway(game, seat, away)),
    stepOut: (state, seat, pool) => withDraft(state, pool, (game) => stepOut(game, seat)),
    computer,
    isStandard,
    deeds,
    feats,
    guessing,
    moment: (event) => (event.kind === "missed" && event.gap !== undefined ? MISS : undefined),
    length: { option: "target", least: TARGET.min, usual: TARGET.standard },
    isOutOfTurn: ([kind]) => kind === "plan",
    preferences: categoriesOf,
  },
};
