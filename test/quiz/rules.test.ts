import { DateTime } from "luxon";
import { describe, expect, it } from "vitest";
import { poolOf } from "../../src/decks/pool.ts";
import { quiz } from "../../src/engine/quiz/rules.ts";
import { layOut, pointsOf, ranked } from "../../src/engine/quiz/state.ts";
import { parseDelay, parseWhen } from "../../src/locales/when.ts";

const poolWith = (years: number[]) =>
  poolOf([
    {
      ...{ id: "own", name: "Own", origin: "server", languages: [], byDay: false },
      cards: years.map((year, card) => ({ text: `Card ${card}`, from: year, to: year })),
    },
  ]);

function start(pool, options = {}, seenLately: number[] = []) {
  const parsed = quiz.options.parse({ pace: "live", time: 30_000, ...options });
  return quiz.start({ options: parsed, seed: "seed", sides: 0, slow: false, preferences: [], seenLately }, pool).state;
}

describe("the quiz's rules", () => {
  const twenty = poolWith(Array.from({ length: 20 }, (_, card) => 1900 + card));

  it("Q4: a self-paced quiz asks a card of each player, and none of the channel", () => {
    const state = start(twenty, { pace: "open", order: "deck" });
    const asked = ["spectator", 0, 9, 10].map((viewer) => quiz.view(state, viewer, twenty).asked?.text.original);
    expect(asked).toEqual([undefined, "Card 1", "Card 10", undefined]);
  });

  it("Q1: one card starts the timeline and ten follow, shuffled or in the deck's own order", () => {
    const inOrder = [...Array(11).keys()];
    expect(start(twenty, { order: "deck" }).cards).toEqual(inOrder);
    expect(new Set(start(twenty).cards).size).toBe(11);
    expect(start(twenty).cards).not.toEqual(inOrder);
    expect(quiz.view(start(twenty), "spectator", twenty)).toMatchObject({
      cards: 10,
      timeline: [{}],
      asked: undefined,
    });
    expect([2, 3, 50, 51].map((cards) => quiz.options.safeParse({ pace: "live", time: 1, cards }).success)).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });

  it("Q1: a small deck makes a shorter quiz, and cards seen lately come last", () => {
    expect(start(poolWith([1, 2, 3, 4, 5, 6])).cards).toHaveLength(6);
    expect(Math.min(...start(twenty, {}, [...Array(9).keys()]).cards)).toBe(9);
  });

  it("Q1: a card takes the earliest right gap, by its own year and not its decade", () => {
    const pool = poolWith([1215, 1215, 1212, 1215]);
    expect(layOut(start(pool, { order: "deck" }), 3, pool)).toEqual({
      timeline: [2, 3, 1, 0],
      right: [[0, 1], [0], [1, 2, 3]],
    });
  });

  it("Q2: a right answer scores as many points as there were gaps, and ties share a rank", () => {
    expect(pointsOf([1, 2, null, 0], [[0, 1], [0], [0], [0], [0]])).toEqual([2, 0, 0, 5, 0]);
    expect(ranked([9, 9, 5, 0, 0].map((score) => ({ score }))).map(({ rank }) => rank)).toEqual([1, 1, 3, 4, 4]);
  });
});

describe("a time to start, typed on a Tuesday at 13:00", () => {
  const now = DateTime.fromISO("2030-01-15T13:00", { zone: "Europe/Berlin" });
  it.each([
    ["20:00", "01-15 20:00"],
    ["9:30", "01-16 09:30"],
    ["Friday at 8pm", "01-18 20:00"],
    ["tue 12am", "01-22 00:00"],
    ["Freitag, 20 Uhr", "01-18 20:00"],
    ["vendredi à 20h30", "01-18 20:30"],
    ["venerdi alle 20.15", "01-18 20:15"],
    ["demain 9h", "01-16 09:00"],
    ["2030-02-01T18:00", "02-01 18:00"],
    ["1.2.2030 18:00", "02-01 18:00"],
    ["2030-02-01 18:00 (Friday, February 1 at 6:00 PM)", "02-01 18:00"],
    ...[
      "next Friday 20:00",
      "nächsten Freitag um 20 Uhr",
      "vendredi prochain à 20h",
      "venerdì prossimo alle 20",
      "am Freitag 20:00",
    ].map((typed) => [typed, "01-18 20:00"]),
    ["Tuesday 20:00", "01-15 20:00"],
    ["next Tuesday 20:00", "01-22 20:00"],
    ...[
      "25.12. 20:00",
      "25.12 20:00",
      "Dec 25th 8pm",
      "25th of December 20:00",
      "am 25. Dezember 20 Uhr",
      "le 25 décembre à 20h",
      "il 25 dicembre alle 20",
    ].map((typed) => [typed, "12-25 20:00"]),
    ...["31.2. 20:00", "25.13. 20:00", "1 jui 20h", "next 20:00", "25/12 20:00"].map((typed) => [typed]),
    ...["1/2/2030 18:00", "2030-02-30 18:00", "24:00", "13pm", "Friday", "someday 20:00", ""].map((typed) => [typed]),
  ])("reads “%s” as %s", (typed, moment) => {
    expect(parseWhen(typed, now)?.toFormat("MM-dd HH:mm")).toBe(moment);
  });

  it("takes a date without a year for the next such day", () => {
    const years = ["15.1. 14:00", "15.1. 12:00", "29.2. 12:00"].map((typed) => parseWhen(typed, now)?.year);
    expect(years).toEqual([2030, 2031, 2032]);
  });

  it.each([
    ...["in 2 hours", "In 2 Stunden", "dans 2 heures", "tra 2 ore", "fra 2h"].map((typed) => [typed, 120]),
    ...["in an hour", "in einer Stunde", "dans une heure", "tra un’ora"].map((typed) => [typed, 60]),
    ["dans 1h30", 90],
    ["in 3 Tagen", 4320],
    ...["2 hours", "in 2", "in none", "in a while"].map((typed) => [typed]),
  ])("reads “%s” as a delay of %s minutes", (typed, minutes) => {
    expect(parseDelay(typed)).toBe(minutes && minutes * 60_000);
  });
});
