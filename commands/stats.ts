import type { User } from "discord.js";
import { z } from "zod";
import { bestsAddress, bestsAt } from "../src/community/standings/bests.ts";
import { leaderboardRankOf } from "../src/community/standings/leaderboards.ts";
import { ALL_TIME } from "../src/community/standings/ready-scores.ts";
import { recordOf } from "../src/community/standings/records.ts";
import { categoryOf } from "../src/decks/pool.ts";
import { type Command, type Context, component } from "../src/discord/command.ts";
import { statsMessage } from "../src/discord/community/stats.ts";
import { named, slashCommand } from "../src/discord/definitions.ts";
import { inLanguage } from "../src/engine/cards.ts";
import { dailyStreak } from "../src/tables/daily/streak.ts";

function categoryNames({ library, t }: Context): Map<string, string> {
  // Each bundled category is among the subjects as a deck, whose first card names it.
  const categories = library.subjects.flatMap((deck) => deck.cards.slice(0, 1).map((card) => categoryOf(deck, card)));
  return new Map(categories.map(({ id, name }) => [id, inLanguage(name, t.language)]));
}

async function showStats(context: Context, { id: user, displayName }: User): Promise<void> {
  const { store, chat, actor, reply, t } = context;
  const { home } = chat;
  const [record, streak, decks, games] = await Promise.all([
    recordOf(store, home, user),
    dailyStreak(store, home, user),
    context.library.list(home),
    Promise.all(
      context.games.map(async ({ rules: { name, sides, anyone } }) => ({
        name,
        isRated: sides !== undefined,
        bests: anyone && (await bestsAt(store, bestsAddress(home, name, user))),
        rank: anyone ? undefined : await leaderboardRankOf(store, { home, game: name, period: ALL_TIME }, user),
      })),
    ),
  ]);
  const name = user === actor.user ? actor.name : (record?.name ?? displayName);
  const stats = { name, record, streak, games, decks, categoryNames: categoryNames(context) };
  return reply.show(statsMessage(t, { ...stats, isPrivateChat: !context.server }));
}

export const statsCommand: Command = {
  definition: slashCommand("stats").addUserOption((option) => named(option, "stats-player")),
  components: {
    stats: component({ args: z.tuple([]), run: (context) => showStats(context, context.interaction.user) }),
  },
  run: (context) => showStats(context, context.interaction.options.getUser("player") ?? context.interaction.user),
};
