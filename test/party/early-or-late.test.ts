import { expect, it } from "vitest";
import { party } from "../../src/engine/party/rules.ts";
import { started } from "../engine/arrange.ts";
import { testPool, years } from "../support/cards.ts";

it("calls each miss too early or too late by its own gap, whoever chose last", () => {
  const game = started(party, testPool(years(1800, 60)), { sides: 3 });
  // The pool is in order, so card 30 belongs in the middle of each timeline.
  const timelines = [0, 1, 2].map((seat) => [seat, 50 + seat]);
  game.state = { ...game.state, timelines, phase: { kind: "choosing", card: 30 } };
  const before = game.step("play", 0, "place", 0).step("play", 1, "place", 1).state;
  const step = ["play", 2, "place", 2];
  const revealed = game.step(...step).event("revealed");
  expect(party.placings(revealed, game.pool, { before, step })).toEqual([
    { seat: 0, card: 30, verdict: "early" },
    { seat: 1, card: 30, verdict: "right" },
    { seat: 2, card: 30, verdict: "late" },
  ]);
});
