import { expect, it } from "vitest";
import { chronology } from "../../src/engine/chronology/rules.ts";
import { years } from "../support/cards.ts";
import { chronologyWith, distinct, SEEDS } from "./arrange.ts";

// The card in play is from 1950, so gap 0 of these is wrong and gap 1 right.
const sides = (count, rest) => chronologyWith({ timelines: years(1900, count).map((year) => [year]), ...rest });
const PILES = [years(1960, 20), years(1980, 20), years(2000, 20)];
const BLACK = { piles: PILES, phase: { kind: "picking", face: "black", seat: 3 } };
const colourOf = (game) => game.view().phase.card.category.colour;

it("T2: a timeout picks a random pile, and says so", () => {
  const games = SEEDS.map((seed) => sides(4, { ...BLACK, seed }).step("timeout"));
  expect(distinct(games.map(colourOf))).toEqual(["pink", "red", "yellow"]);
  expect(games[0].events).toEqual([{ kind: "timedOut", seat: 3, during: "picking" }]);
});

it("T2: a timeout secures", () => {
  const game = sides(2).play("place", 1).step("timeout");
  expect([game.timeline(0), game.state.atRisk, game.toAct]).toEqual([[1900, 1950], [], 1]);
});

it("T2: a timeout while placing is a miss, though no placement in the statistics", () => {
  const game = sides(3).play("place", 1).play("go-on").step("timeout");
  expect([game.timeline(0), game.phase]).toEqual([[1900], "goingRound"]);
  expect(game.events.flatMap(chronology.sides.deeds)).toEqual([]);
  expect(game.play("place", 0).events.flatMap(chronology.sides.deeds)).toMatchObject([
    { kind: "placement", right: false },
  ]);
});

it("T2: a timeout passes a card that goes round; when all have passed in a row it is revealed and discarded", () => {
  const game = sides(4).play("place", 0);
  expect([game.step("timeout").toAct, game.step("timeout").toAct]).toEqual([2, 0]);
  expect(game.step("timeout").years(game.event("discarded").revealed)).toEqual([1950]);
});

it("T2: passes with tries between them do not add up to everyone having passed", () => {
  // Only the last gap is right. Seat 3 reads.
  const game = chronologyWith({ timelines: Array(4).fill([1900, 1910]) }).play("place", 0);
  game.step("timeout").play("place", 0).step("timeout").play("place", 0).step("timeout");
  expect([game.phase, game.toAct]).toEqual(["goingRound", 0]);
  expect(game.step("timeout").step("timeout").event("discarded")).toBeDefined();
});

it("T3: in a slow game black uses the pile that the reader chose beforehand, or a random one", () => {
  const blacks = (plan) =>
    SEEDS.map((seed) => sides(3, { piles: PILES, slow: true, seed }).step("play", 2, "plan", plan))
      .map((game) => game.play("place", 1).play("go-on"))
      .filter((game) => game.view().phase.face === "black");
  expect(distinct(blacks(1).map(colourOf))).toEqual(["yellow"]);
  expect(distinct(blacks(-1).map(colourOf))).toEqual(["pink", "red", "yellow"]);
});

it("T3: the choice is made out of turn, answers no prompt and is the side's secret", () => {
  const game = sides(3, { piles: PILES, slow: true });
  const { decision } = game;
  expect(game.step("play", 2, "plan", 0).decision).toEqual(decision);
  expect([2, 1, "spectator"].map((viewer) => game.view(viewer).blackPile)).toEqual([0, undefined, undefined]);
  expect(game.refusal("play", 3, "plan", 0)).toBe("not-your-turn");
});

it("T4: timeouts count one strike per round, a reader's none", () => {
  const game = sides(4, BLACK);
  expect(game.decision.strike).toBeUndefined();
  const { strike } = game.step("timeout").decision;
  expect(game.step("timeout").step("timeout").step("timeout").decision).toMatchObject({ waitsFor: [0], strike });
  const two = sides(2);
  expect(two.decision.strike).not.toBe(two.step("timeout").step("timeout").decision.strike);
});

it("pitfall: a turn of several steps is one turn, for one ping", () => {
  const game = sides(2);
  const { turn } = game.decision;
  expect([game.play("place", 1).decision.turn, game.play("go-on").decision.turn]).toEqual([turn, turn]);
  expect(game.play("place", 0).decision.turn).not.toBe(turn);
});

it("T4: a side that is away keeps its cards and is passed over until it is back", () => {
  const game = sides(3).step("away", 1).play("place", 1).play("secure");
  expect([game.view().roundOf, game.view().reader, game.timeline(1)]).toEqual([2, 0, [1901]]);
  expect(game.play("place", 0).step("back", 1).play("place", 2).play("secure").toAct).toBe(1);
});

