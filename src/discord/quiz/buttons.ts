import { z } from "zod";
import { dayBefore } from "../../community/settings/server-time.ts";
import { at, type Language } from "../../engine/cards.ts";
import { quiz } from "../../engine/quiz/rules.ts";
import type { View } from "../../engine/quiz/view.ts";
import { isRefusal, refuse } from "../../engine/rules.ts";
import { type Translator, translator } from "../../locales/translator.ts";
import { hostOnly } from "../../tables/actions/lobby.ts";
import type { Sitting } from "../../tables/loaded-table.ts";
import { entryLife, giveAnswer, hasClosed } from "../../tables/quiz/answers.ts";
import { closedIfPast, dailyRef, openDaily } from "../../tables/quiz/daily.ts";
import { dailyStreak } from "../../tables/quiz/daily-streak.ts";
import { skip } from "../../tables/quiz/game.ts";
import { sheetOf, standingOf } from "../../tables/quiz/ranking.ts";
import { quizOf, type Sheet, sheetAddress, sheets } from "../../tables/quiz/sheets.ts";
import type { TableRef } from "../../tables/table.ts";
import { sceneOf } from "../../tables/table-view.ts";
import { type Context, component, type Services } from "../command.ts";
import { numberArg, refArgSchema } from "../custom-id.ts";
import type { Block } from "../messages/message.ts";
import { refusalText } from "../reply.ts";
import { gapLabels } from "../screens/cards.ts";
import { ownPaceMessage, rankMessage, shareMessage } from "../screens/quiz/private.ts";
import { liveCard } from "../screens/quiz/screens.ts";
import { ACCENT, QUIZ_ACTIONS, quizId } from "../screens/quiz/timeline.ts";
import { Frame } from "../screens/screen-context.ts";
import { act } from "../table/at-table.ts";
import { resultFiles } from "./csv.ts";

type Use = (context: Context, sitting: Sitting, number: number) => Promise<void>;

const frameOf = async (t: Translator, sitting: Sitting): Promise<Frame<View>> =>
  new Frame(t, await sceneOf(sitting), { person: undefined });

export async function dailyBefore({ tables }: Services, guild: string, day: string): Promise<TableRef | undefined> {
  const ref = dailyRef(guild, dayBefore(day));
  return (await tables.load(ref)) && ref;
}

/** Q4: the ranking waits for the window to close. */
const showRank: Use = async ({ tables, actor, reply, t }, loaded) => {
  const sitting = await closedIfPast(tables, loaded);
  if (quizOf(sitting).state.phase === "open") return reply.refuse(refuse("quiz-still-open"));
  const [sheet, standing] = await Promise.all([sheetOf(sitting, actor.user), standingOf(sitting, actor.user)]);
  return reply.say(rankMessage(await frameOf(t, sitting), sheet?.answers ?? [], standing));
};

async function showOwnPace(context: Context, sitting: Sitting, sheet?: Sheet, page = 0, note?: string): Promise<void> {
  const { store, actor, reply, t } = context;
  const { options, state } = quizOf(sitting);
  const { guild } = sitting.table;
  if (hasClosed(sitting)) return reply.refuse(refuse(options.daily ? "daily-closed" : "quiz-closed"));
  const answers = sheet?.answers ?? [];
  const day = answers.length === state.cards.length - 1 ? options.daily?.day : undefined;
  const daily = day
    ? { streak: await dailyStreak(store, guild, actor.user), yesterday: await dailyBefore(context, guild, day) }
    : undefined;
  return reply.show(ownPaceMessage(await frameOf(t, sitting), answers, { page, note, daily }));
}

const showPlay: Use = async (context, sitting, page) => {
  const { actor, reply, t } = context;
  const { options, state } = quizOf(sitting);
  if (options.pace === "open") return showOwnPace(context, sitting, await sheetOf(sitting, actor.user), page);
  if (hasClosed(sitting) || state.phase !== "asking") return reply.refuse(refuse("quiz-late"));
  if (sitting.table.paused) return reply.refuse(refuse("quiz-paused"));
  return reply.show({ accent: ACCENT, blocks: liveCard(await frameOf(t, sitting), page) });
};

/** The button stands among a crowd's, so it asks first. */
const offerToEnd: Use = async ({ actor, reply, t }, sitting) => {
  const refusal = hasClosed(sitting) ? refuse("quiz-closed") : hostOnly(sitting, actor);
  if (refusal) return reply.refuse(refusal);
  const id = (await frameOf(t, sitting)).tableId("end");
  const button = { label: t("quiz-button-end-now"), id, style: "danger" } as const;
  return reply.say({ blocks: [t("quiz-really-end"), { buttons: [button] }] });
};

