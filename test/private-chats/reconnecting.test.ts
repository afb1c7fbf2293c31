import { Status } from "discord.js";
import { expect, it } from "vitest";
import { DAY } from "../../src/time.ts";
import { playing } from "./group.ts";

it("T7: a tap that arrives before the bot counts as connected again leaves an overdue clock alone", async () => {
  const { world, ben, board, loaded } = await playing("annodomini", {}, { seats: 2 });
  const { countdown } = (await loaded()).delivered;
  for (const shard of world.bot.client.ws.shards.values()) shard.status = Status.Resuming;
  world.skip(2 * DAY);
  await world.click(ben, board(), "My hand");
  const { table, delivered } = await loaded();
  expect(delivered.tokenUntil).toBeGreaterThan(world.now());
  expect([table.steps, delivered.countdown]).toEqual([0, countdown]);
});
