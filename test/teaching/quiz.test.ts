import { expect, it } from "vitest";
import { csv, lesson, letters, shelve, stored } from "../support/decks.ts";
import { answerTo, crowdOf, filesOf, labelsOf, textOf } from "../support/world.ts";
import { answer, classroom, endQuiz } from "./classroom.ts";

const QUIZ = { decks: "lesson", order: "deck", cards: 3 };

it("Q4: shows the host, and no pupil, who has finished, without points", async () => {
  const { world, tess, ben, cy, ask } = await classroom();
  await ask(tess, "quiz open", QUIZ);
  await answer(world, ben, [0]);
  await answer(world, cy, [0, 0, 0]);
  const look = async (person) => answerTo(await world.click(person, world.board(), "Who has finished"));
  expect(await look(tess)).toBe("Finished: 1 · Under way: 1\n✅ Cy\n⏳ Ben: 1 of 3");
  expect(await look(ben)).toContain("Only the host");
});

it("keeps a private ranking out of the channel and off the leaderboard, and gives it to the host", async () => {
  const { world, tess, ben, cy, ask } = await classroom();
  await ask(tess, "quiz open", { cards: 3, "private-ranking": true });
  for (const [person, gap] of [
    [ben, 0],
    [cy, -1],
  ])
    await answer(world, person, [gap, gap, gap]);
  await endQuiz(world, tess);
  expect(textOf(world.board())).toContain("The ranking is private. Players: 2.");
  expect(world.chat() + textOf(await ask(tess, "leaderboard", { game: "quiz" }))).not.toMatch(/\b(Ben|Cy)\b/);
  expect(answerTo(await world.click(ben, world.board(), "My rank"))).toMatch(/You rank \d of 2/);
  const [people] = filesOf((await world.click(tess, world.board(), "Results as CSV")).replies.at(-1));
  expect(String(people.data)).toContain('"Ben"');
});

it("ends a live quiz with its hardest cards too", async () => {
  const { world, tess, ben, ask } = await classroom();
  await ask(tess, "quiz live", QUIZ);
  await world.advance(5000);
  for (const gap of ["After 1801", "Before 1801", "After 1803"]) {
    await world.click(ben, world.board(), gap);
    await world.advance(40_000);
  }
  await world.advance(1000);
  expect(textOf(world.board())).toContain("Hardest cards\n1803 · Event C\n1 of 1 wrong, too early");
});

it("counts those who tie with the last leader shown, and puts a class's winner below the hardest cards", async () => {
  const { world, tess, ask } = await classroom(0);
  await shelve(world, lesson(4, { word: "An event whose text takes two lines on a phone:" }));
  const pupils = crowdOf(world, 12);
  await ask(tess, "quiz live", QUIZ);
  await world.advance(5000);
  const vote = (people, gap) => Promise.all(people.map((pupil) => world.click(pupil, world.board(), gap)));
  await vote(pupils.slice(0, 8), "After 1801");
  await vote(pupils.slice(8), "Before 1801");
  await world.advance(31_000);
  expect(textOf(world.board())).toMatch(
    /███░░ 4 × Before 1801\n█████ 8 × After 1801 ✅[\s\S]*and 3 more with 2 points/,
  );
  await world.advance(10_000);
  await vote(pupils.slice(0, 1), "After 1802");
  await vote(pupils.slice(1, 2), "Before 1801");
  await world.advance(40_000);
  await vote(pupils.slice(1, 2), "Before 1801");
  await world.advance(41_000);
  expect(textOf(world.board())).toMatch(/^Hardest cards[\s\S]*Person 0 wins!\nRanking \(12 players\)/);
  expect(textOf(world.board())).not.toContain("more with");
});

it("lets each practise their own misses until they are right, stores nothing, and stops at a reserved deck", async () => {
  const { world, tess, ben, cy, ask, press, editor } = await classroom();
  await ask(tess, "quiz open", QUIZ);
  await answer(world, ben, [0, -1, 0]);
  await answer(world, cy, [-1]);
  await endQuiz(world, tess);
  expect(answerTo(await world.click(cy, world.board(), "Practise my misses"))).toContain("nothing to practise");
  const contents = async () => (await stored(world)).map(({ ttl, ...entry }) => entry);
  const before = await contents();
  const screen = (await world.click(ben, world.board(), "Practise my misses")).replies.at(-1);
  expect([textOf(screen).includes("1802"), labelsOf(screen)]).toEqual([false, ["Before 1801", "After 1801"]]);
  expect(textOf(await press(ben, screen, "Before 1801"))).toMatch(
    /come again.\n1802 · Event B[\s\S]*2 to go.*\nEvent D/,
  );
  expect(textOf(await press(ben, screen, "After 1803"))).toMatch(/Right![\s\S]*1 to go.*\nEvent B/);
  expect(textOf(await press(ben, screen, "After 1801"))).toContain("placed them all");
  expect(await contents()).toEqual(before);

  await press(ben, screen, "Practise my misses");
  await ask(tess, "quiz open", QUIZ);
  expect(answerTo(await world.click(ben, world.discord.current(screen), "After 1801"))).toContain(
    "practise when that has ended",
  );
  await endQuiz(world, tess);
  await press(tess, await editor(), "Reserve");
  expect(answerTo(await world.click(ben, world.discord.current(screen), "After 1801"))).toContain(
    "presses Open to all",
  );
});

it.each([
  [[1, 2, 2, 3, 0], "deck", "“After” always scores"],
  [[4, 3, 2, 1], "deck", "“Before” always scores"],
  [[1, 3, 2, 4], "deck", undefined],
  [[1, 2, 3, 4], "shuffled", undefined],
])("warns the host when the years run %j and the order is %s", async (years, order, warning) => {
  const { world, tess } = await classroom(0);
  await shelve(world, {
    name: "lesson.csv",
    data: csv("event,year", years.length, (at) => `Event ${letters(at)},${1800 + years[at]}`),
  });
  for (const [command, more] of [["quiz open"], ["quiz schedule", { when: "20:00" }]]) {
    const { replies } = await world.command(tess, world.channel, command, { ...QUIZ, order, ...more });
    const told = replies.filter(({ visibleTo }) => visibleTo).map(textOf);
    expect(/“\w+” always scores/.exec(told.join())?.[0]).toBe(warning);
  }
  expect(world.chat()).not.toContain("always scores");
});
