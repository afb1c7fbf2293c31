import { DateTime } from "luxon";
import { z } from "zod";
import { type ServerSettings, serverSettings } from "../../../community/settings/server-settings.ts";
import { serverTime, zoneOf } from "../../../community/settings/server-time.ts";
import { PACES } from "../../../engine/quiz/state.ts";
import { isRefusal, type Refusal, refuse } from "../../../engine/rules.ts";
import { languageOf } from "../../../locales/translator.ts";
import { parseDelay, parseWhen } from "../../../locales/when.ts";
import { tableId } from "../../../tables/keys.ts";
import {
  changeSchedule,
  MOST_SCHEDULES,
  reviewSchedules,
  type Schedule,
  schedulesOf,
  startAt,
  TIME_TO_ARRIVE,
} from "../../../tables/quiz/schedules.ts";
import { MINUTE } from "../../../time.ts";
import {
  type AutocompleteContext,
  type CommandContext,
  type Context,
  component,
  type Suggestion,
} from "../../command.ts";
import { mayCurate } from "../../community/curators.ts";
import { pastLimit } from "../../limits/limited.ts";
import { lines } from "../../messages/text.ts";
import { momentText, schedulesMessage } from "../../screens/quiz/plan-list.ts";
import { channelProblem, lacking } from "../../table/opening/channel-checks.ts";
import { readQuiz } from "../request.ts";
import { obstacleTo } from "./obstacles.ts";
import { eventsHint, mayCreateEvents, readPing } from "./permissions.ts";
import { readRotation } from "./rotation.ts";

const USUAL_TIME = "20:00";

/** The same reading on a clock that never changes, where a time in a skipped hour stays as it was typed. */
const wallClock = (time: DateTime): DateTime => time.setZone("UTC", { keepLocalTime: true });

/** "In 2 hours" is time that passes, whatever the clocks do meanwhile. It ends on a full minute. */
function afterDelay(typed: string, now: DateTime): DateTime | undefined {
  const delay = parseDelay(typed);
  return delay === undefined
    ? undefined
    : DateTime.fromMillis(Math.ceil((now.toMillis() + delay) / MINUTE) * MINUTE, { zone: now.zone });
}

const canPlan = (at: number, now: DateTime): boolean => at > now.toMillis() && at < now.plus({ years: 1 }).toMillis();

export function readStart(typed: string, now: DateTime): Pick<Schedule, "local" | "at"> | Refusal {
  const later = afterDelay(typed, now);
  const local = later ? wallClock(later) : parseWhen(typed, wallClock(now));
  if (!local) return refuse("schedule-unreadable", { typed });
  const start = { ...startAt(local, now.zone), ...(later && { at: later.toMillis() }) };
  return canPlan(start.at, now) ? start : refuse("schedule-range", { typed });
}

/**
 * Suggests what was typed as it is understood, or else the coming evenings. Discord may submit a suggestion's name in
 * place of its value, so each name begins with the value.
 */
export async function suggestMoments({ store, chat, t }: AutocompleteContext, typed: string): Promise<Suggestion[]> {
  const zoned = serverTime(await serverSettings(store, chat.home), store.now());
  const now = wallClock(zoned);
  const later = afterDelay(typed, zoned);
  const evenings = Array.from({ length: 7 }, (_, days) => `${now.plus({ days }).toISODate()} ${USUAL_TIME}`);
  const own = (later && wallClock(later)) ?? parseWhen(typed, now) ?? parseWhen(`${typed} ${USUAL_TIME}`, now);
  const moments = own ? [own] : evenings.flatMap((evening) => parseWhen(evening, now) ?? []);
  return moments
    .filter((moment) => canPlan(moment.toMillis(), now))
    .map((moment) => {
      const value = moment.toFormat("yyyy-MM-dd HH:mm");
      return { name: `${value} (${momentText(t, moment)})`, value };
    });
}

