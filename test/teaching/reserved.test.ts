import { describe, expect, it } from "vitest";
import { DAY, HOUR } from "../../src/time.ts";
import { loadedBy, place } from "../streak/play.ts";
import { csv, letters, shelve, stored } from "../support/decks.ts";
import { endGame, perfectMove, playOn, privately, startGame } from "../support/play.ts";
import { answerTo, labelsOf, selectsOf, textOf } from "../support/world.ts";
import { answer, classroom, endQuiz } from "./classroom.ts";

async function school() {
  const room = await classroom(0);
  const data = csv("event,year,category", 60, (at) => `Secret ${letters(at)},${1801 + at},Wars`);
  await shelve(room.world, { name: "Lesson.csv", data });
  return { ...room, staffRoom: room.world.discord.addChannel(room.world.guild) };
}

const WAYS = {
  reserved: async ({ tess, editor, press }) => press(tess, await editor(), "Reserve"),
  "in a teacher's quiz": ({ world, tess, staffRoom }) =>
    world.command(tess, staffRoom, "quiz open", { decks: "lesson", closes: "3 days" }),
  "in a planned quiz on a category": async ({ world, tess, staffRoom }) => {
    await world.command(tess, staffRoom, "quiz schedule", { when: "13:00", decks: "lesson/wars", closes: "3 days" });
    await world.advance(HOUR + 1000);
  },
};
const REFUSED = expect.stringContaining("“Lesson” is reserved");

describe.each(Object.entries(WAYS))("D4: a deck that is %s", (_, close) => {
  it("is refused to a pupil by every command, named or as the server's default, and not to a teacher", async () => {
    const room = await school();
    const { world, tess, theo, ben, ask } = room;
    const info = await ask(ben, "deck info", { deck: "lesson" });
    await close(room);
    const tables = (await stored(world, "table:")).length;
    const commands = [
      ["chronology"],
      ["chronology", { mode: "party" }],
      ["annodomini"],
      ["streak"],
      ["streak", { mode: "together" }],
      ["quiz live"],
      ["quiz open"],
    ];
    const choices = [
      { decks: "Lesson" },
      { decks: "lesson/wars" },
      { decks: "nature,lesson" },
      { decks: "lesson", years: "1801-1802" },
      {},
    ];
    await ask(tess, "setup", { decks: "lesson" });
    for (const [command, options] of commands)
      for (const choice of choices) expect(textOf(await ask(ben, command, { ...options, ...choice }))).toEqual(REFUSED);
    for (const label of labelsOf(info)) expect(answerTo(await world.click(ben, info, label))).toEqual(REFUSED);
    expect(textOf(await ask(ben, "deck info", { deck: "lesson/wars" }))).toEqual(REFUSED);
    expect(textOf(await ask(ben, "quiz schedule", { when: "20:00", decks: "lesson" }))).toContain("are planned by");
    expect(await stored(world, "table:")).toHaveLength(tables);
    expect(textOf(await ask(ben, "daily"))).toMatch(/^(?![\s\S]*Secret [A-Z]+\b)[\s\S]*Card 1 of 8/);
    await startGame(world, "chronology", [theo, ben], { target: 3 });
    expect((await world.loaded()).table).toMatchObject({ stage: "playing", decks: [{ id: "lesson" }] });
  });

  it("is refused by whatever a pupil had prepared: a lobby, its settings, a rematch, Streak again, the daily", async () => {
    const room = await school();
    const { world, tess, ben, cy, ask, now } = room;
    await startGame(world, "chronology", [ben, cy], { decks: "lesson", target: 3 });
    await playOn(world, [ben, cy], { choose: perfectMove });
    const result = world.board();
    const streak = await ask(ben, "streak", { decks: "lesson" });
    for (let lives = 3; lives > 0; lives--) await place(world, ben, streak, false);
    const lobby = world.discord.addChannel(world.guild);
    await world.command(ben, lobby, "annodomini", { decks: "lesson" });
    await world.click(cy, world.board(lobby), "Join");
    await ask(tess, "setup", { decks: "lesson" });
    expect(textOf(await ask(cy, "daily"))).toContain("Secret");
    if (close !== WAYS["in a planned quiz on a category"]) {
      await close(room);
      expect(answerTo(await world.click(ben, world.board(lobby), "Start"))).toEqual(REFUSED);
    } else await close(room);
    expect(answerTo(await world.click(ben, result, "Rematch"))).toEqual(REFUSED);
    expect(answerTo(await world.click(ben, now(streak), /again/i))).toEqual(REFUSED);
    expect(textOf(await ask(cy, "daily"))).toEqual(REFUSED);

    await ask(ben, "chronology", { decks: "nature" });
    const settings = await privately(world, ben, "Settings");
    const menu = selectsOf(settings).find(({ options }) => options.some(({ value }) => value === "lesson")).custom_id;
    expect(answerTo(await world.select(ben, settings, ["lesson"], { menu }))).toEqual(REFUSED);
    expect((await world.loaded()).table.decks).toMatchObject([{ id: "nature" }]);
  });
});

it("opens a deck again when the last of the teachers' quizzes ends, or when it is no longer reserved", async () => {
  const room = await school();
  const { world, tess, ben, ask, editor, press, staffRoom } = room;
  const tryIt = async () => textOf(await ask(ben, "deck info", { deck: "lesson" }));
  await ask(tess, "quiz open", { decks: "lesson" });
  const first = world.board();
  await world.command(tess, staffRoom, "quiz open", { decks: "lesson" });
  expect(textOf(await answer(world, ben, [0], first))).toContain("Card 2 of 10");
  await endQuiz(world, tess, first);
  expect(await tryIt()).toEqual(REFUSED);
  await world.advance(DAY + 1000);
  expect([await tryIt(), await stored(world, "held-decks")]).toEqual([expect.stringContaining("60 cards"), []]);
  const screen = await press(tess, await editor(), "Reserve");
  await shelve(world, { name: "Lesson.csv", data: "event,year\nNew,1900" });
  expect(await tryIt()).toEqual(REFUSED);
  await press(tess, screen, "Open to all");
  expect(await tryIt()).toContain("1 card");
});

it("is held by no pupil's quiz, no teacher's table game and no daily", async () => {
  const { world, tess, ben, cy, ask } = await school();
  await ask(tess, "setup", { decks: "lesson" });
  expect(textOf(await ask(tess, "daily"))).toContain("Secret");
  await ask(ben, "quiz open");
  await startGame(world, "chronology", [tess, ben], { target: 3 });
  expect((await loadedBy(world, await ask(cy, "streak"))).table.decks).toMatchObject([{ id: "lesson" }]);
  await endGame(world, tess);
});
