import { expect, test } from "vitest";
import { resultsOf } from "../../src/community/standings/stored-results.ts";
import { SECOND } from "../../src/time.ts";
import { holdRequest } from "../support/held.ts";
import { startGame } from "../support/play.ts";
import { until } from "../support/until.ts";
import { startWorld } from "../support/world.ts";

// Or a game could bear a time within a season whose podium was worked out before the game was over.
test("a result is dated when it is recorded, however long Discord took to acknowledge the last tap", async () => {
  const world = await startWorld();
  const people = world.people("Ada", "Ben");
  await startGame(world, "chronology", people);
  const { held, release } = holdRequest(world.discord, /callback$/);
  const leaving = world.command(people[0], world.channel, "game leave");
  await until("the acknowledgement is on its way", () => held.hits === 1);
  world.skip(2 * SECOND);
  release();
  await leaving;
  expect(await resultsOf(world.store, world.guild.id, people[1].id)).toMatchObject([{ at: world.now() }]);
});
