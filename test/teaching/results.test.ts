import { expect, it, vi } from "vitest";
import { dateOf } from "../../src/engine/chronology/state.ts";
import { due } from "../../src/store/due/due-work.ts";
import { partitionOf, StoreUnavailable } from "../../src/store/store.ts";
import { atTable } from "../party/play.ts";
import { loadedBy, place } from "../streak/play.ts";
import { csv, remove, shelve, stored } from "../support/decks.ts";
import { endGame, move, placement, startGame, toPlacing } from "../support/play.ts";
import { textOf } from "../support/world.ts";
import { answer, classroom, endQuiz } from "./classroom.ts";

const QUIZ = { decks: "lesson", order: "deck", cards: 3 };

/** The rows of cards that were played, as [year, right, too early, too late]. */
const played = (rows) =>
  rows
    .map((row) => row.split(",").map(Number))
    .flatMap(([, year, , answers, right, early, late]) => (answers > 0 ? [[year, right, early, late]] : []));

/** What one placing between these dates comes to, by plain comparison of the years. */
function expected(row, gap, year) {
  const [early, late] = [row[gap] < year, row[gap - 1] > year];
  return [year, Number(!early && !late), Number(early), Number(late)];
}

it("adds up quizzes, names nobody, and keeps a card's results through a corrected text but not a new year", async () => {
  const { world, tess, ben, cy, ask, results, formOf, submit, press } = await classroom();
  expect(textOf(await ask(tess, "deck results", { deck: "lesson" }))).toContain("no results yet");
  for (const gaps of [
    [0, -1, 0],
    [-1, -1, 1],
  ]) {
    await ask(tess, "quiz open", QUIZ);
    await answer(world, ben, gaps);
    await answer(world, cy, [-1]);
    await endQuiz(world, tess);
  }
  expect((await results()).slice(0, 4)).toEqual([
    "Event D,1804,,2,0,2,0,100",
    "Event B,1802,,4,3,1,0,25",
    "Event C,1803,,2,2,0,0,0",
    "Event A,1801,,0,0,0,0,",
  ]);
  expect(JSON.stringify(await stored(world, "card-results:"))).not.toMatch(new RegExp(`${ben.id}|Ben`));
  await submit(await formOf(tess, 3), { text: "=Napoleon is crowned" });
  expect((await results())[0]).toBe("'=Napoleon is crowned,1804,,2,0,2,0,100");
  const redated = await submit(await formOf(tess, 3), { date: "1700" });
  expect((await results())[0]).toMatch(/^Event B/);
  await press(tess, redated, "Undo");
  expect(textOf(await ask(tess, "deck results", { deck: "lesson" }))).toMatch(/crowned\n2 of 2 wrong, too early/);
  await remove(world, tess, "lesson");
  expect(await stored(world, "card-results:")).toEqual([]);
});

it("counts a game once, when the answer to its commit is lost and two processes try again", async () => {
  const { world, tess, ben, ask, results } = await classroom();
  await ask(tess, "quiz open", QUIZ);
  const { table } = await loadedBy(world, world.board());
  await answer(world, ben, [0]);
  const commit = world.store.commit.bind(world.store);
  const spy = vi.spyOn(world.store, "commit").mockImplementation(async (...args) => {
    const outcome = await commit(...args);
    if (args[2].some(({ key }) => key.includes(":card-results:"))) throw new StoreUnavailable(true);
    return outcome;
  });
  await endQuiz(world, tess);
  spy.mockRestore();
  await world.addProcess();
  await commit(partitionOf(table.home), [], [due({ kind: "card-results", ...table }, world.now())]);
  await world.runDue();
  await world.restart();
  expect(played(await results())).toEqual([[1802, 0, 1, 0]]);
  world.errors.length = 0;
});

it.each([true, false])("counts a placing in Chronology (right: %s)", async (isRight) => {
  const { world, tess, ben, results } = await classroom(20);
  await startGame(world, "chronology", [tess, ben], { decks: "lesson", target: 3 });
  await toPlacing(world, [tess, ben]);
  const { table, pool, decision } = await world.loaded();
  const chosen = await placement(world, isRight);
  const row = table.state.timelines[decision.waitsFor[0]].map((card) => dateOf(pool, card).from);
  await move(world, [tess, ben], chosen);
  await endGame(world, tess);
  expect(played(await results())).toEqual([expected(row, chosen[1], pool[table.state.phase.card].date.from)]);
});

it("counts each choice of a party game, the one that closed the card too", async () => {
  const { world, tess, ben, results } = await classroom(40);
  await startGame(world, "chronology", [tess, ben], { decks: "lesson", target: 3, mode: "party" });
  const { table, pool } = await world.loaded();
  const year = pool[table.state.phase.card].date.from;
  const late = table.state.timelines.filter(([card]) => pool[card].date.from > year).length;
  await (await atTable(world, [tess, ben])).round(false, false);
  await endGame(world, tess);
  expect(played(await results())).toEqual([[year, 0, 2 - late, late]]);
});

it("counts a revealed row of Anno Domini up to its first mistake", async () => {
  const { world, tess, ben, results } = await classroom(60);
  const people = [tess, ben];
  await startGame(world, "annodomini", people, { decks: "lesson" });
  const wanted = [];
  for (const isRight of [true, true, false]) {
    const { table, pool, decision } = await world.loaded();
    const chosen = await placement(world, isRight);
    const yearOf = (card) => pool[card].date.from;
    wanted.push(expected(table.state.row.map(yearOf), chosen[2], yearOf(table.state.hands[decision.waitsFor[0]][0])));
    await move(world, people, chosen);
  }
  await move(world, people, ["place", 0, 0]);
  await move(world, people, ["challenge"]);
  await endGame(world, tess);
  expect(played(await results()).sort()).toEqual(wanted.sort());
});

it("counts Streak on a category for its deck", async () => {
  const { world, ben, ask, results } = await classroom(0);
  await shelve(world, {
    name: "lesson.csv",
    data: csv("event,year,category", 30, (at) => `E${"e".repeat(at)},${1801 + at},Wars`),
  });
  const screen = await ask(ben, "streak", { decks: "lesson/wars" });
  const wanted = [];
  for (let lives = 3; lives > 0; lives--) {
    const before = await loadedBy(world, screen);
    const years = before.table.state.cards.map((card) => before.pool[card].date.from);
    await place(world, ben, screen, false);
    const { last, marks } = (await loadedBy(world, screen)).table.state;
    wanted.push(expected(years.slice(0, marks.length).sort(), last.gap, years[marks.length]));
  }
  expect(played(await results()).sort()).toEqual(wanted.sort());
});
