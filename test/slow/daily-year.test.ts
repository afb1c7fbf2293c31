import { expect, it } from "vitest";
import { startWorld } from "../support/world.ts";
import { dailies, levelsOf } from "../themes/dailies.ts";
import { idsOf, LIBRARY } from "../themes/library.ts";

it("Q5: runs from easy to hard through the whole library, and repeats no card in a year", async () => {
  const world = await startWorld();
  const days = await dailies(world, 30);
  await world.restart();
  days.push(...(await dailies(world, 336)));
  expect(new Set(idsOf(days.flat())).size).toBe(366 * 9);
  expect(new Set(days.map((cards) => levelsOf(cards).join("")))).toEqual(new Set(["00111122"]));
  expect(new Set(days.flat().map(({ deck }) => deck))).toEqual(new Set(LIBRARY.map(({ pack }) => pack)));
}, 180_000);
