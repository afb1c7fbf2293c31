// The real program, in real time, against the stand-in with all of Discord's limits.
import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "vitest";
import { commands } from "../../commands/index.ts";
import { buttonsOf, textOf } from "../../playground/stand-in/index.ts";
import { personToAct, playOn, startGame } from "../support/play.ts";
import { liveChannel, lookInto, standIn } from "../support/processes/live.ts";
import { launch, scratchFolder, settingsFor, startProcess } from "../support/processes/process.ts";
import { answerTo, dmOf } from "../support/world.ts";

const tooMany = ({ requests }) => requests.filter(({ status }) => status === 429).map(({ route }) => route);

test("500 people each get their confirmation within 2 seconds, on each of three cards", async () => {
  const discord = await standIn({});
  const channel = discord.addChannel(discord.addGuild());
  const crowd = Array.from({ length: 500 }, () => discord.addUser());
  const bot = await startProcess(discord);
  const boardWith = (pattern) =>
    discord.waitFor(() => discord.messages(channel).findLast((message) => pattern.test(textOf(message))));
  await discord.command(crowd[0], channel, "quiz live", { cards: 3, clock: "15s" });
  for (const card of [1, 2, 3]) {
    const board = await boardWith(new RegExp(`Card ${card} of 3`));
    const gaps = buttonsOf(board).filter(({ custom_id }) => custom_id.startsWith("answer:"));
    // The whole crowd taps within three seconds.
    const clicks = await Promise.all(
      crowd.map(async (person, index) => {
        await pause(index * 6);
        const { ackMs, replies } = await discord.click(person, board, gaps[index % gaps.length].custom_id);
        return { ackMs, firstAnswer: replies.map(textOf).join() };
      }),
    );
    expect(clicks.filter(({ ackMs, firstAnswer }) => !(ackMs < 2000 && /Your answer/.test(firstAnswer)))).toEqual([]);
  }
  expect(textOf(await boardWith(/🏆/))).toContain("500");
  expect([tooMany(discord), discord.refusals, bot.errors()]).toEqual([[], [], []]);
});

test("five people finish both games with no 429, no blank notification and no stale hand", async () => {
  const discord = await standIn({});
  const bot = await startProcess(discord);
  const store = await lookInto(bot);
  async function play(game, options) {
    const { world, results } = liveChannel(discord, store);
    const people = Array.from({ length: 5 }, () => discord.addUser({ guilds: [world.channel.guild] }));
    await startGame(world, game, people, options);
    for (let loaded = await world.loaded(); loaded; loaded = await world.loaded()) {
      const toAct = await personToAct(world, people);
      for (const { user, seat } of loaded.rules.sides.hand ? loaded.table.people : []) {
        const person = people.find(({ id }) => id === user);
        const dm = textOf(dmOf(world, person));
        const cards = loaded.rules.view(loaded.table.state, seat, loaded.pool).hand.slice(0, 3);
        for (const { text } of cards) expect(dm).toContain(text.original);
        expect(dm.includes("It is your turn")).toBe(person === toAct);
      }
      await playOn(world, people, { moves: 1 });
    }
    expect(results().map(textOf)).toEqual([expect.stringContaining("wins")]);
  }
  await Promise.all([play("chronology", { target: 6 }), play("annodomini", { hand: 5 })]);
  // Anno Domini ends with a reveal, so at least one was turned over card by card.
  const turned = discord.requests.filter(
    ({ method, body }) => method === "PATCH" && JSON.stringify(body).includes("❔"),
  );
  expect(turned.length).toBeGreaterThan(0);
  const blank = discord.notifications.filter(({ text }) => !text);
  expect([tooMany(discord), blank, discord.refusals, bot.errors()]).toEqual([[], [], [], []]);
});

test("a connected shard answers, once, while another waits its turn to connect", async () => {
  const discord = await standIn({ shards: 2 });
  const channel = discord.addChannel(discord.addGuild({ shard: [0, 2] }));
  const ada = discord.addUser();
  for (const { definition } of commands) discord.addCommand(definition.toJSON());
  const bot = launch([], { ...settingsFor(discord), DATA_DIR: scratchFolder() });
  await discord.waitFor(() => discord.gateway.connectedShards().length === 1);
  const command = await discord.command(ada, channel, "chronology");
  expect(discord.gateway.connectedShards()).toEqual([0]);
  await bot.printed(/Whenabouts is running/);
  expect([answerTo(command), discord.refusals]).toEqual([expect.stringContaining("Your lobby is open"), []]);
});
