import { describe, expect, test } from "vitest";
import { pointsFor, scoreInSeason } from "../../src/community/seasons/scoring.ts";
import { recordResult } from "../../src/community/standings/results.ts";
import { NO_DEEDS } from "../../src/community/standings/tally.ts";
import { partitionOf } from "../../src/store/store.ts";
import { changeSettings } from "../../src/tables/actions/settings.ts";
import { DAY, HOUR } from "../../src/time.ts";
import { playChronology } from "../community/support.ts";
import { place } from "../streak/play.ts";
import { lesson, shelve } from "../support/decks.ts";
import { endGame, openLobby, playOn, privately, startGame } from "../support/play.ts";
import { textOf } from "../support/world.ts";
import { answerRight, daily, quiz, seasonWorld } from "./play.ts";

test.each([
  [1, 1, 5],
  [0, 4, 0],
  [7, 10, 35],
  [10, 11, 45],
  [100, 200, 25],
  [200, 200, 50],
])("beating %i of %i others gives %i points", (beaten, others, points) => {
  expect(pointsFor({ user: "", kind: "quiz", beaten, others })).toBe(points);
});

describe("a season's points", () => {
  test("come from each daily, and from only the best quiz of each week", async () => {
    const { world, tess, ada, ben, cleo, season, standings } = await seasonWorld();
    await season("start", { name: "Spring" });
    await daily(world, cleo, 3);
    await quiz(world, tess, [
      [ada, 2],
      [ben, 1],
    ]);
    await quiz(world, tess, [
      [ada, 3],
      [ben, 2],
      [cleo, 1],
    ]);
    await quiz(world, tess, [
      [ada, 2],
      [ben, 1],
      [cleo, 1],
    ]);
    expect(await standings()).toEqual(["1. Ada · 10", "2. Ben · 5"]);
    // It began on a Tuesday at noon, so this is Sunday and then Monday.
    await world.advance(5 * DAY);
    await quiz(world, tess, [
      [ada, 2],
      [ben, 1],
    ]);
    expect(await standings()).toEqual(["1. Ada · 10", "2. Ben · 5", "3. Cleo · 3"]);
    await world.advance(DAY);
    await quiz(world, tess, [
      [ada, 2],
      [ben, 1],
    ]);
    expect((await standings())[0]).toBe("1. Ada · 15");
  });

  test("start a new week on Monday in the server's time zone", async () => {
    const { world, tess, ada, ben, season, standings } = await seasonWorld();
    await world.command(tess, world.channel, "setup", { "time-zone": "Pacific/Auckland" });
    await season("start", { name: "Spring" });
    // The second quiz is on Sunday afternoon in UTC.
    for (const wait of [0, 5 * DAY]) {
      await world.advance(wait);
      await quiz(world, tess, [
        [ada, 2],
        [ben, 1],
      ]);
    }
    expect(await standings()).toEqual(["1. Ada · 10"]);
  });

  test("cannot be committed once the podium has been worked out", async () => {
    const { world, guild, ada, season, end } = await seasonWorld();
    await season("start", { name: "Spring" });
    const occasion = { home: guild.id, game: "quiz", at: world.now(), decks: [] };
    const { checks, writes } = await scoreInSeason(world.store, occasion, [{ user: ada.id, kind: "daily", right: 8 }]);
    await end();
    expect(await world.store.commit(partitionOf(guild.id), checks, writes)).toBe(false);
  });

  test("come from no game that was won by default", async () => {
    const { world, guild, ada, ben, season } = await seasonWorld();
    await season("start", { name: "Spring" });
    const sides = [ada, ben].map(({ id, name }, index) => ({
      place: index + 1,
      people: [{ user: id, name, tally: NO_DEEDS }],
    }));
    const result = { home: guild.id, table: "t", game: "chronology", at: world.now(), ranked: false, decks: [], sides };
    const scores = async (ending) =>
      (await recordResult(world.store, { ...result, ending })).writes.some(({ key }) => key.endsWith(":season:1"));
    expect([await scores("played"), await scores("default")]).toEqual([true, false]);
  });

  test("come from a quiz that ended in time and is recorded after the end", async () => {
    const { world, tess, ada, ben, season, standings } = await seasonWorld();
    await season("start", { name: "Spring", ends: "2h" });
    await world.command(tess, world.channel, "quiz open", { closes: "1h" });
    const board = world.board();
    for (const [person, cards] of [
      [ada, 2],
      [ben, 1],
    ])
      await answerRight(world, person, (await world.click(person, board, "Play")).replies.at(-1), cards);
    const question = (await world.click(tess, board, "End quiz")).replies.at(-1);
    await world.click(tess, question, /Yes|now/);
    await world.restart(3 * HOUR);
    expect(await standings()).toEqual(["1. Ada · 5"]);
  });

  test("cannot be ground out against a friend: one daily is worth more than a week of that", async () => {
    const { world, ada, ben, cleo, season, standings } = await seasonWorld();
    await season("start", { name: "Spring" });
    for (let game = 0; game < 6; game++) await playChronology(world, [ada, ben], { target: 3 });
    await daily(world, cleo);
    await world.advance(DAY);
    const [first, ...rest] = await standings();
    expect([first, ...new Set(rest.map((row) => row.split(" · ")[1]))]).toEqual(["1. Cleo · 8", "5"]);
  });

  test("come from nothing before its start, no Streak, and no game that was ended or left", async () => {
    const { world, tess, ada, ben, season, standings } = await seasonWorld();
    await quiz(world, tess, [
      [ada, 2],
      [ben, 1],
    ]);
    await season("start", { name: "Spring" });
    await startGame(world, "chronology", [ada, ben]);
    await world.command(ben, world.channel, "game leave");
    await startGame(world, "chronology", [ada, ben]);
    await endGame(world, ada);
    const [screen] = (await world.command(ada, world.channel, "streak")).replies;
    for (const isRight of [true, false, false, false]) await place(world, ada, screen, isRight);
    expect(await standings()).toEqual([]);
  });

  test.each([
    ["all", 1 + 5 + 5],
    ["quizzes-and-daily", 1 + 5],
    ["daily", 1],
    ["quizzes", 5],
    ["games", 5],
    ["chronology", 5],
    ["annodomini", 0],
  ])("with games:%s add up to %i for a card of the daily, a quiz and a game", async (games, points) => {
    const { world, tess, ada, ben, season, standings } = await seasonWorld();
    await season("start", { name: "Spring", games });
    expect(textOf(world.board()).match(/\. |\.$/gm).length).toBeLessThanOrEqual(3);
    const [winner, loser] = await playChronology(world, [ada, ben], { target: 3 });
    await daily(world, winner, 1);
    await quiz(world, tess, [
      [winner, 2],
      [loser, 1],
    ]);
    await world.advance(DAY);
    expect(await standings()).toEqual(points > 0 ? [`1. ${winner.name} · ${points}`] : []);
  });
});

