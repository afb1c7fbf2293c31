import { expect, it } from "vitest";
import { MINUTE, SECOND } from "../../src/time.ts";
import { move, placement, pressMove } from "../support/play.ts";
import { gameOf, tableOf } from "./table.ts";

it("holds a reveal while Discord cannot show it, and gives it its whole wait afterwards", async () => {
  const { world, people } = await gameOf("annodomini", 2);
  await move(world, people, await placement(world));
  await pressMove(world, people[1], ["challenge"]);
  const fault = world.discord.faults.add({ match: /^(POST|PATCH) /, status: 503, times: Infinity });
  await world.advance(MINUTE / 2);
  expect((await tableOf(world)).moment).toMatchObject({ turns: 1 });
  fault.remove();
  const { delivered, table } = await world.loaded();
  await world.advance(delivered.failure.retryAt - world.now() + table.moment.wait - SECOND);
  expect(world.chat().match(/^\d{4} ·/gm)).toHaveLength(2);
  expect((await tableOf(world)).moment).toBeDefined();
  await world.advance(SECOND);
  expect((await tableOf(world)).moment).toBeUndefined();
});
