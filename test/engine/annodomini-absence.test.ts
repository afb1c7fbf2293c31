import { expect, it } from "vitest";
import { years } from "../support/cards.ts";
import { annodominiWith } from "./arrange.ts";

const HANDS = [
  [1950, 1951],
  [1960, 1961],
  [1970, 1971],
];
const ROW = [1900, 1910];

const three = (arranged) => annodominiWith({ hands: HANDS, row: ROW, ...arranged });
const opening = (arranged) => three({ row: [1900], placer: null, ...arranged });

it("T2: on a timeout the side draws two and the turn moves on", () => {
  const game = three().step("timeout");
  expect(game.events).toEqual([
    { kind: "timedOut", seat: 0 },
    { kind: "drew", seat: 0, count: 2 },
  ]);
  expect([game.counts, game.toAct, game.row, game.state.lastPlacer.seat]).toEqual([[4, 2, 2], 1, ROW, 2]);
});

it("T2: an opening moves on with the turn, and an opening card already laid stays", () => {
  expect(opening().step("timeout").row).toEqual([1900]);
  expect(opening({ row: [], preset: "short" }).step("timeout").view()).toMatchObject({ row: [], toAct: 1 });
});

it("T2: A6 applies to whoever inherits an opening", () => {
  const game = opening({ hands: HANDS.with(1, [1500]) }).step("timeout");
  expect([game.phase, game.hand(1)]).toEqual(["oneCardOpening", [1500, 1002, 1003]]);
  expect([game.play("lay", 0, 1, 2).row, game.toAct]).toEqual([[1900], 2]);
});

it("A1, A6: only the one-card opener sees the two cards that it has drawn", () => {
  const game = opening({ hands: HANDS.with(1, [1500]) }).step("timeout");
  expect([0, 1, 2, "spectator"].map((viewer) => game.view(viewer).hand.length)).toEqual([4, 3, 2, 0]);
});

it("T2: a one-card opener that times out draws two in all", () => {
  const game = opening({ hands: HANDS.with(1, [1500]) })
    .step("timeout")
    .step("timeout");
  expect([game.hand(1), game.phase, game.toAct]).toEqual([[1500, 1003, 1002], "placing", 2]);
});

it("T4: each turn's timeout is a strike of its own", () => {
  const game = three();
  expect(new Set(years(0, 4).map(() => game.step("timeout").decision.strike)).size).toBe(4);
});

it("T4: a side that is away keeps its cards and is passed over until it is back", () => {
  const game = three().step("away", 0);
  expect([game.toAct, game.counts]).toEqual([1, [2, 2, 2]]);
  expect(game.step("timeout").step("timeout").toAct).toBe(1);
  expect(game.step("back", 0).step("timeout").step("timeout").toAct).toBe(0);
});

it("T4: with fewer than two sides present the game waits, and goes on with whoever is back", () => {
  const game = three().step("away", 1).step("away", 0);
  expect(game.toAct).toBe(0);
  expect(game.step("back", 1).toAct).toBe(1);
});

it("T5: a side that leaves has its cards discarded unseen, and its turn moves on", () => {
  const game = three().step("leave", 0);
  expect([game.discards, game.events, game.row, game.toAct]).toEqual([[1950, 1951], [], ROW, 1]);
});

it("T5: if it was the last placer, the row is discarded unseen and the side to act opens", () => {
  const game = three().step("leave", 2);
  expect([game.events, game.row, game.toAct]).toEqual([[{ kind: "rowWithdrawn" }], [1000], 0]);
  expect(three({ hands: HANDS.with(0, [1500]) }).step("leave", 2).phase).toBe("oneCardOpening");
});

it("pitfall: an Anno Domini side places a card and quits", () => {
  const game = three({ preset: "short" }).play("place", 0, 0).step("leave", 0);
  expect([game.discards, game.row, game.toAct]).toEqual([[...ROW, 1950, 1951], [], 1]);
  expect(game.refusal("play", 1, "challenge")).toBe("nothing-to-challenge");
});

it("T5: the last side left wins, unranked", () => {
  expect(three().step("leave", 0).step("leave", 2).outcome).toEqual({
    winners: [1],
    places: [2, 1, 2],
    byDefault: true,
  });
});

it("T5: a side that has left cannot come back, and a seat that never was changes nothing", () => {
  const game = three().step("leave", 1);
  const { state } = game;
  for (const step of ["back", "away", "leave"]) expect(game.step(step, 1).step(step, 7).state).toEqual(state);
});

it("T6: a latecomer takes the seat that plays last from now", () => {
  const game = three().step("timeout").step("join");
  expect(years(0, 4).map(() => game.step("timeout").toAct)).toEqual([2, 0, 3, 1]);
});

it("T6: a latecomer's hand is as large as the largest, and no smaller than the deal", () => {
  expect(three().step("join").counts[3]).toBe(9);
  expect(three({ hands: HANDS.with(1, years(1800, 11)) }).step("join").counts[3]).toBe(11);
});

it("T6: a latecomer needs cards enough, and a seat", () => {
  const hands = HANDS.with(1, years(1800, 59));
  expect(three({ hands }).refusal("join")).toBe("no-cards-for-latecomer");
  expect(three({ hands: years(1800, 10).map((year) => [year]), hand: 3 }).refusal("join")).toBe("table-full");
});

it("T4: stepping out in its own turn is a timeout, also after seeing a one-card opening", () => {
  expect(three().step("stepOut", 0).step("back", 0).counts).toEqual([4, 2, 2]);
  const opener = opening({ hands: HANDS.with(1, [1500]) }).step("timeout");
  expect([opener.step("stepOut", 1).counts[1], opener.toAct]).toEqual([3, 2]);
  expect(annodominiWith({ hands: HANDS.slice(1), row: ROW }).step("stepOut", 0).counts).toEqual([4, 2]);
});

it("T4: after stepping out at another time, only the first turn that it misses is a timeout", () => {
  const game = three().step("stepOut", 1);
  expect(game.counts).toEqual([2, 2, 2]);
  expect(game.step("timeout").events.slice(2)).toEqual([
    { kind: "missedTurn", seat: 1 },
    { kind: "drew", seat: 1, count: 2 },
  ]);
  expect(game.step("timeout").step("timeout").counts).toEqual([6, 4, 4]);
});

it("T4: a side that is back before its turn, or that its timeouts made away, draws nothing more", () => {
  expect(three().step("stepOut", 1).step("back", 1).step("away", 1).step("timeout").counts).toEqual([4, 2, 2]);
});

it("T4: a side that steps out of a waiting game pays only if the game goes on without it", () => {
  const waiting = () => three().step("away", 1).step("away", 2).step("stepOut", 0).step("back", 1);
  expect(waiting().step("back", 0).counts).toEqual([2, 2, 2]);
  expect(waiting().step("back", 2).counts).toEqual([4, 2, 2]);
});

it("T6: someone who joins again gets no fewer cards than they left with", () => {
  expect([three().step("join", 12).counts[3], three().step("join", 2).counts[3]]).toEqual([12, 9]);
});
