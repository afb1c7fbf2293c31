import { expect, it } from "vitest";
import { atTable } from "../party/play.ts";
import { lesson, shelve } from "../support/decks.ts";
import { endGame, openLobby } from "../support/play.ts";
import { textOf } from "../support/world.ts";
import { answer, classroom, endQuiz } from "./classroom.ts";

it("counts a person's answer to a card, and not a computer's to the same one", async () => {
  const { world, tess, results } = await classroom(40);
  await openLobby(world, "chronology", [tess], { decks: "lesson", target: 3, mode: "party" });
  for (const label of ["Add computer", "Start"]) await world.click(tess, world.board(), label);
  await (await atTable(world, [tess])).round(false);
  expect((await world.loaded()).table.state.last.verdicts).toHaveLength(2);
  await endGame(world, tess);
  const answers = (await results()).map((row) => Number(row.split(",")[3]));
  expect(answers.filter(Boolean)).toEqual([1]);
});

it("shows a deck's name above its results as it was typed, Markdown and all", async () => {
  const { world, tess, ben, ask } = await classroom(0);
  await shelve(world, lesson(8, { name: "The *real* __Tudors__.csv" }));
  const deck = "the-real-tudors";
  await ask(tess, "quiz open", { decks: deck, cards: 3 });
  await answer(world, ben, [0]);
  await endQuiz(world, tess);
  expect(textOf(await ask(tess, "deck results", { deck }))).toContain("The *real* __Tudors__");
});
