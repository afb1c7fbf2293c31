import { z } from "zod";
import { asChosen, isSameChoice } from "../src/community/decks/choice.ts";
import { serverSettings } from "../src/community/settings/server-settings.ts";
import { WHOLE_LIBRARY } from "../src/decks/themes.ts";
import { type Command, type Context, component } from "../src/discord/command.ts";
import { refArgSchema } from "../src/discord/custom-id.ts";
import { choices, named, slashCommand } from "../src/discord/definitions.ts";
import { limited, pastLimit } from "../src/discord/limits/limited.ts";
import { runningMessage, STREAK_ACTIONS, shareMessage, streakScreens } from "../src/discord/screens/streak/screens.ts";
import { screenContextFor, showPrivateScreen, withTable } from "../src/discord/table/at-table.ts";
import { withCardOptions } from "../src/discord/table/opening/card-options.ts";
import { suggestCards } from "../src/discord/table/opening/card-suggestions.ts";
import {
  type CommonOptions,
  commonOptions,
  languageOption,
  picturesOption,
} from "../src/discord/table/opening/game-options.ts";
import { openGame, openingFor } from "../src/discord/table/opening/open-game.ts";
import { shareOnce } from "../src/discord/table/share.ts";
import { isRefusal, refuse } from "../src/engine/rules.ts";
import { streak } from "../src/engine/streak/rules.ts";
import { MODES, type Options } from "../src/engine/streak/state.ts";
import { open } from "../src/tables/actions/opening.ts";
import { ownerOfHome } from "../src/tables/chat.ts";
import type { LoadedTable } from "../src/tables/loaded-table.ts";
import { FINISHED_GAME_LIFE } from "../src/tables/storage/stored-table.ts";
import { streakClaim, streakTable } from "../src/tables/streak/game.ts";
import { choiceOf, personOf } from "../src/tables/table.ts";

/** S2 and S3: starts a game, or takes up the one that is running. */
async function playStreak(context: Context, options: Options, common: CommonOptions): Promise<void> {
  const { store, tables, actor, chat, reply } = context;
  const { home, channel } = chat;
  if (options.mode === "together" && ownerOfHome(home)) return reply.refuse(refuse("streak-nobody-else"));
  const request = { ...common, game: streak.name, options, clock: null };
  if (options.mode === "together")
    return openGame(context, request, { holdsChannel: false, claim: streakClaim(home, { channel }) });
  const opening = await openingFor(context, home, await serverSettings(store, home), request);
  if (isRefusal(opening)) return reply.refuse(opening);
  const opened =
    (await pastLimit(context, "streaks")) ?? (await open(tables, { ...opening, claim: streakClaim(home, actor) }));
  if (isRefusal(opened)) return reply.refuse(opened);
  const namesCards = common.decks ?? common.themes ?? common.years ?? common.difficulty;
  return withTable(context, opened.ref, async (loaded) =>
    opened.busy && namesCards && !isSameChoice(opening.choice ?? {}, choiceOf(loaded.table))
      ? reply.show(runningMessage(await screenContextFor(context, loaded)))
      : showPrivateScreen(context, loaded),
  );
}

/** With the same cards, for whoever asks. */
const again = (context: Context, { table }: LoadedTable): Promise<void> =>
  playStreak(context, table.options as Options, {
    ...asChosen(choiceOf(table)),
    language: table.language,
    pictures: table.pictures,
  });

async function share(context: Context, loaded: LoadedTable): Promise<void> {
  const { table } = loaded;
  if (table.stage !== "over" || personOf(table, context.actor.user) !== table.host)
    return context.reply.refuse(refuse("streak-not-yours"));
  const message = shareMessage(await screenContextFor(context, loaded));
  return limited(context, "posts", () => shareOnce(context, loaded, message, "streak", FINISHED_GAME_LIFE));
}

export const streakCommand: Command = {
  definition: withCardOptions(
    slashCommand("streak").addStringOption((option) =>
      named(option, "streak-mode").addChoices(choices("streak-mode", MODES)),
    ),
  )
    .addStringOption(languageOption)
    .addBooleanOption(picturesOption),
  games: [{ ...streakTable, screens: streakScreens, defaultDecks: [WHOLE_LIBRARY] }],
  components: {
    "new-streak": component({
      args: z.tuple([z.enum(MODES).optional()]),
      run: (context, [mode = "alone"]) => playStreak(context, { mode }, {}),
    }),
    streak: component({
      args: z.tuple([refArgSchema, z.enum(STREAK_ACTIONS)]),
      run: (context, [ref, action]) =>
        withTable(context, ref, (loaded) =>
          loaded.table.game === streak.name
            ? { again, share }[action](context, loaded)
            : context.reply.refuse(refuse("not-now")),
        ),
    }),
  },
  run(context) {
    const common = commonOptions(context.interaction);
    const mode = MODES.find((each) => each === context.interaction.options.getString("mode")) ?? "alone";
    return isRefusal(common) ? context.reply.refuse(common) : playStreak(context, { mode }, common);
  },
  autocomplete: suggestCards,
};
