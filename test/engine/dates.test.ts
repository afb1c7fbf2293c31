import fc from "fast-check";
import { expect, it } from "vitest";
import { boundsOf, decadeOf, findBreak, fits, gapsOf, rightGaps, widened } from "../../src/engine/dates.ts";
import { span } from "../support/cards.ts";
import { annodominiWith, chronologyWith } from "./arrange.ts";

const row = (...dates) => dates.map(span);
const day = (year, monthAndDay) => ({ from: year, to: year, fromDay: monthAndDay, toDay: monthAndDay });
const isRight = (timeline, card, gap) =>
  chronologyWith({ timelines: [timeline, [1900]], card })
    .play("place", gap)
    .event("placed") !== undefined;
const isSound = (dates) =>
  annodominiWith({
    hands: [
      [1, 2],
      [3, 4],
    ],
    row: dates,
  })
    .play("challenge")
    .event("revealed").broken === undefined;

const spans = fc.tuple(fc.integer({ min: 1, max: 12 }), fc.nat(5)).map(([from, years]) => span([from, from + years]));
const inOrder = (dates) => dates.every((a, index) => dates.slice(index + 1).every((b) => a.from <= b.to));
const sound = fc.array(spans, { maxLength: 4 }).filter(inOrder);
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 500 });

it("D1: a card's date is a span, right anywhere between its ends", () => {
  expect(rightGaps(row(1300, 1450, 1550, 1700), span([1400, 1600]))).toEqual([1, 2, 3]);
});

it("D1: spans reach back billions of years, and stay exact", () => {
  expect(findBreak(row([-13_800_000_000, -13_700_000_000], -4_500_000_001, -4_500_000_000, 1969))).toBeUndefined();
  expect(findBreak(row(-4_500_000_000, -4_500_000_001))).toEqual({ first: 0, second: 1 });
});

it("D1: AD 1 follows 1 BC, and no decade holds a year 0", () => {
  expect(rightGaps(row(-1), span(1))).toEqual([1]);
  expect([decadeOf(-1), decadeOf(1)]).toEqual(row([-9, -1], [1, 9]));
});

it("D2: a row is in order when no card is certainly later than any card after it", () => {
  holds(fc.array(spans, { maxLength: 5 }), (dates) => {
    const broken = findBreak(dates);
    expect(broken === undefined).toBe(inOrder(dates));
    if (broken) expect(dates[broken.first].from).toBeGreaterThan(dates[broken.second].to);
  });
});

it("D2: equal years are right either way round", () => {
  expect(rightGaps(row(1969), span(1969))).toEqual([0, 1]);
});

it("D2: a row can be out of order although each neighbouring pair passes", () => {
  expect(findBreak(row(1500, [1400, 1600], 1450))).toEqual({ first: 0, second: 2 });
  expect(isSound([1500, [1400, 1600], 1450])).toBe(false);
  expect(isRight([1800, [1700, 1900]], 1750, 2)).toBe(false);
});

it("D2: some gap is always right", () => {
  holds(sound, spans, (dates, card) => rightGaps(dates, card).length > 0);
});

it("D2: a card fits a gap just when it keeps the row in order, and reaches the gap's bounds", () => {
  holds(sound, spans, (dates, card) => {
    for (const gap of gapsOf(dates)) {
      const { after, before } = boundsOf(dates, gap);
      expect(fits(dates, gap, card)).toBe(inOrder(dates.toSpliced(gap, 0, card)));
      expect(fits(dates, gap, card)).toBe(card.to >= (after?.from ?? 0) && card.from <= (before?.to ?? 99));
    }
  });
});

it("pitfall: a third card from 2010 is right in all three gaps", () => {
  expect([0, 1, 2].map((gap) => isRight([2010, 2010], 2010, gap))).toEqual([true, true, true]);
});

it.each([
  [1215, [1210, 1219]],
  [-44, [-49, -40]],
  [-40, [-49, -40]],
  [9, [1, 9]],
  [1699, [1690, 1699]],
  [
    [1455, 1523],
    [1450, 1529],
  ],
  [
    [1695, 1705],
    [1690, 1705],
  ],
])("D3: in Chronology %j widens to %j, and is shown so", (date, shown) => {
  const [card] = chronologyWith({ timelines: [[date], [1900]] }).view().sides[0].timeline;
  expect(card).toMatchObject({ date: span(shown), byDecade: true });
});

it("D3: cards of one decade tie", () => {
  expect([isRight([1211], 1219, 0), isRight([1219], 1220, 0)]).toEqual([true, false]);
});

it("D3: 1700 is an exact year", () => {
  expect(widened(span(1700))).toEqual(span(1700));
  expect(isRight([1700], 1701, 0)).toBe(false);
});

it("D3: Anno Domini uses the card's own date", () => {
  const game = annodominiWith({
    hands: [
      [1, 2],
      [3, 4],
    ],
    row: [1219, 1211],
  }).play("challenge");
  expect(game.told()[0]).toMatchObject({ broken: { first: 0, second: 1 } });
  expect(game.told()[0].revealed[0]).toMatchObject({ date: span(1219), byDecade: false });
});

it("D4: nobody is told a hidden card's date, note or source, not even its holder", () => {
  const bluffing = annodominiWith({
    hands: [
      [1871, 1872],
      [1873, 1874],
    ],
    row: [1875],
  }).play("place", 0, 0);
  const passing = chronologyWith({ timelines: [[1900], [1901], [1902]], card: 1871 }).play("place", 1);
  for (const game of [bluffing, passing]) {
    const shown = JSON.stringify([game.view(0), game.view(1), game.view(), game.told()]);
    const { text, note, source, id } = game.pool.find(({ date }) => date.from === 1871);
    expect(shown).toContain(`"${text.original}"`);
    for (const secret of ["187", `"${note.original}"`, `"${source}"`, `"${id}"`]) expect(shown).not.toContain(secret);
  }
});

it("D5: in a by-day deck months and days count", () => {
  expect([0, 1].map((gap) => isRight([day(1914, 628)], day(1914, 629), gap))).toEqual([false, true]);
  expect([isSound([day(1914, 628), day(1914, 728)]), isSound([day(1914, 728), day(1914, 628)])]).toEqual([true, false]);
});

it("D5: D3 does not apply to a by-day deck", () => {
  const game = chronologyWith({ timelines: [[span(1215)], [1900]], card: span(1216) });
  expect(game.view().sides[0].timeline[0]).toMatchObject({ date: span(1215), byDecade: false });
  expect(game.play("place", 0).event("missed")).toBeDefined();
});

it("D5: a bare year spans that whole year", () => {
  expect(rightGaps([day(1913, 1231), day(1914, 101), day(1914, 1231), day(1915, 101)], span(1914))).toEqual([1, 2, 3]);
});