describe("the server's own decks", () => {
  async function withDeck(ownDecks) {
    const scene = await seasonWorld();
    await shelve(scene.world, lesson(40));
    await scene.season("start", { name: "Term", "own-decks": ownDecks });
    return scene;
  }

  test("count only where the season says so", async () => {
    const { world, tess, ada, ben, standings } = await withDeck(false);
    await quiz(
      world,
      tess,
      [
        [ada, 2],
        [ben, 1],
      ],
      { decks: "lesson" },
    );
    expect(await standings()).toEqual([]);
  });

  test("D4: give nothing to a manager, a holder of the role, or someone who once exported one", async () => {
    const { world, discord, guild, tess, ada, ben, cleo, standings } = await withDeck(true);
    const role = discord.addRole(guild);
    await world.command(tess, world.channel, "setup", { role });
    for (const { id } of [ada, ben]) guild.members.set(id, [role.id]);
    await world.command(ben, world.channel, "deck export", { deck: "lesson" });
    guild.members.set(ben.id, []);
    const dora = discord.addUser();
    await quiz(
      world,
      tess,
      [
        [tess, 5],
        [ada, 4],
        [ben, 3],
        [cleo, 2],
        [dora, 1],
      ],
      { decks: "lesson" },
    );
    expect(await standings()).toEqual(["1. Cleo · 5"]);
    await quiz(world, tess, [
      [ada, 2],
      [dora, 1],
    ]);
    expect(await standings()).toContain("1. Ada · 5");
  });

  test("D4: give a manager nothing in a daily that draws on them", async () => {
    const { world, tess, ada, standings } = await withDeck(true);
    await world.command(tess, world.channel, "setup", { decks: "lesson" });
    await daily(world, tess, 3);
    await daily(world, ada, 2);
    await world.advance(DAY);
    expect(await standings()).toEqual(["1. Ada · 2"]);
  });

  test("that the daily draws on bring a warning when the season leaves them out", async () => {
    const { world, tess, season, end } = await withDeck(false);
    await world.command(tess, world.channel, "setup", { decks: "lesson" });
    const answers = [];
    for (const values of [{}, { "own-decks": true }, { games: "games" }]) {
      await end();
      const answer = await season("start", { name: "Term", ...values });
      answers.push(!!answer?.visibleTo && textOf(answer).includes("The daily puzzle gives no points"));
    }
    expect(answers).toEqual([true, false, false]);
  });

  test("D4: give nothing to a team with a manager, who joined before the deck was chosen and never moved", async () => {
    const { world, discord, tess, ada, ben, standings } = await withDeck(true);
    const other = discord.addUser({ permissions: ["ManageGuild"] });
    await openLobby(world, "chronology", [ada, tess, ben, other], { target: 3 });
    await world.select(ada, await privately(world, ada, "Teams and order"), ["2 teams"]);
    for (const [index, person] of [ada, tess, ben, other].entries())
      await world.select(person, world.board(), [index < 2 ? "Team A" : "Team B"]);
    const { tables, library } = world.bot.services;
    const toLesson = changeSettings({ choice: { decks: ["lesson"] } }, { library, dealer: tables.dealer });
    expect((await tables.act((await world.loaded()).table, { user: ada.id }, "1", toLesson)).refusal).toBeUndefined();
    await world.click(ada, world.board(), "Start");
    await playOn(world, [ada, ben]);
    expect([await world.loaded(), await standings()]).toEqual([undefined, []]);
  });

  test("D4: give a manager nothing in a game either", async () => {
    const { world, discord, tess, standings } = await withDeck(true);
    await playChronology(world, [tess, discord.addUser({ permissions: ["ManageGuild"] })], {
      target: 3,
      decks: "lesson",
    });
    expect(await standings()).toEqual([]);
    await playChronology(world, world.people("Dora", "Emil"), { target: 3, decks: "lesson" });
    expect(await standings()).toHaveLength(1);
  });
});
