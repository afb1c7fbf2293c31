import type { SlashCommandSubcommandBuilder } from "@discordjs/builders";
import type { Command } from "../src/discord/command.ts";
import { choices, named, slashCommand } from "../src/discord/definitions.ts";
import { answerButton } from "../src/discord/quiz/answer-button.ts";
import { quizButton } from "../src/discord/quiz/buttons.ts";
import { publicityJob } from "../src/discord/quiz/plans/publicity-job.ts";
import { remindButton } from "../src/discord/quiz/plans/remind-button.ts";
import { cancelMenu, scheduleQuiz, suggestMoments } from "../src/discord/quiz/plans/scheduling.ts";
import { scheduleJob } from "../src/discord/quiz/plans/start-job.ts";
import { practiceButton } from "../src/discord/quiz/practice.ts";
import { deckQuizButton, QUIZ_DECKS, startQuiz, suggestTimes } from "../src/discord/quiz/request.ts";
import { quizScreens } from "../src/discord/screens/quiz/screens.ts";
import { withCardOptions } from "../src/discord/table/opening/card-options.ts";
import { suggestCards } from "../src/discord/table/opening/card-suggestions.ts";
import { sayNeedsServer } from "../src/discord/table/opening/channel-checks.ts";
import { languageOption, picturesOption } from "../src/discord/table/opening/game-options.ts";
import { CARDS, ORDERS, PACES } from "../src/engine/quiz/state.ts";
import { quizTable } from "../src/tables/quiz/game.ts";
import { RESULTS_JOB, resultsJob } from "../src/tables/quiz/results.ts";
import { PUBLICITY_JOB, SCHEDULE_JOB } from "../src/tables/quiz/schedules.ts";

const LONGEST_TITLE = 60;

function withQuizOptions(command: SlashCommandSubcommandBuilder, ...times: string[]): SlashCommandSubcommandBuilder {
  withCardOptions(command).addIntegerOption((option) =>
    named(option, "quiz-cards").setMinValue(CARDS.min).setMaxValue(CARDS.max),
  );
  for (const time of times) command.addStringOption((option) => named(option, `quiz-${time}`).setAutocomplete(true));
  return command
    .addStringOption((option) => named(option, "quiz-order").addChoices(choices("quiz-order", ORDERS)))
    .addStringOption(languageOption)
    .addBooleanOption(picturesOption)
    .addBooleanOption((option) => named(option, "quiz-private"));
}

export const quizCommand: Command = {
  definition: slashCommand("quiz", "servers")
    .addSubcommand((command) => withQuizOptions(named(command, "quiz-live"), "clock"))
    .addSubcommand((command) => withQuizOptions(named(command, "quiz-open"), "closes"))
    .addSubcommand((command) => {
      named(command, "quiz-schedule")
        .addStringOption((option) => named(option, "quiz-when").setAutocomplete(true))
        .addStringOption((option) => named(option, "quiz-title").setMaxLength(LONGEST_TITLE))
        .addBooleanOption((option) => named(option, "quiz-weekly"))
        .addStringOption((option) => named(option, "quiz-rotate").setAutocomplete(true))
        .addRoleOption((option) => named(option, "quiz-ping"))
        .addBooleanOption((option) => named(option, "quiz-event"))
        .addStringOption((option) => named(option, "quiz-kind").addChoices(choices("quiz-kind", PACES)));
      return withQuizOptions(command, "clock", "closes");
    }),
  games: [{ ...quizTable, screens: quizScreens, defaultDecks: QUIZ_DECKS }],
  components: {
    answer: answerButton,
    quiz: quizButton,
    practice: practiceButton,
    "deck-quiz": deckQuizButton,
    "new-quiz": deckQuizButton,
    unschedule: cancelMenu,
    "plan-remind": remindButton,
  },
  jobs: (services) => ({
    [SCHEDULE_JOB]: scheduleJob(services),
    [PUBLICITY_JOB]: publicityJob(services),
    [RESULTS_JOB]: resultsJob(services.tables),
  }),
  run(context) {
    const { server, interaction } = context;
    if (!server) return sayNeedsServer(context);
    const pace = PACES.find((name) => name === interaction.options.getSubcommand());
    return pace ? startQuiz(context, server, pace) : scheduleQuiz(context, server);
  },
  autocomplete(context) {
    const { name, value } = context.interaction.options.getFocused(true);
    if (name === "when") return suggestMoments(context, value);
    if (name === "clock" || name === "closes")
      return suggestTimes(context.t, name === "clock" ? "live" : "open", value);
    return suggestCards(context);
  },
};
