// The real program, in real time, against the stand-in with all of Discord's limits.
import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "vitest";
import { textOf } from "../../playground/stand-in/index.ts";
import { promptOf } from "../chaos/reading.ts";
import { MY_TIMELINE, moveFor } from "../party/play.ts";
import { idEndingIn, placement, startGame, toPlacing } from "../support/play.ts";
import { liveChannel, lookInto, standIn } from "../support/processes/live.ts";
import { startProcess } from "../support/processes/process.ts";
import { until } from "../support/until.ts";

const print = (text: string) => process.stdout.write(`${text}\n`);
const isLimited = ({ route }) => !/^\/(interactions|webhooks)/.test(route);

async function started(size, options) {
  const discord = await standIn({});
  const bot = await startProcess(discord);
  const { world, results, loggedClicks } = liveChannel(discord, await lookInto(bot));
  const people = Array.from({ length: size }, () => discord.addUser({ guilds: [world.channel.guild] }));
  await startGame(world, "chronology", people, options);
  const faults = () => [discord.requests.filter(({ status }) => status === 429), discord.refusals, bot.errors()].flat();
  return { discord, bot, world, people, results, loggedClicks, faults };
}

test("24 people finish a party game, with a restart in mid-card, and each card reaches all within 2 seconds", async () => {
  const { discord, bot, world, people, results, loggedClicks, faults } = await started(24, { mode: "party" });
  const board = world.board();
  const opened = await Promise.all(
    people.map(async (person) => {
      const { replies } = await discord.click(person, board, idEndingIn(board, MY_TIMELINE));
      return discord.waitFor(() => replies.find((reply) => idEndingIn(reply, /:place:0$/)));
    }),
  );
  const screen = (index) => discord.current(opened[index]);
  const [waits, calls, taps] = [[], [], []];
  for (let card = 1, loaded = await world.loaded(); loaded; card++, loaded = await world.loaded()) {
    // They all tap within a second and a half, and each third is wrong now and then.
    async function tap(index) {
      await pause(index * 60);
      const move = moveFor(loaded, people[index], index % 3 === 0 || (index + card) % 4 > 0);
      taps.push((await discord.click(people[index], screen(index), idEndingIn(screen(index), `:${move}`))).id);
    }
    const [last, ...others] = people.keys();
    await Promise.all(others.slice(0, 12).map(tap));
    if (card === 3) {
      await until("half have chosen", () =>
        others.slice(0, 12).every((index) => textOf(screen(index)).includes("Chosen")),
      );
      // A lease that dies with its process holds the screens for 6 seconds, so this kill comes between two deliveries.
      await until("nothing is being sent", async () => !(await world.loaded()).delivered.screens.lease);
      await bot.restart();
    }
    const before = discord.requests.length;
    await Promise.all(others.slice(12).map(tap));
    const closedAt = performance.now();
    await tap(last);
    await discord.waitFor(() =>
      people.every((_, index) => promptOf(screen(index)) > card || /wins/.test(textOf(screen(index)))),
    );
    waits.push(Math.round(performance.now() - closedAt));
    await world.loaded();
    calls.push(discord.requests.slice(before).filter(isLimited).length);
  }
  print(`Each card reached the last of 24 after ${waits.join(", ")} ms, with ${calls.join(", ")} rate-limited calls.`);
  expect([waits.length, Math.max(...waits) < 2000, Math.max(...calls.slice(0, -1)) <= 3]).toEqual([9, true, true]);
  expect((await loggedClicks()).sort()).toEqual(taps.sort());
  expect([results().map(textOf), faults()]).toEqual([[expect.stringContaining("wins")], []]);
});

test("200 onlookers guess along at each card, and no move fails or waits for them", async () => {
  const { discord, world, people, faults } = await started(2, { target: 12 });
  const crowd = Array.from({ length: 200 }, () => discord.addUser({ guilds: [world.channel.guild] }));
  const waits = { without: [], with: [] };
  for (let card = 0; card < 6; card++) {
    const person = await toPlacing(world, people);
    const [board, hasCrowd] = [world.board(), card % 2 === 1];
    const id = idEndingIn(board, `:${(await placement(world)).join(":")}`);
    // They tap over three seconds, and the move comes in the middle.
    const guesses = (hasCrowd ? crowd : []).map((onlooker, index) =>
      pause(index * 15).then(() => discord.click(onlooker, board, id)),
    );
    await pause(1500);
    const movedAt = performance.now();
    await discord.click(person, board, id);
    const revealed = await discord.waitFor(() => idEndingIn(world.board(), ":go-on") && world.board());
    waits[hasCrowd ? "with" : "without"].push(Math.round(performance.now() - movedAt));
    const answers = (await Promise.all(guesses)).map(({ replies }) => textOf(replies[0]));
    const counted = answers.filter((answer) => answer.startsWith("🔮")).length;
    expect(answers.filter((answer) => !/^(🔮|Too late)/.test(answer))).toEqual([]);
    if (hasCrowd) expect(textOf(revealed)).toContain(`and ${counted - 4} more`);
    await world.click(person, revealed, "Go on");
  }
  print(
    `A move was shown after ${waits.without.join(", ")} ms, and amid 200 guesses after ${waits.with.join(", ")} ms.`,
  );
  expect([Math.max(...waits.with) < 2000, faults()]).toEqual([true, []]);
});
