import { describe, expect, it } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/time.ts";
import { erase, keysWith } from "../community/support.ts";
import { answer } from "../seasons/play.ts";
import { lesson, manager, shelve } from "../support/decks.ts";
import { deadlineOn } from "../support/seated.ts";
import { answerTo, buttonsOf, dmOf, labelsOf, textOf } from "../support/world.ts";
import { answerAll, askedOn, gapFor, IN_ORDER, quizWorld, screenOf } from "./play.ts";

const RIGHT = Array(8).fill(true);

/** It is noon on 15 January. */
async function dailyWorld() {
  const world = await quizWorld();
  const [ada, ben, cleo] = world.people("Ada", "Ben", "Cleo");
  const setup = (options) => world.command(manager(world), world.channel, "setup", options);
  await setup({ decks: "marked" });
  const open = async (person) => screenOf(await world.command(person, world.channel, "daily"));
  const play = async (person, rights = RIGHT) => answerAll(world, person, await open(person), rights);
  return { world, discord: world.discord, ada, ben, cleo, setup, open, play };
}

describe("the hour of grace", () => {
  it("Q5: lets a begun puzzle be finished past midnight, with its deadline on screen and the streak kept", async () => {
    const { world, ada, ben, open, play } = await dailyWorld();
    const screen = await play(ada, RIGHT.slice(1));
    expect(deadlineOn(screen)).toBe(world.now() + 13 * HOUR);
    await world.advance(12 * HOUR + 30 * SECOND);
    expect([textOf(await open(ada)), textOf(await open(ben))]).toEqual([
      expect.stringMatching(/January 15.*Card 8 of 8/s),
      expect.stringContaining("January 16"),
    ]);
    const finished = await answerAll(world, ada, screen, [true]);
    expect(textOf(finished)).toContain("Daily streak: one day");
    await world.click(ada, finished, "Play today's puzzle");
    const next = await answerAll(world, ada, world.discord.current(finished), RIGHT);
    expect(textOf(next)).toMatch(/January 16.*Daily streak: 2 days/s);
    expect(answerTo(await world.click(ada, next, "Yesterday's ranking"))).not.toContain("1 of 1");
    await world.advance(HOUR);
    expect(answerTo(await world.click(ada, next, "Yesterday's ranking"))).toContain("1 of 1");
  });

  it("Q5: ends at one o'clock", async () => {
    const { world, ada, play } = await dailyWorld();
    let screen = await play(ada, [true]);
    await world.advance(13 * HOUR - 1);
    screen = await answerAll(world, ada, screen, [true]);
    await world.advance(1);
    expect(answerTo(await world.click(ada, screen, gapFor(screen)))).toContain("has closed");
  });
});

it.each([
  ["Pacific/Auckland", "America/Los_Angeles"],
  ["Asia/Tokyo", "UTC"],
  ["Pacific/Kiritimati", "Pacific/Pago_Pago"],
])("moving the time zone from %s to %s leaves a puzzle open at every hour, and none twice", async (from, to) => {
  const { world, ada, setup, open, play } = await dailyWorld();
  await setup({ "time-zone": from });
  await play(ada);
  await world.advance(DAY);
  await play(ada);
  await setup({ "time-zone": to });
  const days = [];
  for (let hour = 0; hour < 60; hour += 2) {
    days.push(Number(/January (\d+)/.exec(textOf(await open(ada)))?.[1]));
    await world.advance(2 * HOUR);
  }
  expect([...new Set(days)].slice(0, 2)).toEqual([days[0], days[0] + 1]);
  expect(days).toEqual(days.toSorted());
  expect(days.filter(Number.isNaN)).toEqual([]);
});

describe("after erasing one's data", () => {
  const marks = async (world) => keysWith(world, ":erased");

  it("Q5: the daily cannot be played again, and the mark for that holds no id and goes when it closes", async () => {
    const { world, ada, ben, open, play } = await dailyWorld();
    const first = await open(ada);
    await play(ada);
    await erase(world, ada);
    expect(textOf(await open(ada))).toContain("second try cannot count");
    expect(answerTo(await world.click(ada, first, gapFor(first)))).toContain("second try cannot count");
    expect([await keysWith(world, ada.id), (await marks(world)).length]).toEqual([[], 1]);
    expect(textOf(await play(ben))).toContain("8 of 8");
    await world.advance(13 * HOUR + MINUTE);
    expect([await marks(world), textOf(await open(ada))]).toEqual([[], expect.stringContaining("Card 1 of 8")]);
  });

  it("Q4: nor can a self-paced quiz", async () => {
    const { world, ada, ben } = await dailyWorld();
    await world.command(ben, world.channel, "quiz open", IN_ORDER);
    await answerAll(world, ada, screenOf(await world.click(ada, world.board(), "Play")), [false]);
    await erase(world, ada);
    expect(answerTo(await world.click(ada, world.board(), "Play"))).toContain("second try cannot count");
    await world.advance(DAY);
    expect(await marks(world)).toEqual([]);
  });
});

it("finishing says how one stands among today's players", async () => {
  const { ada, ben, cleo, play } = await dailyWorld();
  expect(textOf(await play(ada, RIGHT.with(0, false)))).not.toContain("So far");
  expect(textOf(await play(ben))).toContain("number 1 of 2");
  expect(textOf(await play(cleo, RIGHT.with(7, false)))).toContain("number 3 of 3");
});

