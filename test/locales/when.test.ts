import { DateTime } from "luxon";
import { expect, test } from "vitest";
import { parseWhen } from "../../src/locales/when.ts";

const now = DateTime.fromISO("2030-01-15T13:00", { zone: "Europe/Berlin" });
const read = (typed: string) => parseWhen(typed, now)?.toFormat("yyyy-MM-dd HH:mm");

test.each([
  "25 December 2031 20:30",
  "Dec 25th, 2031 at 8:30 p.m.",
  "25. Dezember 2031, 20.30 Uhr",
  "25. 12. 2031 20:30",
  "25.12.2031 20:30",
  "le 25 décembre 2031 à 20 h 30",
  "25 dicembre 2031 ore 20.30",
  "il 25 dicembre 2031 alle ore 20:30",
])("%j is read with its year", (typed) => {
  expect(read(typed)).toBe("2031-12-25 20:30");
});

test("a year that has passed is kept, so that the time is refused and not moved", () => {
  expect(read("25 December 2029 20:00")).toBe("2029-12-25 20:00");
});

test.each(["December 2031 20:00", "2031 20:00", "29 February 2031 20:00", "Friday 2031 20:00", "25.12.31 20:00"])(
  "%j names no day",
  (typed) => {
    expect(read(typed)).toBeUndefined();
  },
);
