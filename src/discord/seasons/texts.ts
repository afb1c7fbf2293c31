import { DateTime } from "luxon";
import { POINTS } from "../../community/seasons/scoring.ts";
import type { Season } from "../../community/seasons/seasons.ts";
import type { Translator } from "../../locales/translator.ts";
import { MINUTE } from "../../time.ts";
import { monthName } from "../community/leaderboard.ts";
import { inviteLinkOf } from "../connection/client.ts";
import { lines, roleMention, small, timestamp } from "../messages/text.ts";
import type { RoleTrouble } from "./roles.ts";

export const SEASON_ACCENT = 0xe6bd63;

/** As plain text. */
export const seasonName = (t: Translator, { name, month }: Season): string =>
  month ? `${name} · ${monthName(t, month)}` : name;

/** A season whose last day is 31 March ends at 0:00 on 1 April, which reads as a day more. So 23:59 is shown instead. */
function endTime(until: number, zone: string): string {
  const isMidnight = DateTime.fromMillis(until, { zone }).startOf("day").toMillis() === until;
  return timestamp(isMidnight ? until - MINUTE : until, "f");
}

export const endText = (t: Translator, { until, zone }: Season): string =>
  until === undefined
    ? t("season-open-ended")
    : t("season-ends", { relative: timestamp(until, "R"), time: endTime(until, zone) });

export const endedText = (t: Translator, until: number, { zone }: Season): string =>
  t("season-ended", { time: endTime(until, zone) });

export const countsDaily = ({ counts }: Season): boolean => ["all", "quizzes-and-daily", "daily"].includes(counts);

/** When it ends, and what is to be won. */
export const stakesText = (t: Translator, season: Season): string =>
  [endText(t, season), season.role && t("season-prize", { role: roleMention(season.role) })].filter(Boolean).join(" ");

/** The scoring, in at most two sentences. */
export function scoringText(t: Translator, season: Season): string {
  const { counts, ownDecks } = season;
  const weekly = counts === "quizzes-and-daily" ? "quizzes" : counts;
  const sentences = [
    countsDaily(season) && t("season-scoring-daily"),
    weekly !== "daily" && t("season-scoring-weekly", { ...POINTS, counts: weekly }),
  ];
  return lines(small(sentences.filter(Boolean).join(" ")), ownDecks && small(t("season-own-decks")));
}

/** The server, and the bot's id for the link that asks it for Manage Roles. */
export interface Installation {
  readonly home: string;
  readonly application: string;
}

/** A new invite replaces the last, so the link also asks for what planned quizzes may have been given. */
export const roleTroubleText = (
  t: Translator,
  { home, application }: Installation,
  role: string,
  trouble: RoleTrouble,
): string =>
  t(`role-${trouble}`, {
    role: roleMention(role),
    link: inviteLinkOf(application, home, "ManageRoles", "CreateEvents"),
  });
