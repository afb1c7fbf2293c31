import { expect, test } from "vitest";
import { DAY, SECOND } from "../../src/time.ts";
import { quizWorld, startLive } from "../quiz/play.ts";
import { manager } from "../support/decks.ts";
import { begin, seated } from "../support/seated.ts";
import { startWorld, textOf } from "../support/world.ts";
import { stopwatch } from "./real-time.ts";

test("a quiz's running count leaves the channel's limit to the reveal", async () => {
  const world = await quizWorld({ limitSpeed: 1 });
  const { discord } = world;
  const [ada] = world.people("Ada");
  const board = await startLive(world, ada);
  await world.click(ada, board, "After 1701");
  const before = discord.requests.length;
  // The test's clock brings fourteen counts within one of the limit's windows, or two on a slow machine.
  await world.advance(29 * SECOND);
  expect(discord.requests.length - before).toBeLessThanOrEqual(6);
  await world.advance(SECOND);
  expect(textOf(world.board())).toContain("1 of 1");
  expect(discord.requests.filter(({ status }) => status === 429)).toEqual([]);
});

test("a live game's board goes before the announcements that wait for the global limit", async () => {
  const watch = stopwatch();
  watch.runAt(100);
  const world = await startWorld({ botsLimit: 10 });
  const { discord } = world;
  const channels = Array.from({ length: 30 }, () => discord.addChannel(discord.addGuild()));
  const tess = manager(world);
  const people = world.people("Ada", "Ben");
  for (const channel of channels)
    await world.command(tess, channel, "setup", { "daily-channel": channel, language: "en", decks: "coins" });
  await world.runDue();
  await begin(world, "chronology", people, { clock: "50m" });
  await world.command(people[0], world.channel, "game pause");
  const announced = () => channels.filter((channel) => /January 16/.test(world.chat(channel))).length;
  // All ten places come free, and from then on none does.
  watch.runAt(0);
  watch.skip(10 * SECOND);
  const morning = world.advance(DAY);
  await discord.waitFor(() => announced() >= 7);
  await world.command(people[0], world.channel, "game resume");
  expect(world.board().pinged).toHaveLength(1);
  expect(announced()).toBe(7);
  watch.runAt(100);
  await morning;
  expect(announced()).toBe(30);
});

test("429s that last are logged once a minute for a route, and a single short one is not", async () => {
  const { world, discord, channel, ada } = await seated("chronology");
  const lines = () => world.logs.filter((line) => line.includes("rate-limiting")).map((line) => JSON.parse(line));
  for (const times of [1, 8]) {
    expect(lines()).toEqual([]);
    discord.faults.add({ match: `POST /channels/${channel.id}`, status: 429, retryAfterMs: 1, times });
    await world.command(ada, channel, "game board");
  }
  expect(lines()).toMatchObject([{ route: "POST /channels/:id/messages", answers: 5 }]);
});
