import { z } from "zod";
import { type Command, type Context, component } from "../src/discord/command.ts";
import { customId, refArgSchema } from "../src/discord/custom-id.ts";
import { choice, named, slashCommand } from "../src/discord/definitions.ts";
import { isPlayableIn, playButton, playId } from "../src/discord/screens/play-menu.ts";
import type { Game } from "../src/discord/screens/screens.ts";
import type { Table, TableRef } from "../src/tables/table.ts";

/** The table that a button names, or else this channel's. The rules can be read while the store is down. */
async function tableHere({ tables, chat }: Context, named?: TableRef): Promise<Table | undefined> {
  const find = async (): Promise<Table | undefined> => {
    const ref = named ?? (await tables.inChannel(chat.home, chat.channel));
    return ref && (await tables.load(ref))?.table;
  };
  return find().catch(() => undefined);
}

/** Without a game named, the rules of the one that is being played here, or of the first. They have its own numbers. */
async function showRules(context: Context, wanted: string | null, ref?: TableRef): Promise<void> {
  const { games, chat, reply, t } = context;
  const table = await tableHere(context, ref);
  const game = games.find(({ rules }) => rules.name === (wanted ?? table?.game)) ?? games[0];
  const options = table?.game === game?.rules.name ? table?.options : undefined;
  const buttons = games
    .filter((other) => other !== game)
    .map(({ rules }) => ({
      label: t("button-rules-of", { game: t(`${rules.name}-name`) }),
      id: customId("rules", rules.name),
    }));
  const play = game && !table && isPlayableIn(chat, game) && playButton(t, playId(game));
  const text = game && t(`${game.rules.name}-rules`, game.screens.rulesArgs?.(options));
  return reply.show({ accent: game?.screens.accent, blocks: [text, { buttons: [play, ...buttons] }] });
}

export const rulesCommand = (games: readonly Game[]): Command => ({
  definition: slashCommand("rules").addStringOption((option) =>
    named(option, "rules-game").addChoices(games.map(({ rules: { name } }) => choice(name, `${name}-name`))),
  ),
  components: {
    rules: component({
      args: z.tuple([z.string()], refArgSchema),
      run: (context, [game, ref]) => showRules(context, game, ref),
    }),
  },
  run: (context) => showRules(context, context.interaction.options.getString("game")),
});
