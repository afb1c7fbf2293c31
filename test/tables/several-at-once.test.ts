import { expect, onTestFinished, test, vi } from "vitest";
import { annodomini } from "../../src/engine/annodomini/rules.ts";
import { SECOND } from "../../src/time.ts";
import { seated } from "../support/seated.ts";

test("a decision that waits for two sides at once pings both, and its timeout is a strike for both", async () => {
  const { decision } = annodomini;
  const spy = vi
    .spyOn(annodomini, "decision")
    .mockImplementation((state) => ({ ...decision(state), waitsFor: [0, 2] }));
  onTestFinished(() => spy.mockRestore());
  const { world, people } = await seated("annodomini", { clock: "90s" }, { seats: 3 });
  const { table } = await world.loaded();
  const awaited = table.people.filter(({ seat }) => seat !== 1).map(({ user }) => user);
  expect(people.filter(({ id }) => world.board().mentioned.includes(id)).map(({ id }) => id)).toEqual(awaited);
  await world.advance(90 * SECOND);
  expect((await world.loaded()).table.sides.map(({ strikes }) => strikes.length)).toEqual([1, 0, 1]);
});
