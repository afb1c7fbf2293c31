import { expect, test } from "vitest";
import { recordOf } from "../../../src/community/standings/records.ts";
import { pickPreference, pickTeam } from "../../../src/tables/actions/lobby.ts";
import { join } from "../../../src/tables/actions/seats.ts";
import { move, perfectMove, placement, playOn, toPlacing } from "../../support/play.ts";
import { seated } from "../../support/seated.ts";
import { act, teams } from "../../support/teams.ts";
import { gameOf, tableOf } from "../table.ts";

test("C2: someone who changes teams does not overrule the new team's starting category", async () => {
  const { world, ada, cleo, start } = await teams("chronology");
  await act(world, ada, pickPreference(2));
  await act(world, cleo, pickPreference(3));
  await act(world, ada, pickTeam(1));
  await start();
  const { table, pool, rules } = await world.loaded();
  const piles = rules.sides.preferences(pool).map(({ id }) => id);
  expect(table.state.timelines.map(([card]) => piles.indexOf(pool[card].category.id))).toEqual([2, 3]);
});

test("nobody changes teams once the game has begun", async () => {
  const { world, ben, start } = await teams("annodomini");
  await start();
  expect(await act(world, ben, pickTeam(1))).toBe("started");
});

test("T5, T6: someone who leaves and comes back keeps their placements, in one game", async () => {
  const { world, channel, people, ada } = await seated("chronology", { target: 3 }, { seats: 3 });
  await toPlacing(world, people);
  await move(world, people, await placement(world));
  await world.command(ada, channel, "game leave");
  await act(world, ada, join);
  await playOn(world, people, { choose: perfectMove });
  expect(await recordOf(world.store, world.guild.id, ada.id)).toMatchObject({
    games: { chronology: { played: 1 } },
    tally: { bestRun: 1 },
  });
});

test("T4, T5: a computer that takes over from someone who is away is present, and the game goes on", async () => {
  const { world, people } = await gameOf("annodomini", 2);
  await world.command(people[0], world.channel, "game away");
  await world.command(people[0], world.channel, "game leave", { computer: true });
  // Going away has cost the seat its turn.
  await move(world, people, await placement(world));
  const before = (await tableOf(world)).steps;
  await world.advance(3000);
  const { state, steps } = await tableOf(world);
  expect([state.presence[0], steps]).toEqual(["present", before + 1]);
  expect(world.chat()).toMatch(/placed by Computer 1 \(medium\)|Computer 1 \(medium\) challenges Ben/);
});
