// The world's clock is the store's. These shorten the waits that the bot and the stand-in take in real time.
import { onTestFinished, vi } from "vitest";

/** Timers that are set for exactly this long run at once, until the spy is restored. */
export function hasten(ms: number) {
  const real = setTimeout;
  return vi
    .spyOn(globalThis, "setTimeout")
    .mockImplementation((run, delay, ...args) => real(run, delay === ms ? 0 : delay, ...args));
}

/** Takes over `performance.now`, by which the bot's budget and the stand-in's rate limits pass. */
export function stopwatch() {
  const real = performance.now.bind(performance);
  let [time, readAt, speed] = [real(), real(), 1];
  const now = () => {
    const elapsed = real() - readAt;
    readAt += elapsed;
    time += elapsed * speed;
    return time;
  };
  // Not a spy, which would record every one of a great many calls.
  performance.now = now;
  onTestFinished(() => void delete performance.now);
  return {
    skip(ms: number) {
      time += ms;
    },
    /** 0 stops it. */
    runAt(timesAsFast: number) {
      now();
      speed = timesAsFast;
    },
  };
}
