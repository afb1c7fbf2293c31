import type { REST } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { MINUTE, SECOND } from "../../time.ts";

/** A 429 is worth a line when it asks for this long a wait, or when a route has had this many in a minute. */
const LASTING = { waitMs: 5 * SECOND, answers: 5 };
/** What a live card needs of its channel's limit: one edit to close it, and one to reveal it. */
const EDITS_KEPT_FREE = 2;

/** discord.js waits out a 429 without a word. This logs one line a minute for each route that keeps getting them. */
export function logLasting429s(rest: REST, log: Logger): void {
  const recent = new LRUCache<string, { answers: number; isLogged: boolean }>({ max: 100, ttl: MINUTE });
  rest.on("response", ({ method, route }, { status, headers }) => {
    if (status !== 429) return;
    const key = `${method} ${route}`;
    const tally = recent.get(key) ?? { answers: 0, isLogged: false };
    if (tally.answers++ === 0) recent.set(key, tally);
    const waitMs = Number(headers.get("retry-after")) * SECOND;
    if (tally.isLogged || (waitMs < LASTING.waitMs && tally.answers < LASTING.answers)) return;
    tally.isLogged = true;
    const scope = headers.get("x-ratelimit-scope");
    log.warn({ route: key, scope, waitMs, answers: tally.answers }, "Discord is rate-limiting the bot with 429");
  });
}

/** What Discord's headers last said of each channel's limit on edits, which its posts may share. */
export class EditLimits {
  /** Until when a bucket has nothing to spare, by bucket and channel. */
  readonly #tightUntil = new LRUCache<string, number>({ max: 5000 });
  #editsBucket: string | null = null;

  constructor(rest: REST) {
    rest.on("response", ({ method, path }, { status, headers }) => {
      const channel = /^\/channels\/(\d+)\/messages/.exec(path)?.[1];
      if (!channel) return;
      const isEdit = method === "PATCH";
      if (isEdit) this.#editsBucket = headers.get("x-ratelimit-bucket") ?? this.#editsBucket;
      const bucket = isEdit ? this.#editsBucket : (headers.get("x-ratelimit-bucket") ?? "");
      const isTight = status === 429 || Number(headers.get("x-ratelimit-remaining") ?? Infinity) <= EDITS_KEPT_FREE;
      const seconds = Number(headers.get(status === 429 ? "retry-after" : "x-ratelimit-reset-after"));
      this.#tightUntil.set(`${bucket} ${channel}`, isTight ? performance.now() + seconds * SECOND : 0);
    });
  }

  hasEditToSpare(channel: string): boolean {
    return (this.#tightUntil.get(`${this.#editsBucket} ${channel}`) ?? 0) <= performance.now();
  }
}
