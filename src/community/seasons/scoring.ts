import { DateTime } from "luxon";
import { z } from "zod";
import { type Address, DocumentKind, ofHome } from "../../store/documents.ts";
import type { Check, Scored, Store, Write } from "../../store/store.ts";
import { DAY } from "../../time.ts";
import { mayKnowAnswers } from "../decks/answer-readers.ts";
import { leaderboardAddress } from "../standings/ready-scores.ts";
import type { Result } from "../standings/stored-results.ts";
import { unlist } from "../unlist.ts";
import { liveStandingsDue, loadSeasons, type Season, standingsOf } from "./seasons.ts";

/** For each person beaten, and the most for one quiz or game. */
export const POINTS = { each: 5, most: 50 } as const;

/** A result may be recorded just after its week has ended, so the bests of two weeks are kept. */
const KEPT_BESTS = 4;
const BESTS_LIFE = 21 * DAY;
const FORGOTTEN_AT_ONCE = 100;

/** A person's most points from one quiz and from one game, by keys such as "2030-W03 quiz". */
const weeklyBests = new DocumentKind(1, z.object({ bests: z.record(z.string(), z.int()) }), {
  whenDamaged: { fallbacks: { bests: {} }, life: BESTS_LIFE },
});

const bestsAddress = (home: string, { number }: Pick<Season, "number">, user: string): Address =>
  ofHome(home, `season:${number}:bests:${user}`);

/** For a season that is over. The weekly bests would expire by themselves, but their entries in people's indexes not. */
export async function forgetBests(store: Store, home: string, season: Season): Promise<void> {
  const { partition, key: standings } = leaderboardAddress(standingsOf(home, season));
  const forget = async ({ member: user }: Scored): Promise<void> => {
    const { key } = bestsAddress(home, season, user);
    await store.commit(partition, [], [{ op: "delete", key }]);
    await unlist(store, { kind: "document", key }, [user]);
  };
  const players = await store.range(partition, standings);
  for (let from = 0; from < players.length; from += FORGOTTEN_AT_ONCE)
    await Promise.all(players.slice(from, from + FORGOTTEN_AT_ONCE).map(forget));
}

/** How one person did: the cards that they got right in a daily, or else how many of the other people they beat. */
export type Performance = {
  readonly user: string;
  /** Everyone on their side, since a team shares what one of it knows. */
  readonly team?: readonly string[];
} & (
  | { readonly kind: "daily"; readonly right: number }
  | { readonly kind: "quiz" | "game"; readonly beaten: number; readonly others: number }
);

type Occasion = Pick<Result, "game" | "at" | "decks"> & { readonly home: string };

export function pointsFor(performance: Performance): number {
  if (performance.kind === "daily") return performance.right;
  return Math.round(performance.beaten * Math.min(POINTS.each, POINTS.most / Math.max(1, performance.others)));
}

export const countsDeck = ({ ownDecks }: Season, origin: string): boolean =>
  origin === "bundled" || (origin === "server" && !!ownDecks);

function isCounted(season: Season, { game, decks }: Occasion, { kind }: Performance): boolean {
  const fits = {
    all: true,
    "quizzes-and-daily": kind !== "game",
    daily: kind === "daily",
    quizzes: kind === "quiz",
    games: kind === "game",
    chronology: game === "chronology" || game === "party",
    annodomini: game === "annodomini",
  }[season.counts];
  return fits && decks.every(([, origin]) => countsDeck(season, origin));
}

/** Only the week's best quiz and best game count, so a better one adds what it is better by. */
async function gainOf(
  store: Store,
  { home, at }: Occasion,
  season: Season,
  performance: Performance,
): Promise<[number, Write[]]> {
  const points = pointsFor(performance);
  if (performance.kind === "daily") return [points, []];
  const address = bestsAddress(home, season, performance.user);
  const before = (await weeklyBests.get(store, address))?.bests ?? {};
  const key = `${DateTime.fromMillis(at, { zone: season.zone }).toFormat("kkkk-'W'WW")} ${performance.kind}`;
  const gain = points - (before[key] ?? 0);
  const kept = Object.entries({ ...before, [key]: points }).sort(([a], [b]) => (a < b ? -1 : 1));
  return [gain, [weeklyBests.put(address, { bests: Object.fromEntries(kept.slice(-KEPT_BESTS)) }, BESTS_LIFE)]];
}

async function writesFor(store: Store, occasion: Occasion, season: Season, performance: Performance): Promise<Write[]> {
  const { home, decks } = occasion;
  if (!isCounted(season, occasion, performance)) return [];
  // Whoever could read the answers of a server's own deck gets no points from it, and nor does their team.
  const mustNotKnow = decks.some(([, origin]) => origin === "server") ? (performance.team ?? [performance.user]) : [];
  if ((await Promise.all(mustNotKnow.map((user) => mayKnowAnswers(store, home, user)))).includes(true)) return [];
  const [gain, writes] = await gainOf(store, occasion, season, performance);
  if (gain <= 0) return [];
  const { partition, key } = leaderboardAddress(standingsOf(home, season));
  const score = gain + ((await store.score(partition, key, performance.user)) ?? 0);
  return [...writes, { op: "add", key, member: performance.user, score }, liveStandingsDue(home, store.now())];
}

/** The season's part of the commit that records a result. That commit must check each of these people's records. */
export async function scoreInSeason(
  store: Store,
  occasion: Occasion,
  performances: readonly Performance[],
): Promise<{ checks: Check[]; writes: Write[] }> {
  if (performances.length === 0) return { checks: [], writes: [] };
  const { value, check } = await loadSeasons(store, occasion.home);
  const season = [...value.closing.filter(({ stage }) => !stage), value.running].find(
    (each) => each && each.from <= occasion.at && occasion.at < (each.until ?? Infinity),
  );
  const writes = season
    ? (await Promise.all(performances.map((performance) => writesFor(store, occasion, season, performance)))).flat()
    : [];
  // The check keeps points from landing after the podium has been worked out.
  return { checks: writes.length > 0 ? [check] : [], writes };
}
