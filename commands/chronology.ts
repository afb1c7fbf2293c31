import type { Command } from "../src/discord/command.ts";
import { choice, named, slashCommand } from "../src/discord/definitions.ts";
import { chronologyScreens } from "../src/discord/screens/chronology/screens.ts";
import { partyScreens } from "../src/discord/screens/party/screens.ts";
import { withCardOptions } from "../src/discord/table/opening/card-options.ts";
import {
  clockOption,
  languageOption,
  picturesOption,
  suggestGameOptions,
} from "../src/discord/table/opening/game-options.ts";
import { openLobby } from "../src/discord/table/opening/open-game.ts";
import { chronology } from "../src/engine/chronology/rules.ts";
import { TARGET } from "../src/engine/chronology/state.ts";
import { party } from "../src/engine/party/rules.ts";
import { SECOND } from "../src/time.ts";

const defaultDecks = ["chronology"];

export const chronologyCommand: Command = {
  definition: withCardOptions(
    slashCommand("chronology").addStringOption((option) =>
      named(option, "chronology-mode").addChoices(choice("classic", "chronology-mode"), choice("party", "party-mode")),
    ),
  )
    .addIntegerOption((option) => named(option, "chronology-target").setMinValue(TARGET.min).setMaxValue(TARGET.max))
    .addStringOption(clockOption)
    .addStringOption(languageOption)
    .addBooleanOption(picturesOption),
  games: [
    { rules: chronology, screens: chronologyScreens, defaultDecks },
    { rules: party, screens: partyScreens, defaultDecks, defaultClock: 30 * SECOND },
  ],
  run(context) {
    const { options } = context.interaction;
    const { name } = options.getString("mode") === "party" ? party : chronology;
    return openLobby(context, name, { target: options.getInteger("target") ?? undefined });
  },
  autocomplete: suggestGameOptions,
};
