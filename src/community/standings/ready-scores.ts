import { type Address, ofHome } from "../../store/documents.ts";
import type { Store, Write } from "../../store/store.ts";
import { DAY } from "../../time.ts";
import { type Standing, scoreOf, withScore } from "./standing.ts";

export const ALL_TIME = "all";
/** Months are kept for good. The first release gave each an expiry, which a write can replace but not remove. */
const MONTH_LIFE = 100 * 365 * DAY;

export interface Leaderboard {
  readonly home: string;
  readonly game: string;
  /** `ALL_TIME`, a month such as "2030-01", or a season's number. */
  readonly period: string;
}

/** A sorted set of people by their scores, kept ready so that opening a leaderboard works nothing out. */
export const leaderboardAddress = ({ home, game, period }: Leaderboard): Address =>
  ofHome(home, `leaderboard:${game}:${period}`);

/** A sorted set of the months in which a home has had ranked results. */
export const monthsAddress = (home: string): Address => ofHome(home, "leaderboard-months");

export const listMonth = (home: string, month: string): Write => ({
  op: "add",
  key: monthsAddress(home).key,
  member: month,
  score: 0,
});

export const scoreWrite = (leaderboard: Leaderboard, user: string, standing: Standing): Write => ({
  op: "add",
  key: leaderboardAddress(leaderboard).key,
  member: user,
  score: scoreOf(standing),
  ttl: leaderboard.period === ALL_TIME ? undefined : MONTH_LIFE,
});

/**
 * The standing with the score that the leaderboard has for the person, if any. That score is the better source: it
 * outlives damage to their record, and includes games from before results were stored.
 */
export async function withReadyScore(
  store: Store,
  leaderboard: Leaderboard,
  user: string,
  standing: Standing,
  isRated: boolean,
): Promise<Standing> {
  const { partition, key } = leaderboardAddress(leaderboard);
  const score = await store.score(partition, key, user);
  return score === undefined ? standing : withScore(standing, score, isRated);
}
