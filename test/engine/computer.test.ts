import { describe, expect, it, vi } from "vitest";
import { front } from "../../src/engine/cards.ts";
import { seeded } from "../../src/engine/chance.ts";
import { estimator, STRENGTHS } from "../../src/engine/estimates.ts";
import { testPool, years } from "../support/cards.ts";
import { annodominiWith, chronologyWith, distinct, SEEDS } from "./arrange.ts";

/** Guesses that are right on average, so that a test is about the choice and not about luck. */
const knowing = (game, spreadOf) => (asked) => {
  const card = game.pool.find(({ text }) => text === asked.text);
  return { year: card.date.from + 0.5, spread: spreadOf(card) };
};

/** Every move that its whims lead it to. */
function moves(game, spreadOf = () => 1, strength = "medium") {
  const think = (seed) =>
    game.rules.sides.computer(game.view(game.toAct), knowing(game, spreadOf), strength, seeded(seed));
  return distinct(SEEDS.slice(0, 20).map((seed) => think(seed).join(" ")));
}

describe("a guess", () => {
  const pool = testPool([1000, ...years(1900, 120)]);
  const error = (strength, card, cards = pool) =>
    SEEDS.map((salt) =>
      Math.abs(estimator(cards, strength, salt)(front(cards, card)).year - cards[card].date.from),
    ).sort((a, b) => a - b)[150];

  it("is blurred by the computer's strength and by the event's age", () => {
    expect(error("easy", 50)).toBeGreaterThan(1.5 * error("medium", 50));
    expect(error("medium", 50)).toBeGreaterThan(1.5 * error("hard", 50));
    expect(error("hard", 50)).toBeGreaterThan(3);
    expect(error("hard", 0)).toBeGreaterThan(5 * error("hard", 50));
  });

  it("does not improve by asking again", () => {
    const ask = (salt) => estimator(pool, "easy", salt)(front(pool, 7));
    expect(ask("salt")).toEqual(ask("salt"));
    expect(ask("salt")).not.toEqual(ask("pepper"));
  });

  it("suits a deck on one year, on the future or on a single date", () => {
    const lesson = testPool(
      years(1, 12).map((month) => ({ from: 1914, to: 1914, fromDay: month * 100 + 1, toDay: month * 100 + 1 })),
    );
    const [may, december] = [4, 11].map((card) => estimator(lesson, "hard", "salt")(front(lesson, card)).year);
    expect([Math.floor(may), december > may + 0.3]).toEqual([1914, true]);
    expect(error("hard", 90, testPool(years(3000, 100)))).toBeLessThan(10);
    expect(error("easy", 0, testPool([2010, 2010]))).toBeLessThan(1);
  });
});

describe("a computer at Chronology", () => {
  const choosing = (timeline, atRisk, rival = [1800]) =>
    chronologyWith({ timelines: [timeline, rival], atRisk }).play("place", timeline.length);

  it("places a card where it believes it belongs, and never in a gap that it has tried", () => {
    const game = chronologyWith({ timelines: [[1900, 1940, 1990], [1901], [1902]] });
    expect(moves(game)).toEqual(["place 2"]);
    game.state = {
      ...game.state,
      phase: { ...game.state.phase, kind: "goingRound", seat: 0, tried: [[0, 2]], passed: [] },
    };
    expect(moves(game, () => 15)).toEqual(["place 1"]);
  });

  it("pushes its luck with little at stake, and secures a long run", () => {
    expect(moves(choosing([1900], []), () => 15)).toEqual(["go-on"]);
    expect(moves(choosing([1900, 1910, 1920, 1930], [1910, 1920, 1930]), () => 15)).toEqual(["secure"]);
  });

  it("dares more when a rival is about to win", () => {
    const facing = (cards) => moves(choosing([1900, 1910, 1920], [1910, 1920], years(1911, cards)), () => 10);
    expect([facing(5), facing(9)]).toEqual([["secure"], ["go-on"]]);
  });

  it.each([
    ["white", 0, "pick 1"],
    ["black", 1, "pick 0"],
  ])("on %s picks the pile that suits it", (face, seat, move) => {
    const game = chronologyWith({
      timelines: [[1900, 1950, 2000], [1920]],
      piles: [[1960], years(1700, 3), []],
      phase: { kind: "picking", face, seat },
    });
    // Seat 1 shows that the second pile's cards lie far from seat 0's timeline.
    game.state.timelines[1].unshift(...game.state.piles[1].splice(1).reverse());
    expect(moves(game, () => 40)).toEqual([move]);
  });
});

describe("a computer at Anno Domini", () => {
  const holding = (hand, row, rest) => annodominiWith({ hands: [hand, [1, 2, 3]], row, ...rest });

  it("plays the card that it is surest of", () => {
    expect(moves(holding([1901, 1950, 1999], [1900, 2000]), () => 10)).toEqual(["place 1 1"]);
  });

  it("keeps its most obvious card for later", () => {
    expect(moves(holding([1000, 1850], [1900, 2000]), () => 10)).toEqual(["place 1 0"]);
  });

  it("challenges a row that it believes broken, even with its last card in hand", () => {
    expect([moves(holding([1800, 1801], [1950, 1900])), moves(holding([1800], [1950, 1900]))]).toEqual([
      ["challenge"],
      ["challenge"],
    ]);
  });

  it("bluffs when the row is sound and no card fits", () => {
    expect(moves(holding([1903, 1950], [1900, 2000], { endsOnly: true }), () => 3, "hard")).toEqual(["place 0 0"]);
  });

  it("spoils the row with a plausible bluff when the next side is about to go out, unless it is easy", () => {
    const game = annodominiWith({ hands: [[1700, 1910], [1]], row: [1900, 2000] });
    expect([moves(game, () => 10, "hard"), moves(game, () => 10, "easy")]).toEqual([["place 1 0"], ["place 0 0"]]);
  });

  it("lays a one-card opening in the order that it believes right", () => {
    const game = annodominiWith({ hands: [[1950], [1, 2]], row: [1950, 1900], pile: [1, 2, 3, 1990, 1800, 4, 5] });
    expect(moves(game.play("challenge"))).toEqual(["lay 2 0 1"]);
  });

  it.each(STRENGTHS)("pitfall: %s guesses each card once with a hand of 52 and a row of 60", (strength) => {
    const game = annodominiWith({ hands: [years(1700, 52), [1, 2]], row: years(1900, 60), placer: 0 });
    const guess = vi.fn(estimator(game.pool, strength, "salt"));
    const move = game.rules.sides.computer(game.view(0), guess, strength, seeded("whim"));
    expect([guess.mock.calls.length, game.play(...move).row.length]).toEqual([112, 61]);
  });
});
