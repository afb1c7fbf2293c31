import { expect, it } from "vitest";
import { annodomini } from "../../src/engine/annodomini/rules.ts";
import { fraction, seeded, shuffled } from "../../src/engine/chance.ts";
import { chronology } from "../../src/engine/chronology/rules.ts";
import { pileOf } from "../../src/engine/piles.ts";
import { testPool, years } from "../support/cards.ts";
import { started } from "./arrange.ts";

const POOL = testPool(years(1800, 40), 4);

// Stored games replay through these, so a change here breaks every log.
it("gives the same numbers and shuffles in every release", () => {
  const chance = seeded("whenabouts");
  expect([1, 2, 3].map(() => fraction(chance) * 2 ** 32)).toEqual([1408258336, 2413717890, 3854834467]);
  expect(shuffled(chance, years(0, 10))).toEqual([1, 9, 7, 5, 2, 0, 3, 4, 6, 8]);
});

it("gives the same deals in every release", () => {
  expect(started(chronology, POOL).state).toMatchObject({
    timelines: [[8], [2]],
    roundOf: 0,
    phase: { face: "white" },
  });
  expect(started(annodomini, POOL, { options: { hand: 3 } }).state).toMatchObject({
    hands: [
      [19, 31, 17],
      [2, 35, 8],
    ],
    row: [3],
    toAct: 0,
  });
});

it("shuffles into each order equally often, even from seeds that differ in one digit", () => {
  const orders = years(0, 6000).map((seed) => shuffled(seeded(String(seed)), ["a", "b", "c"]).join(""));
  for (const order of ["abc", "acb", "bac", "bca", "cab", "cba"]) {
    expect(Math.abs(orders.filter((other) => other === order).length - 1000)).toBeLessThan(100);
  }
});

it("deals last the cards that were seen lately", () => {
  expect(
    pileOf(seeded("seed"), POOL, { seenLately: [5, 7, 9] })
      .slice(0, 3)
      .sort(),
  ).toEqual([5, 7, 9]);
});

it("counts as met the cards that have left the piles", () => {
  const { state } = started(annodomini, POOL, { options: { hand: 3 } });
  expect(annodomini.met(state, POOL)).toEqual([...state.hands.flat(), ...state.row].sort((a, b) => a - b));
});