it("the announcement comes at the server's hour, with yesterday's podium and hardest card, and no date of today's", async () => {
  const { world, discord, ada, ben, cleo, setup, open, play } = await dailyWorld();
  await setup({ "daily-channel": world.channel, "daily-hour": 18 });
  await world.advance(6 * HOUR - 1);
  expect(world.chat()).toBe("");
  await world.advance(1);
  expect(labelsOf(world.board())).toEqual(["Play today's puzzle"]);
  await play(ada, RIGHT.with(2, false));
  await play(ben, RIGHT.with(2, false).with(5, false));
  const third = await play(cleo, [true, true]);
  await answerAll(world, cleo, third, [true]);
  await world.advance(DAY);
  const notice = textOf(world.board());
  const { year, event } = askedOn(third);
  expect(notice).toMatch(
    /Yesterday, with 3 players:\n🥇 1. Ada: 40 points\n🥈 2. Ben: 33 points\n🥉 3. Cleo: 9 points/,
  );
  expect(notice).toContain(`Hardest card, with 1 of 3 right: ${year} · ${event}`);
  const [, teaser] = /Today starts with: (.*)$/.exec(notice);
  const today = await open(ada);
  expect([teaser.match(/\d/), textOf(today).includes(teaser), askedOn(today).event === teaser]).toEqual([
    null,
    true,
    false,
  ]);
  await world.advance(DAY);
  expect([textOf(world.board()).includes("Yesterday"), discord.messages(world.channel).length]).toEqual([false, 3]);
});

it("D4: the announcement leaves out yesterday's hardest card when a small deck brings it again today", async () => {
  const { world, ada, setup, open } = await dailyWorld();
  await shelve(world, lesson(9));
  await setup({ decks: "lesson", "daily-channel": world.channel });
  await answer(world, ada, await open(ada), false);
  await world.advance(DAY);
  expect(textOf(world.board())).toContain("Yesterday");
  expect(textOf(world.board())).not.toMatch(/180\d/);
});

describe("a streak's reminder", () => {
  async function reminded(settings = undefined) {
    const scene = await dailyWorld();
    const { world, discord, ada, play } = scene;
    if (settings) await world.command(ada, world.channel, "me", settings);
    const finished = await play(ada);
    const asked = await world.click(ada, finished, "Remind me");
    const times = () =>
      discord.messages(discord.dm(ada)).map(({ createdAt }) => new Date(createdAt).toISOString().slice(8, 16));
    return { ...scene, asked, times };
  }

  it("comes once, three hours before the end of a day that has not been played, and only to who asked", async () => {
    const { world, ada, ben, play, asked, times } = await reminded();
    expect(labelsOf(asked.replies.at(-1))).toContain("Stop reminding me");
    await play(ben);
    await world.advance(DAY);
    await play(ada);
    await world.addProcess();
    await world.advance(5 * DAY);
    expect([times(), dmOf(world, ben)]).toEqual([["17T21:00"], undefined]);
    expect(textOf(dmOf(world, ada))).toContain("streak of 2 days");
    expect(buttonsOf(dmOf(world, ada))[0].url).toBe(`https://discord.com/channels/${world.guild.id}/`);
  });

  it("comes at nine in the evening on the day on which the clocks change", async () => {
    const { world, discord, ada, setup, play } = await dailyWorld();
    world.skip(Date.UTC(2030, 2, 30, 12) - world.now());
    await setup({ "time-zone": "Europe/Berlin" });
    await world.click(ada, await play(ada), "Remind me");
    await world.advance(2 * DAY);
    expect(discord.messages(discord.dm(ada))).toMatchObject([{ createdAt: Date.UTC(2030, 2, 31, 19) }]);
  });

  it("is for the streak as it stands when asked for under an earlier puzzle", async () => {
    const { world, discord, ada, play } = await dailyWorld();
    const earlier = await play(ada);
    await world.advance(DAY);
    await play(ada);
    await world.click(ada, earlier, "Remind me");
    await world.advance(2 * DAY);
    expect(discord.messages(discord.dm(ada))).toMatchObject([{ createdAt: Date.UTC(2030, 0, 17, 21) }]);
  });

  it("comes before quiet hours", async () => {
    const { world, times } = await reminded({ "time-zone": "Europe/Athens", "quiet-hours": "21-7" });
    await world.advance(2 * DAY);
    expect(times()).toEqual(["16T18:00"]);
  });

  it("is dropped when the bot was down until the streak had broken", async () => {
    const { world, times } = await reminded();
    await world.restart(36 * HOUR + MINUTE);
    expect(times()).toEqual([]);
  });

  it.each([{ notices: "mention" }, { "time-zone": "UTC", "quiet-hours": "20-7" }])(
    "is dropped after a later change to %j",
    async (settings) => {
      const { world, ada, times } = await reminded();
      await world.command(ada, world.channel, "me", settings);
      await world.advance(2 * DAY);
      expect(times()).toEqual([]);
    },
  );

  it("stops from the reminder itself", async () => {
    const { world, ada, play, times } = await reminded();
    await world.advance(34 * HOUR);
    await world.click(ada, dmOf(world, ada), "Stop reminding me");
    await play(ada);
    await world.advance(2 * DAY);
    expect(times()).toHaveLength(1);
  });

  it("is refused to someone who has stopped DMs, and does not come when they allow them again", async () => {
    const { world, ada, play, asked, times } = await reminded({ notices: "mention" });
    await world.advance(DAY);
    await world.command(ada, world.channel, "me", { notices: "dm" });
    await play(ada);
    await world.advance(2 * DAY);
    expect([answerTo(asked), times()]).toEqual([expect.stringContaining("Allow DMs"), []]);
  });

  it("is erased with the rest", async () => {
    const { world, ada } = await reminded();
    await erase(world, ada);
    expect(await keysWith(world, ada.id)).toEqual([]);
  });
});
