import { describe, expect, test, vi } from "vitest";
import { changeServerSettings } from "../../src/community/settings/server-settings.ts";
import { ServerRoll } from "../../src/privacy/servers.ts";
import { ofBot } from "../../src/store/documents.ts";
import { partitionOf, StoreUnavailable } from "../../src/store/store.ts";
import { DAY, HOUR } from "../../src/time.ts";
import { lesson, manager, shelve } from "../support/decks.ts";
import { startGame } from "../support/play.ts";
import { startWorld } from "../support/world.ts";
import { keysWith } from "./support.ts";

async function usedServer() {
  const world = await startWorld();
  const { discord, guild } = world;
  const neighbour = discord.addChannel(discord.addGuild());
  const tess = manager(world);
  for (const channel of [world.channel, neighbour]) await world.command(tess, channel, "setup", { language: "en" });
  return {
    ...{ world, discord, guild, tess, neighbour },
    isKept: async (id = guild.id) => (await keysWith(world, id)).includes(`g:${id}:settings`),
    /** The gateway keeps its order, so the bot has heard all that came before a command that it has answered. */
    heard: () => world.command(tess, neighbour, "stats"),
  };
}

describe("a server that removes the bot", () => {
  test("is deleted whole after 30 days, and its neighbour is not", async () => {
    const { world, discord, guild, tess, neighbour, isKept, heard } = await usedServer();
    const people = world.people("Ada", "Ben");
    await startGame(world, "chronology", people);
    await world.command(people[0], world.channel, "game leave");
    await startGame(world, "annodomini", people, { clock: "none" });
    await world.command(tess, world.channel, "setup", { "daily-channel": world.channel });
    await world.command(tess, world.channel, "quiz schedule", { when: "Friday 20:00", weekly: true });
    discord.removeBot(guild);
    await heard();
    await world.advance(30 * DAY - 1);
    expect(await isKept()).toBe(true);
    await world.advance(1);
    expect(await keysWith(world, guild.id)).toEqual([]);
    expect(await isKept(neighbour.guild.id)).toBe(true);
  });

  test("is kept through an outage of any length", async () => {
    const { world, discord, guild, isKept, heard } = await usedServer();
    discord.startOutage(guild);
    await heard();
    expect(await keysWith(world, `removed-server:${guild.id}`)).toEqual([]);
    await world.advance(40 * DAY);
    expect(await isKept()).toBe(true);
  });

  test("is kept when the bot is added again, and a second removal counts afresh", async () => {
    const { world, discord, guild, isKept, heard } = await usedServer();
    for (const [change, days] of [
      ["removeBot", 20],
      ["restoreGuild", 5],
      ["removeBot", 29],
    ] as const) {
      discord[change](guild);
      await heard();
      await world.advance(days * DAY);
    }
    expect(await isKept()).toBe(true);
    await world.advance(DAY);
    expect(await isKept()).toBe(false);
  });

  test("while the bot is down is deleted 30 days after the bot is back, however often it restarts", async () => {
    const { world, discord, guild, neighbour, isKept } = await usedServer();
    await world.stop();
    discord.removeBot(guild);
    await world.restart(5 * DAY);
    await world.bot.idle();
    await world.restart(29 * DAY);
    await world.bot.idle();
    expect(await isKept()).toBe(true);
    await world.advance(DAY);
    expect([await isKept(), await isKept(neighbour.guild.id)]).toEqual([false, true]);
  });

  test("and adds it again while the bot is down is kept", async () => {
    const { world, discord, guild, isKept, heard } = await usedServer();
    discord.removeBot(guild);
    await heard();
    await world.stop();
    discord.restoreGuild(guild);
    await world.restart(60 * DAY);
    await world.advance(60 * DAY);
    expect(await isKept()).toBe(true);
  });

  test("is kept when the store missed that it added the bot again", async () => {
    const { world, discord, guild, isKept, heard } = await usedServer();
    discord.removeBot(guild);
    await heard();
    const commit = vi.spyOn(world.store, "commit").mockRejectedValue(new StoreUnavailable(false));
    discord.restoreGuild(guild);
    await heard();
    commit.mockRestore();
    await world.advance(31 * DAY);
    expect(await isKept()).toBe(true);
  });

  test("is kept for as long as Discord cannot confirm it", async () => {
    const { world, discord, guild, isKept, heard } = await usedServer();
    discord.removeBot(guild);
    await heard();
    const down = discord.faults.add({ match: "GET /users/@me/guilds", status: 500, times: 1000 });
    await world.advance(30 * DAY + HOUR);
    expect(await isKept()).toBe(true);
    down.remove();
    await world.advance(HOUR);
    expect(await isKept()).toBe(false);
  });

  test("of another token is left to that bot", async () => {
    const { world, guild, discord, isKept } = await usedServer();
    const other = new ServerRoll(world.store, "1");
    await other.noteRemoved(guild.id);
    await world.advance(31 * DAY);
    expect([await isKept(), discord.requests.some(({ path }) => path.includes("@me/guilds"))]).toEqual([true, false]);
  });
});

test("a private chat is never listed as a removed server", async () => {
  const { store } = await startWorld();
  for (const home of ["p5", "6"]) await changeServerSettings(store, home, { language: "de" });
  const { partition, key } = ofBot("unlisted-servers-adopted");
  await store.commit(partition, [], [{ op: "delete", key }]);
  await new ServerRoll(store, "1").adoptUnlisted();
  const listed = ["p5", "6"].map((home) => store.score(partitionOf(home), "servers:1", home));
  expect(await Promise.all(listed)).toEqual([undefined, store.now()]);
});

test("a game's copy of a server's own deck is kept with that server's data, and so goes with it", async () => {
  const world = await startWorld();
  await shelve(world, lesson(40, { word: "Classified" }));
  await startGame(world, "chronology", world.people("Ada", "Ben"), { decks: "lesson" });
  const keys = await keysWith(world, "Classified");
  expect(keys).toEqual(Array(2).fill(expect.stringMatching(`^g:${world.guild.id}:`)));
});
