import { z } from "zod";
import { changePlayerSettings, playerSettings } from "../../community/settings/player-settings.ts";
import { isRefusal, refuse } from "../../engine/rules.ts";
import { partitionOf } from "../../store/store.ts";
import { openDaily, unfinishedBefore } from "../../tables/daily/puzzle.ts";
import { reminderWrites } from "../../tables/daily/reminders.ts";
import { streakReaches } from "../../tables/daily/streak.ts";
import { hasClosed } from "../../tables/quiz/answers.ts";
import { type Context, component } from "../command.ts";
import { refArgSchema } from "../custom-id.ts";
import { showPlay } from "../quiz/play.ts";

/** Q5: in the hour past midnight, a puzzle that was begun comes before the new one. */
export async function playDaily(context: Context): Promise<void> {
  const { tables, library, chat, actor, reply } = context;
  const today = await openDaily(tables, library, chat.home);
  if (isRefusal(today)) return reply.refuse(today);
  return showPlay(context, (await unfinishedBefore(tables, today, actor.user)) ?? today, 0);
}

export const dailyButton = component({ args: z.tuple([]), run: playDaily });

/** Under a finished daily, which it names, or in the reminder itself. */
export const reminderButton = component({
  args: z.tuple([z.enum(["on", "off"])], refArgSchema),
  async run(context, [wanted, ref]) {
    const { store, tables, actor, reply, t } = context;
    const streakReminder = wanted === "on" ? t.language : undefined;
    if (streakReminder && (await playerSettings(store, actor.user)).notices !== "dm")
      return reply.refuse(refuse("daily-reminder-no-dms"));
    await changePlayerSettings(store, actor.user, { streakReminder });
    // The button may stand under an earlier puzzle than the latest that they finished.
    const endsAt = ref && (await streakReaches(store, ref.home, actor.user));
    if (endsAt)
      await store.commit(partitionOf(ref.home), [], await reminderWrites(store, ref.home, actor.user, endsAt));
    const loaded = endsAt && (await tables.load(ref));
    if (loaded && !hasClosed(loaded)) return showPlay(context, loaded, 0);
    return reply.show(t(streakReminder ? "daily-reminder-set" : "daily-reminder-stopped"));
  },
});
