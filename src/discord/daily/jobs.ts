import { playerSettings } from "../../community/settings/player-settings.ts";
import { serverSettings } from "../../community/settings/server-settings.ts";
import { dayOf, endOfDay } from "../../community/settings/server-time.ts";
import { quiz } from "../../engine/quiz/rules.ts";
import { isRefusal } from "../../engine/rules.ts";
import { translator } from "../../locales/translator.ts";
import { due, type JobHandler } from "../../store/due/due-work.ts";
import { isAwake } from "../../tables/clocks/quiet-hours.ts";
import { planDailyAnnouncement } from "../../tables/daily/announcement.ts";
import { closedIfPast, dailyBefore, openDaily } from "../../tables/daily/puzzle.ts";
import { remindersAddress, wantsReminder } from "../../tables/daily/reminders.ts";
import { reviewOf } from "../../tables/daily/review.ts";
import { streakAtRisk } from "../../tables/daily/streak.ts";
import { dailyTime } from "../../tables/daily/time.ts";
import { nonceOf } from "../../tables/delivery/attempt.ts";
import { quizOf } from "../../tables/quiz/sheets.ts";
import { MINUTE } from "../../time.ts";
import type { Services } from "../command.ts";
import { announce, announceTo, discordLanguage } from "../messages/announce.ts";
import { announcementMessage, reminderMessage } from "./screens.ts";

const REMINDERS_AT_ONCE = 20;

export const announcementJob =
  (services: Services): JobHandler =>
  ({ home }) =>
    planDailyAnnouncement(services.store, home, async ({ language }, channel, occasion) => {
      const { tables, library } = services;
      const today = await openDaily(tables, library, home);
      if (isRefusal(today)) return;
      const { options, state } = quizOf(today);
      const day = options.daily?.day ?? occasion;
      const before = await dailyBefore(tables, today);
      const review = before && (await reviewOf(await closedIfPast(tables, before), today));
      const [first] = quiz.view(state, "spectator", today.pool).timeline;
      const t = translator(language ?? (await discordLanguage(services, home)));
      const message = announcementMessage(t, day, first, before && review && { ...review, ref: before.table });
      await announce(services, channel, message, nonceOf("daily", channel, occasion));
    });

/** False if it has to be tried again. A reminder that is no longer wanted or of use is dropped. */
async function remind(services: Services, home: string, user: string): Promise<boolean> {
  const { store } = services;
  const [settings, days, now, { dailyChannel }] = await Promise.all([
    playerSettings(store, user),
    streakAtRisk(store, home, user),
    dailyTime(store, home),
    serverSettings(store, home),
  ]);
  if (days === 0 || !wantsReminder(settings) || !isAwake(now.toMillis(), settings)) return true;
  const t = translator(settings.streakReminder ?? "en");
  const message = reminderMessage(t, { home, channel: dailyChannel }, days, endOfDay(now));
  return announceTo(services, user, message, nonceOf("streak", home, user, dayOf(now)));
}

export const reminderJob =
  (services: Services): JobHandler =>
  async (job) => {
    const { store } = services;
    const { partition, key } = remindersAddress(job.home);
    const waiting = await store.range(partition, key, { max: store.now(), limit: REMINDERS_AT_ONCE });
    let again = waiting.length === REMINDERS_AT_ONCE ? store.now() : undefined;
    for (const { member, score } of waiting) {
      if (!(await remind(services, job.home, member))) again = store.now() + MINUTE;
      // Whoever has played meanwhile has a later time.
      else if ((await store.score(partition, key, member)) === score)
        await store.commit(partition, [], [{ op: "remove", key, member }]);
    }
    await store.commit(partition, [], [due(job, again)]);
  };
