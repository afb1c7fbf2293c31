import type { DateTime } from "luxon";
import { championsOf, endedSeason, latestEndedNumber } from "../../community/seasons/history.ts";
import { countsDeck } from "../../community/seasons/scoring.ts";
import { COUNTED, changeSeasons, loadSeasons, restOfMonth, type Season } from "../../community/seasons/seasons.ts";
import { serverSettings } from "../../community/settings/server-settings.ts";
import { serverTime, zoneOf } from "../../community/settings/server-time.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/rules.ts";
import { parseDuration } from "../../locales/durations.ts";
import { languageOf, type Translator, translator } from "../../locales/translator.ts";
import { parseWhen } from "../../locales/when.ts";
import { dailyChoice } from "../../tables/daily/puzzle.ts";
import { nonceOf } from "../../tables/delivery/attempt.ts";
import { DAY, HOUR } from "../../time.ts";
import type { CommandContext, Context } from "../command.ts";
import { customId } from "../custom-id.ts";
import { playButton } from "../daily/screens.ts";
import { announce } from "../messages/announce.ts";
import type { Message } from "../messages/message.ts";
import { bold, lines, roleMention } from "../messages/text.ts";
import { channelProblem } from "../table/opening/channel-checks.ts";
import { handOverRole, troubleWithRole } from "./roles.ts";
import { countsDaily, type Installation, roleTroubleText, scoringText, seasonName, stakesText } from "./texts.ts";

const LENGTH = { min: HOUR, max: 370 * DAY };

const installationOf = ({ interaction }: Context, home: string): Installation => ({
  home,
  application: interaction.applicationId,
});

/** A date without a time is the season's last day, and so is the day that a length of days or weeks leads to. */
export function readEnd(typed: string, now: DateTime): number | Refusal {
  const length = parseDuration(typed);
  const lastDay =
    typeof length === "number" ? now.plus({ days: Math.round(length / DAY) - 1 }) : parseWhen(`${typed} 23:59`, now);
  // "48 hours" is a whole number of days, but meant to the hour. Reading it as "1 hours" finds its unit.
  const isExact =
    typeof length === "number" &&
    [length, parseDuration(typed.replace(/\d+/g, "1"))].some((each) => !each || each % DAY !== 0);
  const end = isExact ? now.plus(length) : (lastDay?.endOf("day").plus(1) ?? parseWhen(typed, now));
  if (!end) return refuse("season-end-unreadable", { typed });
  const left = end.toMillis() - now.toMillis();
  return left >= LENGTH.min && left <= LENGTH.max ? end.toMillis() : refuse("season-end-range", { typed });
}

async function readSeason(
  { interaction, store, chat }: CommandContext,
  home: string,
): Promise<Omit<Season, "number"> | Refusal> {
  const { options, guildLocale } = interaction;
  const settings = await serverSettings(store, home);
  const [from, zone] = [store.now(), zoneOf(settings)];
  const name = options.getString("name", true).replace(/\s+/g, " ").trim();
  const [typedEnd, repeats] = [options.getString("ends"), options.getBoolean("monthly") || undefined];
  if (!name) return refuse("season-no-name");
  if (typedEnd !== null && repeats) return refuse("season-monthly-with-end");
  const until = typedEnd === null ? undefined : readEnd(typedEnd, serverTime(settings, from));
  if (isRefusal(until)) return until;
  return {
    ...{ name, from, until, zone, repeats },
    ...(repeats && restOfMonth(from, zone)),
    counts: COUNTED.find((each) => each === options.getString("games")) ?? "all",
    ownDecks: options.getBoolean("own-decks") || undefined,
    role: options.getRole("role")?.id,
    channel: chat.channel,
    language: settings.language ?? languageOf(guildLocale) ?? "en",
  };
}

function startMessage(t: Translator, season: Season): Message {
  const alert = t("season-begun", { season: bold(seasonName(t, season)) });
  const standings = { label: t("season-button-standings"), id: customId("season", "standings", season.number) };
  return {
    alert,
    mayBePlain: true,
    blocks: [
      alert,
      lines(stakesText(t, season), scoringText(t, season)),
      { buttons: [countsDaily(season) && playButton(t), standings] },
    ],
  };
}

