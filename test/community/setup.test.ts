import { describe, expect, test } from "vitest";
import { serverSettings } from "../../src/community/settings/server-settings.ts";
import { SETTINGS } from "../../src/discord/community/setup.ts";
import { DAY } from "../../src/time.ts";
import { lastReply, manager } from "../support/decks.ts";
import { answerTo, selectsOf, startWorld, textOf } from "../support/world.ts";

async function setUpWorld() {
  const world = await startWorld();
  const tess = manager(world);
  const games = world.discord.addChannel(world.guild, { name: "games" });
  const role = world.discord.addRole(world.guild, {});
  const setup = (options = {}) => world.command(tess, world.channel, "setup", options);
  const all = {
    ...{ language: "de", "time-zone": "Auckland", decks: "Nature, crime", clock: "none", pictures: false, role },
    ...{ theme: "Frauen", years: "since 1500", difficulty: "easy-medium" },
    ...{ "add-channel": games, "daily-channel": games, "daily-hour": 18 },
  };
  return { world, tess, games, role, setup, all, stored: () => serverSettings(world.store, world.guild.id) };
}

const defaultsIn = (text) => text.split("Defaults:")[1]?.match(/^[\w ]+: /gm) ?? [];

describe("/setup", () => {
  test("shows the defaults when bare, and its settings shape the next game", async () => {
    const { world, tess, games, role, setup, all, stored } = await setUpWorld();
    expect(defaultsIn(answerTo(await setup()))).toHaveLength(SETTINGS.length);
    expect(answerTo(await setup(all))).not.toContain("Defaults");
    expect(await stored()).toEqual({
      ...{ language: "de", timeZone: "Pacific/Auckland", decks: ["nature", "crime"], clock: null, pictures: false },
      ...{ themes: ["theme/women"], years: { from: 1500 }, difficulty: "easy-medium" },
      ...{ channels: [games.id], role: role.id, dailyChannel: games.id, dailyHour: 18 },
    });
    expect(answerTo(await world.command(tess, world.channel, "chronology"))).toContain(games.id);
    await world.command(tess, games, "chronology");
    const choice = {
      decks: ["nature", "crime"],
      themes: ["theme/women"],
      years: { from: 1500 },
      difficulty: "easy-medium",
    };
    expect((await world.loaded(games)).table).toMatchObject({ language: "de", clock: null, pictures: false, choice });
  });

  test("puts every setting back, one by one from its menu or all at once", async () => {
    const { world, tess, setup, all, stored } = await setUpWorld();
    const screen = lastReply(await setup(all));
    for (const [done, setting] of SETTINGS.entries()) {
      await world.select(tess, world.discord.current(screen), [setting]);
      expect(defaultsIn(textOf(world.discord.current(screen)))).toHaveLength(done + 1);
    }
    expect(selectsOf(world.discord.current(screen))).toEqual([]);
    expect(await stored()).toEqual({ channels: [] });
    await setup(all);
    await setup({ reset: "all" });
    expect(await stored()).toEqual({ channels: [] });
  });

  test("lists what was changed first, under the names of the options", async () => {
    const { setup } = await setUpWorld();
    expect(answerTo(await setup({ "daily-hour": 18 }))).toMatch(/saved\nDaily hour: 18:00\nDefaults:\nLanguage: /);
    const names = defaultsIn(answerTo(await setup({ reset: "all" })));
    expect(names.map((name) => name.slice(0, -2).toLowerCase().replace(" ", "-"))).toEqual(SETTINGS);
  });

  test("adds and removes channels", async () => {
    const { world, games, setup, stored } = await setUpWorld();
    expect(answerTo(await setup({ "remove-channel": games }))).toContain("not on the list");
    for (const channel of [games, world.channel, games]) await setup({ "add-channel": channel });
    expect((await stored()).channels).toEqual([games.id, world.channel.id]);
    await setup({ "remove-channel": games });
    expect((await stored()).channels).toEqual([world.channel.id]);
  });

  test("changes nothing when one option is refused", async () => {
    const { setup, stored } = await setUpWorld();
    for (const [option, typed] of Object.entries({
      "time-zone": "Atlantis",
      decks: "dragons",
      theme: "elves",
      years: "soon",
      clock: "5s",
    })) {
      expect(answerTo(await setup({ language: "fr", [option]: typed }))).toContain(`“${typed}”`);
    }
    expect(await stored()).toEqual({ channels: [] });
  });

  test("refuses someone who no longer manages the server", async () => {
    const { world, tess, setup, stored } = await setUpWorld();
    const screen = lastReply(await setup({ language: "it" }));
    world.guild.members.set(tess.id, []);
    expect(answerTo(await world.select(tess, screen, ["language"]))).toContain("Manage Server");
    expect((await stored()).language).toBe("it");
  });

  test("starts and stops the daily announcement, and warns when it could not be posted", async () => {
    const { world, games, setup } = await setUpWorld();
    expect(answerTo(await setup({ "daily-channel": games }))).not.toContain("I may not post");
    await world.advance(DAY);
    expect(world.discord.messages(games)).toHaveLength(2);
    world.discord.setPermissions(games, { deny: ["SendMessages"] });
    expect(answerTo(await setup())).toContain("I may not post");
    world.discord.setPermissions(games, {});
    await setup({ reset: "daily-channel" });
    await world.advance(DAY);
    expect(world.discord.messages(games)).toHaveLength(2);
  });
});
