import { expect, test } from "vitest";
import { parseDuration } from "../../src/locales/durations.ts";

test("a duration too long to be counted in milliseconds is not read", () => {
  expect(["1000000 days", "2147483648 days"].map(parseDuration)).toEqual([86_400_000_000_000, undefined]);
});
