import { z } from "zod";
import { loadSeasons } from "../src/community/seasons/seasons.ts";
import { monthOf } from "../src/community/settings/server-time.ts";
import { leaderboardPage, monthsToOffer, openLeaderboard, peopleOn } from "../src/community/standings/leaderboards.ts";
import { ALL_TIME, type Leaderboard } from "../src/community/standings/ready-scores.ts";
import { type Command, type Context, component } from "../src/discord/command.ts";
import { leaderboardMessage, OWN_PAGE, publicLeaderboard, SPANS } from "../src/discord/community/leaderboard.ts";
import { postForAll } from "../src/discord/community/post-for-all.ts";
import { numberArg } from "../src/discord/custom-id.ts";
import { choices, named, slashCommand } from "../src/discord/definitions.ts";
import { type Game, hasLeaderboard } from "../src/discord/screens/screens.ts";
import { isRefusal, type Refusal, refuse } from "../src/engine/rules.ts";

const spanArg = z.enum(SPANS).or(z.string().regex(/^\d{4}-\d{2}$/));

/** Without a game named, the one that most people here play. */
async function find(
  { store, chat: { home }, games: all, t }: Context,
  wanted: string | undefined,
  span: string,
): Promise<{ games: Game[]; game: Game; leaderboard: Leaderboard } | Refusal> {
  const games = all.filter(hasLeaderboard);
  const period = span === "month" ? await monthOf(store, home, store.now()) : span === "all" ? ALL_TIME : span;
  const leaderboardOf = ({ rules }: Game): Leaderboard => ({ home, game: rules.name, period });
  const nameOf = ({ rules }: Game): string => t(`${rules.name}-name`);
  const fitting = games.filter(
    (game) =>
      wanted === undefined || [game.rules.name, nameOf(game).toLowerCase()].includes(wanted.trim().toLowerCase()),
  );
  const sizes = await Promise.all(fitting.map((game) => peopleOn(store, leaderboardOf(game))));
  const game = fitting[sizes.indexOf(Math.max(...sizes))];
  return game
    ? { games, game, leaderboard: leaderboardOf(game) }
    : refuse("no-such-leaderboard", { typed: wanted ?? "", games: games.map(nameOf).join(", ") });
}

async function show(context: Context, wanted: string | undefined, span: string, page: number): Promise<void> {
  const { store, chat, actor, reply, t } = context;
  const found = await find(context, wanted, span);
  if (isRefusal(found)) return reply.refuse(found);
  const [opened, months, seasons] = await Promise.all([
    openLeaderboard(store, found.leaderboard, actor.user, page === OWN_PAGE ? "own" : page),
    monthsToOffer(store, found.leaderboard),
    loadSeasons(store, chat.home),
  ]);
  const hasSeason = !!seasons.value.running;
  return reply.show(leaderboardMessage(t, { ...found, opened, months, hasSeason, asker: actor.user }));
}

async function post(context: Context, wanted: string, span: string): Promise<void> {
  const { store, reply, t } = context;
  const found = await find(context, wanted, span);
  if (isRefusal(found)) return reply.refuse(found);
  const page = await leaderboardPage(store, found.leaderboard, 0);
  return postForAll(context, publicLeaderboard(t, found.game, found.leaderboard, page));
}

export const leaderboardCommand: Command = {
  definition: slashCommand("leaderboard")
    .addStringOption((option) => named(option, "leaderboard-game").setAutocomplete(true))
    .addStringOption((option) => named(option, "leaderboard-period").addChoices(choices("leaderboard-span", SPANS))),
  components: {
    leaderboard: component({
      args: z.tuple([z.string(), spanArg, numberArg, z.string()]),
      run: (context, [game, span, number]) => show(context, game, span, number),
    }),
    "leaderboard-game": component({
      args: z.tuple([spanArg, z.string()]),
      run: (context, [span, game]) => show(context, game, span, 0),
    }),
    "leaderboard-period": component({
      args: z.tuple([z.string(), spanArg]),
      run: (context, [game, span]) => show(context, game, span, 0),
    }),
    "leaderboard-post": component({
      args: z.tuple([z.string(), spanArg]),
      run: (context, [game, span]) => post(context, game, span),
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
