import type { Store } from "../../store/store.ts";
import { ALL_TIME, type Leaderboard, withReadyScore } from "./ready-scores.ts";
import { type GameRecord, keptPeriods, NEVER_PLAYED, type PlayerRecord } from "./record-schema.ts";
import { hasScore, NO_STANDING, type Standing } from "./standing.ts";
import { type Result, resultsOf } from "./stored-results.ts";
import { selectionOf, workOutStandings } from "./work-out.ts";

type Counts = Pick<Standing, "played" | "won">;

const countsOf = (results: readonly Result[]): Counts => ({
  played: results.length,
  won: results.filter(({ won }) => won).length,
});

/** A damaged record and the stored results can each miss games, and neither can have too many. So the higher count wins. */
function higherCounts(a: Counts, b: Counts): Counts {
  const won = Math.max(a.won, b.won);
  return { played: Math.max(a.played, b.played, won), won };
}

async function restoreStanding(
  store: Store,
  leaderboard: Leaderboard,
  user: string,
  salvaged: Standing,
  results: readonly Result[],
): Promise<Standing> {
  const counted = results.filter(({ ranked, month }) => ranked && [ALL_TIME, month].includes(leaderboard.period));
  const counts = higherCounts(salvaged, countsOf(counted));
  if (hasScore(salvaged) || counted.length === 0) return { ...salvaged, ...counts };
  const isRated = counted.some(({ sides }) => sides);
  const standings = await workOutStandings(
    store,
    leaderboard,
    selectionOf(leaderboard.period),
    isRated ? undefined : [user],
  );
  return withReadyScore(store, leaderboard, user, { ...standings.get(user), ...counts }, isRated);
}

async function restoreGame(
  store: Store,
  { home, game }: Omit<Leaderboard, "period">,
  user: string,
  salvaged: GameRecord,
  results: readonly Result[],
): Promise<GameRecord> {
  const periods = results.flatMap(({ month }) => (month ? [ALL_TIME, month] : []));
  const standings: GameRecord["standings"] = {};
  for (const period of keptPeriods([...Object.keys(salvaged.standings), ...periods])) {
    const standing = salvaged.standings[period] ?? NO_STANDING;
    standings[period] = await restoreStanding(store, { home, game, period }, user, standing, results);
  }
  const ranked = standings[ALL_TIME] ?? NO_STANDING;
  const unranked = countsOf(results.filter((result) => !result.ranked));
  const counts = higherCounts(salvaged, { played: ranked.played + unranked.played, won: ranked.won + unranked.won });
  const order = results.reduce((latest, result) => Math.max(latest ?? 0, result.order), salvaged.order);
  return { ...counts, order, standings };
}

/** Fills what a damaged record has lost from the person's results. These hold no name and no tally. */
export async function restoreRecord(
  store: Store,
  home: string,
  user: string,
  salvaged: PlayerRecord,
): Promise<PlayerRecord> {
  const results = await resultsOf(store, home, user);
  const games: PlayerRecord["games"] = {};
  for (const game of new Set([...Object.keys(salvaged.games), ...results.map((result) => result.game)])) {
    const own = results.filter((result) => result.game === game);
    games[game] = await restoreGame(store, { home, game }, user, salvaged.games[game] ?? NEVER_PLAYED, own);
  }
  return { ...salvaged, games };
}
