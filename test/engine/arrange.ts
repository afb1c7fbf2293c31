import { annodomini } from "../../src/engine/annodomini/rules.ts";
import { seeded } from "../../src/engine/chance.ts";
import { chronology } from "../../src/engine/chronology/rules.ts";
import { isRefusal } from "../../src/engine/rules.ts";
import { newSeating } from "../../src/engine/seating.ts";
import { applyStep, tell } from "../../src/engine/steps.ts";
import { testCard, years } from "../support/cards.ts";

/** A game in a test's hands. Cards are read back as their first years. */
export class Table {
  events = [];

  constructor(
    readonly rules,
    readonly pool,
    public state,
  ) {}

  step(...step) {
    const played = applyStep(this.rules, this.state, step, this.pool);
    if (isRefusal(played)) throw new Error(`${step} is refused: ${played.reason}`);
    this.state = played.state;
    this.events = played.events;
    return this;
  }

  /** For the side to act. */
  play = (...move) => this.step("play", this.toAct, ...move);
  refusal = (...step) => applyStep(this.rules, this.state, step, this.pool).reason;
  view = (viewer = "spectator") => this.rules.view(this.state, viewer, this.pool);
  told = () => this.events.map((event) => tell(this.rules, event, this.pool));
  event = (kind) => this.events.find((event) => event.kind === kind);
  years = (cards) => cards.map((card) => this.pool[card].date.from);
  timeline = (seat) => this.years(this.state.timelines[seat]);
  hand = (seat) => this.years(this.rules.sides.hand(this.state, seat));

  get decision() {
    return this.rules.decision(this.state);
  }
  get toAct() {
    return this.decision.waitsFor[0];
  }
  get phase() {
    return this.state.phase.kind;
  }
  get outcome() {
    return this.rules.outcome(this.state);
  }
  get row() {
    return this.years(this.state.row);
  }
  get discards() {
    return this.years(this.state.discards).sort((a, b) => a - b);
  }
  get counts() {
    return this.view().sides.map((side) => side.cards);
  }
}

export function started(rules, pool, { options = {}, ...setup } = {}) {
  const whole = {
    version: rules.version,
    seed: "seed",
    sides: 2,
    slow: false,
    preferences: [],
    seenLately: [],
    ...setup,
  };
  return new Table(rules, pool, rules.start({ ...whole, options: rules.options.parse(options) }, pool).state);
}

function maker(pool) {
  return (dates, category = 0) => dates.map((when) => pool.push(testCard(pool.length, when, category)) - 1);
}

/** Seat 0 is to place `card`. Piles are written top first; with one there is no die. */
export function chronologyWith({
  timelines,
  atRisk = [],
  card = 1950,
  piles = [years(1960, 60)],
  seed = "seed",
  ...rest
}) {
  const pool = [];
  const make = maker(pool);
  const state = {
    ...newSeating(timelines.length),
    version: chronology.version,
    target: 10,
    slow: false,
    chance: seeded(seed),
    piles: piles.map((pile, category) => make(pile, category).reverse()),
    discards: [],
    timelines: timelines.map((timeline) => make(timeline)),
    blackPiles: timelines.map(() => null),
    round: 1,
    roundOf: 0,
    prompt: 1,
    phase: { kind: "placing", face: "colour", card: make([card])[0] },
    ...rest,
  };
  const risked = state.timelines[0].filter((id) => atRisk.includes(pool[id].date.from));
  return new Table(chronology, pool, { ...state, atRisk: risked });
}

/** Seat 0 is to act, and the seat before it placed last. The pile is written top first. */
export function annodominiWith({
  hands,
  row = [],
  pile = years(1000, 60),
  discards = [],
  placer = row.length > 0 ? hands.length - 1 : null,
  ...options
}) {
  const pool = [];
  const make = maker(pool);
  return new Table(annodomini, pool, {
    ...newSeating(hands.length),
    options: annodomini.options.parse(options),
    chance: seeded("seed"),
    pile: make(pile).reverse(),
    discards: make(discards),
    hands: hands.map((hand) => make(hand)),
    row: make(row),
    lastPlacer: placer === null ? null : { seat: placer, gap: 0 },
    toAct: 0,
    prompt: 1,
    phase: { kind: "placing" },
  });
}

export const SEEDS = years(0, 300).map(String);

export const distinct = (values) => [...new Set(values)].sort();
