import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { below, seeded } from "../../src/engine/chance.ts";
import { findBreak, rightGaps } from "../../src/engine/dates.ts";
import { replay, tell } from "../../src/engine/steps.ts";
import { streak } from "../../src/engine/streak/rules.ts";
import { testCard, testPool, years } from "../support/cards.ts";
import { started } from "./arrange.ts";
import { anyDate } from "./playout.ts";

/** The cards come in the order written. */
const streakOf = (dates, mode = "alone") =>
  started(streak, testPool(dates.toReversed()), { options: { mode }, isShuffled: true });

describe("Streak", () => {
  it("S1: puts each card in its true place, takes a life for a miss, and ends with the third", () => {
    const game = streakOf([1900, 1950, 1920, 1800, 1990, 1700, 1600]);
    const after = [1, 0, 0, 0, 5].map((gap) => game.step("play", 0, "place", gap).view());
    expect(after.map(({ score, lives }) => [score, lives])).toEqual([
      [1, 3],
      [1, 2],
      [2, 2],
      [2, 1],
      [2, 0],
    ]);
    expect(after[3].timeline.map(({ date }) => date.from)).toEqual([1800, 1900, 1920, 1950, 1990]);
    expect([game.decision, game.view().asked, game.refusal("play", 0, "place", 0)]).toEqual([
      undefined,
      undefined,
      "over",
    ]);
  });

  it("S1: ends with the last card, takes equal years either way, and has no clock", () => {
    const game = streakOf([1900, 1900, 1900, 1215]);
    expect(game.step("timeout").view()).toMatchObject({ lives: 3, marks: [] });
    expect([game.decision.wait, game.refusal("play", 0, "place", 2)]).toEqual([undefined, "no-such-gap"]);
    for (const gap of [1, 0, 0]) game.step("play", 0, "place", gap);
    expect([game.decision, game.view().score, game.view().timeline[0].date]).toEqual([
      undefined,
      3,
      { from: 1215, to: 1215 },
    ]);
  });

  it("S2: alone, only its owner places", () => {
    const game = streakOf(years(1900, 9)).step("play", 0, "place", 1);
    expect([0, 1].map((by) => game.refusal("play", by, "place", 2))).toEqual([undefined, "streak-not-yours"]);
  });

  it("S3: together, anyone places, but nobody two in a row", () => {
    const game = streakOf(years(1900, 9), "together").step("play", 4, "place", 0);
    expect(game.refusal("play", 4, "place", 2)).toBe("streak-twice");
    expect(game.step("play", 1, "place", 2).step("play", 4, "place", 3).view()).toMatchObject({ score: 2, lives: 2 });
  });

  it("random games end, conserve their cards, replay, and show the same whatever the hidden dates are", () => {
    const games = fc.record({
      seed: fc.nat().map(String),
      size: fc.integer({ min: 4, max: 70 }),
      skill: fc.constantFrom(2, 30),
    });
    const endings = new Set();
    for (const { seed, size, skill } of fc.sample(games, { seed: 1, numRuns: 60 })) {
      const chance = seeded(seed);
      const pool = testPool(years(0, size).map(() => anyDate(chance)));
      const setup = { version: 1, options: { mode: "together" }, seed, sides: 0, slow: true, preferences: [] };
      const game = started(streak, pool, setup);
      const steps = [];
      while (game.decision) {
        const dates = game.view().timeline.map(({ date }) => date);
        const [right] = rightGaps(dates, pool[game.state.cards[dates.length]].date);
        steps.push(["play", steps.length % 2, "place", below(chance, skill) ? right : below(chance, dates.length + 1)]);
        const { timeline } = game.step(...steps.at(-1)).view();
        const faceUp = game.state.cards.slice(0, steps.length + 1);
        expect(timeline.map(({ id }) => id).sort()).toEqual(faceUp.map((card) => pool[card].id).sort());
        expect(findBreak(timeline.map(({ date }) => date))).toBeUndefined();
        const other = pool.map((card, id) =>
          faceUp.includes(id) ? card : { ...testCard(-id, anyDate(chance)), text: card.text },
        );
        const shown = [
          streak.view(game.state, "spectator", other),
          game.events.map((event) => tell(streak, event, other)),
        ];
        expect(JSON.stringify(shown)).toBe(JSON.stringify([game.view(), game.told()]));
      }
      expect(new Set(game.state.cards).size).toBe(Math.min(size, 50));
      expect([...replay(streak, setup, steps, pool)].at(-1).state).toEqual(
        streak.state.parse(JSON.parse(JSON.stringify(game.state))),
      );
      endings.add(game.view().lives > 0 ? "cards" : "lives");
    }
    expect([...endings].sort()).toEqual(["cards", "lives"]);
  });
});
