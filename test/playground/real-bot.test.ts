// The bot itself, against what Discord does beyond a plain text channel.

import { describe, expect, test } from "vitest";
import { ChannelType } from "../../playground/stand-in/model.ts";
import { datedText } from "../../src/discord/screens/parts/cards.ts";
import { translator } from "../../src/locales/translator.ts";
import { manager } from "../support/decks.ts";
import { playOn, startGame } from "../support/play.ts";
import { answerTo, filesOf, labelsOf, startWorld, textOf } from "../support/world.ts";

const DECK = "Event,Year\nRome is founded,753 BC\nCaesar dies,44 BC\nVesuvius erupts,79\n";

const registrations = ({ discord }) => discord.requests.filter(({ method }) => method === "PUT").length;

async function secondGameIn(world, channel) {
  const [ada] = world.people("Ada");
  await world.command(ada, channel, "chronology");
  const [offer] = (await world.command(ada, channel, "annodomini")).replies;
  return { offer, accept: () => world.click(ada, offer, "Play in a new thread") };
}

describe("commands", () => {
  test("are not registered again, although Discord drops translations that repeat the default", async () => {
    const world = await startWorld();
    await world.restart();
    expect(registrations(world)).toBe(1);
  });
});

describe("a second game", () => {
  test("gets an announcement thread in an announcement channel", async () => {
    const world = await startWorld();
    const news = world.discord.addChannel(world.guild, { kind: "announcement" });
    await (await secondGameIn(world, news)).accept();
    const thread = [...world.guild.channels].find(({ parent }) => parent === news);
    expect(thread?.type).toBe(ChannelType.announcementThread);
    expect(labelsOf(world.board(thread))).toContain("Join");
  });

  test("is offered no thread in a voice channel's chat or a forum's post", async () => {
    const world = await startWorld();
    const { discord, guild } = world;
    const post = discord.addThread(discord.addChannel(guild, { kind: "forum" }));
    for (const channel of [discord.addChannel(guild, { kind: "voice" }), post]) {
      const { offer } = await secondGameIn(world, channel);
      expect(textOf(offer)).toContain("has a game already");
      expect(labelsOf(offer)).toEqual([]);
    }
  });

  test.each([160006, 50013])("says so when Discord refuses the thread with %i", async (code) => {
    const world = await startWorld();
    const { accept } = await secondGameIn(world, world.channel);
    world.discord.faults.add({ match: /threads$/, code });
    expect(answerTo(await accept())).toContain("would not let me open a thread");
  });
});

describe("with sparse gateway events", () => {
  async function sparseWorld() {
    const world = await startWorld();
    const role = world.discord.addRole(world.guild);
    world.discord.makeSparse();
    await world.restart();
    return { world, role };
  }

  test.each(["chronology", "annodomini"])("%s is played", async (game) => {
    const { world } = await sparseWorld();
    const people = world.people("Ada", "Ben");
    await startGame(world, game, people);
    const before = (await world.loaded()).decision.prompt;
    await playOn(world, people, { moves: 3, byDm: game === "annodomini" });
    expect((await world.loaded()).decision.prompt).toBeGreaterThan(before);
  });

  test("a role that was never announced lets its holders upload, and a daily channel can be set", async () => {
    const { world, role } = await sparseWorld();
    const [holder, other] = [world.discord.addUser({ roles: [role] }), world.discord.addUser()];
    await world.command(manager(world), world.channel, "setup", { role });
    await world.restart();
    const upload = (user) => world.command(user, world.channel, "deck upload", { file: { name: "a.csv", data: DECK } });
    expect(answerTo(await upload(holder))).toContain("3 cards");
    expect(answerTo(await upload(other))).toContain(`<@&${role.id}>`);
    const saved = await world.command(manager(world), world.channel, "setup", { "daily-channel": world.channel });
    expect(answerTo(saved)).toContain(`<#${world.channel.id}>`);
  });
});

test.each([
  ["Römer & Co", "Romer_Co.csv"],
  ["Ιστορία", "deck_xnntoc.csv"],
])("the deck %s is exported under a name that Discord keeps", async (name, exported) => {
  const world = await startWorld();
  const tess = manager(world);
  const upload = await world.command(tess, world.channel, "deck upload", { file: { name: `${name}.csv`, data: DECK } });
  expect(answerTo(upload)).toContain(name);
  await world.click(tess, upload.replies[0], /^Save/);
  const { replies } = await world.command(tess, world.channel, "deck export", { deck: name });
  expect(filesOf(replies[0]).map((file) => file.name)).toEqual([exported]);
  // Discord's API description takes an id only as a string.
  expect(world.discord.requests.at(-1).body.data.attachments).toEqual([{ id: "0", filename: exported }]);
});

test("a DM that is used leaves nothing in the client's cache", async () => {
  const world = await startWorld();
  const [ada] = world.people("Ada");
  const dm = world.discord.dm(ada);
  expect(answerTo(await world.command(ada, dm, "rules"))).toContain("Chronology");
  expect(world.bot.client.channels.cache.has(dm.id)).toBe(false);
});

test("a German date does not open a numbered list", () => {
  const frame = { t: translator("de"), words: String };
  const card = { text: "Mauerfall", date: { from: 1989, to: 1989, fromDay: 1109, toDay: 1109 } };
  expect(datedText(frame, card)).toBe("**9\\. November 1989** · Mauerfall");
});
