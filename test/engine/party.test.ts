import { describe, expect, it } from "vitest";
import { seeded } from "../../src/engine/chance.ts";
import { party } from "../../src/engine/party/rules.ts";
import { newSeating } from "../../src/engine/seating.ts";
import { testCard, testPool, years } from "../support/cards.ts";
import { SEEDS, started, Table } from "./arrange.ts";

/** The card in play is from 1950. The pile is written top first. */
function partyWith({ timelines, atRisk = [], card = 1950, pile = years(1960, 60), target = 10 }) {
  const pool = [];
  const make = (dates) => dates.map((when) => pool.push(testCard(pool.length, when)) - 1);
  const laid = timelines.map(make);
  return new Table(party, pool, {
    ...newSeating(timelines.length),
    ...{ target, slow: false, chance: seeded("seed"), prompt: 1 },
    piles: [make(pile).reverse()],
    timelines: laid,
    atRisk: laid.map((cards) => cards.filter((id) => atRisk.includes(pool[id].date.from))),
    choices: timelines.map(() => null),
    phase: { kind: "choosing", card: make([card])[0] },
  });
}

const choose = (game, ...moves) => moves.reduce((table, move, seat) => table.step("play", seat, ...move), game);

describe("party Chronology", () => {
  it("P1: needs sides + 3 × target cards, and seats 2 to 24", () => {
    expect([party.cardsNeeded({ target: 10 }, 24), party.cardsNeeded({ target: 3 }, 2)]).toEqual([54, 11]);
    expect([party.sides.min, party.sides.max]).toEqual([2, 24]);
  });

  it("P1: deals each side a secured card of its category, and shows one card to all without a die", () => {
    const game = started(party, testPool(years(1800, 80), 4), { sides: 3, preferences: [2, null, 0] });
    const { sides, card } = game.view();
    expect(sides.map(({ timeline }) => timeline.map(({ atRisk }) => atRisk))).toEqual([[false], [false], [false]]);
    expect([0, 2].map((seat) => sides[seat].timeline[0].category.id)).toEqual(["pink", "red"]);
    expect([game.view(0).card, game.view(2).card, game.decision.waitsFor]).toEqual([card, card, [0, 1, 2]]);
  });

  it("P1: draws from the categories as if they were shuffled together", () => {
    const pool = years(1800, 100).map((year, id) => testCard(id, year, Number(id >= 90)));
    const rare = SEEDS.filter((seed) => started(party, pool, { seed }).view().card.category.id === "yellow");
    expect(rare.length).toBeGreaterThan(15);
    expect(rare.length).toBeLessThan(50);
  });

  it("P1: judges by the decade before 1700", () => {
    const game = choose(partyWith({ timelines: [[1218], [1225]], card: 1211 }), ["place", 1], ["place", 1]);
    expect(game.event("revealed").verdicts.map(([, kind]) => kind)).toEqual(["right", "wrong"]);
  });

  it("P2: keeps a card open until every present side has chosen, and takes the last choice of each", () => {
    const game = choose(partyWith({ timelines: [[1900], [1901], [1902]] }), ["place", 0], ["place", 1]);
    game.step("play", 0, "place", 1);
    expect([game.events, game.decision.prompt, game.decision.waitsFor]).toEqual([[], 1, [2]]);
    expect([0, 1, 2, "spectator"].map((viewer) => game.view(viewer).choice)).toEqual([
      ["place", 1],
      ["place", 1],
      undefined,
      undefined,
    ]);
    game.step("play", 2, "place", 0);
    expect([0, 1, 2].map(game.timeline)).toEqual([[1900, 1950], [1901, 1950], [1902]]);
    expect([game.decision.prompt, game.decision.waitsFor]).toEqual([2, [0, 1, 2]]);
  });

  it("P2: lets only a side with cards at risk secure, and only a present one choose", () => {
    const game = partyWith({ timelines: [[1900, 1910], [1901], [1902]], atRisk: [1910] }).step("away", 2);
    const refusals = [
      [0, "secure"],
      [1, "secure"],
      [1, "place", 2],
      [1, "place", -1],
      [2, "place", 0],
    ];
    expect(refusals.map((move) => game.refusal("play", ...move))).toEqual([
      undefined,
      "not-now",
      "no-such-gap",
      "no-such-gap",
      "away",
    ]);
  });

  it.each(["away", "stepOut", "leave"])("P2: closes the card when the last side that it waits for does: %s", (kind) => {
    const game = choose(partyWith({ timelines: [[1900], [1901], [1902]] }), ["place", 1], ["place", 1]).step(kind, 2);
    expect(game.event("revealed").verdicts).toEqual([
      [0, "right", 1],
      [1, "right", 1],
    ]);
  });

  it("P2 and T4: a choice stands when its side steps out, and a lone side closes no card", () => {
    const game = partyWith({ timelines: [[1900, 1910], [1901]], atRisk: [1910] });
    game.step("play", 0, "place", 0).step("stepOut", 0).step("play", 1, "place", 1);
    expect(game.decision.prompt).toBe(1);
    expect(game.step("back", 0).timeline(0)).toEqual([1900]);
  });

  it("P3: a right card is at risk, a wrong one loses those at risk, and securing or no choice keeps them", () => {
    const game = partyWith({
      timelines: [
        [1900, 1910],
        [1901, 1911, 1921],
        [1902, 1912],
        [1903, 1913],
      ],
      atRisk: [1910, 1911, 1921, 1912, 1913],
    });
    choose(game, ["place", 2], ["place", 0], ["secure"]);
    expect([game.decision.waitsFor, game.decision.strike]).toEqual([[3], 1]);
    game.step("timeout");
    expect(game.event("revealed").verdicts).toEqual([
      [0, "right", 2],
      [1, "wrong", 2],
      [2, "secured", 1],
      [3, "noChoice", 1],
    ]);
    expect([0, 1, 2, 3].map(game.timeline)).toEqual([[1900, 1910, 1950], [1901], [1902, 1912], [1903, 1913]]);
    expect(game.state.atRisk.map(game.years)).toEqual([[1910, 1950], [], [], []]);
    expect(party.sides.feats(game.event("revealed"), game.state, game.pool)).toEqual([
      { kind: "run", seat: 0, score: 2 },
      { kind: "fall", seat: 1, score: 2 },
    ]);
  });

  it("P4: sides that reach the target with the same card share the win", () => {
    const game = partyWith({ timelines: [[1900, 1910], [1901, 1911], [1902]], target: 3 });
    expect(choose(game, ["place", 2], ["place", 2], ["place", 1]).outcome).toEqual({
      winners: [0, 1],
      places: [1, 1, 3],
      byDefault: false,
    });
  });

  it("P4: after the last card the longest timeline wins, with its cards at risk", () => {
    const game = choose(partyWith({ timelines: [[1900], [1901]], pile: [] }), ["place", 0], ["place", 1]);
    expect([game.events.at(-1), game.outcome.winners]).toEqual([{ kind: "lastCard" }, [1]]);
  });

  it("T5 and T6: a latecomer chooses for the card in play, and the last side left wins by default", () => {
    const game = partyWith({ timelines: [[1900], [1901]] })
      .step("play", 0, "place", 0)
      .step("join");
    expect([game.timeline(2), game.decision.waitsFor.toSorted()]).toEqual([[1960], [1, 2]]);
    expect(game.step("leave", 0).step("leave", 2).outcome).toMatchObject({ winners: [1], byDefault: true });
    expect(partyWith({ timelines: [[1900], [1901]], pile: years(1960, 29) }).refusal("join")).toBe(
      "no-cards-for-latecomer",
    );
  });
});
