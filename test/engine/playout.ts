import fc from "fast-check";
import { annodomini } from "../../src/engine/annodomini/rules.ts";
import { below, fraction, oneOf, seeded, shuffled } from "../../src/engine/chance.ts";
import { chronology } from "../../src/engine/chronology/rules.ts";
import { gapsOf } from "../../src/engine/dates.ts";
import { estimator, STRENGTHS } from "../../src/engine/estimates.ts";
import { party } from "../../src/engine/party/rules.ts";
import { isRefusal } from "../../src/engine/rules.ts";
import { presentSides, remainingSides } from "../../src/engine/seating.ts";
import { applyStep } from "../../src/engine/steps.ts";
import { testPool, years } from "../support/cards.ts";

const MOST_STEPS = 3000;

function frozen(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) frozen(part);
  return Object.freeze(value);
}

export function anyDate(chance) {
  const year = oneOf(chance, [1900 + below(chance, 120), 2010, 1 + below(chance, 1800), -1 - below(chance, 3000)]);
  return below(chance, 6) > 0 ? year : [year, year + below(chance, Math.min(Math.abs(year), 200))];
}

const tables = (rules, options) =>
  fc.record({
    options: fc.record(options).map((given) => rules.options.parse(given)),
    version: fc.constant(rules.version),
    seed: fc.nat().map(String),
    sides: fc.oneof(fc.integer({ min: 2, max: 4 }), fc.integer({ min: 2, max: rules.sides.max })),
    slow: fc.boolean(),
    preferences: fc.array(fc.option(fc.nat(3)), { maxLength: 4 }),
    seenLately: fc.uniqueArray(fc.nat(5)),
    spare: fc.constantFrom(0, 0, 3, 40),
    categories: fc.integer({ min: 1, max: 8 }),
    unruly: fc.integer({ min: 0, max: 120 }),
    timeouts: fc.constantFrom(0.1, 0.6),
  });

export const GAMES = [
  {
    rules: chronology,
    tables: tables(chronology, { target: fc.integer({ min: 3, max: 8 }) }),
    anyMove({ phase, sides, toAct, piles }, chance) {
      if (below(chance, 10) === 0) return ["plan", below(chance, piles.length)];
      if (phase.kind === "picking")
        return [
          "pick",
          oneOf(
            chance,
            [...piles.keys()].filter((pile) => piles[pile].size),
          ),
        ];
      if (phase.kind === "goOnOrSecure") return [oneOf(chance, ["go-on", "secure"])];
      return [
        "place",
        oneOf(
          chance,
          gapsOf(sides[toAct].timeline).filter((gap) => !phase.closedGaps?.includes(gap)),
        ),
      ];
    },
    cards: ({ piles, timelines, discards, phase }) =>
      [piles, timelines, discards, ["placing", "goingRound"].includes(phase.kind) ? phase.card : []].flat(2),
    /** What a move on this prompt means. */
    question: ({ phase, sides, toAct }) => [toAct, phase, phase.kind === "picking" || sides[toAct].timeline],
    /** The cards that the rules have turned over, worked out without asking the events. */
    faceUp(before, step, after) {
      const wasDiscarded = after.discards.includes(before.phase.card);
      const wasWithdrawn = step[0] === "leave" && (step[1] === before.roundOf || presentSides(after).length < 3);
      // Stepping out is a timeout and then an absence, so one step can draw a card and miss it.
      const missedAtOnce =
        step[0] === "stepOut" ? before.piles.flat().filter((card) => after.discards.includes(card)) : [];
      return [
        before.timelines,
        after.timelines,
        wasDiscarded && !wasWithdrawn ? before.phase.card : [],
        missedAtOnce,
      ].flat(2);
    },
  },
  {
    rules: annodomini,
    tables: tables(annodomini, {
      preset: fc.constantFrom("classic", "short"),
      hand: fc.constantFrom(3, 3, 4, undefined),
      direction: fc.constantFrom("left", "right"),
      endsOnly: fc.boolean(),
    }),
    anyMove({ phase, hand, openGaps, mayChallenge }, chance) {
      if (phase === "oneCardOpening") return ["lay", ...shuffled(chance, [0, 1, 2])];
      if (mayChallenge && below(chance, 4) === 0) return ["challenge"];
      return ["place", below(chance, hand.length), oneOf(chance, openGaps)];
    },
    cards: ({ pile, hands, discards, row, phase }) => [pile, hands, discards, row, phase.drawn ?? []].flat(2),
    question: ({ toAct, phase, hand, row, mayChallenge }) => [toAct, phase, hand, row, mayChallenge],
    faceUp({ row, hands, phase }, [, seat, move]) {
      if (move === "lay") return [...hands[seat], ...phase.drawn];
      if (move === "place" && hands[seat].length === 1) return [...row, ...hands[seat]];
      return move === "challenge" ? row : [];
    },
  },
  {
    rules: party,
    tables: tables(party, { target: fc.integer({ min: 3, max: 8 }) }),
    anyMove({ sides, viewer }, chance) {
      const { timeline } = sides[viewer];
      const secures = timeline.some(({ atRisk }) => atRisk) && below(chance, 3) === 0;
      return secures ? ["secure"] : ["place", oneOf(chance, gapsOf(timeline))];
    },
    /** One card can lie in many timelines, so those that have left the piles are counted as they go. */
    cards({ piles, timelines, atRisk }, history) {
      const dealt = history.flatMap(({ before, after }) => [
        before.phase.card,
        after.phase.card ?? [],
        after.timelines.slice(before.timelines.length).flat(),
      ]);
      const gone = new Set([history[0].before.timelines, dealt].flat(2));
      const strays = [
        ...timelines.flat().filter((card) => !gone.has(card)),
        ...atRisk.flatMap((cards, seat) => cards.filter((card) => !timelines[seat].includes(card))),
      ];
      return [...piles.flat(), ...gone, ...strays];
    },
    faceUp: (before, _, after) =>
      [before.timelines, after.timelines, after.last?.card ?? []].flat(2).filter((card) => card !== after.phase.card),
  },
];

