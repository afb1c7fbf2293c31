// Every test's world also fails on any notification without text.
import { expect, test } from "vitest";
import { asPlain, render } from "../../src/discord/messages/render.ts";
import { HOUR, SECOND } from "../../src/time.ts";
import { quizWorld, startLive } from "../quiz/play.ts";
import { move, placement } from "../support/play.ts";
import { seated } from "../support/seated.ts";
import { dmOf, filesOf, labelsOf, textOf } from "../support/world.ts";

const firstLines = ({ notifications }) => notifications.map(({ to, text }) => [to, text.split("\n")[0]]);

test("a live turn has one ping, which says whose turn it is in which game, and takes one call", async () => {
  const { world, discord, channel, ada, ben, people } = await seated("annodomini");
  const before = discord.requests.length;
  await move(world, people, await placement(world));
  const toChannel = discord.requests.slice(before).filter(({ params }) => params.channel_id === channel.id);
  expect(toChannel.map(({ method }) => method)).toEqual(["POST", "DELETE"]);
  await world.advance(70 * SECOND);
  expect(firstLines(discord)).toEqual([
    [[], "Ada is looking for players for Anno Domini."],
    [[ada.id], `🔔 <@${ada.id}>, it is your turn in Anno Domini.`],
    [[ben.id], `🔔 <@${ben.id}>, it is your turn in Anno Domini.`],
    [[ben.id], expect.stringContaining(`<@${ben.id}>, your turn in Anno Domini: your time is up`)],
  ]);
});

test("a slow turn's DM notifies with one line, and only then gets the hand", async () => {
  const { world, discord, channel, ada } = await seated("annodomini", { clock: "24h" });
  await world.advance(18 * HOUR);
  expect(discord.notifications.map(({ to, text }) => [to, text])).toEqual([
    [[ada.id], `🔔 Your turn: Anno Domini in <#${channel.id}>`],
    [[ada.id], `⏳ A reminder: Anno Domini in <#${channel.id}> is still waiting for you.`],
  ]);
  expect(textOf(dmOf(world, ada))).toMatch(/A reminder[\s\S]*Your hand/);
  expect(discord.messages(discord.dm(ada))).toHaveLength(1);
});

test("a live quiz notifies once, when it opens", async () => {
  const world = await quizWorld();
  await startLive(world, world.people("Ada")[0]);
  await world.advance(200 * SECOND);
  expect(firstLines(world.discord)).toEqual([[[], "A live quiz is about to begin. Anyone can play."]]);
  expect(world.chat()).toContain("has stopped");
});

test("a plain board has its picture with the alt text, and no link preview", async () => {
  const painter = { paint: async () => ({ data: Buffer.from("picture"), extension: "png" }), close: async () => {} };
  const { world } = await seated("chronology", {}, { painter });
  expect(filesOf(world.board())).toMatchObject([
    { description: expect.stringMatching(/^Timeline of Ada\. .*\d.*: \S/) },
  ]);
  expect(world.board().flags).toBe(4);
});

test("a board with a long row is still one plain message, and offers the whole row", async () => {
  const { world, discord, channel, people } = await seated("annodomini", { hand: 12 }, { seats: 3 });
  for (let placed = 0; placed < 26; placed++) await move(world, people, await placement(world));
  expect(world.board().content).toMatch(/and \d+ more cards/);
  expect(labelsOf(world.board())).toContain("Whole row");
  expect(
    discord.requests.findLast(({ method, params }) => method !== "DELETE" && params.channel_id === channel.id).method,
  ).toBe("POST");
});

test.each([
  ["text", ["x".repeat(1995)]],
  ["buttons", [{ buttons: Array.from({ length: 26 }, (_, id) => ({ label: "Gap", id: String(id) })) }]],
])("a board with too much %s for a plain message still pings with words, and arrives whole", async (_, blocks) => {
  const { world, discord, channel, ada } = await seated("chronology");
  const message = { alert: `Go, <@${ada.id}>`, pings: [ada.id], mayBePlain: true, blocks };
  expect(asPlain(message)).toBeUndefined();
  await world.bot.services.messenger.post({ channel: channel.id }, message, "once");
  expect(firstLines(discord).at(-1)).toEqual([[ada.id], message.alert]);
  const arrived = discord.messages(channel).at(-1);
  expect([arrived.content, arrived.components]).toMatchObject([
    "",
    render(message).body.components.map(({ type }) => ({ type })),
  ]);
  expect(textOf(arrived).length + labelsOf(arrived).length).toBe(blocks[0].length ?? 26);
});
