import { expect, test } from "vitest";
import { parseDuration } from "../../src/locales/durations.ts";

test("a duration beyond the calendar is read as a million days, so that it is refused as too long", () => {
  for (const days of ["1000000", "2147483648", "9".repeat(320)])
    expect(parseDuration(`${days} days`)).toBe(86_400_000_000_000);
});