const sendResults: Use = async ({ actor, reply, t }, sitting) => {
  const refusal = sitting.table.stage === "over" ? hostOnly(sitting, actor) : refuse("quiz-still-open");
  if (refusal) return reply.refuse(refusal);
  const files = await resultFiles(t, sitting);
  return reply.say({ blocks: [t("quiz-csv-note"), ...files.map((file) => ({ file }))] });
};

/** Says whether this changed the mark, which of two clicks at once only one does. */
async function markShared(sitting: Sitting, user: string, shared: boolean): Promise<boolean> {
  const address = sheetAddress(sitting.table, user);
  const { value: sheet, check } = await sheets.load(sitting.store, address);
  if (!sheet || (sheet.shared ?? false) === shared) return false;
  return sitting.store.commit(
    address.partition,
    [check],
    [sheets.put(check, { ...sheet, shared }, entryLife(sitting))],
  );
}

const share: Use = async ({ store, actor, reply, t }, sitting) => {
  const { options, state } = quizOf(sitting);
  if (!options.daily || hasClosed(sitting)) return reply.refuse(refuse("daily-closed"));
  const sheet = await sheetOf(sitting, actor.user);
  if (sheet?.answers.length !== state.cards.length - 1) return reply.refuse(refuse("daily-unfinished"));
  const streak = await dailyStreak(store, sitting.table.guild, actor.user);
  const message = shareMessage(await frameOf(t, sitting), sheet, streak);
  if (!(await markShared(sitting, actor.user, true))) return reply.refuse(refuse("daily-shared"));
  let isPublic = false;
  try {
    isPublic = await reply.publish(message, t("daily-not-shared"));
  } finally {
    if (!isPublic) await markShared(sitting, actor.user, false);
  }
};

async function withQuiz(context: Context, ref: TableRef, use: Use, number: number): Promise<void> {
  const sitting = await context.tables.load(ref);
  return sitting?.table.game === quiz.name ? use(context, sitting, number) : context.reply.refuse(refuse("quiz-gone"));
}

const USES = { play: showPlay, score: showRank, end: offerToEnd, csv: sendResults, share };

export const quizButton = component({
  args: z.tuple([refArgSchema, z.enum(QUIZ_ACTIONS), numberArg]),
  run: (context, [ref, action, number]) =>
    action === "skip" ? act(context, ref, skip(number), () => undefined) : withQuiz(context, ref, USES[action], number),
});

/** The answers that were committed together share a sitting, and so its labels. */
const labelsBySitting = new WeakMap<Sitting, Partial<Record<Language, string[]>>>();

function gapLabel(sitting: Sitting, language: Language, gap: number): string {
  const labels = labelsBySitting.get(sitting) ?? {};
  labelsBySitting.set(sitting, labels);
  labels[language] ??= gapLabels(
    translator(language),
    quiz.view(quizOf(sitting).state, "spectator", sitting.pool).timeline,
  );
  return at(labels[language], gap);
}

/** The board speaks one language. This opens whichever card is being asked in the reader's own. */
function ownLanguageButton(t: Translator, { table }: Sitting): Block {
  const helps = t.language !== table.language && table.decks.some(({ languages }) => languages.includes(t.language));
  return helps && { buttons: [{ label: t("quiz-button-own-language"), id: quizId(table, "play") }] };
}

/** It never touches the board, so a crowd costs only its own interactions' calls. */
export const answerButton = component({
  args: z.tuple([refArgSchema, numberArg, numberArg]),
  async run(context, [ref, number, gap]) {
    const { tables, actor, interaction, reply, t } = context;
    const answered = await giveAnswer(tables, ref, { actor, interaction: interaction.id, number, gap });
    if (answered.sitting && quizOf(answered.sitting).options.pace === "open")
      return showOwnPace(
        context,
        answered.sitting,
        answered.sheet,
        0,
        answered.refusal && refusalText(t, answered.refusal),
      );
    if (answered.refusal) return reply.refuse(answered.refusal);
    const { sitting, sheet } = answered;
    // A repeat of a click may come after its card has been revealed.
    if (quizOf(sitting).state.placed >= number) return undefined;
    const chosen = gapLabel(sitting, t.language, sheet.answers[number - 1] ?? gap);
    return reply.show({ blocks: [t("quiz-confirmed", { number, gap: chosen }), ownLanguageButton(t, sitting)] });
  },
});

export async function playDaily(context: Context): Promise<void> {
  const { tables, library, interaction, reply } = context;
  if (!interaction.guildId) return reply.refuse(refuse("servers-only"));
  const ref = await openDaily(tables, library, interaction.guildId);
  return isRefusal(ref) ? reply.refuse(ref) : withQuiz(context, ref, showPlay, 0);
}

export const dailyButton = component({ args: z.tuple([]), run: playDaily });
