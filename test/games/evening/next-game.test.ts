import { expect, it } from "vitest";
import { SECOND } from "../../../src/time.ts";
import { endGame, startGame } from "../../support/play.ts";
import { answerTo, crowdOf, labelsOf, startWorld, textOf } from "../../support/world.ts";
import { tableOf } from "../table.ts";

async function afterGame(game, count, options = {}) {
  const world = await startWorld();
  const people = crowdOf(world, count);
  await startGame(world, game, people, options);
  await endGame(world, people[0]);
  return { world, people };
}

it("carries five people from a party game to Anno Domini with one tap, and back, each with its own defaults", async () => {
  const { world, people } = await afterGame("chronology", 5, { mode: "party", pictures: false });
  const result = world.board();
  expect(labelsOf(result)).toEqual(["Rematch", "Play Anno Domini"]);
  const [olga] = world.people("Olga");
  expect(answerTo(await world.click(olga, result, "Play Anno Domini"))).toContain("Only those who played");
  await world.click(people[2], result, "Play Anno Domini");
  expect(answerTo(await world.click(people[3], result, "Rematch"))).toContain("has a game already");
  const table = await tableOf(world);
  expect(table).toMatchObject({ game: "annodomini", stage: "lobby", clock: 90 * SECOND, pictures: false });
  expect(table.decks.map(({ id }) => id)).toEqual(["nature", "lifestyle", "crime"]);
  expect(table.people.map(({ user }) => user)).toEqual([2, 0, 1, 3, 4].map((index) => people[index].id));
  await world.click(people[2], world.board(), "Start");
  expect((await tableOf(world)).sides).toHaveLength(5);
  await endGame(world, people[2]);
  await world.click(people[0], world.board(), "Play Chronology");
  expect(textOf(world.board())).toContain("600 cards: Chronology");
  expect(labelsOf(world.board())).toContain("Play party");
});

it.each([
  [{ theme: "rome", clock: "3m" }, /3 minutes.*cards: Ancient Rome/s],
  [{ decks: "sports", clock: "none" }, /no clock.*cards: Chronology . Sports/s],
  [{ difficulty: "easy" }, /cards: Nature, Lifestyle.* · Easy/],
  [{ years: "1960-1961", target: 3, difficulty: "easy" }, /1960–1961 · Easy.*need 30 cards/s],
])("keeps what people chose for the last game: %j", async (options, lobby) => {
  const { world, people } = await afterGame("chronology", 2, options);
  await world.click(people[0], world.board(), "Play Anno Domini");
  expect(textOf(world.board())).toMatch(lobby);
});

it.each([
  [10, 0, 10],
  [11, 4, 4],
  [24, 8, 8],
])("seats %i people from a party game in %i teams", async (count, teams, sides) => {
  const { world, people } = await afterGame("chronology", count, { mode: "party" });
  await world.click(people[0], world.board(), "Play Anno Domini");
  await world.click(people[0], world.board(), "Start");
  const table = await tableOf(world);
  expect([table.lobby.teams, table.sides.length]).toEqual([teams, sides]);
  expect(table.people.filter(({ seat }) => seat !== undefined)).toHaveLength(count);
});