/** The season says that it counts the daily, but that draws on decks which it does not count. */
async function leavesOutDaily({ store, library }: Context, home: string, season: Season): Promise<boolean> {
  const chosen = await dailyChoice(store, library, home, await serverSettings(store, home));
  return countsDaily(season) && !isRefusal(chosen) && !chosen.decks.every(({ origin }) => countsDeck(season, origin));
}

export async function startSeason(context: CommandContext, home: string): Promise<void> {
  const { store, interaction, actor, reply, t } = context;
  const problem = channelProblem(context, { channels: [] });
  if (problem) return reply.say(problem);
  const asked = await readSeason(context, home);
  if (isRefusal(asked)) return reply.refuse(asked);
  const { role } = asked;
  const trouble = role && (await troubleWithRole(context, home, role, actor.user));
  const why = role && trouble && roleTroubleText(t, installationOf(context, home), role, trouble);
  // What only the bot lacks can be mended while the season runs.
  if (why && trouble !== "no-permission" && trouble !== "beyond-me")
    return reply.say(lines(why, t("season-not-started")));
  const started = await changeSeasons(store, home, async ({ running, closing }) => {
    const number = 1 + Math.max(await latestEndedNumber(store, home), ...closing.map((each) => each.number));
    return running ? undefined : { seasons: { running: { ...asked, number }, closing } };
  });
  if (!started?.running) return reply.refuse(refuse("season-running"));
  await reply.acknowledge();
  const message = startMessage(translator(asked.language), started.running);
  const isPosted = await announce(context, asked.channel, message, nonceOf(interaction.id));
  const warnings = lines(
    why && `⚠️ ${why}`,
    (await leavesOutDaily(context, home, started.running)) && `⚠️ ${t("season-daily-left-out")}`,
    !isPosted && t("season-not-posted"),
  );
  if (warnings) await reply.say(lines(t("season-started"), warnings));
}

/** Ending a season cannot be undone, so `/season end` asks first. */
export async function askToEnd({ store, reply, t }: Context, home: string): Promise<void> {
  const { running } = (await loadSeasons(store, home)).value;
  if (!running) return reply.refuse(refuse("no-season-running"));
  const buttons = [
    { label: t("season-button-end"), id: customId("season", "end", running.number), style: "danger" } as const,
    !!running.repeats && { label: t("season-button-last"), id: customId("season", "last", running.number) },
    { label: t("season-button-keep"), id: customId("season", "standings", running.number) },
  ];
  return reply.show({ blocks: [t("season-end-question", { season: bold(seasonName(t, running)) }), { buttons }] });
}

/** Ends a season now, or only makes it the last of its series. */
export async function endSeason(
  { store, reply, t }: Context,
  home: string,
  number: number | undefined,
  when: "now" | "last",
): Promise<void> {
  const changed = await changeSeasons(store, home, ({ running, closing }) => {
    if (!running || running.number !== number) return undefined;
    const last = { ...running, repeats: undefined };
    // A result of this very moment still counts.
    const ended = { ...last, until: store.now() + 1 };
    return { seasons: when === "now" ? { closing: [...closing, ended] } : { running: last, closing } };
  });
  return changed ? reply.show(t(`season-done-${when}`)) : reply.refuse(refuse("no-season-running"));
}

/** For the button under a podium whose role could not be given. */
export async function giveRoleAgain(context: Context, home: string, number = 0): Promise<void> {
  const { store, actor, reply, t } = context;
  const season = await endedSeason(store, home, number);
  if (!season?.role || number !== (await latestEndedNumber(store, home)))
    return reply.refuse(refuse("season-not-latest"));
  const champions = (await championsOf(store, home, season)).map(({ user }) => user);
  const trouble = await handOverRole(context, home, season.role, champions, actor.user);
  return reply.say(
    trouble
      ? roleTroubleText(t, installationOf(context, home), season.role, trouble)
      : t("season-role-given", { role: roleMention(season.role) }),
  );
}
