import { rate, rating } from "openskill";
import type { Versioned } from "../../store/documents.ts";
import type { Check, Store, Write } from "../../store/store.ts";
import { monthOf } from "../settings/server-time.ts";
import { ALL_TIME, enter } from "./leaderboards.ts";
import { type PlayerRecord, recordAddress, recordDocuments, type Standing } from "./records.ts";
import { addTallies, NO_DEEDS, type Tally } from "./tally.ts";

interface Occasion {
  readonly home: string;
  readonly game: string;
  readonly at: number;
  readonly ranked: boolean;
}

interface Finisher {
  readonly user: string;
  readonly name: string;
  readonly won?: boolean;
  readonly tally: Tally;
}

export interface GameResult extends Occasion {
  /** The sides that had people. Places start at 1, and ties share one. */
  readonly sides: readonly { readonly place: number; readonly people: readonly Finisher[] }[];
}

/** What to add to the commit that settles a result, so that the result is recorded with it or not at all. */
export interface Recording {
  readonly checks: Check[];
  readonly writes: Write[];
}

type Player = Finisher & Versioned<PlayerRecord>;
type Score = Pick<Standing, "rating" | "points">;

const withRecord = async (store: Store, home: string, person: Finisher): Promise<Player> => ({
  ...person,
  ...(await recordDocuments.load(store, recordAddress(home, person.user))),
});

const periodsOf = async (store: Store, { home, at, ranked }: Occasion): Promise<string[]> =>
  ranked ? [ALL_TIME, await monthOf(store, home, at)] : [];

const standingOf = ({ value }: Player, game: string, period: string): Standing =>
  value?.games[game]?.standings[period] ?? { played: 0, won: 0 };

const oneMore = ({ played, won }: Standing, player: Player): Standing => ({
  played: played + 1,
  won: won + Number(player.won ?? false),
});

/** `scores` holds the player's new score in each period that the result counts in. */
function writesFor({ home, game }: Occasion, player: Player, scores: readonly (readonly [string, Score])[]): Write[] {
  const { user, name, tally, value } = player;
  const before = value?.games[game] ?? { played: 0, won: 0, standings: {} };
  const changed = scores.map(
    ([period, score]) => [period, { ...oneMore(standingOf(player, game, period), player), ...score }] as const,
  );
  // A result may be settled just after its month has ended, so the month before the latest is kept too.
  const standings = Object.entries({ ...before.standings, ...Object.fromEntries(changed) })
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .slice(-3);
  const record = {
    name,
    games: { ...value?.games, [game]: { ...oneMore(before, player), standings: Object.fromEntries(standings) } },
    tally: addTallies(value?.tally ?? NO_DEEDS, tally),
  };
  return [
    recordDocuments.put(recordAddress(home, user), record),
    ...changed.map(([period, standing]) => enter({ home, game, period }, user, standing)),
  ];
}

/** A game with sides. Each month is rated afresh, beside the rating for all time. */
export async function recordResult(store: Store, result: GameResult): Promise<Recording> {
  const { home, game, sides } = result;
  const [periods, teams] = await Promise.all([
    periodsOf(store, result),
    Promise.all(sides.map(({ people }) => Promise.all(people.map((person) => withRecord(store, home, person))))),
  ]);
  const rated = periods.map((period) => {
    const before = teams.map((team) => team.map((player) => standingOf(player, game, period).rating ?? rating()));
    return { period, ratings: rate(before, { rank: sides.map(({ place }) => place) }).flat() };
  });
  const players = teams.flat();
  return {
    checks: players.map(({ check }) => check),
    writes: players.flatMap((player, index) =>
      writesFor(
        result,
        player,
        rated.map(({ period, ratings }) => [period, { rating: ratings[index] }]),
      ),
    ),
  };
}

/** One person's part in a game without sides. It checks only their own record, so a crowd does not conflict. */
export async function recordQuiz(
  store: Store,
  result: Occasion & Finisher & { readonly points: number },
): Promise<Recording> {
  const [periods, player] = await Promise.all([periodsOf(store, result), withRecord(store, result.home, result)]);
  const scores = periods.map(
    (period) => [period, { points: (standingOf(player, result.game, period).points ?? 0) + result.points }] as const,
  );
  return { checks: [player.check], writes: writesFor(result, player, scores) };
}
