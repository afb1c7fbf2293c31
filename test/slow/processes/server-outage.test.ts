import { expect, test } from "vitest";
import { serverSettings } from "../../../src/community/settings/server-settings.ts";
import { DAY } from "../../../src/time.ts";
import { keysWith } from "../../community/support.ts";
import { manager } from "../../support/decks.ts";
import { startWorld } from "../../support/world.ts";

// The client waits 15 seconds for a server that does not come.
test("a server that is unreachable when the bot starts does not count as removed", async () => {
  const world = await startWorld();
  await world.command(manager(world), world.channel, "setup", { language: "fr" });
  await world.stop();
  world.discord.startOutage(world.guild);
  await world.restart();
  await world.bot.idle();
  expect(await keysWith(world, "removed-server")).toEqual([]);
  await world.advance(40 * DAY);
  expect((await serverSettings(world.store, world.guild.id)).language).toBe("fr");
}, 60_000);
