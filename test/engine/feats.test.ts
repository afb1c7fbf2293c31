import { expect, it } from "vitest";
import { below, seeded } from "../../src/engine/chance.ts";
import { findBreak, outOfPlace } from "../../src/engine/dates.ts";
import { withFeat } from "../../src/tables/awards.ts";
import { annodominiWith, chronologyWith } from "./arrange.ts";

const spans = (...years) =>
  years.map((year) => (Array.isArray(year) ? { from: year[0], to: year[1] } : { from: year, to: year }));
const featsOf = (game) => game.events.flatMap((event) => game.rules.sides.feats(event, game.state, game.pool));

it.each([
  [[1800, 1900, 1900], []],
  [
    [1900, 1800],
    [0, 1],
  ],
  [[2010, 1800, 1850, 1900], [0]],
  [
    [1990, 1700, 1750, 1800, 1600, 1850],
    [0, 4],
  ],
  [
    [1500, [1400, 1600], 1450],
    [0, 2],
  ],
])("D2: in %j the cards out of place are %j", (row, expected) => {
  expect(outOfPlace(spans(...row))).toEqual(expected);
});

it("D2: the cards out of place are those that trying every smallest removal finds", () => {
  const chance = seeded("out of place");
  for (let round = 0; round < 300; round++) {
    const row = spans(
      ...Array.from({ length: 6 }, () => 1 + below(chance, 9)).map((from) => [from, from + below(chance, 3)]),
    );
    const removals = Array.from({ length: 64 }, (_, bits) => [...row.keys()].filter((index) => bits & (1 << index)));
    const mending = removals.filter((removed) => !findBreak(row.filter((_, index) => !removed.includes(index))));
    const fewest = Math.min(...mending.map(({ length }) => length));
    expect(outOfPlace(row)).toEqual([...new Set(mending.filter(({ length }) => length === fewest).flat())].sort());
  }
});

/** The row opens with 1900 from the pile. */
function opened(hands) {
  const game = annodominiWith({ hands: hands.map((hand) => [...hand, 1, 2]), row: [1900], placer: null });
  game.state.placements = [];
  return game;
}

it("a bluff stood if the next player built on it, and is measured against its neighbours of that time", () => {
  const game = opened([[1600], [1650], [1100]])
    .play("place", 0, 1)
    .play("place", 0, 2)
    .play("place", 0, 3);
  expect(featsOf(game.play("challenge"))).toEqual([
    { kind: "bluff", seat: 0, score: 300 },
    { kind: "challenge", seat: 0, score: -800 },
  ]);
});

it("a bluff that is challenged at once is no feat, and there is no year 0", () => {
  const game = annodominiWith({
    hands: [
      [-5, 1],
      [1, 2],
    ],
    row: [5],
    placer: null,
  });
  expect(featsOf(game.play("place", 0, 1).play("challenge"))).toEqual([{ kind: "challenge", seat: 1, score: -9 }]);
});

it("a long row in order counts for whoever placed last", () => {
  const game = opened([[1910], [1920], [1930]])
    .play("place", 0, 1)
    .play("place", 0, 2)
    .play("place", 0, 3);
  expect(featsOf(game.play("challenge"))).toEqual([{ kind: "row", seat: 2, score: 4 }]);
});

it("Chronology's feats are a run, a narrow gap and a fall", () => {
  const game = () => chronologyWith({ timelines: [[1800, 1940, 1955], [1901]], atRisk: [1800, 1940] });
  expect(featsOf(game().play("place", 2))).toEqual([
    { kind: "run", seat: 0, score: 3 },
    { kind: "gap", seat: 0, score: -15 },
  ]);
  expect(featsOf(game().play("place", 0))).toEqual([{ kind: "fall", seat: 0, score: 2 }]);
});

it("an award goes to the best score, and a tie shares it", () => {
  const feats = [
    [0, 3],
    [1, 5],
    [2, 4],
    [1, 5],
    [2, 5],
  ].map(([seat, score]) => ({ kind: "run", seat, score }));
  expect(feats.reduce(withFeat, {})).toEqual({ run: [5, 1, 2] });
});

it("D3: a gap between two decades spans both", () => {
  const game = chronologyWith({ timelines: [[1211, 1228], [1901]], card: 1215 });
  expect(featsOf(game.play("place", 1))).toEqual([{ kind: "gap", seat: 0, score: -19 }]);
});
