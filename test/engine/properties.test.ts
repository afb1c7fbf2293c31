import { deepStrictEqual as same } from "node:assert";
import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { seeded } from "../../src/engine/chance.ts";
import { dateOf } from "../../src/engine/chronology/state.ts";
import { findBreak, gapsOf } from "../../src/engine/dates.ts";
import { isPresent, isSeated, presentSides } from "../../src/engine/seating.ts";
import { applyStep, replay, stepSchema, tell } from "../../src/engine/steps.ts";
import { testCard } from "../support/cards.ts";
import { distinct } from "./arrange.ts";
import { anyDate, GAMES, playOut } from "./playout.ts";

const json = (value) => JSON.stringify(value);
const stored = (schema, value) => schema.parse(JSON.parse(json(value)));

const EVERY_VERSION = GAMES.flatMap((game) =>
  Array.from({ length: game.rules.version }, (_, index) => ({ ...game, version: index + 1 })),
);

describe.each(EVERY_VERSION)("random games of $rules.name, version $version", (game) => {
  const { rules, version } = game;
  let played = [];
  beforeAll(() => {
    played = fc
      .sample(game.tables, { seed: version, numRuns: rules.sides.choice ? 40 : 100 })
      .map((table) => playOut(game, { ...table, version }));
  });

  /** Checks every step of every game, and names the one that fails. */
  function always(check) {
    for (const { setup, pool, history } of played) {
      for (const [index, moment] of history.entries()) {
        try {
          check(moment, pool, () => history.slice(0, index + 1));
        } catch (cause) {
          throw new Error(`Step ${index} (${moment.step}) of ${json(setup)}`, { cause });
        }
      }
    }
  }

  it("reach every kind of step and event", () => {
    const moments = played.flatMap(({ history }) => history);
    expect(distinct(moments.map(({ step }) => step[0]))).toEqual([
      "away",
      "back",
      "join",
      "leave",
      "play",
      "stepOut",
      "timeout",
    ]);
    expect(distinct(moments.filter(({ step }) => step[0] === "join").map(({ step }) => step.length))).toEqual([1, 2]);
    expect(distinct(moments.flatMap(({ events }) => events.map(({ kind }) => kind)))).toEqual(
      distinct(rules.event.options.map(({ shape }) => shape.kind.value)),
    );
  });

  it("end, and are won by sides that are still there", () => {
    for (const { setup, last } of played) {
      expect(rules.outcome(last)?.winners.length, json(setup)).toBeGreaterThan(0);
      expect(rules.outcome(last).winners.filter((seat) => !isSeated(last, seat))).toEqual([]);
    }
  });

  it("conserve their cards", () => {
    always(({ after }, pool, soFar) =>
      same(
        game.cards(after, game.cards.length > 1 && soFar()).sort((a, b) => a - b),
        [...pool.keys()],
      ),
    );
  });

  it("never change the state that a step is given", () => {
    always(({ before, step }, pool) => {
      const thawed = structuredClone(before);
      applyStep(rules, thawed, step, pool);
      same(thawed, before);
    });
  });

  it("replay to the same states and events from a stored log", () => {
    for (const { setup, pool, history } of played) {
      const log = history.map(({ step }) => stored(stepSchema, step));
      const [, ...again] = replay(rules, JSON.parse(json(setup)), log, pool);
      same(json(again), json(history.map(({ after, events }) => ({ state: after, events }))));
    }
  });

  it("survive JSON and their schemas", () => {
    always(({ after, events }) => {
      expect(stored(rules.state, after)).toEqual(after);
      expect(events.map((event) => stored(rules.event, event))).toEqual(events);
    });
  });

  it("D4: show and tell the same whatever the hidden dates, notes and sources are", () => {
    const chance = seeded("other dates");
    const others = new Map(
      played.map(({ pool }) => [
        pool,
        pool.map((card, id) => ({ ...testCard(-id - 1, anyDate(chance)), text: card.text, category: card.category })),
      ]),
    );
    always(({ before, step, after, events }, pool) => {
      const faceUp = new Set(game.faceUp(before, step, after));
      const changed = others.get(pool).map((other, id) => (faceUp.has(id) ? pool[id] : other));
      const viewers = ["spectator", rules.decision(before).waitsFor[0] ?? 0, rules.decision(after)?.waitsFor[0] ?? 0];
      const shown = (cards) => [
        viewers.map((viewer) => rules.view(after, viewer, cards)),
        events.map((event) => tell(rules, event, cards)),
      ];
      same(shown(changed), shown(pool));
    });
  });

  it("T4: wait for a side that is present, whenever two are", () => {
    always(({ after }) => {
      const seat = rules.decision(after)?.waitsFor[0];
      if (seat !== undefined) same((presentSides(after).length < 2 ? isSeated : isPresent)(after, seat), true);
    });
  });

  if (rules.name === "chronology")
    it("C8: leave a right gap open to a card that goes round", () => {
      let withClosedGaps = 0;
      always(({ after }, pool) => {
        if (after.phase.kind !== "goingRound") return;
        const { seat, card } = after.phase;
        const { closedGaps } = rules.view(after, seat, pool).phase;
        const dates = after.timelines[seat].map((other) => dateOf(pool, other));
        const right = gapsOf(dates).filter((gap) => !findBreak(dates.toSpliced(gap, 0, dateOf(pool, card))));
        expect(right).not.toEqual([]);
        expect(right.filter((gap) => closedGaps.includes(gap))).toEqual([]);
        if (closedGaps.length > 0) withClosedGaps++;
      });
      expect(withClosedGaps).toBeGreaterThan(0);
    });

  if (rules.sides.choice)
    it("P2: show nobody what another side has chosen", () => {
      let changed = 0;
      always(({ after }, pool) => {
        for (const viewer of ["spectator", ...after.ring.slice(0, 2)]) {
          const choices = after.choices.map((choice, seat) => (choice && seat !== viewer ? ["place", 99] : choice));
          changed += Number(json(choices) !== json(after.choices));
          same(json(rules.view({ ...after, choices }, viewer, pool)), json(rules.view(after, viewer, pool)));
        }
      });
      expect(changed).toBeGreaterThan(100);
    });

  if (rules.sides.hand)
    it("T6: deal someone who comes back no fewer cards than they left with", () => {
      always(({ step: [kind, leftWith = 0], after }) => {
        if (kind === "join") expect(after.hands.at(-1).length).toBeGreaterThanOrEqual(leftWith);
      });
    });

  it("ask a new prompt whenever the decision changes, and never an old one", () => {
    always(({ before, step, after }, pool) => {
      const [old, next] = [rules.decision(before), rules.decision(after)];
      if (!next) return;
      if (rules.sides.choice) return same(next.prompt, old.prompt + Number(before.phase.card !== after.phase.card));
      const question = (state, { prompt: _, ...rest }) =>
        json([rest, game.question(rules.view(state, rest.waitsFor[0], pool))]);
      const answered = step[0] === "timeout" || (step[0] === "play" && !rules.sides.isOutOfTurn?.(step.slice(2)));
      const changed = answered || question(before, old) !== question(after, next);
      expect(next.prompt).toBeGreaterThanOrEqual(old.prompt + (changed ? 1 : 0));
    });
  });
});
