import { type Address, ofHome } from "../../store/documents.ts";
import type { Store, Write } from "../../store/store.ts";
import { DAY } from "../../time.ts";
import { type Standing, scoreOf, withScore } from "./standing.ts";

export const ALL_TIME = "all";
const MONTH_LIFE = 35 * DAY;

export interface Leaderboard {
  readonly home: string;
  readonly game: string;
  /** `ALL_TIME`, or a month such as "2030-01". */
  readonly period: string;
}

/** A sorted set of people by their scores, kept ready so that opening a leaderboard works nothing out. */
export const leaderboardAddress = ({ home, game, period }: Leaderboard): Address =>
  ofHome(home, `leaderboard:${game}:${period}`);

export const enter = (board: Leaderboard, user: string, standing: Standing): Write => ({
  op: "add",
  key: leaderboardAddress(board).key,
  member: user,
  score: scoreOf(standing),
  ttl: board.period === ALL_TIME ? undefined : MONTH_LIFE,
});

/** A leaderboard outlives damage to a record, and also counts games that have no results. So its score is the true one. */
export async function withReadyScore(
  store: Store,
  board: Leaderboard,
  user: string,
  standing: Standing,
  isRated: boolean,
): Promise<Standing> {
  const { partition, key } = leaderboardAddress(board);
  const score = await store.score(partition, key, user);
  return score === undefined ? standing : withScore(standing, score, isRated);
}
