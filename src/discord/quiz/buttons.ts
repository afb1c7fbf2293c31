import { z } from "zod";
import type { View } from "../../engine/quiz/view.ts";
import { refuse } from "../../engine/rules.ts";
import { hostOnly } from "../../tables/actions/lobby.ts";
import { closedIfPast } from "../../tables/daily/puzzle.ts";
import { dailyStreak } from "../../tables/daily/streak.ts";
import type { LoadedTable } from "../../tables/loaded-table.ts";
import { entryLife, hasClosed } from "../../tables/quiz/answers.ts";
import { skip } from "../../tables/quiz/game.ts";
import { quizRankOf, sheetOf } from "../../tables/quiz/ranking.ts";
import { quizOf } from "../../tables/quiz/sheets.ts";
import { type Context, component } from "../command.ts";
import { numberArg, refArgSchema } from "../custom-id.ts";
import { pastLimit } from "../limits/limited.ts";
import { rankMessage, shareMessage } from "../screens/quiz/private.ts";
import { QUIZ_ACTIONS } from "../screens/quiz/timeline.ts";
import { actAndShow, screenContextFor } from "../table/at-table.ts";
import { shareOnce } from "../table/share.ts";
import { resultFiles } from "./csv.ts";
import { showPlay } from "./play.ts";
import { showProgress } from "./progress.ts";
import { withQuiz } from "./with-quiz.ts";

/** Q4: the ranking waits for the window to close. */
async function showRank(context: Context, found: LoadedTable): Promise<void> {
  const { tables, actor, reply } = context;
  const loaded = await closedIfPast(tables, found);
  if (quizOf(loaded).state.phase === "open") return reply.refuse(refuse("quiz-still-open"));
  const [sheet, quizRank] = await Promise.all([sheetOf(loaded, actor.user), quizRankOf(loaded, actor.user)]);
  return reply.say(rankMessage(await screenContextFor<View>(context, loaded), sheet?.answers ?? [], quizRank));
}

/** End quiz stands close to the buttons that answer, so it asks first. */
async function offerToEnd(context: Context, loaded: LoadedTable): Promise<void> {
  const { actor, reply, t } = context;
  const refusal = hasClosed(loaded) ? refuse("quiz-closed") : hostOnly(loaded, actor);
  if (refusal) return reply.refuse(refusal);
  const id = (await screenContextFor<View>(context, loaded)).tableId("end");
  const button = { label: t("quiz-button-end-now"), id, style: "danger" } as const;
  return reply.say({ blocks: [t("quiz-really-end"), { buttons: [button] }] });
}

async function sendResults(context: Context, loaded: LoadedTable): Promise<void> {
  const { actor, reply, t } = context;
  if (loaded.table.stage !== "over") return reply.refuse(refuse("quiz-still-open"));
  const refusal = hostOnly(loaded, actor) ?? (await pastLimit(context, "exports"));
  if (refusal) return reply.refuse(refusal);
  const files = await resultFiles(t, loaded);
  return reply.say({ blocks: [t("quiz-csv-note"), ...files.map((file) => ({ file }))] });
}

async function share(context: Context, loaded: LoadedTable): Promise<void> {
  const { store, actor, reply } = context;
  const { options, state } = quizOf(loaded);
  if (!options.daily || hasClosed(loaded)) return reply.refuse(refuse("daily-closed"));
  const sheet = await sheetOf(loaded, actor.user);
  if (sheet?.answers.length !== state.cards.length - 1) return reply.refuse(refuse("daily-unfinished"));
  const streak = await dailyStreak(store, loaded.table.home, actor.user);
  const message = shareMessage(await screenContextFor<View>(context, loaded), sheet, streak);
  return shareOnce(context, loaded, message, "daily", entryLife(loaded));
}

const HANDLERS = { play: showPlay, score: showRank, end: offerToEnd, csv: sendResults, share, progress: showProgress };

export const quizButton = component({
  args: z.tuple([refArgSchema, z.enum(QUIZ_ACTIONS), numberArg]),
  run: (context, [ref, action, number]) =>
    action === "skip"
      ? actAndShow(context, ref, skip(number), () => undefined)
      : withQuiz(context, ref, (loaded) => HANDLERS[action](context, loaded, number)),
});
