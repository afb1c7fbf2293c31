import { z } from "zod";
import { type Address, DocumentKind, ofHome } from "../../store/documents.ts";
import type { Check, Store, Write } from "../../store/store.ts";
import { leaderboardPage } from "../standings/leaderboards.ts";
import { type Leaderboard, leaderboardAddress } from "../standings/ready-scores.ts";
import { recordAddress, recordDocuments, recordOf } from "../standings/records.ts";
import { type ClosingSeason, seasonSchema, standingsOf } from "./seasons.ts";

/** More people than this can share first place only in a season that was hardly played. */
const MOST_CHAMPIONS = 20;

/** It names nobody. Its champions are whoever has the winning score, so erasing one makes nobody else champion. */
const endedSchema = seasonSchema.extend({ until: z.number(), winningScore: z.int().optional() });
export type EndedSeason = z.infer<typeof endedSchema>;

const documents = new DocumentKind(1, endedSchema, { whenDamaged: { fallbacks: { name: "", counts: "all" } } });
const addressOf = (home: string, number: number): Address => ofHome(home, `season:${number}`);

/** A sorted set of the numbers of the ended seasons. */
const historyAddress = (home: string): Address => ofHome(home, "season-history");

/** The hall of fame: people by the number of seasons that they have won. */
export const titlesOf = (home: string): Leaderboard => ({ home, game: "season", period: "titles" });

export const endedSeason = (store: Store, home: string, number: number): Promise<EndedSeason | undefined> =>
  documents.get(store, addressOf(home, number));

export function endedCount(store: Store, home: string): Promise<number> {
  const { partition, key } = historyAddress(home);
  return store.count(partition, key);
}

/** The latest first. */
export async function endedSeasons(store: Store, home: string, offset: number, limit: number): Promise<EndedSeason[]> {
  const { partition, key } = historyAddress(home);
  const numbers = await store.range(partition, key, { reverse: true, offset, limit });
  return (await Promise.all(numbers.map(({ score }) => endedSeason(store, home, score)))).flatMap((each) => each ?? []);
}

export async function latestEndedNumber(store: Store, home: string): Promise<number> {
  const { partition, key } = historyAddress(home);
  return (await store.range(partition, key, { reverse: true, limit: 1 }))[0]?.score ?? 0;
}

export interface Champion {
  readonly user: string;
  readonly name: string;
}

export async function championsOf(store: Store, home: string, season: EndedSeason): Promise<Champion[]> {
  const { partition, key } = leaderboardAddress(standingsOf(home, season));
  const { winningScore: min } = season;
  const best =
    min === undefined ? [] : await store.range(partition, key, { min, reverse: true, limit: MOST_CHAMPIONS });
  return Promise.all(
    best.map(async ({ member: user }) => ({ user, name: (await recordOf(store, home, user))?.name ?? "" })),
  );
}

/** What puts a frozen season into the history. It checks the champions' records, so that none is erased meanwhile. */
export async function archiveChange(
  store: Store,
  home: string,
  { stage, postingSince, ...season }: ClosingSeason,
): Promise<{ checks: Check[]; writes: Write[] }> {
  const ended = {
    ...season,
    winningScore: (await leaderboardPage(store, standingsOf(home, season), 0)).rows[0]?.score,
  };
  const titles = leaderboardAddress(titlesOf(home));
  const checks: Check[] = [];
  const writes: Write[] = [
    documents.put(addressOf(home, season.number), ended),
    { op: "add", key: historyAddress(home).key, member: String(season.number), score: season.number },
  ];
  for (const { user } of await championsOf(store, home, ended)) {
    const { value: record, check } = await recordDocuments.load(store, recordAddress(home, user));
    const score = 1 + ((await store.score(titles.partition, titles.key, user)) ?? 0);
    checks.push(check);
    if (record) writes.push({ op: "add", key: titles.key, member: user, score });
  }
  return { checks, writes };
}
