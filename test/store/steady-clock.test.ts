import { expect, onTestFinished, test, vi } from "vitest";
import { createLog } from "../../src/log.ts";
import { SteadyClock } from "../../src/store/steady-clock.ts";
import { DAY, HOUR, MINUTE } from "../../src/time.ts";

function clocks() {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const lines = [];
  const clock = new SteadyClock(() => Date.now(), createLog("info", { write: (line) => lines.push(JSON.parse(line)) }));
  const set = (by: number) => vi.setSystemTime(Date.now() + by);
  return { clock, lines, set, start: clock.now() };
}

test("it follows a clock that runs, or is set forward, without a word", () => {
  const { clock, lines, set, start } = clocks();
  vi.advanceTimersByTime(MINUTE);
  set(HOUR);
  clock.goOnFrom(start);
  expect([clock.now(), lines]).toEqual([start + MINUTE + HOUR, []]);
});

test("after a clock is set back an hour it goes on, says so once, and has rejoined it 20 hours later", () => {
  const { clock, lines, set, start } = clocks();
  set(-HOUR);
  expect(clock.now()).toBe(start);
  vi.advanceTimersByTime(MINUTE);
  expect(clock.now()).toBe(start + 57_000);
  vi.advanceTimersByTime(20 * HOUR);
  expect([clock.now(), lines]).toMatchObject([Date.now(), [{ level: 40, minutes: 60 }]]);
});

test("a clock that was set back by mistake and then right again is followed at once", () => {
  const { clock, set } = clocks();
  set(-HOUR);
  clock.now();
  vi.advanceTimersByTime(MINUTE);
  set(HOUR);
  expect(clock.now()).toBe(Date.now());
});

test("it goes on from an earlier process's time, but does not stay days in the future", () => {
  const { clock, lines, start } = clocks();
  clock.goOnFrom(start + HOUR);
  expect(clock.now()).toBe(start + HOUR);
  clock.goOnFrom(start + 365 * DAY);
  expect([clock.now(), clock.now(), lines.map(({ level }) => level)]).toEqual([start, start, [40, 50]]);
});
