import { z } from "zod";
import { playerSettings } from "../../community/settings/player-settings.ts";
import { at, type Language } from "../../engine/cards.ts";
import { quiz } from "../../engine/quiz/rules.ts";
import { nextNumber } from "../../engine/quiz/state.ts";
import type { View } from "../../engine/quiz/view.ts";
import { refuse } from "../../engine/rules.ts";
import { type Translator, translator } from "../../locales/translator.ts";
import { hostOnly } from "../../tables/actions/lobby.ts";
import { giveAnswer } from "../../tables/answers/answers.ts";
import type { Sheet } from "../../tables/answers/sheets.ts";
import { refuseIfReserved } from "../../tables/cards/reserved.ts";
import { closedIfPast, dailyBefore } from "../../tables/daily/puzzle.ts";
import { wantsReminder } from "../../tables/daily/reminders.ts";
import { dailyStreak } from "../../tables/daily/streak.ts";
import type { LoadedTable } from "../../tables/loaded-table.ts";
import { entryLife, hasClosed } from "../../tables/quiz/answers.ts";
import { skip } from "../../tables/quiz/game.ts";
import { playerCount, quizRankOf, sheetOf } from "../../tables/quiz/ranking.ts";
import { hasPlayedBeforeErasure } from "../../tables/quiz/second-tries.ts";
import { quizOf } from "../../tables/quiz/sheets.ts";
import type { TableRef } from "../../tables/table.ts";
import { type Context, component } from "../command.ts";
import { numberArg, refArgSchema } from "../custom-id.ts";
import type { DailyFacts } from "../daily/screens.ts";
import { pastLimit } from "../limits/limited.ts";
import type { Block } from "../messages/message.ts";
import { refusalText } from "../reply.ts";
import { gapLabels } from "../screens/parts/cards.ts";
import { ownPaceMessage, rankMessage, shareMessage } from "../screens/quiz/private.ts";
import { liveCard } from "../screens/quiz/screens.ts";
import { QUIZ_ACTIONS, quizId } from "../screens/quiz/timeline.ts";
import { actAndShow, screenContextFor } from "../table/at-table.ts";
import { shareOnce } from "../table/share.ts";
import { resultFiles } from "./csv.ts";
import { showProgress } from "./progress.ts";

type Use = (context: Context, loaded: LoadedTable, number: number) => Promise<void>;

/** A quiz's host has no seat, so everyone sees it alike. */
const screenOf = screenContextFor<View>;

/** Q4: the ranking waits for the window to close. */
const showRank: Use = async (context, found) => {
  const { tables, actor, reply } = context;
  const loaded = await closedIfPast(tables, found);
  if (quizOf(loaded).state.phase === "open") return reply.refuse(refuse("quiz-still-open"));
  const [sheet, quizRank] = await Promise.all([sheetOf(loaded, actor.user), quizRankOf(loaded, actor.user)]);
  return reply.say(rankMessage(await screenOf(context, loaded), sheet?.answers ?? [], quizRank));
};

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

async function showOwnPace(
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
  return reply.show(ownPaceMessage(await screenOf(context, loaded), answers, { page, note, daily }));
}

export const showPlay: Use = async (context, loaded, page) => {
  const { actor, reply } = context;
  const { options, state } = quizOf(loaded);
  if (options.pace === "open") return showOwnPace(context, loaded, await sheetOf(loaded, actor.user), page);
  if (hasClosed(loaded) || state.phase !== "asking") return reply.refuse(refuse("quiz-late"));
  if (loaded.table.paused) return reply.refuse(refuse("quiz-paused"));
  return reply.show({ blocks: liveCard(await screenOf(context, loaded), page) });
};

/** The button stands among a crowd's, so it asks first. */
const offerToEnd: Use = async (context, loaded) => {
  const { actor, reply, t } = context;
  const refusal = hasClosed(loaded) ? refuse("quiz-closed") : hostOnly(loaded, actor);
  if (refusal) return reply.refuse(refusal);
  const id = (await screenOf(context, loaded)).tableId("end");
  const button = { label: t("quiz-button-end-now"), id, style: "danger" } as const;
  return reply.say({ blocks: [t("quiz-really-end"), { buttons: [button] }] });
};

