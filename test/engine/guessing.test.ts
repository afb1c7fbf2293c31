import { expect, it } from "vitest";
import { annodominiWith, chronologyWith } from "./arrange.ts";

function judge({ rules, state, pool }, viewer, gap = 0) {
  const verdict = rules.sides.guessing.judge(state, viewer, gap, pool);
  return verdict.reason ?? verdict;
}

const endings = ({ rules, events }) => events.flatMap((event) => rules.sides.guessing.ending(event) ?? []);

it("G1: a guess is judged on the timeline that the card is being tried on, for anyone but its side", () => {
  const game = chronologyWith({ timelines: [[1900], [1990], [1800]] });
  expect([judge(game, 1, 1), judge(game, "spectator", 0), judge(game, 2, 2), judge(game, 0, 1)]).toEqual([
    true,
    false,
    "no-such-gap",
    "not-now",
  ]);
  game.play("place", 0);
  expect([endings(game), judge(game, 0, 0), judge(game, 0, 1)]).toEqual([[], true, false]);
  expect(endings(game.play("place", 0))).toEqual(["revealed"]);
});

it("G1: a card that is discarded is revealed, and one that is withdrawn is not", () => {
  expect(endings(chronologyWith({ timelines: [[1900], [1990]] }).play("place", 0))).toEqual(["revealed"]);
  expect(endings(chronologyWith({ timelines: [[1900], [1990], [1800]] }).step("leave", 0))).toEqual(["unseen"]);
  expect(judge(chronologyWith({ timelines: [[1900], [1990]] }).play("place", 1), 1)).toBe("not-now");
});

it("G2: a doubt is right if the row is out of order now, without the doubter's own cards", () => {
  const game = annodominiWith({
    hands: [
      [1950, 1],
      [1800, 2],
      [1990, 3],
      [4, 5],
    ],
    row: [1900],
    placer: null,
  });
  game.state.placements = [];
  expect(judge(game, 2)).toBe("not-now");
  expect(judge(game.play("place", 0, 1), 2)).toBe(false);
  game.play("place", 0, 2);
  expect([0, 1, 2, 3, "spectator"].map((viewer) => judge(game, viewer))).toEqual([
    true,
    false,
    "doubt-in-turn",
    true,
    true,
  ]);
  expect(endings(game.play("challenge"))).toEqual(["revealed"]);
});

it("G2: a row that is withdrawn is never revealed, and a game that does not know who placed what takes no doubts", () => {
  const game = annodominiWith({ hands: [[1], [2], [3]], row: [1900, 1800] });
  expect(judge(game, 1)).toBe("not-now");
  expect(endings(game.step("leave", 2))).toEqual(["unseen"]);
});