it("T4: going away in one's own round acts as the clock would", () => {
  expect(sides(3).play("place", 1).step("away", 0).timeline(0)).toEqual([1900, 1950]);
  expect(sides(4).play("place", 1).play("go-on").step("away", 0).view()).toMatchObject({
    sides: { 0: { timeline: { length: 1 } } },
    toAct: 1,
    phase: { kind: "goingRound" },
  });
});

it("T4: with fewer than two sides present the game waits as it is", () => {
  const game = sides(2);
  const { state } = game;
  expect(game.step("away", 0).step("back", 0).state).toEqual(state);
});

it.each(["away", "leave"])("T4: the pick on black passes to the new reader on %s", (step) => {
  expect(sides(4, BLACK).step(step, 3).toAct).toBe(2);
});

it.each(["away", "leave"])(
  "C8: a side that holds the passed card and becomes the reader on %s passes it on",
  (step) => {
    const game = sides(4).play("place", 0).play("place", 0);
    expect([game.toAct, game.view().reader]).toEqual([2, 3]);
    expect(game.step(step, 3).view()).toMatchObject({ reader: 2, toAct: 0, phase: { kind: "goingRound" } });
  },
);

it("T5: a side that leaves has its cards discarded, and the round of another goes on", () => {
  const game = sides(3);
  const { decision } = game;
  expect([game.step("leave", 1).discards, game.timeline(1), game.decision]).toEqual([[1901], [], decision]);
});

it("T5: if the round was its own, the card in play is discarded unseen and the round ends", () => {
  for (const game of [sides(4), sides(4).play("place", 0)]) {
    expect(game.step("leave", 0).events.map(({ kind }) => kind)).toEqual(["withdrawn"]);
    expect([game.discards, game.view().roundOf]).toEqual([[1900, 1950], 1]);
  }
});

it("T5: if only two sides remain while a card goes round, it is discarded and the round ends", () => {
  const game = sides(3).play("place", 0).step("leave", 2);
  expect([game.discards, game.phase, game.toAct]).toEqual([[1902, 1950], "placing", 1]);
});

it("T5: with three left the card goes on round", () => {
  const game = sides(4).play("place", 0).step("leave", 1);
  expect([game.phase, game.toAct]).toEqual(["goingRound", 2]);
});

it("pitfall: a Chronology side places a card and quits", () => {
  const game = sides(3).play("place", 1).step("leave", 0);
  expect([game.discards, game.state.atRisk, game.toAct]).toEqual([[1900, 1950], [], 1]);
});

it("T5: the last side left wins, unranked", () => {
  expect(sides(2).play("place", 1).step("leave", 0).outcome).toEqual({ winners: [1], places: [2, 1], byDefault: true });
});

it("T5: a side that has left cannot come back, and a seat that never was changes nothing", () => {
  const game = sides(3).step("leave", 1);
  const { state } = game;
  for (const step of ["back", "away", "leave"]) expect(game.step(step, 1).step(step, 7).state).toEqual(state);
});

it("T6: a latecomer takes the seat that plays last from now, with a starting card", () => {
  const game = sides(3).play("place", 1).play("secure").step("join");
  expect(game.view()).toMatchObject({ ring: [0, 3, 1, 2], roundOf: 1, reader: 3 });
  expect(game.view().sides[3].timeline).toMatchObject([{ atRisk: false }]);
});

it("T6: a latecomer needs cards enough, and a seat", () => {
  expect(sides(2, { piles: [years(1960, 26)] }).refusal("join")).toBe("no-cards-for-latecomer");
  expect(sides(2, { piles: [years(1960, 27)] }).refusal("join")).toBeUndefined();
  expect(sides(8, { target: 3 }).refusal("join")).toBe("table-full");
});

it("T4: stepping out in its own turn is a timeout, also when the game must then wait", () => {
  const game = chronologyWith({ timelines: [[1800, 1900], [1901]], atRisk: [1800] }).step("stepOut", 0);
  expect(game.events.map(({ kind }) => kind)).toEqual(["timedOut", "missed", "discarded"]);
  expect([game.timeline(0), game.toAct, game.state.presence[0]]).toEqual([[1900], 1, "away"]);
});

it("T4: stepping out in another's turn costs nothing", () => {
  const game = chronologyWith({ timelines: [[1900], [1901], [1902]] }).step("stepOut", 1);
  expect([game.events, game.toAct, game.state.presence[1]]).toEqual([[], 0, "away"]);
});
