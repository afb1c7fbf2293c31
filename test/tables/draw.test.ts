import { expect, test } from "vitest";
import { csv, lesson, letters, shelve } from "../support/decks.ts";
import { endGame, openLobby, startGame } from "../support/play.ts";
import { startWorld } from "../support/world.ts";

test("C1: a small deck beside a pack has its whole pile, also when its cards have all been seen", async () => {
  const world = await startWorld();
  const people = world.people("Ada", "Ben");
  await shelve(world, lesson(20));
  const pileSizes = async () => {
    await openLobby(world, "chronology", people, { decks: "lesson, chronology" });
    const sizes = {};
    for (const { category } of (await world.loaded()).pool) sizes[category.id] = (sizes[category.id] ?? 0) + 1;
    await endGame(world, people[0]);
    return sizes;
  };
  const expected = { "deck:lesson": 20, inventions: 95, history: 95, art: 95, sports: 95 };
  expect(await pileSizes()).toEqual(expected);
  for (let game = 0; game < 4; game++) {
    await startGame(world, "annodomini", people, { decks: "lesson", hand: 4 });
    await endGame(world, people[0]);
  }
  expect(await pileSizes()).toEqual(expected);
});

test("the name that one server's deck gives a category reaches no other server's game", async () => {
  const world = await startWorld();
  const { tables, library } = world.bot.services;
  const data = csv("event,year,category", 300, (n) => `Thing ${letters(n)},${1700 + n},hIsToRy`);
  await shelve(world, { name: "Mine.csv", data });
  const wanted = tables.game("chronology").rules.cardsWanted({ target: 10 });
  const namesIn = async (home, decks) => {
    const { cards } = await tables.dealer.draw(home, await library.choose(home, { decks }), wanted);
    return cards.pool.map(({ category }) => category.name.original);
  };
  const ours = [];
  for (let game = 0; game < 20; game++) ours.push(...(await namesIn(world.guild.id, ["mine", "chronology"])));
  expect(ours).toContain("hIsToRy");
  expect(await namesIn("999999999999999999", ["chronology"])).not.toContain("hIsToRy");
});
