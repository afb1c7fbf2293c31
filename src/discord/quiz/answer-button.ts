import { z } from "zod";
import { at, type Language } from "../../engine/cards.ts";
import { quiz } from "../../engine/quiz/rules.ts";
import { nextNumber } from "../../engine/quiz/state.ts";
import { type Translator, translator } from "../../locales/translator.ts";
import { giveAnswer } from "../../tables/answers/answers.ts";
import type { LoadedTable } from "../../tables/loaded-table.ts";
import { quizOf } from "../../tables/quiz/sheets.ts";
import { component } from "../command.ts";
import { numberArg, refArgSchema } from "../custom-id.ts";
import type { Block } from "../messages/message.ts";
import { refusalText } from "../reply.ts";
import { gapLabels } from "../screens/parts/cards.ts";
import { quizId } from "../screens/quiz/timeline.ts";
import { showOwnPace } from "./play.ts";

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

/** An answer never edits the board. Its replies go by its interaction, so a crowd uses up none of the bot's rate limits. */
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
