import { expect, it } from "vitest";
import { chronology } from "../../src/engine/chronology/rules.ts";
import { testPool, years } from "../support/cards.ts";
import { chronologyWith, distinct, SEEDS, started } from "./arrange.ts";

const POOL = testPool(years(1800, 80), 4);
// The card in play is from 1950 unless a test says otherwise, so gap 0 of these is wrong and gap 1 right.
const TWO = [[1900], [1901]];
const THREE = [...TWO, [1902]];
const FOUR = [...THREE, [1903]];
const PILES = [years(1960, 3), years(1970, 3), years(1980, 3), years(1990, 3)];

const picking = (face, seat) =>
  chronologyWith({ timelines: THREE, piles: PILES, phase: { kind: "picking", face, seat } });
const rolled = (seed, arranged) =>
  chronologyWith({ timelines: THREE, piles: PILES, seed, ...arranged })
    .play("place", 1)
    .play("go-on");
const faceOf = (game) => (game.phase === "picking" ? game.view().phase.face : game.view().phase.card.category.colour);
const risks = (game, seat) => game.view().sides[seat].timeline.map((card) => card.atRisk);

it("C1: the cards form one shuffled pile per category", () => {
  const { state, view } = started(chronology, POOL);
  expect(view().piles.map(({ category }) => category.colour)).toEqual(["red", "yellow", "pink", "blue"]);
  expect(state.piles.map((pile) => distinct(pile.map((card) => card % 4)))).toEqual([[0], [1], [2], [3]]);
  expect(started(chronology, POOL, { seed: "another" }).state.piles[0].slice(0, 9)).not.toEqual(
    state.piles[0].slice(0, 9),
  );
});

it("C1: a game needs sides × target cards, and seats 2 to 8", () => {
  expect(chronology.cardsNeeded({ target: 7 }, 3)).toBe(21);
  expect(chronology.sides).toMatchObject({ min: 2, max: 8 });
});

it("C2: each side starts with one revealed, secured card from the category that it picked", () => {
  const { sides } = started(chronology, POOL, { preferences: [3, 1] }).view();
  expect(sides.map((side) => side.timeline)).toMatchObject([
    [{ category: { colour: "blue" }, atRisk: false, date: {} }],
    [{ category: { colour: "yellow" }, atRisk: false, date: {} }],
  ]);
});

it("C2: the starting category is random by default, and when the picked one has run out", () => {
  expect(distinct(SEEDS.map((seed) => started(chronology, POOL, { seed }).state.timelines[0][0] % 4))).toEqual([
    0, 1, 2, 3,
  ]);
  const game = started(chronology, testPool(years(1800, 7), 4), { preferences: [3, 3], options: { target: 3 } });
  expect(game.state.timelines).toEqual([[3], [expect.any(Number)]]);
});

it("C2: the host may say who starts, or it is at random", () => {
  const starters = (first) =>
    distinct(SEEDS.map((seed) => started(chronology, POOL, { seed, sides: 3, first }).view().roundOf));
  expect([starters(0), starters(2), starters(undefined)]).toEqual([[0], [2], [0, 1, 2]]);
});

it("C3: the reader is the side before the one whose round it is", () => {
  const game = chronologyWith({ timelines: FOUR });
  expect(game.view().reader).toBe(3);
  expect(game.play("place", 1).play("secure").view()).toMatchObject({ roundOf: 1, reader: 0 });
});

it("C4: the die is fair, with a face per category, white and black", () => {
  const faces = years(0, 1800).map((seed) => faceOf(rolled(String(seed))));
  expect(distinct(faces)).toEqual(["black", "blue", "pink", "red", "white", "yellow"]);
  for (const face of distinct(faces)) {
    expect(Math.abs(faces.filter((other) => other === face).length - 300)).toBeLessThan(55);
  }
});

it("C4: a colour names the pile, whose top card is played", () => {
  const games = SEEDS.map((seed) => rolled(seed)).filter((game) => game.phase === "placing");
  const drawn = games.map((game) => `${faceOf(game)} ${game.years([game.state.phase.card])}`);
  expect(distinct(drawn)).toEqual(["blue 1990", "pink 1980", "red 1960", "yellow 1970"]);
});

it.each([
  ["white", "side to answer", 0],
  ["black", "reader", 2],
])("C4: on %s the %s picks the pile", (face, _, seat) => {
  const games = SEEDS.map((seed) => rolled(seed)).filter((game) => faceOf(game) === face);
  expect(distinct(games.map((game) => game.toAct))).toEqual([seat]);
  expect(games[0].refusal("play", 1, "pick", 2)).toBe("not-your-turn");
  expect(games[0].play("pick", 2).view()).toMatchObject({
    toAct: 0,
    phase: { face, card: { category: { colour: "pink" } } },
  });
});

