import { expect, it } from "vitest";
import { schedulesOf } from "../../src/tables/quiz/schedules.ts";
import { onTheme } from "../themes/library.ts";
import { planningWorld } from "./plans.ts";

it("plans a ping of @everyone only with Mention Everyone, even where that role is set to be mentionable", async () => {
  const { world, plan } = await planningWorld();
  const { discord, guild, channel, store } = world;
  guild.roles.get(guild.id).mentionable = true;
  await plan({ ping: guild });
  expect(await schedulesOf(store, guild.id)).toEqual([]);
  discord.setPermissions(channel, { allow: ["MentionEveryone"] }, guild);
  await plan({ ping: guild });
  expect(await schedulesOf(store, guild.id)).toMatchObject([{ ping: guild.id }]);
});

it("rotates through a theme only if it has a card to start the timeline besides those that are asked", async () => {
  const { world, plan } = await planningWorld();
  const cards = onTheme("japan").filter(({ from, to }) => from >= 1930 && to <= 1945).length;
  // The first week's theme has plenty, so only the check of the whole rotation can find the shortage.
  const options = { rotate: "ww2, japan", years: "1930-1945" };
  await plan({ ...options, cards });
  expect(await schedulesOf(world.store, world.guild.id)).toEqual([]);
  await plan({ ...options, cards: cards - 1 });
  expect(await schedulesOf(world.store, world.guild.id)).toMatchObject([{ rotation: ["theme/ww2", "theme/japan"] }]);
});
