import { expect, test } from "vitest";
import { peopleOn } from "../../src/community/standings/leaderboards.ts";
import { recordOf } from "../../src/community/standings/records.ts";
import { recordQuiz, recordResult } from "../../src/community/standings/results.ts";
import { NO_DEEDS } from "../../src/community/standings/tally.ts";
import { partitionOf } from "../../src/store/store.ts";
import { addComputer, pickTeam } from "../../src/tables/actions/lobby.ts";
import { gameOf } from "../games/table.ts";
import { answerAll, IN_ORDER, quizWorld, screenOf } from "../quiz/play.ts";
import { perfectMove, playOn } from "../support/play.ts";
import { act, teams } from "../support/teams.ts";
import { startWorld, type User, type World } from "../support/world.ts";
import { gapIn } from "./support.ts";

const ranked = ({ store, guild }: World, game: string) => peopleOn(store, { home: guild.id, game, period: "all" });
const gamesOf = async ({ store, guild }: World, { id }: User) => (await recordOf(store, guild.id, id)).games;
const settle = (world: World, { checks, writes }) => world.store.commit(partitionOf(world.guild.id), checks, writes);

async function endQuiz(world: World, host: User) {
  await world.click(host, screenOf(await world.click(host, world.board(), "End quiz")), "End it now");
  await world.runDue();
}

test("D4: a game with a deck that is not bundled is not ranked", async () => {
  const { world, people } = await gameOf("chronology", 2);
  await playOn(world, people, { choose: perfectMove });
  expect([(await gamesOf(world, people[0])).chronology.won, await ranked(world, "chronology")]).toEqual([1, 0]);
});

test("one team against a computer is not ranked, and each member wins", async () => {
  const { world, people, ada, cleo, start } = await teams("chronology");
  await act(world, cleo, pickTeam(0));
  await act(world, ada, addComputer);
  await start();
  await playOn(world, people, { choose: perfectMove });
  expect([(await gamesOf(world, cleo)).chronology.won, await ranked(world, "chronology")]).toEqual([1, 0]);
});

test("ratings follow the places, whatever the order of the seats, and a tie rates alike", async () => {
  const world = await startWorld();
  const people = world.people("Ada", "Ben", "Cy");
  const sides = people.map(({ id, name }, seat) => ({
    place: [3, 1, 1][seat],
    people: [{ user: id, name, tally: NO_DEEDS }],
  }));
  const result = { home: world.guild.id, game: "chronology", at: world.now(), ranked: true, sides };
  await settle(world, await recordResult(world.store, result));
  const skills = people.map(async (person) => (await gamesOf(world, person)).chronology.standings.all.rating.mu);
  const [last, first, tied] = await Promise.all(skills);
  expect(last).toBeLessThan(first);
  expect(tied).toBeCloseTo(first);
});

test("a result that is settled just after its month adds to that month's points", async () => {
  const world = await startWorld({ start: Date.UTC(2030, 1, 1) });
  const [ada] = world.people("Ada");
  const result = { home: world.guild.id, game: "quiz", ranked: true, user: ada.id, name: "Ada", tally: NO_DEEDS };
  for (const at of [world.now() - 1, world.now(), world.now() - 1])
    await settle(world, await recordQuiz(world.store, { ...result, at, points: 5 }));
  expect((await gamesOf(world, ada)).quiz.standings).toMatchObject({
    "2030-01": { points: 10 },
    "2030-02": { points: 5 },
  });
});

test("a quiz that one person plays alone is not ranked", async () => {
  const world = await startWorld();
  const [ada] = world.people("Ada");
  await world.command(ada, world.channel, "quiz open");
  const screen = screenOf(await world.click(ada, world.board(), "Play"));
  await world.click(ada, screen, gapIn(screen));
  await endQuiz(world, ada);
  expect([(await gamesOf(world, ada)).quiz.played, await ranked(world, "quiz")]).toEqual([1, 0]);
});

test.each([
  ["alone", [true]],
  ["without a point", [false, false]],
])("nobody wins a quiz %s", async (_, rights) => {
  const world = await quizWorld();
  const people = world.people("Ada", "Ben");
  await world.command(people[0], world.channel, "quiz open", IN_ORDER);
  for (const [index, isRight] of rights.entries()) {
    const person = people[index];
    await answerAll(world, person, screenOf(await world.click(person, world.board(), "Play")), [isRight]);
  }
  await endQuiz(world, people[0]);
  expect((await gamesOf(world, people[0])).quiz).toMatchObject({ played: 1, won: 0 });
});
