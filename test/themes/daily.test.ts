import { expect, it } from "vitest";
import { changeServerSettings } from "../../src/community/settings/server-settings.ts";
import { partitionOf } from "../../src/store/store.ts";
import { OPEN_TABLES, parseRef } from "../../src/tables/keys.ts";
import { DAY } from "../../src/time.ts";
import { lesson, shelve } from "../support/decks.ts";
import { answerTo, startWorld } from "../support/world.ts";
import { endQuiz } from "../teaching/classroom.ts";
import { dailies, levelsOf } from "./dailies.ts";
import { idsOf, onTheme } from "./library.ts";

it("Q5: runs from easy to hard, with cards from all over the library", async () => {
  const days = await dailies(await startWorld(), 4);
  expect(days.map((cards) => levelsOf(cards).join(""))).toEqual(Array(4).fill("00111122"));
  expect(new Set(days.flat().map(({ deck }) => deck)).size).toBeGreaterThan(4);
});

it("Q5: uses all the cards of a small choice before any comes again, round after round", async () => {
  const world = await startWorld();
  await changeServerSettings(world.store, world.guild.id, { themes: ["theme/ww2"], years: { from: 1944 } });
  const wanted = idsOf(onTheme("ww2").filter(({ from }) => from >= 1944));
  const days = await dailies(world, Math.ceil(wanted.length / 3));
  const uses = new Map(wanted.map((id) => [id, 0]));
  for (const cards of days) {
    for (const { id } of cards) uses.set(id, uses.get(id) + 1);
    expect(Math.max(...uses.values()) - Math.min(...uses.values())).toBeLessThanOrEqual(1);
    expect(levelsOf(cards)).toEqual(levelsOf(cards).sort());
  }
});

it("Q5: goes through an own deck in the same way", async () => {
  const world = await startWorld();
  await shelve(world, lesson(27));
  await changeServerSettings(world.store, world.guild.id, { decks: ["lesson"] });
  expect(new Set(idsOf((await dailies(world, 3)).flat())).size).toBe(27);
});

it("Q5: leaves out what the server's games have dealt lately, while it has other cards", async () => {
  const world = await startWorld();
  await changeServerSettings(world.store, world.guild.id, { themes: ["theme/rome"] });
  const [ada] = world.people("Ada");
  await world.command(ada, world.channel, "quiz open", { cards: 50, closes: "1h" });
  const ref = parseRef((await world.store.range(partitionOf(world.guild.id), OPEN_TABLES))[0].member);
  const played = idsOf((await world.bot.services.tables.load(ref)).pool);
  await endQuiz(world, ada);
  await world.advance(DAY);
  expect(idsOf((await dailies(world, 4)).flat()).filter((id) => played.includes(id))).toEqual([]);
});

it("Q5: counts one day's cards once, when several people open it together", async () => {
  const world = await startWorld();
  await shelve(world, lesson(18));
  await changeServerSettings(world.store, world.guild.id, { decks: ["lesson"] });
  const people = world.people("Ada", "Ben", "Cleo");
  const screens = await Promise.all(people.map((person) => world.command(person, world.channel, "daily")));
  expect(new Set(screens.map(answerTo)).size).toBe(1);
  expect(new Set(idsOf((await dailies(world, 2)).flat())).size).toBe(18);
});
