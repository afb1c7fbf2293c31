import { z } from "zod";
import { type Command, component } from "../src/discord/command.ts";
import { slashCommand } from "../src/discord/definitions.ts";
import { playMenu } from "../src/discord/screens/play-menu.ts";
import { openGame } from "../src/discord/table/opening/open-game.ts";
import { refuse } from "../src/engine/rules.ts";

const lobbyButton = component({
  args: z.tuple([z.string(), z.literal("computer").optional()]),
  run(context, [game, computer]) {
    if (!context.games.some(({ rules }) => rules.name === game && rules.playedBy === "sides"))
      return context.reply.refuse(refuse("not-now"));
    return openGame(context, { game, options: {}, againstComputer: !!computer });
  },
});

export const playCommand: Command = {
  definition: slashCommand("play"),
  components: { "new-lobby": lobbyButton },
  run: ({ reply, t, games, chat }) => reply.show(playMenu(t, games, chat)),
};
