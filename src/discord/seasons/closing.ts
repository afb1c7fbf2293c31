import { Routes, SnowflakeUtil } from "discord.js";
import { z } from "zod";
import { archiveChange, championsOf, endedSeason } from "../../community/seasons/history.ts";
import { forgetBests } from "../../community/seasons/scoring.ts";
import {
  type ClosingSeason,
  changeSeasons,
  type Season,
  type SeasonsChange,
  seasonDue,
  standingsOf,
} from "../../community/seasons/seasons.ts";
import { serverSettings } from "../../community/settings/server-settings.ts";
import { leaderboardPage } from "../../community/standings/leaderboards.ts";
import { translator } from "../../locales/translator.ts";
import { type JobHandler, jobsOfHome } from "../../store/due/due-work.ts";
import { partitionOf } from "../../store/store.ts";
import { closeDailiesBefore } from "../../tables/daily/puzzle.ts";
import { nonceOf } from "../../tables/delivery/attempt.ts";
import { RESULTS_JOB, resultsJob } from "../../tables/quiz/results.ts";
import { MINUTE } from "../../time.ts";
import type { Services } from "../command.ts";
import { announce } from "../messages/announce.ts";
import { codeOf } from "../messages/rest-errors.ts";
import { finalStandingsId, podiumMessage } from "./podium.ts";
import { handOverRole } from "./roles.ts";

/** The store's clock may be ahead of Discord's. */
const CLOCK_SLACK = MINUTE;

/** `to` is the season afterwards, or nothing once it is closed. */
type Transition = (
  season: ClosingSeason,
) => Promise<Omit<SeasonsChange, "seasons"> & { to: ClosingSeason | undefined }>;

/** Commits the next state of the oldest closing season, unless another process has. Says whether it did. */
async function advance(
  { store }: Services,
  home: string,
  from: ClosingSeason,
  transition: Transition,
): Promise<boolean> {
  const changed = await changeSeasons(store, home, async ({ running, closing: [first, ...rest] }) => {
    if (first?.number !== from.number || first.stage !== from.stage) return undefined;
    const { to, checks, writes } = await transition(first);
    return { seasons: { running, closing: to ? [to, ...rest] : rest }, checks, writes };
  });
  return !!changed;
}

/** Records what was played in time and is not recorded yet. Gives the moment to wait for, if a daily is still open. */
async function settleResults({ store, tables }: Services, home: string, until: number): Promise<number | undefined> {
  const openUntil = await closeDailiesBefore(tables, home, until);
  if (openUntil) return openUntil;
  for (const job of await jobsOfHome(store, home)) if (job.kind === RESULTS_JOB) await resultsJob(tables)(job);
  return undefined;
}

/** Discord remembers a nonce for a few minutes only, so after a crash the channel itself is asked. */
async function isPosted({ messenger }: Services, season: ClosingSeason, channel: string): Promise<boolean> {
  if (season.postingSince === undefined) return false;
  const after = String(SnowflakeUtil.generate({ timestamp: season.postingSince - CLOCK_SLACK }));
  const query = new URLSearchParams({ after, limit: "100" });
  const messages = await messenger.rest.get(Routes.channelMessages(channel), { query }).catch((err: unknown) => {
    if (codeOf(err) === undefined) throw err;
    return [];
  });
  const parts = z.array(z.object({ components: z.unknown().optional() })).parse(messages);
  return JSON.stringify(parts).includes(`"${finalStandingsId(season)}"`);
}

async function postPodium(services: Services, home: string, season: ClosingSeason, next?: Season): Promise<void> {
  const { store, servers } = services;
  const ended = await endedSeason(store, home, season.number);
  if (!ended) return;
  // A monthly series can outlive its channel, so the daily's channel is the second choice.
  const { dailyChannel = season.channel } = await serverSettings(store, home);
  const channels = new Set([season.channel, dailyChannel]);
  for (const channel of channels) if (await isPosted(services, season, channel)) return;
  const [champions, page] = await Promise.all([
    championsOf(store, home, ended),
    leaderboardPage(store, standingsOf(home, season), 0),
  ]);
  const users = champions.map(({ user }) => user);
  const trouble = season.role && users.length > 0 ? await handOverRole(services, home, season.role, users) : undefined;
  const installation = { home, application: servers.botId };
  const message = podiumMessage(translator(season.language), installation, {
    season: ended,
    champions,
    page,
    trouble,
    next,
  });
  if (!(await advance(services, home, season, async (same) => ({ to: { ...same, postingSince: store.now() } }))))
    return;
  for (const channel of channels)
    if (await announce(services, channel, message, nonceOf("podium", channel, season.number))) return;
}

/**
 * Closes each season that is over: records its last results, freezes it, archives it and posts its podium. Each stage is
 * committed before the next and leaves the job due, so any process goes on after a crash.
 */
export const seasonJob =
  (services: Services): JobHandler =>
  async ({ home }) => {
    const { store } = services;
    for (;;) {
      // Storing the seasons as they are read moves one whose time is up to `closing`.
      const { running, closing = [] } = (await changeSeasons(store, home, (seasons) => ({ seasons }))) ?? {};
      const [season] = closing;
      if (!season) return;
      if (season.stage === "archived") {
        await postPodium(services, home, season, season.repeats ? running : undefined);
        await forgetBests(store, home, season);
        await advance(services, home, season, async () => ({ to: undefined }));
      } else if (season.stage === "frozen") {
        await advance(services, home, season, async (frozen) => ({
          to: { ...frozen, stage: "archived" },
          ...(await archiveChange(store, home, frozen)),
        }));
      } else {
        const wait = await settleResults(services, home, season.until);
        if (wait) return void (await store.commit(partitionOf(home), [], [seasonDue(home, wait)]));
        await advance(services, home, season, async (over) => ({ to: { ...over, stage: "frozen" } }));
      }
    }
  };
