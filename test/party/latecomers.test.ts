import { expect, it } from "vitest";
import { party } from "../../src/engine/party/rules.ts";
import { started } from "../engine/arrange.ts";
import { testPool, years } from "../support/cards.ts";

it("T6: a latecomer takes the 24th seat of a party game, and the next is refused until someone leaves", () => {
  const game = started(party, testPool(years(1800, 100)), { sides: 23 }).step("join");
  expect(game.decision.waitsFor).toHaveLength(24);
  expect(game.refusal("join")).toBe("table-full");
  expect(game.step("leave", 0).step("join").decision.waitsFor).toHaveLength(24);
});
