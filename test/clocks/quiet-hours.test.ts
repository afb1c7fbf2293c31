import fc from "fast-check";
import { expect, test } from "vitest";
import { afterWakingTime, wakingTime } from "../../src/tables/clocks/quiet-hours.ts";
import { DAY, HOUR, MINUTE } from "../../src/time.ts";

const at = (iso: string) => Date.parse(iso);
const berlin = (from: number, to: number) => ({ timeZone: "Europe/Berlin", quiet: { from: from * 60, to: to * 60 } });

test.each([
  ["an ordinary night", berlin(22, 8), "2030-01-15T21:00+01:00", 2, "2030-01-16T09:00+01:00"],
  ["a start inside them", berlin(22, 8), "2030-01-15T03:00+01:00", 0, "2030-01-15T08:00+01:00"],
  ["an end on their first moment", berlin(22, 8), "2030-01-15T21:00+01:00", 1, "2030-01-16T08:00+01:00"],
  ["a day sleeper", berlin(9, 17), "2030-01-15T08:00+01:00", 2, "2030-01-15T18:00+01:00"],
  ["the short night", berlin(22, 8), "2030-03-30T21:00+01:00", 2, "2030-03-31T09:00+02:00"],
  ["the long night", berlin(22, 8), "2030-10-26T21:00+02:00", 2, "2030-10-27T09:00+01:00"],
  ["a bedtime that is skipped", berlin(2.5, 7), "2030-03-31T03:10+02:00", 0, "2030-03-31T07:00+02:00"],
  ["an alarm that is skipped", berlin(23, 2.5), "2030-03-31T01:00+01:00", 0, "2030-03-31T03:00+02:00"],
  ["a bedtime that comes twice", berlin(2.5, 7), "2030-10-27T02:40+02:00", 0, "2030-10-27T02:00+01:00"],
  ["no length", berlin(8, 8), "2030-01-15T07:00+01:00", 2, "2030-01-15T09:00+01:00"],
  ["no zone", { quiet: { from: 0, to: 600 } }, "2030-01-15T03:00Z", 2, "2030-01-15T05:00Z"],
  ["an unknown zone", { ...berlin(0, 10), timeZone: "Mars/Olympus" }, "2030-01-15T03:00Z", 2, "2030-01-15T05:00Z"],
])("T7: quiet hours with %s", (_, sleeper, start, hours, end) => {
  expect(new Date(afterWakingTime(at(start), hours * HOUR, sleeper))).toEqual(new Date(end));
});

/** Among them a change of half an hour, one at midnight, and an offset of 45 minutes. */
const CHANGES = [
  ["Europe/Berlin", "2030-03-31T01:00Z"],
  ["Europe/Berlin", "2030-10-27T01:00Z"],
  ["America/Denver", "2030-03-10T09:00Z"],
  ["America/Denver", "2030-11-03T08:00Z"],
  ["Pacific/Auckland", "2030-04-06T14:00Z"],
  ["Pacific/Chatham", "2030-09-28T14:00Z"],
  ["Australia/Lord_Howe", "2030-04-06T15:00Z"],
  ["America/Santiago", "2030-09-08T04:00Z"],
].map(([timeZone, change]) => {
  const format = new Intl.DateTimeFormat("en-GB", { timeZone, timeStyle: "short", hourCycle: "h23" });
  const first = at(change) - DAY;
  const wallClock = Array.from({ length: 6 * 96 }, (_, quarter) => {
    const [hours, minutes] = format.format(first + quarter * 15 * MINUTE).split(":");
    return Number(hours) * 60 + Number(minutes);
  });
  return { timeZone, first, wallClock };
});

test("T7: across changes of daylight saving time, a clock agrees with reading the wall clock every quarter hour", () => {
  const quarters = (min: number, max: number) => fc.integer({ min, max });
  const cases = [fc.constantFrom(...CHANGES), quarters(0, 95), quarters(1, 48), quarters(0, 120), quarters(0, 150)];
  fc.assert(
    fc.property(...cases, ({ timeZone, first, wallClock }, bedtime, length, start, duration) => {
      const quiet = { from: bedtime * 15, to: ((bedtime + length) % 96) * 15 };
      const isQuiet = (quarter: number) => (wallClock[quarter] - quiet.from + 1440) % 1440 < length * 15;
      let end = start;
      for (let left = duration; left > 0 || isQuiet(end); end++) if (!isQuiet(end)) left--;
      const time = (quarter: number) => first + quarter * 15 * MINUTE;
      expect(afterWakingTime(time(start), duration * 15 * MINUTE, { timeZone, quiet })).toBe(time(end));
      expect(wakingTime(time(start), time(end), { timeZone, quiet })).toBe(duration * 15 * MINUTE);
    }),
    { seed: 5, numRuns: 600 },
  );
});
