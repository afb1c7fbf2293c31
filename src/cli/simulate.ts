import { games as allGames } from "../../commands/index.ts";
import { bundledPack } from "../decks/packs.ts";
import { poolOf } from "../decks/pool.ts";
import { at, type Pool } from "../engine/cards.ts";
import { seeded } from "../engine/chance.ts";
import { estimator, type Strength } from "../engine/estimates.ts";
import { type AnyRules, isRefusal, seatsToAct } from "../engine/rules.ts";
import { failed } from "./terminal.ts";

type SeatedRules = AnyRules & { readonly sides: NonNullable<AnyRules["sides"]> };

/** One side of the first strength against sides of the second. Equals show how long a game takes. */
const MATCHES: readonly (readonly [Strength, Strength])[] = [
  ["medium", "easy"],
  ["hard", "medium"],
  ["medium", "medium"],
];

interface Arguments {
  readonly game?: string;
  readonly games?: number;
  readonly sides?: number;
  readonly seed?: string;
  readonly json: boolean;
}

interface Series {
  readonly games: number;
  readonly sides: number;
  readonly seed: string;
}

interface Result {
  readonly game: string;
  readonly strength: Strength;
  readonly against: Strength;
  readonly winRate: number;
  readonly medianTurns: number;
  readonly medianDecisions: number;
}

const hasSides = (rules: AnyRules): rules is SeatedRules => rules.playedBy === "sides";

/** A turn lasts until another side must act, or is one card that all play at once. `won` is the first seat's share of the win. */
function playOut(
  rules: SeatedRules,
  pool: Pool,
  strengths: readonly Strength[],
  seed: string,
  first: number,
): { won: number; turns: number; decisions: number } {
  const setup = { options: rules.options.parse({}), seed, sides: strengths.length, slow: false, first };
  const guesses = strengths.map((strength, seat) => estimator(pool, strength, `${seed} ${seat}`));
  const whim = seeded(`${seed} whim`);
  let { state } = rules.start({ ...setup, version: rules.version, preferences: [] }, pool);
  const turns: string[] = [];
  for (let decision = rules.decision(state); decision; decision = rules.decision(state)) {
    const turn = rules.sides.choice ? String(decision.prompt) : decision.turn;
    const seat = at(seatsToAct(decision), 0);
    const move = rules.sides.computer(rules.view(state, seat, pool), at(guesses, seat), at(strengths, seat), whim);
    const played = rules.play(state, seat, move, pool);
    if (isRefusal(played)) throw new Error(`A computer's move is refused: ${played.reason}`);
    state = played.state;
    turns.push(turn);
  }
  const winners = rules.outcome(state)?.winners ?? [];
  return {
    won: winners.includes(0) ? 1 / winners.length : 0,
    turns: turns.filter((turn, index) => turn !== turns[index - 1]).length,
    decisions: turns.length,
  };
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (at(sorted, (sorted.length - 1) >> 1) + at(sorted, sorted.length >> 1)) / 2;
}

/** The starting seat goes round from game to game. */
function simulate(rules: SeatedRules, pool: Pool, { games, sides, seed }: Series): Result[] {
  return MATCHES.map(([strength, against]) => {
    const strengths = Array.from({ length: sides }, (_, seat) => (seat === 0 ? strength : against));
    const played = Array.from({ length: games }, (_, index) =>
      playOut(rules, pool, strengths, `${seed} ${index}`, index % sides),
    );
    return {
      game: rules.name,
      strength,
      against,
      winRate: played.reduce((sum, { won }) => sum + won, 0) / games,
      medianTurns: median(played.map(({ turns }) => turns)),
      medianDecisions: median(played.map(({ decisions }) => decisions)),
    };
  });
}

const line = ({ game, strength, against, winRate, medianTurns, medianDecisions }: Result): string =>
  `${game.padEnd(12)}${`${strength} against ${against}`.padEnd(23)}wins ${(100 * winRate).toFixed(1).padStart(5)}%` +
  `  median ${medianTurns} turns, ${medianDecisions} decisions`;

export async function simulateCommand(args: Arguments): Promise<number> {
  const { game, games = 2000, sides = 2, seed = "whenabouts", json } = args;
  const seated = allGames.flatMap(({ rules, defaultDecks }) => (hasSides(rules) ? { rules, defaultDecks } : []));
  const chosen = seated.filter(({ rules }) => game === undefined || game === rules.name);
  if (chosen.length === 0)
    return failed(`--game must be one of ${seated.map(({ rules }) => rules.name).join(", ")}.`, json);
  if (!Number.isInteger(games) || games < 1) return failed("--games must be a whole number, 1 or more.", json);
  for (const { rules } of chosen) {
    const { min, max } = rules.sides;
    if (!Number.isInteger(sides) || sides < min || sides > max) {
      return failed(`--sides must be a whole number from ${min} to ${max} for ${rules.name}.`, json);
    }
  }
  const results: Result[] = [];
  for (const { rules, defaultDecks } of chosen) {
    const pool = poolOf(defaultDecks.map((id) => bundledPack(id)));
    results.push(...simulate(rules, pool, { games, sides, seed }));
  }
  const heading = `Games per line: ${games}. In each, one side plays ${sides - 1} of the other strength, by the default rules.`;
  console.log(json ? JSON.stringify({ games, sides, seed, results }) : [heading, ...results.map(line)].join("\n"));
  return 0;
}
