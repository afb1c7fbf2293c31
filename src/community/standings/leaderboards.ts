import { DateTime } from "luxon";
import type { Store } from "../../store/store.ts";
import { monthOf } from "../settings/server-time.ts";
import { type Leaderboard, leaderboardAddress, monthsAddress } from "./ready-scores.ts";
import { recordOf } from "./records.ts";

const PAGE_SIZE = 10;
const MOST_MONTHS = 24;

export interface LeaderboardRank {
  /** From 1. Equal scores share one. */
  readonly rank: number;
  readonly score: number;
}

export interface LeaderboardPage {
  readonly number: number;
  readonly count: number;
  readonly people: number;
  readonly rows: readonly (LeaderboardRank & { readonly user: string; readonly name: string })[];
}

async function rankOf(store: Store, leaderboard: Leaderboard, score: number): Promise<number> {
  const { partition, key } = leaderboardAddress(leaderboard);
  return 1 + (await store.count(partition, key, { min: score + 1 }));
}

export async function leaderboardRankOf(
  store: Store,
  leaderboard: Leaderboard,
  user: string,
): Promise<LeaderboardRank | undefined> {
  const { partition, key } = leaderboardAddress(leaderboard);
  const score = await store.score(partition, key, user);
  return score === undefined ? undefined : { score, rank: await rankOf(store, leaderboard, score) };
}

/** Those who share a rank may fill many pages. They stand in the reverse order of their ids, so halving finds one. */
async function pageWith(
  store: Store,
  leaderboard: Leaderboard,
  user: string,
  { rank, score }: LeaderboardRank,
): Promise<number> {
  const { partition, key } = leaderboardAddress(leaderboard);
  const tied = { min: score, max: score };
  let [above, notAbove] = [0, await store.count(partition, key, tied)];
  while (above < notAbove) {
    const offset = Math.floor((above + notAbove) / 2);
    const [other] = await store.range(partition, key, { ...tied, reverse: true, offset, limit: 1 });
    if (other && other.member > user) above = offset + 1;
    else notAbove = offset;
  }
  return Math.floor((rank - 1 + above) / PAGE_SIZE);
}

export function peopleOn(store: Store, leaderboard: Leaderboard): Promise<number> {
  const { partition, key } = leaderboardAddress(leaderboard);
  return store.count(partition, key);
}

/** A page number out of range gives the nearest page. */
export async function leaderboardPage(
  store: Store,
  leaderboard: Leaderboard,
  wanted: number,
): Promise<LeaderboardPage> {
  const { partition, key } = leaderboardAddress(leaderboard);
  const people = await peopleOn(store, leaderboard);
  const count = Math.max(1, Math.ceil(people / PAGE_SIZE));
  const number = Math.min(Math.max(wanted, 0), count - 1);
  const scored = await store.range(partition, key, { reverse: true, offset: number * PAGE_SIZE, limit: PAGE_SIZE });
  const rows = await Promise.all(
    scored.map(async ({ member: user, score }) => {
      const [record, rank] = await Promise.all([
        recordOf(store, leaderboard.home, user),
        rankOf(store, leaderboard, score),
      ]);
      return { user, score, rank, name: record?.name ?? "" };
    }),
  );
  return { number, count, people, rows };
}

/** A page as one person opens it. */
export interface OpenedLeaderboard {
  readonly page: LeaderboardPage;
  readonly own: (LeaderboardRank & { readonly isOnPage: boolean }) | undefined;
}

/** Reads one page and one rank, however many people are on the leaderboard. */
export async function openLeaderboard(
  store: Store,
  leaderboard: Leaderboard,
  user: string,
  wanted: number | "own",
): Promise<OpenedLeaderboard> {
  const own = await leaderboardRankOf(store, leaderboard, user);
  const number = wanted !== "own" ? wanted : own ? await pageWith(store, leaderboard, user, own) : 0;
  const page = await leaderboardPage(store, leaderboard, number);
  return { page, own: own && { ...own, isOnPage: page.rows.some((row) => row.user === user) } };
}

/** As many of the home's months as a menu holds, latest first. Choosing an early one brings earlier ones into it. */
export async function monthsToOffer(store: Store, { home, period }: Leaderboard): Promise<string[]> {
  const { partition, key } = monthsAddress(home);
  const [listed, present] = await Promise.all([store.range(partition, key), monthOf(store, home, store.now())]);
  // The first release listed no months, and kept this one and the last.
  const last = DateTime.fromISO(present).minus({ months: 1 }).toFormat("yyyy-MM");
  const months = [...new Set([present, last, ...listed.map(({ member }) => member)])].sort().reverse();
  const first = Math.min(months.indexOf(period) - MOST_MONTHS / 2, months.length - MOST_MONTHS);
  return months.slice(Math.max(0, first)).slice(0, MOST_MONTHS);
}
