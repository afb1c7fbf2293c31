import { describe, expect, it } from "vitest";
import { games } from "../../../commands/index.ts";
import { friends } from "../../private-chats/group.ts";
import { answerTo, buttonsOf, labelsOf, startWorld, textOf } from "../../support/world.ts";

const menuOf = async (world, person, channel = world.channel) =>
  (await world.command(person, channel, "play")).replies.at(-1);
const idsOf = (message) => buttonsOf(message).map(({ custom_id }) => custom_id);

async function tapped(id: string) {
  const world = await startWorld();
  const [ada, ben] = world.people("Ada", "Ben");
  const menu = await menuOf(world, ada);
  const tap = await world.click(ada, menu, id);
  return { world, ada, ben, tap, menu: world.discord.current(menu) };
}

describe("/play", () => {
  it("is the bot's status", async () => {
    expect((await startWorld()).discord.gateway.customStatus).toBe("/play");
  });

  it.each(["en-US", "de", "fr", "it"])("privately offers every game and the daily, in %s", async (locale) => {
    const world = await startWorld();
    const menu = await menuOf(world, world.discord.addUser({ name: "Ada", locale }));
    expect(world.chat()).toBe("");
    for (const { rules } of games) expect(idsOf(menu).join(" ")).toContain(rules.name);
    expect(idsOf(menu)).toContain("daily");
  });

  it.each(["chronology", "party", "annodomini"])("has friends playing %s with the host's second tap", async (game) => {
    const { world, ada, ben } = await tapped(`new-lobby:${game}`);
    await world.click(ben, world.board(), "Join");
    await world.click(ada, world.board(), "Start");
    expect((await world.loaded()).table).toMatchObject({ game, stage: "playing", sides: [{}, {}] });
  });

  it.each(["chronology", "annodomini"])("has one person playing %s with the second tap", async (game) => {
    const { world, ada, menu } = await tapped(`new-lobby:${game}:computer`);
    expect(textOf(menu)).toMatch(/Press Start there\.$/);
    await world.click(ada, world.board(), "Start");
    expect((await world.loaded()).table).toMatchObject({ game, stage: "playing", lobby: { computers: ["medium"] } });
  });

  it("takes the computer along to a new thread when the channel is busy", async () => {
    const { world, ben } = await tapped("new-lobby:chronology");
    const menu = await menuOf(world, ben);
    const offer = (await world.click(ben, menu, "new-lobby:annodomini:computer")).replies.at(-1);
    await world.click(ben, offer, "Play in a new thread");
    const thread = [...world.guild.channels].find(({ parent }) => parent === world.channel);
    expect((await world.loaded(thread)).table).toMatchObject({ game: "annodomini", lobby: { computers: ["medium"] } });
  });

  it.each(["new-streak", "daily"])("turns into the first card of %s", async (id) => {
    const { world, menu } = await tapped(id);
    expect(labelsOf(menu).join()).toMatch(/Before .*After /);
    expect(world.chat()).toBe("");
  });

  it.each(["new-streak:together", "new-quiz"])("starts %s for the channel", async (id) => {
    const { world } = await tapped(id);
    await world.advance(5000);
    expect(labelsOf(world.board()).join()).toMatch(/Before .*After /);
  });

  it("keeps a quiz for the role that the server has named", async () => {
    const world = await startWorld();
    const admin = world.discord.addUser({ name: "Admin", permissions: ["ManageGuild"] });
    await world.command(admin, world.channel, "setup", { role: world.discord.addRole(world.guild) });
    const [ada] = world.people("Ada");
    expect(answerTo(await world.click(ada, await menuOf(world, ada), "new-quiz"))).toContain("role");
    expect(await world.loaded()).toBeUndefined();
  });

  it("offers a group DM no quiz, and opens a lobby there that all can see", async () => {
    const { world, ada, ben, group, board, loaded } = await friends();
    const menu = await menuOf(world, ada, group);
    expect(idsOf(menu)).not.toContain("new-quiz");
    await world.click(ada, menu, "new-lobby:annodomini");
    await world.click(ben, board(), "Join");
    await world.click(ada, board(), "Start");
    expect((await loaded()).table.stage).toBe("playing");
  });

  it("offers a person's own DM nothing that needs other people", async () => {
    const world = await startWorld();
    const [ada] = world.people("Ada");
    const menu = await menuOf(world, ada, world.discord.dm(ada));
    expect(idsOf(menu).filter((id) => /quiz|together|computer/.test(id))).toEqual([]);
    await world.click(ada, menu, "new-lobby:chronology");
    await world.click(ada, world.board(world.discord.dm(ada)), "Start");
    expect((await world.loaded(world.discord.dm(ada))).table.stage).toBe("playing");
  });

  it("leads to the rules, from which a game opens unless the channel has one", async () => {
    const { world, ada, menu } = await tapped("Rules");
    await world.click(ada, menu, "Anno Domini rules");
    await world.click(ada, world.discord.current(menu), "Play");
    expect((await world.loaded()).table.game).toBe("annodomini");
    expect(labelsOf((await world.command(ada, world.channel, "rules")).replies.at(-1))).not.toContain("Play");
  });
});
