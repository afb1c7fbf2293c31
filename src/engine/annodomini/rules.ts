import { type Pool, revealed } from "../cards.ts";
import { below, seeded } from "../chance.ts";
import { cardsOutside, packPile, pileOf } from "../piles.ts";
import { type Played, type Refusal, type Rules, refuse, type Setup } from "../rules.ts";
import { newSeating, remainingSides, type Seat, seatLatecomer } from "../seating.ts";
import { leave, passTurnIfAway, setAway, stepOut, timeOut } from "./absence.ts";
import { computer } from "./computer.ts";
import { feats } from "./feats.ts";
import { guessing } from "./guessing.ts";
import { placings } from "./placings.ts";
import {
  dealOf,
  type Event,
  eventSchema,
  HAND,
  handOf,
  type Move,
  mayChallenge,
  moveSchema,
  type Options,
  openGaps,
  optionsSchema,
  PRESETS,
  type State,
  stateSchema,
  withDraft,
} from "./state.ts";
import { cardsToDraw, challenge, giveTurn, lay, place, RESERVE, takeCards } from "./turn.ts";
import { type View, view } from "./view.ts";

const MAX_SIDES = 10;
/** A game that uses them all goes on with its discards (A7). */
const CARDS_WANTED = 300;
/** Time to read a revealed row's dates. */
const REVEAL_WAIT = 12_000;

/** A7: the hands, and twelve cards to draw from. */
const cardsNeeded = (options: Options, sides: number): number => sides * dealOf(options) + 12;

function start(setup: Setup<Options>, pool: Pool): Played<State, Event> {
  const { options, seed, sides, first } = setup;
  const chance = seeded(seed);
  const pile = pileOf(chance, pool, setup);
  const toAct = first ?? below(chance, sides);
  const undealt: State = {
    ...newSeating(sides),
    options,
    chance,
    pile,
    discards: [],
    hands: [],
    row: [],
    placements: setup.version === 1 ? undefined : [],
    lastPlacer: null,
    toAct,
    prompt: 0,
    phase: { kind: "placing" },
  };
  return withDraft(undealt, pool, (game) => {
    game.hands = game.ring.map(() => takeCards(game, dealOf(options)));
    if (options.direction === "right") game.ring.reverse();
    giveTurn(game, toAct);
  });
}

function play(state: State, side: Seat, move: Move, pool: Pool): Played<State, Event> | Refusal {
  if (state.phase.kind === "over") return refuse("over");
  if (side !== state.toAct) return refuse("not-your-turn");
  if (move[0] === "challenge") {
    const placer = state.lastPlacer?.seat;
    if (placer === undefined || !mayChallenge(state)) return refuse("nothing-to-challenge");
    return withDraft(state, pool, (game) => challenge(game, placer));
  }
  if ((move[0] === "lay") !== (state.phase.kind === "oneCardOpening")) return refuse("not-now");
  if (move[0] === "lay") {
    const [, ...order] = move;
    if (order.toSorted().join() !== "0,1,2") return refuse("no-such-card");
    return withDraft(state, pool, (game) => lay(game, order));
  }
  const [, handPlace, gap] = move;
  if (handOf(state, side)[handPlace] === undefined) return refuse("no-such-card");
  if (!openGaps(state).includes(gap)) return refuse("no-such-gap");
  return withDraft(state, pool, (game) => place(game, handPlace, gap));
}

/** T6: a latecomer gets a full deal, or as many cards as the largest hand, and no fewer than they left with. */
function join(state: State, pool: Pool, leftWith = 0): Played<State, Event> | Refusal {
  const sides = remainingSides(state).length + 1;
  if (sides > MAX_SIDES) return refuse("table-full", { max: MAX_SIDES });
  const size = Math.max(dealOf(state.options), leftWith, ...state.hands.map((hand) => hand.length));
  if (pool.length < cardsNeeded(state.options, sides) || cardsToDraw(state) < size + RESERVE) {
    return refuse("no-cards-for-latecomer");
  }
  return withDraft(state, pool, (game) => {
    seatLatecomer(game, game.toAct);
    game.hands.push(takeCards(game, size));
    passTurnIfAway(game);
  });
}

export const annodomini: Rules<Options, State, Move, Event, View> = {
  name: "annodomini",
  version: 2,
  playedBy: "sides",
  options: optionsSchema,
  state: stateSchema,
  move: moveSchema,
  event: eventSchema,
  pack: (state) => ({ ...state, pile: packPile(state.pile) }),
  cardsWanted: () => ({ count: CARDS_WANTED, order: "shuffled" }),
  cardsNeeded,
  start,
  play,
  timeout: (state, pool) => withDraft(state, pool, timeOut),
  decision: ({ phase, prompt, toAct }) =>
    phase.kind === "over" ? undefined : { prompt, turn: String(prompt), waitsFor: [toAct], strike: prompt },
  outcome: ({ phase }) => (phase.kind === "over" ? phase.outcome : undefined),
  view,
  reveal: revealed,
  placings,
  met: (state, pool) => cardsOutside(pool, state.pile),
  sides: {
    min: 2,
    max: MAX_SIDES,
    seating: (state) => state,
    leave: (state, side, pool) => withDraft(state, pool, (game) => leave(game, side)),
    join,
    setAway: (state, side, away, pool) => withDraft(state, pool, (game) => setAway(game, side, away)),
    stepOut: (state, side, pool) => withDraft(state, pool, (game) => stepOut(game, side)),
    computer,
    isStandard: (options) =>
      options.preset === "classic" && dealOf(options) === PRESETS.classic.hand && !options.endsOnly,
    deeds: (event) =>
      event.kind === "revealed" && event.cause === "challenge" ? [{ kind: "challenge", won: !!event.broken }] : [],
    feats: (event, _, pool) => feats(event, pool),
    moment: (event) => (event.kind === "revealed" ? { cards: event.revealed.length, wait: REVEAL_WAIT } : undefined),
    length: { option: "hand", least: HAND.min, usual: PRESETS.classic.hand },
    hand: handOf,
    guessing,
  },
};
