import { z } from "zod";
import { monthOf } from "../src/community/settings/server-time.ts";
import { leaderboardPage, leaderboardRankOf, pageWith, peopleOn } from "../src/community/standings/leaderboards.ts";
import { ALL_TIME, type Leaderboard } from "../src/community/standings/ready-scores.ts";
import { type Command, type Context, component } from "../src/discord/command.ts";
import { leaderboardMessage, SPANS, type Span } from "../src/discord/community/leaderboard.ts";
import { numberArg } from "../src/discord/custom-id.ts";
import { choices, named, slashCommand } from "../src/discord/definitions.ts";
import { type Game, hasLeaderboard } from "../src/discord/screens/screens.ts";
import { refuse } from "../src/engine/rules.ts";

/** Without a game named, the one that most people here play. */
async function show(context: Context, wanted: string | undefined, span: Span, number: number): Promise<void> {
  const { store, chat, actor, reply, t } = context;
  const games = context.games.filter(hasLeaderboard);
  const { home } = chat;
  const period = span === "all" ? ALL_TIME : await monthOf(store, home, store.now());
  const boardOf = ({ rules }: Game): Leaderboard => ({ home, game: rules.name, period });
  const nameOf = ({ rules }: Game): string => t(`${rules.name}-name`);
  const fitting = games.filter(
    (game) =>
      wanted === undefined || [game.rules.name, nameOf(game).toLowerCase()].includes(wanted.trim().toLowerCase()),
  );
  const sizes = await Promise.all(fitting.map((game) => peopleOn(store, boardOf(game))));
  const game = fitting[sizes.indexOf(Math.max(...sizes))];
  if (!game)
    return reply.refuse(refuse("no-such-leaderboard", { typed: wanted ?? "", games: games.map(nameOf).join(", ") }));
  const board = boardOf(game);
  const [page, place] = await Promise.all([
    leaderboardPage(store, board, number),
    leaderboardRankOf(store, board, actor.user),
  ]);
  const own = place && { ...place, page: await pageWith(store, board, actor.user, place) };
  return reply.show(leaderboardMessage(t, { games, game, board, page, asker: actor.user, own }));
}

export const leaderboardCommand: Command = {
  definition: slashCommand("leaderboard")
    .addStringOption((option) => named(option, "leaderboard-game").setAutocomplete(true))
    .addStringOption((option) => named(option, "leaderboard-period").addChoices(choices("leaderboard-span", SPANS))),
  components: {
    leaderboard: component({
      args: z.tuple([z.string(), z.enum(SPANS), numberArg, z.string()]),
      run: (context, [game, span, number]) => show(context, game, span, number),
    }),
    "leaderboard-game": component({
      args: z.tuple([z.enum(SPANS), z.string()]),
      run: (context, [span, game]) => show(context, game, span, 0),
    }),
  },
  run(context) {
    const { options } = context.interaction;
    return show(
      context,
      options.getString("game") ?? undefined,
      options.getString("period") === "all" ? "all" : "month",
      0,
    );
  },
  autocomplete({ games, interaction, t }) {
    const typed = interaction.options.getFocused().toLowerCase();
    return games
      .filter(hasLeaderboard)
      .map(({ rules }) => ({ name: t(`${rules.name}-name`), value: rules.name }))
      .filter(({ name, value }) => `${name} ${value}`.toLowerCase().includes(typed));
  },
};
