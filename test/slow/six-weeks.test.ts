// The same deals on every run.
import "../support/harness/setup.ts";
import { expect, test } from "vitest";
import { TIME_TO_ARRIVE } from "../../src/tables/quiz/schedules.ts";
import { DAY, HOUR, SECOND } from "../../src/time.ts";
import { announcementsIn } from "../quiz/plans.ts";
import { answer, daily, quiz, seasonWorld } from "../seasons/play.ts";
import { textOf } from "../support/world.ts";

const MONDAY = Date.UTC(2030, 0, 14);
const THEMES = ["Rome", "Japan", "Space"];

test("a season of six weeks calls people to its quizzes, outlives a restart at its end, and passes its role on", async () => {
  const scene = await seasonWorld({ start: MONDAY + 6 * HOUR });
  const { world, discord, guild, own, champion, tess, ada, ben, cleo, season, standings, holders, podiums } = scene;
  const until = (time) => world.advance(time - world.now());
  const quizzers = Object.assign(discord.addRole(guild, { name: "Quizzers" }), { mentionable: true });
  guild.members.set(ben.id, [quizzers.id]);
  discord.setBotsRoles(guild, [own, discord.addRole(guild, { permissions: ["CreateEvents"] })]);
  let heard = 0;
  /** Each notification since the last look that was meant for someone, as "who: first line". */
  function listen() {
    const nameOf = (id) => [tess, ada, ben, cleo].find((person) => person.id === id).name;
    const fresh = discord.notifications.slice(heard).filter(({ to }) => to.length > 0);
    heard = discord.notifications.length;
    return fresh.map(
      ({ to, text }) =>
        `${to.map(nameOf).sort()}: ${text
          .split("\n")[0]
          .replace(/<@\d+>/g, "@")
          .replaceAll("*", "")}`,
    );
  }

  await season("start", { name: "Warm-up", role: champion });
  await quiz(world, tess, [
    [cleo, 2],
    [ada, 1],
  ]);
  await scene.end();
  expect([holders(), listen()]).toEqual([["Cleo"], ["Cleo: 🏆 @ wins Warm-up!"]]);

  await season("start", { name: "Winter Cup", ends: "6 weeks", role: champion });
  await world.click(tess, await season("standings"), "Post and keep up to date");
  const live = world.board();
  await world.command(tess, world.channel, "setup", { "daily-channel": world.channel, "daily-hour": 10 });
  const plan = { when: "next Friday 20:00", title: "Quiz Night", rotate: THEMES.join(), ping: quizzers, cards: 3 };
  await world.command(tess, world.channel, "quiz schedule", plan);
  await world.runDue();
  await world.click(cleo, announcementsIn(world)[0], "Remind me");

  const themes = [];
  for (let day = 0; day < 42; day++) {
    await until(MONDAY + day * DAY + 12 * HOUR);
    const notice = textOf(discord.messages(world.channel).findLast((message) => /^Daily puzzle/.test(textOf(message))));
    expect(notice.includes("🥇 1. Ada"), `day ${day}`).toBe(day > 0 && day !== 2);
    await daily(world, ada, 2);
    if (day === 1) await world.click(ben, await daily(world, ben), "Remind me");
    if (day % 7 !== 4) continue;
    expect(discord.scheduledEvents(guild)).toMatchObject([{ name: "Quiz Night" }]);
    await until(MONDAY + day * DAY + 20 * HOUR + TIME_TO_ARRIVE);
    themes.push((await world.loaded()).table.choice.themes[0]);
    for (let card = 0; card < 3; card++) {
      const board = world.board();
      await answer(world, ben, board, true);
      if (card < 2) await answer(world, cleo, board, true);
      if (card < 1) await answer(world, ada, board, true);
      await world.advance(40 * SECOND);
    }
    const reminder = day === 4 ? [expect.stringMatching(/^Ben: 🔥 Your daily streak of one day/)] : [];
    expect(listen()).toEqual([...reminder, expect.stringMatching(/^Ben,Cleo: .*Quiz Night/)]);
  }
  expect(themes).toEqual([...THEMES, ...THEMES].map((theme) => `theme/${theme.toLowerCase()}`));

  const end = MONDAY + 42 * DAY;
  await until(end - SECOND);
  expect([(await standings())[0], holders()]).toEqual(["1. Ada · 82", ["Cleo"]]);
  await world.restart(3 * HOUR);
  await world.advance(HOUR);
  expect([holders(), listen()]).toEqual([["Ada"], ["Ada: 🏆 @ wins Winter Cup!"]]);
  expect(podiums().slice(1).map(textOf)).toEqual([
    expect.stringMatching(/Ada: 84 points.*Ben: 68 points.*Cleo: 30 points/s),
  ]);
  expect(textOf(discord.current(live))).toMatch(/Winter Cup\nIt ended.*1. Ada · 84/s);
  expect(textOf(await season("history", {}, ben))).toMatch(/Winter Cup · 🏆 Ada\nWarm-up · 🏆 Cleo/);
}, 120_000);
