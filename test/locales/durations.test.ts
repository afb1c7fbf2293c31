import { expect, test } from "vitest";
import { parseDuration } from "../../src/locales/durations.ts";
import { DAY, MINUTE, SECOND } from "../../src/time.ts";

test.each([
  ["90s", 90 * SECOND],
  ["10m", 10 * MINUTE],
  ["24h", DAY],
  ["3 days", 3 * DAY],
  [" 1H 30min ", 90 * MINUTE],
  ["1h30", 90 * MINUTE],
  ["1 h 30", 90 * MINUTE],
  ["1h3", undefined],
  ["1,5 Stunden", 90 * MINUTE],
  ["2 jours", 2 * DAY],
  ["none", null],
  ["90", undefined],
  ["-5m", undefined],
  ["3 moons", undefined],
  ["", undefined],
])("T1: the clock %j is read as %j", (typed, duration) => {
  expect(parseDuration(typed)).toBe(duration);
});

test("a duration beyond the calendar is read as a million days, so that it is refused as too long", () => {
  for (const days of ["1000000", "2147483648", "9".repeat(320)])
    expect(parseDuration(`${days} days`)).toBe(86_400_000_000_000);
});
