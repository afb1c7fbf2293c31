import { describe, expect, test } from "vitest";
import { commands } from "../../commands/index.ts";
import { WITH_USER_INSTALL } from "../../playground/stand-in/installs.ts";
import { changeServerSettings } from "../../src/community/settings/server-settings.ts";
import { checkDiscord } from "../../src/discord/connection/checkup/checkup.ts";
import { WANTED_PERMISSIONS } from "../../src/discord/connection/client.ts";
import { ServerRoll } from "../../src/privacy/servers.ts";
import { ofBot } from "../../src/store/documents.ts";
import { DAY } from "../../src/time.ts";
import { keysWith } from "../community/support.ts";
import { answerTo, markdownOf, startWorld } from "../support/world.ts";

describe("a server that has the commands without the bot", () => {
  async function withoutBot() {
    const world = await startWorld();
    const guild = world.discord.addGuild({ commandsOnly: true });
    const tess = world.discord.addUser({ permissions: ["ManageGuild"] });
    return { world, guild, tess, channel: world.discord.addChannel(guild) };
  }

  test("is told the cause and given the link wherever the bot would post, and plays once it is added", async () => {
    const { world, guild, tess, channel } = await withoutBot();
    for (const [name, values] of [
      ["chronology"],
      ["annodomini"],
      ["quiz live"],
      ["quiz schedule", { when: "20:00" }],
      ["setup"],
    ]) {
      const [reply] = (await world.command(tess, channel, name, values)).replies;
      expect(markdownOf(reply), name).toMatch(
        new RegExp(`not a member.*\\(${world.bot.inviteLink.replace(/[?+.]/g, "\\$&")}&guild_id=${guild.id}\\)`),
      );
    }
    world.discord.restoreGuild(guild);
    expect(answerTo(await world.command(tess, channel, "chronology"))).toContain("Your lobby is open");
  });

  test("has its data deleted 30 days after its last use", async () => {
    const { world, guild, tess, channel } = await withoutBot();
    await world.command(tess, channel, "setup", { language: "de" });
    await world.advance(20 * DAY);
    expect(answerTo(await world.command(tess, channel, "daily"))).toContain("1");
    await world.advance(30 * DAY - 1);
    expect(await keysWith(world, guild.id)).toContain(`g:${guild.id}:settings`);
    await world.advance(1);
    expect(await keysWith(world, guild.id)).toEqual([]);
  });

  test("has the data that an earlier release kept deleted too, unlike another bot's server", async () => {
    const { world, guild } = await withoutBot();
    const anothers = "222222222222222222";
    for (const id of [guild.id, anothers, world.guild.id])
      await changeServerSettings(world.store, id, { language: "de" });
    await new ServerRoll(world.store, "111111111111111111").noteAdded(anothers);
    const { partition, key } = ofBot("unlisted-servers-adopted");
    await world.store.commit(partition, [], [{ op: "delete", key }]);
    await world.restart();
    await world.bot.idle();
    await world.advance(30 * DAY);
    expect([await keysWith(world, guild.id), await keysWith(world, ":settings")]).toEqual([
      [],
      [anothers, world.guild.id].map((id) => `g:${id}:settings`).sort(),
    ]);
  });
});

describe("User Install", () => {
  const kindsOf = ({ discord }) => ({
    installs: [...new Set(discord.commands().flatMap((command) => command.integration_types))],
    contexts: [...new Set(discord.commands().flatMap((command) => command.contexts))],
  });
  const doctorOn = async ({ discord }, check) =>
    (await checkDiscord(discord.token, discord.apiUrl, commands)).find((finding) => finding.check === check);

  test("is left out of the commands and links of an app that lacks it, and the doctor says how to turn it on", async () => {
    const world = await startWorld();
    expect([kindsOf(world), world.bot.installLink]).toEqual([{ installs: [0], contexts: [0, 1] }, undefined]);
    expect(await doctorOn(world, "group DMs")).toMatchObject({
      ok: true,
      message: expect.stringContaining("tick User"),
    });
  });

  test("is taken up at the start after it is ticked, and dropped at the start after it is cleared", async () => {
    const world = await startWorld();
    Object.assign(world.discord.application, WITH_USER_INSTALL);
    expect(await doctorOn(world, "commands")).toMatchObject({ ok: false });
    await world.restart();
    const link = `https://discord.com/oauth2/authorize?client_id=${world.discord.bot.id}&scope=applications.commands&integration_type=1`;
    expect([kindsOf(world), world.bot.installLink]).toEqual([{ installs: [0, 1], contexts: [0, 1, 2] }, link]);
    expect((await doctorOn(world, "group DMs")).message).toContain(link);
    world.discord.removeBot(world.guild);
    expect(await checkDiscord(world.discord.token, world.discord.apiUrl, commands)).not.toContainEqual(
      expect.objectContaining({ ok: false }),
    );
    world.discord.application.integration_types_config = { 0: {} };
    await world.restart();
    expect(kindsOf(world).installs).toEqual([0]);
  });

  test("changes nothing for an installer in a server that has the bot", async () => {
    const world = await startWorld({ userInstall: true });
    await world.command(world.discord.addUser({ hasInstalled: true }), world.channel, "chronology");
    expect((await world.loaded()).table).toMatchObject({ home: world.guild.id, clock: 90_000 });
  });
});

const installing = (scopes, permissions) => ({
  integration_types_config: { 0: { oauth2_install_params: { scopes, permissions } } },
});

test.each([
  [{}, true, "no install link"],
  [installing(["applications.commands", "bot"], String(WANTED_PERMISSIONS.bitfield)), true, "installs the bot"],
  [installing(["applications.commands"], "0"), false, "without the bot"],
  [{ install_params: { scopes: ["applications.commands"], permissions: "0" } }, false, "add the scope bot"],
  [installing(["bot"], String(WANTED_PERMISSIONS.bitfield & ~(1n << 15n))), false, "not ask for Attach Files."],
  [{ integration_types_config: { 1: {} } }, false, "Tick Guild Install"],
])("the doctor reads the install settings %j", async (settings, ok, says) => {
  const { discord } = await startWorld();
  Object.assign(discord.application, settings);
  expect(await checkDiscord(discord.token, discord.apiUrl, commands)).toMatchObject([
    { check: "token", ok: true },
    { check: "install", ok, message: expect.stringContaining(says) },
    { check: "group DMs", ok: true },
    { check: "commands", ok: !settings.integration_types_config?.[1] },
    { check: "permissions", ok: true },
  ]);
  expect(await checkDiscord("wrong", discord.apiUrl, commands)).toMatchObject([{ check: "token", ok: false }]);
});
