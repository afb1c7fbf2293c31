import { playerSettings } from "../../community/settings/player-settings.ts";
import type { View } from "../../engine/quiz/view.ts";
import { refuse } from "../../engine/rules.ts";
import type { Sheet } from "../../tables/answers/sheets.ts";
import { refuseIfReserved } from "../../tables/cards/reserved.ts";
import { dailyBefore } from "../../tables/daily/puzzle.ts";
import { wantsReminder } from "../../tables/daily/reminders.ts";
import { dailyStreak } from "../../tables/daily/streak.ts";
import type { LoadedTable } from "../../tables/loaded-table.ts";
import { hasClosed } from "../../tables/quiz/answers.ts";
import { playerCount, quizRankOf, sheetOf } from "../../tables/quiz/ranking.ts";
import { hasPlayedBeforeErasure } from "../../tables/quiz/second-tries.ts";
import { quizOf } from "../../tables/quiz/sheets.ts";
import type { Context } from "../command.ts";
import type { DailyFacts } from "../daily/screens.ts";
import { ownPaceMessage } from "../screens/quiz/private.ts";
import { liveCard } from "../screens/quiz/screens.ts";
import { screenContextFor } from "../table/at-table.ts";

async function dailyFacts({ store, tables, actor }: Context, loaded: LoadedTable, endsAt: number): Promise<DailyFacts> {
  const [streak, rank, before, settings] = await Promise.all([
    dailyStreak(store, loaded.table.home, actor.user),
    quizRankOf(loaded, actor.user),
    dailyBefore(tables, loaded),
    playerSettings(store, actor.user),
  ]);
  const yesterday = before && (await playerCount(before)) > 0 ? before.table : undefined;
  return { streak, rank, yesterday, isReminded: wantsReminder(settings), isPastMidnight: loaded.now >= endsAt };
}

/** Where this person stands in a self-paced quiz or the daily. */
export async function showOwnPace(
  context: Context,
  loaded: LoadedTable,
  sheet?: Sheet,
  page = 0,
  note?: string,
): Promise<void> {
  const { store, actor, reply } = context;
  const { options, state } = quizOf(loaded);
  if (hasClosed(loaded)) return reply.refuse(refuse(options.daily ? "daily-closed" : "quiz-closed"));
  // The day's cards may have been dealt before their deck was reserved.
  const reserved = options.daily && (await refuseIfReserved(store, loaded.table.home, loaded.table.decks, actor));
  if (reserved) return reply.refuse(reserved);
  if (!sheet && (await hasPlayedBeforeErasure(loaded, actor.user))) return reply.refuse(refuse("quiz-played-before"));
  const answers = sheet?.answers ?? [];
  const finished = answers.length === state.cards.length - 1 ? options.daily : undefined;
  const daily = finished && (await dailyFacts(context, loaded, finished.endsAt));
  return reply.show(ownPaceMessage(await screenContextFor<View>(context, loaded), answers, { page, note, daily }));
}

/** The card that this person may answer now, on a private screen. `page` is that of its gaps. */
export async function showPlay(context: Context, loaded: LoadedTable, page: number): Promise<void> {
  const { actor, reply } = context;
  const { options, state } = quizOf(loaded);
  if (options.pace === "open") return showOwnPace(context, loaded, await sheetOf(loaded, actor.user), page);
  if (hasClosed(loaded) || state.phase !== "asking") return reply.refuse(refuse("quiz-late"));
  if (loaded.table.paused) return reply.refuse(refuse("quiz-paused"));
  return reply.show({ blocks: liveCard(await screenContextFor<View>(context, loaded), page) });
}
