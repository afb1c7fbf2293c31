import { Routes } from "discord.js";
import { z } from "zod";
import { serverSettings } from "../../community/settings/server-settings.ts";
import { zoneOf } from "../../community/settings/server-time.ts";
import type { Language } from "../../engine/cards.ts";
import { quiz } from "../../engine/quiz/rules.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/rules.ts";
import { languageOf, translator } from "../../locales/translator.ts";
import { ofHome } from "../../store/documents.ts";
import { due, type JobHandler } from "../../store/due-work.ts";
import { open } from "../../tables/actions/opening.ts";
import { nonceOf } from "../../tables/delivery/attempt.ts";
import { planDailyAnnouncement } from "../../tables/quiz/daily-announcement.ts";
import {
  changeSchedule,
  nextWeek,
  SCHEDULE_JOB,
  type Schedule,
  schedulesAddress,
  schedulesOf,
} from "../../tables/quiz/schedules.ts";
import { type TableRef, tableId } from "../../tables/table.ts";
import { HOUR, MINUTE } from "../../time.ts";
import type { Services } from "../command.ts";
import { URGENCY_HEADER } from "../connection/budget.ts";
import type { Message } from "../messages/message.ts";
import { codeOf } from "../messages/rest-errors.ts";
import { lines } from "../messages/text.ts";
import { refusalText } from "../reply.ts";
import { announcementMessage } from "../screens/quiz/private.ts";
import { closeIfUnseen } from "../table/open-game.ts";
import { dailyBefore } from "./buttons.ts";
import { fairOptions } from "./request.ts";

/** A quiz that cannot start within this time of its plan is skipped. */
export const LATEST_START = HOUR;
const WHILE_CHANNEL_IS_BUSY = MINUTE;

/** A channel that refuses the message would refuse it again. */
async function tell({ messenger, log }: Services, channel: string, message: Message, nonce: string): Promise<void> {
  await messenger.post({ channel, urgency: "announcement" }, message, nonce).catch((err: unknown) => {
    if (codeOf(err) === undefined) throw err;
    log.warn({ err, channel }, "A channel refused an announcement");
  });
}

/** The planned moment is the occasion, so a run opens one quiz, whoever tries it and however often. */
async function openPlanned(services: Services, home: string, schedule: Schedule): Promise<TableRef | "busy" | Refusal> {
  const { store, tables, library } = services;
  const { id, at, channel, host, options, language, pictures } = schedule;
  const occasion = `schedule ${id} ${at}`;
  const ref = { home, id: tableId(occasion) };
  if (await tables.load(ref)) return ref;
  if (store.now() - at > LATEST_START) return refuse("schedule-missed");
  const chosen = await library.choose(home, schedule);
  if (isRefusal(chosen)) return chosen;
  const opened = await open(tables, {
    ...{ occasion, home, channel, language, pictures },
    ...chosen,
    holdsChannel: options.pace === "live",
    game: quiz.name,
    options: fairOptions(options, chosen.decks),
    clock: options.time,
    people: [host],
    copiedFrom: schedulesAddress(home),
  });
  return isRefusal(opened) ? opened : opened.busy ? "busy" : ref;
}

export const scheduleJob =
  (services: Services): JobHandler =>
  async ({ home, id }) => {
    const { store } = services;
    const schedule = (await schedulesOf(store, home)).find((other) => other.id === id);
    if (!schedule || schedule.at > store.now()) {
      await changeSchedule(store, home, id, (unchanged) => unchanged);
      return;
    }
    const opened = await openPlanned(services, home, schedule);
    if (opened === "busy") {
      const again = due({ kind: SCHEDULE_JOB, home, id }, store.now() + WHILE_CHANNEL_IS_BUSY);
      await store.commit(ofHome(home, "").partition, [], [again]);
      return;
    }
    if (isRefusal(opened)) {
      const t = translator(schedule.language);
      const blocks = [lines(t("schedule-skipped"), refusalText(t, opened))];
      await tell(services, schedule.channel, { blocks }, nonceOf(id, schedule.at));
    } else await closeIfUnseen(services, opened);
    const zone = zoneOf(await serverSettings(store, home));
    await changeSchedule(store, home, id, (current) => {
      if (current?.at !== schedule.at) return current;
      if (!current.weekly) return undefined;
      let next = nextWeek(current, zone);
      while (next.at < store.now() - LATEST_START) next = nextWeek(next, zone);
      return next;
    });
  };

/** Asked of Discord, since due work may run in a process that does not have the server's shard. */
async function discordLanguage({ messenger }: Services, home: string): Promise<Language> {
  const server = await messenger.rest
    .get(Routes.guild(home), { headers: { [URGENCY_HEADER]: "announcement" } })
    .catch((err: unknown) => {
      if (codeOf(err) === undefined) throw err;
    });
  return languageOf(z.object({ preferred_locale: z.string() }).safeParse(server).data?.preferred_locale) ?? "en";
}

export const announcementJob =
  (services: Services): JobHandler =>
  ({ home }) =>
    planDailyAnnouncement(services.store, home, async ({ language }, channel, day) => {
      const t = translator(language ?? (await discordLanguage(services, home)));
      const message = announcementMessage(t, day, await dailyBefore(services, home, day));
      await tell(services, channel, message, nonceOf("daily", channel, day));
    });
