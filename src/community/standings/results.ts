import type { Check, Store, Write } from "../../store/store.ts";
import { type Performance, scoreInSeason } from "../seasons/scoring.ts";
import { monthOf } from "../settings/server-time.ts";
import { ALL_TIME, listMonth, scoreWrite, withReadyScore } from "./ready-scores.ts";
import { type GameRecord, keptPeriods, NEVER_PLAYED, type PlayerRecord } from "./record-schema.ts";
import { recordAddress, recordDocuments } from "./records.ts";
import { afterGame, afterQuiz, type Entrant, hasScore, NO_STANDING, oneMore, type Standing } from "./standing.ts";
import { type Result, storeResult } from "./stored-results.ts";
import { addTallies, NO_DEEDS, type Tally } from "./tally.ts";

/** What the results of one game have in common. */
type Occasion = Pick<Result, "table" | "game" | "at" | "ranked" | "ending" | "decks" | "variant" | "daily"> & {
  readonly home: string;
};

interface Finisher extends Pick<Result, "won" | "left" | "hosted"> {
  readonly user: string;
  readonly name: string;
  readonly tally: Tally;
}

export interface GameResult extends Occasion {
  /** The sides that had people. Places start at 1, and ties share one. */
  readonly sides: readonly { readonly place: number; readonly people: readonly Finisher[] }[];
}

type QuizResult = Occasion &
  Finisher &
  Readonly<Record<"place" | "points" | "players", number>> & {
    /** How many had fewer points. Without it the result counts in no season. */
    readonly beaten?: number;
  };

/** What to add to the commit that settles a result, so that the result is recorded with it or not at all. */
export interface Recording {
  readonly checks: Check[];
  readonly writes: Write[];
}

interface Player extends Finisher {
  readonly record: PlayerRecord | undefined;
  readonly check: Check;
  readonly before: GameRecord;
}

async function playerOf(store: Store, { home, game }: Occasion, person: Finisher): Promise<Player> {
  const { value: record, check } = await recordDocuments.load(store, recordAddress(home, person.user));
  return { ...person, record, check, before: record?.games[game] ?? NEVER_PLAYED };
}

const rankedMonth = async (store: Store, { home, at, ranked }: Occasion): Promise<string | undefined> =>
  ranked ? monthOf(store, home, at) : undefined;

const periodsOf = (month: string | undefined): string[] => (month ? [ALL_TIME, month] : []);

/** A record may lack a score because it was damaged, so the leaderboard is asked before the person counts as new. */
async function entrantOf(
  store: Store,
  { home, game }: Occasion,
  period: string,
  { user, won, before }: Player,
  isRated: boolean,
): Promise<Entrant> {
  const standing = before.standings[period] ?? NO_STANDING;
  if (hasScore(standing)) return { standing, won };
  return { standing: await withReadyScore(store, { home, game, period }, user, standing, isRated), won };
}

/** Later than these players' last results. The commit checks their records, so no other result can come between. */
const nextOrder = ({ at }: Occasion, players: readonly Player[]): number =>
  Math.max(at, ...players.map(({ before }) => (before.order ?? 0) + 1));

/** `changed` holds the player's new standing in each period that the result counts in. */
function writesFor(
  { home, table, game, at, ranked, ending, decks, variant, daily }: Occasion,
  { user, name, tally, won, left, hosted, record, before }: Player,
  part: Pick<Result, "order" | "month" | "place" | "sides" | "side" | "points" | "players">,
  changed: readonly (readonly [string, Standing])[],
): Write[] {
  const all = { ...before.standings, ...Object.fromEntries(changed) };
  const kept = keptPeriods(Object.keys(all));
  const standings = Object.fromEntries(Object.entries(all).filter(([period]) => kept.includes(period)));
  const sums = {
    name,
    games: { ...record?.games, [game]: { ...oneMore({ standing: before, won }), order: part.order, standings } },
    tally: addTallies(record?.tally ?? NO_DEEDS, tally),
  };
  // Results are kept for good, so a flag that is false takes no room.
  const flags = Object.fromEntries(Object.entries({ variant, won, left, hosted }).filter(([, isSet]) => isSet));
  return [
    recordDocuments.put(recordAddress(home, user), sums),
    ...storeResult(home, user, { table, game, at, ranked, ending, decks, daily, ...part, ...flags }),
    ...changed.map(([period, standing]) => scoreWrite({ home, game, period }, user, standing)),
    ...(part.month ? [listMonth(home, part.month)] : []),
  ];
}

