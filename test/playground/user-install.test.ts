import { describe, expect, it } from "vitest";
import { NotPossible } from "../../playground/stand-in/index.ts";
import { button, row, scene, sceneWithClient } from "./scene.ts";

const command = (name, integration_types, contexts) => ({ name, description: name, integration_types, contexts });
const COMMANDS = [
  command("anywhere", [0, 1], [0, 1, 2]),
  command("servers", [0], [0, 1, 2]),
  command("no-dms", [1], [0]),
];

async function installed(handle = (interaction) => interaction.reply({ components: [row(button("Go"))] })) {
  const made = await sceneWithClient(COMMANDS, handle, { userInstall: true });
  const { discord } = made;
  const ben = discord.addUser({ guilds: [], hasInstalled: true });
  const cleo = discord.addUser({ guilds: [] });
  const guild = discord.addGuild({ withoutApp: true });
  for (const { id } of [ben, cleo]) guild.members.set(id, []);
  return {
    ...made,
    ben,
    cleo,
    group: discord.addChat([ben, cleo], { name: "Us" }),
    foreign: discord.addChannel(guild),
  };
}

describe("user installs", () => {
  it("cannot be registered unless the application allows them", async () => {
    const { register, discord } = await scene();
    expect((await register(COMMANDS)).code).toBe(50035);
    expect(discord.refusals).toHaveLength(1);
  });

  it("offer their commands to the installer alone, by kind of installation and of chat", async () => {
    const { discord, ada, ben, cleo, channel, group, foreign } = await installed();
    const offered = (user, chat) => discord.commandsFor(user, chat).map(({ name }) => name);
    expect([offered(ben, group), offered(ben, discord.dm(ben)), offered(ben, foreign), offered(ada, channel)]).toEqual([
      ["anywhere"],
      ["anywhere"],
      ["anywhere", "no-dms"],
      ["anywhere", "servers"],
    ]);
    for (const chat of [group, foreign, discord.dm(cleo)]) expect(offered(cleo, chat)).toEqual([]);
  });

  it("let anyone in the chat click, in the installer's name", async () => {
    const seen = [];
    const { discord, ada, ben, cleo, group } = await installed((interaction) => {
      seen.push([interaction.user.id, interaction.context, interaction.authorizingIntegrationOwners.toJSON()]);
      return interaction.reply({ components: [row(button("Go"))] });
    });
    const [message] = (await discord.command(ben, group, "anywhere")).replies;
    await discord.click(cleo, message, "Go");
    expect(seen).toMatchObject([ben, cleo].map(({ id }) => [id, 2, { 1: ben.id }]));
    await expect(discord.click(ada, message, "Go")).rejects.toThrow(NotPossible);
  });

  it("have no channel routes, and five follow-ups", async () => {
    const { discord, ada, ben, channel, group, foreign, call, post } = await installed();
    async function followUps(user, chat) {
      const { token } = await discord.command(user, chat, "anywhere");
      const answers = [];
      while (answers.length < 6)
        answers.push(await call("POST", `/webhooks/${discord.bot.id}/${token}`, { content: "a" }));
      return answers.map(({ code }) => code).slice(4);
    }
    for (const chat of [group, foreign]) {
      expect(await followUps(ben, chat)).toEqual([undefined, 40094]);
      expect((await post({ content: "a" }, chat)).code).toBe(50001);
      expect((await call("DELETE", `/channels/${chat.id}/messages/${discord.messages(chat)[0].id}`)).code).toBe(50001);
    }
    expect(await followUps(ada, channel)).toEqual([undefined, undefined]);
  });

  it("allow a DM to the installer, but not to someone who shares no server", async () => {
    const { discord, ben, cleo, post } = await installed();
    const codes = [ben, cleo].map(async (user) => (await post({ content: "a" }, discord.dm(user))).code);
    expect(await Promise.all(codes)).toEqual([undefined, 50278]);
  });

  it.each(["UseExternalApps", "SendMessages"])("answer privately to someone who lacks %s", async (permission) => {
    const { discord, ben, foreign } = await installed();
    discord.setPermissions(foreign, { deny: [permission] }, ben);
    expect((await discord.command(ben, foreign, "anywhere")).replies).toMatchObject([{ visibleTo: ben.id }]);
  });
});
