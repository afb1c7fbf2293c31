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
  occasionOf,
  runOf,
  SCHEDULE_JOB,
  type Schedule,
  schedulesAddress,
  schedulesOf,
  TIME_TO_ARRIVE,
} from "../../tables/quiz/schedules.ts";
import type { TableRef } from "../../tables/table.ts";
import { HOUR, MINUTE } from "../../time.ts";
import type { Services } from "../command.ts";
import { URGENCY_HEADER } from "../connection/budget.ts";
import type { Message } from "../messages/message.ts";
import { postOnce } from "../messages/post-once.ts";
import { codeOf } from "../messages/rest-errors.ts";
import { bold, lines } from "../messages/text.ts";
import { refusalText } from "../reply.ts";
import { announcementMessage } from "../screens/quiz/private.ts";
import { closeIfUnseen } from "../table/open-game.ts";
import { dailyBefore } from "./buttons.ts";
import { callPeople } from "./plans/call.ts";
import { cardsOrObstacle } from "./plans/obstacles.ts";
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

async function openPlanned(services: Services, home: string, schedule: Schedule): Promise<TableRef | "busy" | Refusal> {
  const { store, tables } = services;
  const { at, channel, host, options, language, pictures } = schedule;
  const occasion = occasionOf(schedule);
  const ref = runOf(home, schedule);
  if (await tables.load(ref)) return ref;
  if (store.now() - at > LATEST_START) return refuse("schedule-missed");
  const chosen = await cardsOrObstacle(services, home, schedule);
  if (isRefusal(chosen)) return chosen;
  const opened = await open(tables, {
    ...{ occasion, home, channel, language, pictures },
    ...chosen,
    holdsChannel: options.pace === "live",
    game: quiz.name,
    options: fairOptions({ countdown: TIME_TO_ARRIVE, ...options }, chosen.decks),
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
      const { channel, options } = schedule;
      const blocks = [lines(options.title && bold(options.title), t("schedule-skipped"), refusalText(t, opened))];
      const occasion = { home, name: `skipped ${occasionOf(schedule)}` };
      await postOnce(services, occasion, { channel, urgency: "announcement" }, { blocks });
    } else {
      await closeIfUnseen(services, opened);
      if ((await services.tables.load(opened))?.table.stage === "playing") await callPeople(services, home, schedule);
    }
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
