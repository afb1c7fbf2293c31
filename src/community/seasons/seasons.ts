import { DateTime } from "luxon";
import { z } from "zod";
import { LANGUAGES } from "../../engine/cards.ts";
import { CONFLICT, DocumentKind, ofHome, untilCommitted, type Versioned } from "../../store/documents.ts";
import { due } from "../../store/due/due-work.ts";
import { commitIndexed, indexWritesOf } from "../../store/person-index.ts";
import { type Check, partitionOf, type Store, type Write } from "../../store/store.ts";
import { MINUTE } from "../../time.ts";
import type { Leaderboard } from "../standings/ready-scores.ts";

export const SEASON_JOB = "season";
export const LIVE_STANDINGS_JOB = "live-standings";

/** What a season can count. */
export const COUNTED = ["all", "quizzes-and-daily", "daily", "quizzes", "games", "chronology", "annodomini"] as const;

export const seasonSchema = z.object({
  /** From 1 in each server. */
  number: z.int(),
  name: z.string(),
  /** Results count from `from` up to, and not including, `until`. Without that it runs until someone ends it. */
  from: z.number(),
  until: z.number().optional(),
  /** Such as "2030-01", for one of a monthly series. */
  month: z.string().optional(),
  repeats: z.boolean().optional(),
  /** The server's time zone at the start, in which its weeks and months are counted. */
  zone: z.string(),
  counts: z.enum(COUNTED),
  ownDecks: z.boolean().optional(),
  role: z.string().optional(),
  channel: z.string(),
  language: z.enum(LANGUAGES),
});
export type Season = z.infer<typeof seasonSchema>;

const closingSchema = seasonSchema.extend({
  until: z.number(),
  /** A `frozen` one takes no more results. An `archived` one is in the history, and only its podium is left to post. */
  stage: z.enum(["frozen", "archived"]).optional(),
  /** When the latest attempt to post its podium began. */
  postingSince: z.number().optional(),
});
export type ClosingSeason = z.infer<typeof closingSchema>;

const seasonsSchema = z.object({
  running: seasonSchema.optional(),
  /** Those that are over and have had no podium yet, oldest first. */
  closing: z.array(closingSchema),
});
export type Seasons = z.infer<typeof seasonsSchema>;

const documents = new DocumentKind(1, seasonsSchema, { whenDamaged: { fallbacks: { closing: [] } } });

/** A season's points are kept ready like any leaderboard's. */
export const standingsOf = (home: string, { number }: Pick<Season, "number">): Leaderboard => ({
  home,
  game: "season",
  period: String(number),
});

/** Whether a key, without its home's prefix, is that of a season's standings. */
export const isSeasonStandings = (name: string): boolean => name.startsWith("leaderboard:season:");

export function restOfMonth(at: number, zone: string): Pick<Season, "month" | "until"> {
  const time = DateTime.fromMillis(at, { zone });
  return { month: time.toFormat("yyyy-MM"), until: time.endOf("month").toMillis() + 1 };
}

/** Due work may run late, so a season's end and its monthly successor's start are worked out from the time alone. */
function asOf(now: number, seasons: Seasons): Seasons {
  const { running, closing } = seasons;
  if (running?.until === undefined || now < running.until) return seasons;
  const { number, until, zone, repeats } = running;
  const next = { ...running, number: number + 1, from: until, ...restOfMonth(now, zone) };
  return { running: repeats ? next : undefined, closing: [...closing, { ...running, until }] };
}

export async function loadSeasons(store: Store, home: string): Promise<Versioned<Seasons> & { value: Seasons }> {
  const { value = { closing: [] }, check } = await documents.load(store, ofHome(home, "seasons"));
  return { value: asOf(store.now(), value), check };
}

export const seasonDue = (home: string, at: number | undefined): Write =>
  due({ kind: SEASON_JOB, home, id: "next" }, at);

/** At the next whole minute, so that a stream of results does not keep putting it off. */
export const liveStandingsDue = (home: string, now: number): Write =>
  due({ kind: LIVE_STANDINGS_JOB, home, id: "next" }, (Math.floor(now / MINUTE) + 1) * MINUTE);

export interface SeasonsChange {
  readonly seasons: Seasons;
  readonly checks?: readonly Check[];
  readonly writes?: readonly Write[];
}

/** Commits what `change` gives, if anything, with the seasons' due work. It is run again after a conflict. */
export function changeSeasons(
  store: Store,
  home: string,
  change: (seasons: Seasons) => Promise<SeasonsChange | undefined> | SeasonsChange | undefined,
): Promise<Seasons | undefined> {
  return untilCommitted(async () => {
    const { value, check } = await loadSeasons(store, home);
    const changed = await change(value);
    if (!changed) return undefined;
    const { seasons, checks = [], writes = [] } = changed;
    const now = store.now();
    const all = [
      documents.put(check, seasons),
      seasonDue(home, seasons.closing.length > 0 ? now : seasons.running?.until),
      liveStandingsDue(home, now),
      ...writes,
    ];
    const index = indexWritesOf(writes, now);
    return (await commitIndexed(store, partitionOf(home), [check, ...checks], all, index)) ? seasons : CONFLICT;
  });
}
