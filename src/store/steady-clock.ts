import type { Logger } from "pino";
import { DAY, MINUTE, SECOND } from "../time.ts";

/** While it is ahead it runs this much slower, so that an hour is made up in 20. */
const PACE = 0.95;
/** Further than this, the clock was far in the future by mistake, and to stay there would be worse. */
const FURTHEST_AHEAD = 2 * DAY;
const WORTH_TELLING = 10 * SECOND;

/** Follows a clock, but not backwards: every deadline and lease would then be that much further off. */
export class SteadyClock {
  readonly #read: () => number;
  readonly #log: Logger | undefined;
  #time = -Infinity;
  #tick = 0;
  #ahead = 0;

  constructor(read: () => number, log?: Logger) {
    this.#read = read;
    this.#log = log;
  }

  now(): number {
    const [actual, tick] = [this.#read(), performance.now()];
    const ahead = Math.max(0, this.#time + (tick - this.#tick) * PACE - actual);
    if (ahead > this.#ahead + WORTH_TELLING) this.#tell(ahead);
    this.#ahead = ahead > FURTHEST_AHEAD ? 0 : ahead;
    this.#time = actual + this.#ahead;
    this.#tick = tick;
    return Math.floor(this.#time);
  }

  /** For a time that an earlier process has seen, before the clock was set back. */
  goOnFrom(time: number): void {
    if (time > this.now()) this.#time = time;
  }

  #tell(ahead: number): void {
    const minutes = Math.round(ahead / MINUTE);
    if (ahead > FURTHEST_AHEAD)
      this.#log?.error({ minutes }, "The clock was set back by days. Open games wait that long, unless they are ended");
    else this.#log?.warn({ minutes }, "The clock was set back. Games go on, and the bot's time slowly rejoins it");
  }
}

/** Taken now, since a running bot replaces `Date.now` with a steady clock. */
export const machineTime: () => number = Date.now;