/** Anything that a table might ask. It asks for no move or timeout while fewer than two sides are present. */
function unrulyStep({ rules, anyMove }, state, pool, timeouts, chance) {
  const [awaited = 0] = rules.decision(state).waitsFor;
  // Where all choose at once, a side that has chosen may change its mind.
  const seat =
    rules.sides.choice && below(chance, 4) === 0 ? oneOf(chance, [awaited, ...presentSides(state)]) : awaited;
  if (presentSides(state).length < 2 || below(chance, 6) === 0) {
    const kind = oneOf(chance, ["leave", "join", "join", "away", "stepOut", "stepOut", "back", "back", "back"]);
    if (kind === "join") return below(chance, 2) === 0 ? [kind] : [kind, below(chance, 12)];
    return [kind, oneOf(chance, [seat, ...state.ring])];
  }
  if (fraction(chance) < timeouts) return ["timeout"];
  return ["play", seat, ...anyMove(rules.view(state, seat, pool), chance)];
}

function orderlyStep({ rules }, state, pool, seed, chance) {
  const away = remainingSides(state).find((seat) => state.presence[seat] === "away");
  if (away !== undefined) return ["back", away];
  const [seat] = rules.decision(state).waitsFor;
  const strength = STRENGTHS[(seat + seed.length) % STRENGTHS.length];
  const guess = estimator(pool, strength, `${seed} ${seat}`);
  return ["play", seat, ...rules.sides.computer(rules.view(state, seat, pool), guess, strength, chance)];
}

/** Random steps, then computers to the end. Everything is frozen, so a step that changes its input throws. */
export function playOut(game, { spare, categories, unruly, timeouts, ...setup }) {
  const { rules } = game;
  const chance = seeded(`${setup.seed} steps`);
  const size = rules.cardsNeeded(setup.options, setup.sides) + spare;
  const pool = frozen(
    testPool(
      years(0, size).map(() => anyDate(chance)),
      categories,
    ),
  );
  const history = [];
  let { state } = frozen(rules.start(frozen(setup), pool));
  while (rules.decision(state) && history.length < MOST_STEPS) {
    const step =
      history.length < unruly
        ? unrulyStep(game, state, pool, timeouts, chance)
        : orderlyStep(game, state, pool, setup.seed, chance);
    const played = frozen(applyStep(rules, state, frozen(step), pool));
    if (isRefusal(played) && step[0] === "join") continue;
    if (isRefusal(played)) throw new Error(`${step} is refused: ${played.reason}`);
    history.push({ before: state, step, after: played.state, events: played.events });
    state = played.state;
  }
  return { setup, pool, history, last: state };
}
