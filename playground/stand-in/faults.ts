import { createHash } from "node:crypto";
import type { ErrorCode } from "./errors.ts";
import type { LoggedRequest } from "./model.ts";

export type Effect =
  | { code: ErrorCode }
  | { status: 429; retryAfterMs?: number; global?: boolean }
  /** Refuses the body and gives no error code, as Discord has been seen to do for a request with a token. */
  | { status: 400 }
  | { status: 404 | 500 | 502 | 503 }
  /** Applies the request, then loses the answer. discord.js retries "reset" but not "close". */
  | { dropReply: "reset" | "close" }
  | { delayMs: number }
  /** Holds the request until the promise settles. */
  | { until: Promise<unknown> }
  | { dropGateway: true };

interface Frequency {
  /** How often it strikes: once by default, without limit when `chance` is given. */
  times?: number;
  chance?: number;
}

export type Fault = Effect &
  Frequency & {
    /** Text found in "METHOD /path" or "METHOD /route/{template}", a pattern, or a test. */
    match?: string | RegExp | ((request: LoggedRequest) => boolean);
  };

export interface ActiveFault {
  hits: number;
  remove(): void;
}

function matches({ match = "" }: Fault, request: LoggedRequest): boolean {
  if (typeof match === "function") return match(request);
  return [request.path, request.route]
    .map((target) => `${request.method} ${target}`)
    .some((line) => (typeof match === "string" ? line.includes(match) : match.test(line)));
}

export class Faults {
  readonly #onRequests = new Map<ActiveFault, Fault>();
  readonly #repeats = new Map<ActiveFault, Frequency>();
  readonly #seed: number | string;
  #draws = 0;

  constructor(seed: number | string) {
    this.#seed = seed;
  }

  add(fault: Fault): ActiveFault {
    return this.#enlist(this.#onRequests, fault);
  }

  /** Has the gateway deliver interactions twice. */
  repeatInteractions(frequency: Frequency = {}): ActiveFault {
    return this.#enlist(this.#repeats, frequency);
  }

  clear(): void {
    this.#onRequests.clear();
    this.#repeats.clear();
  }

  effectOn(request: LoggedRequest): Effect | undefined {
    for (const [active, fault] of this.#onRequests) {
      if (matches(fault, request) && this.#strikes(active, fault)) return fault;
    }
    return undefined;
  }

  repeatsNext(): boolean {
    return [...this.#repeats].some(([active, frequency]) => this.#strikes(active, frequency));
  }

  #enlist<T>(list: Map<ActiveFault, T>, fault: T): ActiveFault {
    const active: ActiveFault = { hits: 0, remove: () => list.delete(active) };
    list.set(active, fault);
    return active;
  }

  #strikes(active: ActiveFault, { chance, times }: Frequency): boolean {
    if (active.hits >= (times ?? (chance === undefined ? 1 : Infinity))) return false;
    if (chance !== undefined) {
      const digest = createHash("sha256")
        .update(`${this.#seed}:${this.#draws++}`)
        .digest();
      if (digest.readUInt32BE() / 2 ** 32 >= chance) return false;
    }
    active.hits++;
    return true;
  }
}
