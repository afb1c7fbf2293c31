import { expect, it } from "vitest";
import { leaksIn } from "./leaks.ts";

const censusWith = (kind, bytes) => new Map([[kind, { keys: 1, members: 0, bytes }]]);

it.each([
  ["table", (month) => 1000 + (month % 3), false, []],
  ["table", (month) => 1000 + 50 * month, false, ["table keeps growing"]],
  ["table", () => 1000, true, ["table is left when nobody plays"]],
  ["person games", (month) => Math.min(month, 14), false, []],
  ["person games", (month) => month, false, ["person games keeps growing"]],
  ["seen", (month) => 4000 * month, false, ["seen keeps growing"]],
  ["photo", (month) => month, true, ["photo keeps growing"]],
  ["leaderboard", (month) => month, true, []],
  ["novelty", () => 1, false, ["novelty is of no known kind"]],
])("the simulated year tells a leak from what is meant to last: %s (%#)", (kind, bytesIn, isLeft, leaks) => {
  const busy = Array.from({ length: 21 }, (_, month) => censusWith(kind, bytesIn(month + 1)));
  expect(leaksIn(busy, isLeft ? busy[20] : new Map())).toEqual(leaks);
});