/** Gives what to tell the host, or why nothing was planned. */
async function addPlan(context: CommandContext, server: string, settings: ServerSettings): Promise<string | Refusal> {
  const { interaction, store, actor, t } = context;
  const { options: typed } = interaction;
  const when = typed.getString("when");
  if (when === null) return refuse("schedule-when");
  const start = readStart(when, serverTime(settings, store.now()));
  if (isRefusal(start)) return start;
  const pace = PACES.find((kind) => kind === typed.getString("kind")) ?? (typed.get("closes") ? "open" : "live");
  if (typed.get(pace === "live" ? "closes" : "clock")) return refuse("schedule-wrong-time");
  const ping = readPing(context, server);
  if (isRefusal(ping)) return ping;
  const rotation = await readRotation(context, settings);
  if (isRefusal(rotation)) return rotation;
  const request = await readQuiz(context, settings, pace, rotation?.slice(0, 1));
  if (isRefusal(request)) return request;
  const tooMany = await pastLimit(context, "games");
  if (tooMany) return tooMany;
  const { decks, themes, years, difficulty } = request;
  const title = typed.getString("title")?.replace(/\s+/g, " ").trim() || undefined;
  const schedule: Schedule = {
    id: tableId(interaction.id),
    channel: interaction.channelId,
    host: { user: actor.user, name: actor.name, language: actor.language },
    options: { ...request.options, title, countdown: TIME_TO_ARRIVE },
    ...{ decks: decks ?? [], themes, years, difficulty },
    language: request.language ?? settings.language ?? languageOf(interaction.guildLocale) ?? "en",
    pictures: (request.pictures ?? settings.pictures ?? true) && lacking(context, ["AttachFiles"]).length === 0,
    weekly: typed.getBoolean("weekly") ?? !!rotation,
    rotation,
    ping,
    isAnnounced: true,
    hasEvent: typed.getBoolean("event") ?? true,
    ...start,
  };
  const planned = await changeSchedule(store, server, schedule.id, (known, others) =>
    others.length < MOST_SCHEDULES ? schedule : known,
  );
  return planned ? lines(t("schedule-planned"), request.note) : refuse("schedule-full", { max: MOST_SCHEDULES });
}

async function showSchedules(context: Context, server: string, zone: string, note?: string): Promise<void> {
  const { store, library, reply, t } = context;
  const [schedules, decks] = await Promise.all([schedulesOf(store, server), library.list(server)]);
  const obstacles = await Promise.all(schedules.map((schedule) => obstacleTo(context, server, schedule)));
  const hint = schedules.some(({ hasEvent }) => hasEvent) && !mayCreateEvents(context) && eventsHint(context, server);
  return reply.show(schedulesMessage(t, schedules, { server, zone, decks, obstacles, note, hint }));
}

/** Without options it only lists what is planned. */
export async function scheduleQuiz(context: CommandContext, server: string): Promise<void> {
  const { interaction, store, reply } = context;
  const settings = await serverSettings(store, server);
  if (!mayCurate(interaction, settings)) return reply.refuse(refuse("schedule-curators-only"));
  if (!interaction.options.data[0]?.options?.length) {
    // Whoever has just allowed the bot to create events is told to come here.
    if (mayCreateEvents(context)) await reviewSchedules(store, server);
    return showSchedules(context, server, zoneOf(settings));
  }
  const problem = channelProblem(context, settings);
  if (problem) return reply.say(problem);
  const note = await addPlan(context, server, settings);
  return isRefusal(note) ? reply.refuse(note) : showSchedules(context, server, zoneOf(settings), note);
}

export const cancelMenu = component({
  args: z.tuple([z.string().regex(/^[a-z]+$/)]),
  async run(context, [id]) {
    const { interaction, store, reply, t } = context;
    const server = context.chat.home;
    const settings = await serverSettings(store, server);
    if (!mayCurate(interaction, settings)) return reply.refuse(refuse("schedule-curators-only"));
    const wasPlanned = (await schedulesOf(store, server)).some((schedule) => schedule.id === id);
    await changeSchedule(store, server, id, () => undefined);
    return showSchedules(context, server, zoneOf(settings), t(wasPlanned ? "schedule-cancelled" : "schedule-gone"));
  },
});
