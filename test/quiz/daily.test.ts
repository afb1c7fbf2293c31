import { describe, expect, it } from "vitest";
import { changeServerSettings } from "../../src/community/settings/server-settings.ts";
import { dailyStreak } from "../../src/tables/daily/streak.ts";
import { DAY, HOUR } from "../../src/time.ts";
import { playDaily } from "../community/support.ts";
import { lesson, manager, shelve } from "../support/decks.ts";
import { answerTo, textOf } from "../support/world.ts";
import { answerAll, askedOn, gapFor, quizWorld, screenOf } from "./play.ts";

const ALL_RIGHT = Array(8).fill(true);

describe("the daily", () => {
  it("Q5: has eight cards, the same for all, for one day of the server's, over three days and a restart", async () => {
    // It is 21:00 in Tokyo.
    const world = await quizWorld();
    await changeServerSettings(world.store, world.guild.id, { timeZone: "Asia/Tokyo", decks: ["marked"] });
    const [ada, ben] = world.people("Ada", "Ben");
    const daily = async (person) => screenOf(await world.command(person, world.channel, "daily"));
    const streak = (person) => dailyStreak(world.store, world.guild.id, person.id);

    const [adas, bens] = await Promise.all([daily(ada), daily(ben)]);
    expect(textOf(adas)).toMatch(/January 15[\s\S]*Card 1 of 8/);
    expect(textOf(bens)).toBe(textOf(adas));
    const finished = await answerAll(world, ada, adas, ALL_RIGHT.with(1, false));
    expect(textOf(finished)).toMatch(/7 of 8 right · 41 points\n🔥 Daily streak: one day/);
    expect(world.chat()).toBe("");
    await Promise.all([1, 2].map(() => world.click(ada, finished, "Share my result")));
    expect(answerTo(await world.click(ada, finished, "Share my result"))).toContain("shared this result already");
    expect(world.chat()).toBe(
      "Ada · Daily puzzle, January 15\n✅❌✅✅✅✅✅✅\n7 of 8 right · 41 points\n🔥 Daily streak: one day",
    );
    await answerAll(world, ben, bens, ALL_RIGHT);
    expect(textOf(await daily(ada))).toContain("You have finished");

    await world.advance(3 * HOUR - 1);
    expect(textOf(await daily(ada))).toContain("January 15");
    await world.advance(1);
    const next = screenOf(await world.click(ada, world.board(), "Play today's puzzle"));
    expect(askedOn(next)).not.toEqual(askedOn(adas));
    const second = await answerAll(world, ada, next, ALL_RIGHT);
    await world.advance(HOUR);
    expect(answerTo(await world.click(ada, second, "Yesterday's ranking"))).toMatch(/2 of 2[\s\S]*1. Ben: 44 points/);
    const brokenOff = await answerAll(world, ben, await daily(ben), [true]);
    expect([await streak(ada), await streak(ben)]).toEqual([2, 1]);

    await world.restart(DAY + HOUR);
    expect(answerTo(await world.click(ben, brokenOff, gapFor(brokenOff)))).toContain("has closed");
    expect(await streak(ben)).toBe(0);
    expect(textOf(await answerAll(world, ada, await daily(ada), ALL_RIGHT))).toContain("Daily streak: 3 days");
    expect(textOf(await answerAll(world, ben, await daily(ben), ALL_RIGHT))).toContain("Daily streak: one day");
  });

  it("Q4: keeps yesterday's ranking back while a change of time zone leaves that puzzle open", async () => {
    const world = await quizWorld();
    const [ada] = world.people("Ada");
    const play = async (settings, rights) => {
      await changeServerSettings(world.store, world.guild.id, settings);
      return answerAll(world, ada, screenOf(await world.command(ada, world.channel, "daily")), rights);
    };
    await play({ decks: ["marked"] }, [true]);
    // 16:00 here is 01:00 of the next day in Tokyo.
    await world.advance(4 * HOUR);
    const finished = await play({ timeZone: "Asia/Tokyo" }, ALL_RIGHT);
    const ranking = async () => answerTo(await world.click(ada, finished, "Yesterday's ranking"));
    expect(await ranking()).not.toContain("1 of 1");
    await world.advance(9 * HOUR);
    expect(await ranking()).toContain("1 of 1");
  });

  it("keeps a streak when a change of time zone brings an earlier day back", async () => {
    const world = await quizWorld();
    const [ada] = world.people("Ada");
    // Noon here is 01:00 of the next day in Auckland.
    for (const timeZone of ["Pacific/Auckland", "UTC"]) {
      await changeServerSettings(world.store, world.guild.id, { timeZone });
      await playDaily(world, ada);
    }
    await world.advance(2 * DAY);
    await playDaily(world, ada);
    expect(await dailyStreak(world.store, world.guild.id, ada.id)).toBe(2);
  });

  it("Q5: falls back on the bundled pack when the server's decks are one card short", async () => {
    const world = await quizWorld();
    await shelve(world, lesson(8));
    await changeServerSettings(world.store, world.guild.id, { decks: ["lesson"] });
    expect(answerTo(await world.command(world.people("Ada")[0], world.channel, "daily"))).toContain("Card 1 of 8");
  });

  it("is announced in the server's Discord language, unless /setup names another", async () => {
    const world = await quizWorld();
    const channel = world.discord.addChannel(world.discord.addGuild({ locale: "de" }));
    const tess = manager(world);
    await world.command(tess, channel, "setup", { "daily-channel": channel });
    await world.runDue();
    await world.command(tess, channel, "setup", { language: "fr" });
    await world.advance(DAY);
    expect(world.chat(channel)).toMatch(/15\. Januar[\s\S]*16 janvier/);
  });

  it("is announced once each morning while the server wants it", async () => {
    const world = await quizWorld();
    const setup = (options) => world.command(manager(world), world.channel, "setup", options);
    const days = () => world.chat().match(/January \d+/g);
    await setup({ "daily-channel": world.channel });
    await world.runDue();
    await world.advance(HOUR);
    await setup({ pictures: false });
    await world.addProcess();
    await world.advance(20 * HOUR - 1);
    expect(days()).toEqual(["January 15"]);
    await world.advance(1);
    await world.restart(2 * DAY + HOUR);
    expect(days()).toEqual(["January 15", "January 16", "January 18"]);
    await setup({ reset: "all" });
    await world.advance(2 * DAY);
    expect(days()).toHaveLength(3);
  });
});
