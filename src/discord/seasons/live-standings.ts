import { RESTJSONErrorCodes as Code } from "discord.js";
import { z } from "zod";
import { liveStandingsDue, standingsOf } from "../../community/seasons/seasons.ts";
import { leaderboardPage } from "../../community/standings/leaderboards.ts";
import { refuse } from "../../engine/rules.ts";
import { translator } from "../../locales/translator.ts";
import { type Address, DocumentKind, ofHome } from "../../store/documents.ts";
import { due, type JobHandler } from "../../store/due/due-work.ts";
import { partitionOf, type Store } from "../../store/store.ts";
import { nonceOf } from "../../tables/delivery/attempt.ts";
import type { Context, Services } from "../command.ts";
import { announce } from "../messages/announce.ts";
import type { Message } from "../messages/message.ts";
import { codeOf, hasCode } from "../messages/rest-errors.ts";
import { channelProblem } from "../table/opening/channel-checks.ts";
import { findSeason, publicStandings } from "./standings.ts";

/** A server's one message that follows its seasons. `shows` is a hash of what it was last edited to. */
const documents = new DocumentKind(1, z.object({ channel: z.string(), message: z.string(), shows: z.string() }), {
  whenDamaged: { fallbacks: { shows: "" } },
});
const addressOf = (home: string): Address => ofHome(home, "live-standings");

async function currentMessage(store: Store, home: string): Promise<{ message: Message; shows: string } | undefined> {
  const season = await findSeason(store, home);
  if (!season) return undefined;
  const t = translator(season.language);
  const page = await leaderboardPage(store, standingsOf(home, season), 0);
  const message = publicStandings(t, season, page, store.now(), t("season-live-note"));
  return { message, shows: nonceOf(JSON.stringify(message)) };
}

/** Posts standings that keep themselves up to date, and deletes the server's earlier such message. */
export async function postLiveStandings(context: Context, home: string): Promise<void> {
  const { store, messenger, chat, interaction, reply, t } = context;
  const problem = channelProblem(context, { channels: [] });
  if (problem) return reply.say(problem);
  const current = await currentMessage(store, home);
  if (!current) return reply.refuse(refuse("no-season"));
  const message = await announce(context, chat.channel, current.message, nonceOf(interaction.id));
  if (!message) return reply.say(t("season-not-posted"));
  const old = await documents.get(store, addressOf(home));
  const live = documents.put(addressOf(home), { channel: chat.channel, message, shows: current.shows });
  await store.commit(partitionOf(home), [], [live, liveStandingsDue(home, store.now())]);
  if (old && old.message !== message) await Promise.allSettled([messenger.remove(old, old.message)]);
  return reply.show(t("season-live-posted"));
}

export const liveStandingsJob =
  ({ store, messenger, log }: Services): JobHandler =>
  async (job) => {
    const { home } = job;
    const { partition, key } = addressOf(home);
    const { value: live, check } = await documents.load(store, addressOf(home));
    const current = live && (await currentMessage(store, home));
    if (!live || !current || current.shows === live.shows) {
      await store.commit(partition, [check], [due(job, undefined)]);
      // A result may have filed the job anew just before that commit removed it, so the standings are read once more.
      if (current && (await currentMessage(store, home))?.shows !== current.shows)
        await store.commit(partition, [], [liveStandingsDue(home, store.now())]);
      return;
    }
    const isGone = await messenger
      .edit({ channel: live.channel, urgency: "announcement" }, live.message, current.message)
      .then(
        () => false,
        (err: unknown) => {
          if (codeOf(err) === undefined) throw err;
          log.warn({ err, channel: live.channel }, "A season's standings could not be edited");
          return hasCode(err, Code.UnknownMessage, Code.UnknownChannel);
        },
      );
    const after = isGone ? ({ op: "delete", key } as const) : documents.put(check, { ...live, shows: current.shows });
    await store.commit(partition, [check], [after, liveStandingsDue(home, store.now())]);
  };