it.each([
  [1850, 0],
  [1910, 1],
  [1950, 2],
])("C5: %i is right in gap %i only, among secured and unsecured cards alike", (card, right) => {
  const after = (gap) => chronologyWith({ timelines: [[1900, 1920], [1901]], atRisk: [1920], card }).play("place", gap);
  expect([0, 1, 2].filter((gap) => after(gap).event("placed"))).toEqual([right]);
  expect(after(right).timeline(0)).toEqual([1900, 1920, card].sort());
});

it("C5: only the side to act places, and only in a gap that exists", () => {
  const { refusal } = chronologyWith({ timelines: TWO });
  expect(refusal("play", 1, "place", 0)).toBe("not-your-turn");
  expect([-1, 2].map((gap) => refusal("play", 0, "place", gap))).toEqual(["no-such-gap", "no-such-gap"]);
  for (const move of [["secure"], ["go-on"], ["pick", 0], ["challenge"]])
    expect(refusal("play", 0, ...move)).toBe("not-now");
});

it("C6: a right card is revealed with its note and joins the timeline at risk", () => {
  const game = chronologyWith({ timelines: TWO }).play("place", 1);
  expect(game.view().phase.card).toMatchObject({ date: { from: 1950 }, note: game.pool.at(-1).note });
  expect(risks(game, 0)).toEqual([false, true]);
});

it("C6: before any new roll the side chooses, and may go on", () => {
  const game = chronologyWith({ timelines: TWO, piles: PILES });
  const { chance, piles } = game.state;
  expect(game.play("place", 1).state).toMatchObject({ chance, piles, phase: { kind: "goOnOrSecure" } });
  expect(game.refusal("play", 0, "place", 0)).toBe("not-now");
  expect(game.play("go-on").view().roundOf).toBe(0);
  expect(risks(game, 0)).toEqual([false, true]);
});

it("C6: securing makes all the side's cards safe for good and ends the round", () => {
  const game = chronologyWith({ timelines: [[1900, 1920], [1901]], atRisk: [1920] })
    .play("place", 2)
    .play("secure");
  expect(game.events).toEqual([{ kind: "secured", seat: 0, count: 2 }]);
  expect(game.toAct).toBe(1);
  expect(game.play("place", 0).play("place", 0).timeline(0)).toEqual([1900, 1920, 1950]);
});

it("C7: a wrong placement removes all the at-risk cards from the game, and no secured one", () => {
  const game = chronologyWith({ timelines: [[1890, 1900, 1910, 1920], [1901]], atRisk: [1890, 1910] }).play("place", 0);
  expect(game.timeline(0)).toEqual([1900, 1920]);
  expect(game.discards).toEqual([1890, 1910, 1950]);
  expect(game.event("missed").lost).toBe(2);
});

it("C8: with three sides a missed card stays hidden and goes round", () => {
  const game = chronologyWith({ timelines: THREE });
  const { card } = game.view().phase;
  expect(game.play("place", 0).view().phase).toEqual({ kind: "goingRound", card, closedGaps: [] });
});

it("C8: each next side tries, the reader is skipped, and the side that first missed tries again", () => {
  const game = chronologyWith({ timelines: FOUR });
  expect([1, 2, 3].map(() => game.play("place", 0).toAct)).toEqual([1, 2, 0]);
});

it("C8: whoever places it right on its own timeline takes it secured, and the round ends", () => {
  const game = chronologyWith({ timelines: [[1900], [1999], [1902]] })
    .play("place", 0)
    .play("place", 0);
  expect([game.timeline(1), risks(game, 1)]).toEqual([
    [1950, 1999],
    [false, false],
  ]);
  expect(game.state).toMatchObject({ round: 2, phase: { kind: "placing" } });
});

it("C8: a gap that a side has tried is closed to it, so the card finds a home", () => {
  const game = chronologyWith({ timelines: THREE }).play("place", 0).play("place", 0);
  expect(game.view().phase.closedGaps).toEqual([0]);
  expect(game.refusal("play", 0, "place", 0)).toBe("gap-tried");
  expect(game.play("place", 1).timeline(0)).toEqual([1900, 1950]);
});

it("C8: a tried gap is open again when the lost cards have widened it", () => {
  const game = chronologyWith({ timelines: [[1900, 1999], [1901], [1902]], atRisk: [1900] });
  expect(game.play("place", 0).play("place", 0).play("place", 0).timeline(0)).toEqual([1950, 1999]);
});