const sendResults: Use = async (context, loaded) => {
  const { actor, reply, t } = context;
  if (loaded.table.stage !== "over") return reply.refuse(refuse("quiz-still-open"));
  const refusal = hostOnly(loaded, actor) ?? (await pastLimit(context, "exports"));
  if (refusal) return reply.refuse(refusal);
  const files = await resultFiles(t, loaded);
  return reply.say({ blocks: [t("quiz-csv-note"), ...files.map((file) => ({ file }))] });
};

const share: Use = async (context, loaded) => {
  const { store, actor, reply } = context;
  const { options, state } = quizOf(loaded);
  if (!options.daily || hasClosed(loaded)) return reply.refuse(refuse("daily-closed"));
  const sheet = await sheetOf(loaded, actor.user);
  if (sheet?.answers.length !== state.cards.length - 1) return reply.refuse(refuse("daily-unfinished"));
  const streak = await dailyStreak(store, loaded.table.home, actor.user);
  const message = shareMessage(await screenOf(context, loaded), sheet, streak);
  return shareOnce(context, loaded, message, "daily", entryLife(loaded));
};

async function withQuiz(context: Context, ref: TableRef, use: Use, number: number): Promise<void> {
  const loaded = await context.tables.load(ref);
  return loaded?.table.game === quiz.name ? use(context, loaded, number) : context.reply.refuse(refuse("quiz-gone"));
}

const USES = { play: showPlay, score: showRank, end: offerToEnd, csv: sendResults, share, progress: showProgress };

export const quizButton = component({
  args: z.tuple([refArgSchema, z.enum(QUIZ_ACTIONS), numberArg]),
  run: (context, [ref, action, number]) =>
    action === "skip"
      ? actAndShow(context, ref, skip(number), () => undefined)
      : withQuiz(context, ref, USES[action], number),
});

/** The answers that were committed together share one load of the table, and so its labels. */
const labelsByLoad = new WeakMap<LoadedTable, Partial<Record<Language, string[]>>>();

function gapLabel(loaded: LoadedTable, language: Language, gap: number): string {
  const labels = labelsByLoad.get(loaded) ?? {};
  labelsByLoad.set(loaded, labels);
  labels[language] ??= gapLabels(
    translator(language),
    quiz.view(quizOf(loaded).state, "spectator", loaded.pool).timeline,
  );
  return at(labels[language], gap);
}

/** The board speaks one language. This opens whichever card is being asked in the reader's own. */
function ownLanguageButton(t: Translator, { table, cards }: LoadedTable): Block {
  const helps = t.language !== table.language && cards.decks.some(({ languages }) => languages.includes(t.language));
  return helps && { buttons: [{ label: t("quiz-button-own-language"), id: quizId(table, "play") }] };
}

/** It never touches the board, so a crowd costs only its own interactions' calls. */
export const answerButton = component({
  args: z.tuple([refArgSchema, numberArg, numberArg]),
  async run(context, [ref, number, gap]) {
    const { tables, actor, interaction, reply, t } = context;
    const answered = await giveAnswer(tables, ref, { actor, interaction: interaction.id, number, gap });
    if (answered.loaded && quizOf(answered.loaded).options.pace === "open")
      return showOwnPace(
        context,
        answered.loaded,
        answered.sheet,
        0,
        answered.refusal && refusalText(t, answered.refusal),
      );
    if (answered.refusal) return reply.refuse(answered.refusal);
    const { loaded, sheet } = answered;
    // A repeat of a click may come after its card has been revealed.
    const { state } = quizOf(loaded);
    if (nextNumber(state) > number) return undefined;
    const chosen = gapLabel(loaded, t.language, sheet.answers[state.placed] ?? gap);
    return reply.show({ blocks: [t("quiz-confirmed", { number, gap: chosen }), ownLanguageButton(t, loaded)] });
  },
});
