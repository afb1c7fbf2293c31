import { SECOND } from "../../time.ts";
import type { Budget } from "./budget.ts";

/** A game opens only while the budget's load is below this. The rest is for new games, whose requests come later. */
const OPENS_BELOW = 0.6;
/**
 * For each request a second that the budget allows. A live quiz makes 4 requests a card, so the quizzes that open
 * together add at most a quarter of the budget.
 */
const OPENINGS_A_SECOND = 0.06;
/** A request that can be left out is sent only below this load. It is lower than `OPENS_BELOW`, so games come first. */
const SPARE_BELOW = 0.5;
/** The processor can run out before the budget does, which shows as several slow jobs. One may be its channel's fault. */
const STRAIN = { slowMs: 1.5 * SECOND, jobs: 3, withinMs: 5 * SECOND };

/** Says whether the games that are running leave room for more. */
export class Headroom {
  readonly #budget: Budget;
  readonly #now: () => number;
  #nextOpeningAt = -Infinity;
  #refusedOpeningAt = -Infinity;
  #sparedAt: number[] = [];
  #slowJobsAt: number[] = [];

  constructor(budget: Budget, now = (): number => performance.now()) {
    this.#budget = budget;
    this.#now = now;
  }

  /** Whether one more game may open now. A yes is counted. */
  takeOpening(): boolean {
    const { limit, share } = this.#budget;
    const now = this.#now();
    if (now < this.#nextOpeningAt || this.#isStrained || this.#budget.load >= OPENS_BELOW) {
      this.#refusedOpeningAt = now;
      return false;
    }
    // It is asked only now and then, so up to a second's openings are saved up.
    this.#nextOpeningAt = Math.max(this.#nextOpeningAt, now - SECOND) + SECOND / (limit * share * OPENINGS_A_SECOND);
    return true;
  }

  /** The same for a request that can be left out. Many ask before the first is sent, so each yes counts for a second. */
  takeSpareRequest(): boolean {
    const { limit, share } = this.#budget;
    const now = this.#now();
    if (this.#isStrained || this.#refusedOpeningAt > now - SECOND) return false;
    this.#sparedAt = this.#sparedAt.filter((at) => at > now - SECOND);
    if (this.#budget.load + this.#sparedAt.length / (limit * share) >= SPARE_BELOW) return false;
    this.#sparedAt.push(now);
    return true;
  }

  noteGamesJob(tookMs: number): void {
    if (tookMs >= STRAIN.slowMs) this.#slowJobsAt = [...this.#slowJobsAt, this.#now()].slice(-STRAIN.jobs);
  }

  get #isStrained(): boolean {
    return (this.#slowJobsAt.at(-STRAIN.jobs) ?? -Infinity) > this.#now() - STRAIN.withinMs;
  }
}
