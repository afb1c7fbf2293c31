import type { Command } from "../src/discord/command.ts";
import { named, slashCommand } from "../src/discord/definitions.ts";
import { chronologyScreens } from "../src/discord/screens/chronology/screens.ts";
import { withCardOptions } from "../src/discord/table/card-options.ts";
import { clockOption, languageOption, picturesOption, suggestGameOptions } from "../src/discord/table/game-options.ts";
import { openLobby } from "../src/discord/table/open-game.ts";
import { chronology } from "../src/engine/chronology/rules.ts";
import { TARGET } from "../src/engine/chronology/state.ts";

export const chronologyCommand: Command = {
  definition: withCardOptions(slashCommand("chronology"))
    .addIntegerOption((option) => named(option, "chronology-target").setMinValue(TARGET.min).setMaxValue(TARGET.max))
    .addStringOption(clockOption)
    .addStringOption(languageOption)
    .addBooleanOption(picturesOption),
  game: { rules: chronology, screens: chronologyScreens, defaultDecks: ["chronology"] },
  run: (context) =>
    openLobby(context, chronology.name, { target: context.interaction.options.getInteger("target") ?? undefined }),
  autocomplete: suggestGameOptions,
};
