import type { Store } from "../../store/store.ts";
import { type Leaderboard, leaderboardAddress } from "./ready-scores.ts";
import { recordOf } from "./records.ts";

const PAGE_SIZE = 10;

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

async function rankOf(store: Store, board: Leaderboard, score: number): Promise<number> {
  const { partition, key } = leaderboardAddress(board);
  return 1 + (await store.count(partition, key, { min: score + 1 }));
}

export async function leaderboardRankOf(
  store: Store,
  board: Leaderboard,
  user: string,
): Promise<LeaderboardRank | undefined> {
  const { partition, key } = leaderboardAddress(board);
  const score = await store.score(partition, key, user);
  return score === undefined ? undefined : { score, rank: await rankOf(store, board, score) };
}

/** Those who share a rank may fill several pages. */
export async function pageWith(
  store: Store,
  board: Leaderboard,
  user: string,
  { rank, score }: LeaderboardRank,
): Promise<number> {
  const { partition, key } = leaderboardAddress(board);
  const tied = await store.range(partition, key, { min: score, max: score, reverse: true });
  const tiedAbove = Math.max(
    0,
    tied.findIndex(({ member }) => member === user),
  );
  return Math.floor((rank - 1 + tiedAbove) / PAGE_SIZE);
}

export function peopleOn(store: Store, board: Leaderboard): Promise<number> {
  const { partition, key } = leaderboardAddress(board);
  return store.count(partition, key);
}

/** A page number out of range gives the nearest page. */
export async function leaderboardPage(store: Store, board: Leaderboard, wanted: number): Promise<LeaderboardPage> {
  const { partition, key } = leaderboardAddress(board);
  const people = await peopleOn(store, board);
  const count = Math.max(1, Math.ceil(people / PAGE_SIZE));
  const number = Math.min(Math.max(wanted, 0), count - 1);
  const scored = await store.range(partition, key, { reverse: true, offset: number * PAGE_SIZE, limit: PAGE_SIZE });
  const rows = await Promise.all(
    scored.map(async ({ member: user, score }) => {
      const [record, rank] = await Promise.all([recordOf(store, board.home, user), rankOf(store, board, score)]);
      return { user, score, rank, name: record?.name ?? "" };
    }),
  );
  return { number, count, people, rows };
}
