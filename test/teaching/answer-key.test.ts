import { expect, it } from "vitest";
import { quiz } from "../../src/engine/quiz/rules.ts";
import { replay } from "../../src/engine/steps.ts";
import { readLog } from "../../src/tables/storage/move-log.ts";
import { DAY } from "../../src/time.ts";
import { skip } from "../quiz/play.ts";
import { loadedBy } from "../streak/play.ts";
import { answerTo, filesOf, labelsOf, textOf } from "../support/world.ts";
import { answer, classroom, endQuiz } from "./classroom.ts";

const QUIZ = { decks: "lesson", order: "deck", cards: 6 };

/** The deck's years in all that the bot has sent, the quiz's files too. */
async function yearsTold(world, host) {
  const asked =
    labelsOf(world.board()).includes("Results as CSV") && (await world.click(host, world.board(), "Results as CSV"));
  const files = asked ? filesOf(asked.replies.at(-1)).map(({ data }) => String(data)) : [];
  const sent = JSON.stringify([world.discord.requests.map(({ body }) => body), files]);
  return [...new Set(sent.match(/\b180\d\b/g))].sort().map(Number);
}

const ENDINGS = { "its host": endQuiz, "its clock": (world) => world.advance(DAY + 1000) };

it.each(Object.entries(ENDINGS))(
  "Q6: a self-paced quiz that nobody played tells no date when %s ends it",
  async (_, end) => {
    const { world, ben, ask } = await classroom();
    await ask(ben, "quiz open", QUIZ);
    await end(world, ben);
    expect([textOf(world.board()), await yearsTold(world, ben)]).toEqual([expect.stringContaining("has closed"), []]);
  },
);

it.each(Object.entries(ENDINGS))("Q6: a self-paced quiz that %s ends reveals as far as anyone got", async (_, end) => {
  const { world, ben, cy, ask } = await classroom();
  await ask(ben, "quiz open", QUIZ);
  await answer(world, ben, [-1]);
  await answer(world, cy, [0, 0]);
  await end(world, ben);
  expect(world.chat()).toMatch(/1801 · Event A\n1802 · Event B\n1803 · Event C\n/);
  expect(await yearsTold(world, ben)).toEqual([1801, 1802, 1803]);
});

it("Q6: a live card without an answer stays hidden, skipped or timed out, and its buttons answer no other", async () => {
  const { world, ben, ask, results } = await classroom();
  await ask(ben, "quiz live", { ...QUIZ, cards: 5 });
  await world.advance(5000);
  const skipped = world.board();
  await skip(world, ben);
  expect(textOf(world.board())).toMatch(/stays hidden[\s\S]*Card 2 of 5, for 2 points.*\nEvent C/);
  expect(answerTo(await world.click(ben, skipped, "After 1801"))).toContain("Too late");
  await world.advance(30_000);
  expect(answerTo(await world.click(ben, world.board(), "Before 1801"))).toContain("card 3: Before 1801");
  await world.advance(30_000);
  expect(textOf(world.board())).toContain("Card 3: 1804 · Event D");
  await world.restart();
  await world.advance(10_000);
  await world.click(ben, world.board(), "After 1804");
  await world.advance(71_000);
  expect(textOf(world.board())).toMatch(/The quiz is over[\s\S]*Ben: 3 points[\s\S]*1804 · Event D\n1 of 1 wrong/);
  expect(await yearsTold(world, ben)).toEqual([1801, 1804, 1805]);
  expect((await results()).slice(0, 2)).toEqual(["Event D,1804,,1,0,1,0,100", "Event E,1805,,1,1,0,0,0"]);
  const screen = (await world.click(ben, world.board(), "Practise my misses")).replies.at(-1);
  await world.click(ben, screen, "After 1801");
  expect(textOf(world.discord.current(screen))).toMatch(/Right!\n1804/);
});

it("Q6: skipping through a whole live quiz tells only the card that it starts with", async () => {
  const { world, ben, ask } = await classroom();
  await ask(ben, "quiz live", QUIZ);
  while (await world.loaded()) await skip(world, ben);
  expect(await yearsTold(world, ben)).toEqual([1801]);
});

it("replays an older log, in which a timeout closed a self-paced quiz with all its cards", async () => {
  const { world, ben, ask } = await classroom();
  await ask(ben, "quiz open", QUIZ);
  const { table, pool } = await loadedBy(world, world.board());
  const { setup } = await readLog(world.store, table);
  const [, closed] = replay(quiz, { ...setup, version: 1 }, [["timeout"]], pool);
  expect(closed.events).toEqual([{ kind: "closed", revealed: [0, 1, 2, 3, 4, 5, 6] }]);
});
