import type { Command } from "../src/discord/command.ts";
import { choices, named, slashCommand } from "../src/discord/definitions.ts";
import { annodominiScreens } from "../src/discord/screens/annodomini/screens.ts";
import { withCardOptions } from "../src/discord/table/opening/card-options.ts";
import {
  clockOption,
  languageOption,
  picturesOption,
  suggestGameOptions,
} from "../src/discord/table/opening/game-options.ts";
import { openLobby } from "../src/discord/table/opening/open-game.ts";
import { annodomini } from "../src/engine/annodomini/rules.ts";
import { HAND, PRESETS } from "../src/engine/annodomini/state.ts";

export const annodominiCommand: Command = {
  definition: withCardOptions(slashCommand("annodomini"))
    .addStringOption((option) => named(option, "annodomini-preset").addChoices(choices("preset", Object.keys(PRESETS))))
    .addIntegerOption((option) => named(option, "annodomini-hand").setMinValue(HAND.min).setMaxValue(HAND.max))
    .addStringOption((option) =>
      named(option, "annodomini-direction").addChoices(choices("direction", ["left", "right"])),
    )
    .addBooleanOption((option) => named(option, "annodomini-ends-only"))
    .addStringOption(clockOption)
    .addStringOption(languageOption)
    .addBooleanOption(picturesOption),
  games: [{ rules: annodomini, screens: annodominiScreens, defaultDecks: ["nature", "lifestyle", "crime"] }],
  run(context) {
    const { options } = context.interaction;
    return openLobby(context, annodomini.name, {
      preset: options.getString("preset") ?? undefined,
      hand: options.getInteger("hand") ?? undefined,
      direction: options.getString("direction") ?? undefined,
      endsOnly: options.getBoolean("ends-only") ?? undefined,
    });
  },
  autocomplete: suggestGameOptions,
};