/** Only a game that was played out counts in a season, and only those who stayed, so leaving gives nobody points. */
function performancesIn({ ending, sides }: GameResult): Performance[] {
  const stayed = sides.flatMap(({ place, people }, side) =>
    people.filter(({ left }) => !left).map(({ user }) => ({ user, place, side })),
  );
  return (ending === "played" ? stayed : []).map(({ user, place, side }) => ({
    user,
    team: stayed.filter((other) => other.side === side).map((other) => other.user),
    kind: "game",
    beaten: stayed.filter((other) => other.place > place).length,
    others: stayed.filter((other) => other.side !== side).length,
  }));
}

function performanceInQuiz({ user, daily, tally, beaten, players }: QuizResult): Performance[] {
  if (beaten === undefined) return [];
  const right = Object.values(tally.eras).reduce((sum, [count]) => sum + count, 0);
  return [daily ? { user, kind: "daily", right } : { user, kind: "quiz", beaten, others: players - 1 }];
}

/** A game with sides. Each month is rated afresh, beside the rating for all time. */
export async function recordResult(store: Store, result: GameResult): Promise<Recording> {
  const load = async ({ place, people }: GameResult["sides"][number]) => ({
    place,
    players: await Promise.all(people.map((person) => playerOf(store, result, person))),
  });
  const [month, teams] = await Promise.all([rankedMonth(store, result), Promise.all(result.sides.map(load))]);
  const rateIn = async (period: string) => {
    const entrants = teams.map(async ({ place, players }) => ({
      place,
      people: await Promise.all(players.map((player) => entrantOf(store, result, period, player, true))),
    }));
    return { period, after: afterGame(await Promise.all(entrants)) };
  };
  const rated = await Promise.all(periodsOf(month).map(rateIn));
  const everyone = teams.flatMap(({ players }) => players);
  const order = nextOrder(result, everyone);
  const sides = teams.map(({ place, players }): [number, number] => [place, players.length]);
  const writes = teams.flatMap(({ place, players }, side) =>
    players.flatMap((player, index) => {
      const changed = rated.map(({ period, after }) => [period, after[side]?.[index] ?? NO_STANDING] as const);
      return writesFor(result, player, { order, month, place, sides, side }, changed);
    }),
  );
  const season = await scoreInSeason(store, result, performancesIn(result));
  return { checks: [...everyone.map(({ check }) => check), ...season.checks], writes: [...writes, ...season.writes] };
}

/** One person's part in a game without sides. It checks only their own record, so a crowd does not conflict. */
export async function recordQuiz(store: Store, result: QuizResult): Promise<Recording> {
  const { place, points, players } = result;
  const [month, player] = await Promise.all([rankedMonth(store, result), playerOf(store, result, result)]);
  const changed = await Promise.all(
    periodsOf(month).map(
      async (period) => [period, afterQuiz(await entrantOf(store, result, period, player, false), points)] as const,
    ),
  );
  const part = { order: nextOrder(result, [player]), month, place, points, players };
  const season = await scoreInSeason(store, result, performanceInQuiz(result));
  return {
    checks: [player.check, ...season.checks],
    writes: [...writesFor(result, player, part, changed), ...season.writes],
  };
}

/** Guessing along counts in a person's statistics, and is no game of theirs. */
export async function recordGuesses(
  store: Store,
  home: string,
  { user, name }: Pick<Finisher, "user" | "name">,
  guesses: Tally["guesses"],
): Promise<Recording> {
  const { value: record, check } = await recordDocuments.load(store, recordAddress(home, user));
  const tally = addTallies(record?.tally ?? NO_DEEDS, { ...NO_DEEDS, guesses });
  return { checks: [check], writes: [recordDocuments.put(check, { name, games: record?.games ?? {}, tally })] };
}