it.each([
  [2, [1]],
  [1, []],
])("C8: under version %i, a tried gap whose bounds outlast the lost cards closes %j", (version, closed) => {
  const game = chronologyWith({ timelines: [[1700, 1800, 1850], [1901], [1902]], atRisk: [1700], version });
  expect(game.play("place", 2).play("place", 0).view().phase.closedGaps).toEqual(closed);
});

it("C8: every gap with the bounds of a tried one is closed", () => {
  const game = chronologyWith({ timelines: [[1900], [1901, 1901, 1901], [1902]] });
  expect(game.play("place", 0).play("place", 1).step("timeout").view().phase.closedGaps).toEqual([1, 2]);
});

it("C8: in a slow game the card is revealed and discarded after one lap", () => {
  const game = chronologyWith({ timelines: FOUR, slow: true }).play("place", 0).play("place", 0);
  expect(game.discards).toEqual([]);
  expect(game.play("place", 0).years(game.event("discarded").revealed)).toEqual([1950]);
});

it("C8: a slow game's lap ends although the side that first missed has gone away", () => {
  const game = chronologyWith({ timelines: FOUR, slow: true }).play("place", 0).step("away", 0);
  expect(game.play("place", 0).play("place", 0).discards).toEqual([1950]);
});

it("C9: with two sides a missed card is revealed and discarded, and the round ends", () => {
  const game = chronologyWith({ timelines: TWO }).play("place", 0);
  expect(game.told()[1]).toMatchObject({ kind: "discarded", revealed: [{ date: { from: 1950 } }] });
  expect(game.state).toMatchObject({ roundOf: 1, phase: { kind: "placing" } });
});

it("C10: the next round belongs to the side after the one whose round it was, whoever won the card", () => {
  const game = chronologyWith({ timelines: FOUR }).play("place", 0).play("place", 0).play("place", 1);
  expect([game.timeline(2), game.toAct]).toEqual([[1902, 1950], 1]);
});

it("C11: a side wins the moment its timeline holds ten cards, at-risk cards and all", () => {
  const game = chronologyWith({ timelines: [years(1900, 8), [1901]], atRisk: years(1901, 7) }).play("place", 8);
  expect(game.outcome).toBeUndefined();
  expect(game.play("go-on").play("place", 9).outcome).toEqual({ winners: [0], places: [1, 2], byDefault: false });
  expect([game.decision, game.refusal("timeout")]).toEqual([undefined, "over"]);
});

it("C11: a card that goes round can win the game", () => {
  const game = chronologyWith({ timelines: [[1900], [1901, 1902], [1903]], target: 3 });
  expect(game.play("place", 0).play("place", 2).outcome.winners).toEqual([1]);
});

it("C11: the host may set a target from 3 to 20", () => {
  const targets = [undefined, 2, 3, 20, 21].map((target) => chronology.options.safeParse({ target }).data?.target);
  expect(targets).toEqual([10, undefined, 3, 20, undefined]);
});

it("C12: an empty pile leaves the die and the pickers", () => {
  const emptied = (seed) => {
    const game = chronologyWith({
      timelines: THREE,
      piles: [[1960], ...PILES.slice(1)],
      seed,
      phase: picking("white", 0).state.phase,
    });
    return game.play("pick", 0).play("place", 1).play("go-on");
  };
  const games = SEEDS.map(emptied);
  expect(distinct(games.map(faceOf))).toEqual(["black", "blue", "pink", "white", "yellow"]);
  const { refusal } = games.find((game) => faceOf(game) === "white");
  expect([0, 4].map((pile) => refusal("play", 0, "pick", pile))).toEqual(["pile-empty", "pile-empty"]);
});

it("C12: with one pile left there is no die", () => {
  expect(distinct(SEEDS.map((seed) => rolled(seed, { piles: [[1960]] }).view().phase.face))).toEqual(["none"]);
});

it("C12: after the last card, at-risk cards are secured and the longest timeline wins", () => {
  const game = chronologyWith({
    timelines: [
      [1900, 1910],
      [1901, 1902],
    ],
    atRisk: [1910],
    piles: [[]],
  }).play("place", 2);
  expect([game.outcome.winners, risks(game, 0)]).toEqual([[0], [false, false, false]]);
  expect(game.event("lastCard")).toBeDefined();
});

it("C12: the last card still goes round, and ties share the win", () => {
  const game = chronologyWith({ timelines: [[1900, 1910], [1901], [1902]], piles: [[]] })
    .play("place", 0)
    .play("place", 1);
  expect(game.outcome).toMatchObject({ winners: [0, 1], places: [1, 1, 3] });
});
