import { apiError } from "../errors.ts";
import type { LoggedRequest } from "../model.ts";
import type { World } from "../world.ts";
import { type Answer, tooManyRequests } from "./rate-limit.ts";

interface Limit {
  readonly name: string;
  readonly requests: number;
  readonly windowMs: number;
}

// Discord publishes none of these. Each is the worst that its users have reported.
const POSTS_AND_EDITS: Limit = { name: "messages", requests: 5, windowMs: 5000 };
const DELETIONS: Limit = { name: "deletions", requests: 5, windowMs: 5000 };
const ONE_TOKEN: Limit = { name: "webhook", requests: 5, windowMs: 2000 };
const ANY_OTHER_ROUTE = { requests: 50, windowMs: 1000 };
const FOLLOW_UPS: Limit = { name: "follow-ups", requests: 30, windowMs: 60_000 };
const OLD_EDITS: Limit = { name: "old edits", requests: 3, windowMs: 6000 };
const DM_OPENINGS: Limit = { name: "DM openings", requests: 24, windowMs: 60_000 };
const LOGINS: Limit = { name: "logins", requests: 1, windowMs: 5000 };

const OLD_MESSAGE_MS = 60 * 60_000;
const SWEEP_FROM = 10_000;

interface Use {
  readonly isOver: boolean;
  readonly remaining: number;
  readonly resetAfterMs: number;
}

/** The limit that a request's headers report, and the channel, server or token for which it is counted. */
function bucketOf({ method, route, params }: LoggedRequest): [Limit, string] | undefined {
  if (route.startsWith("/interactions/")) return undefined;
  if (params.webhook_token) return [ONE_TOKEN, params.webhook_token];
  const owner = params.channel_id ?? params.guild_id ?? "";
  if (method !== "GET" && /\/messages(\/\{message_id\})?$/.test(route))
    return [method === "DELETE" ? DELETIONS : POSTS_AND_EDITS, owner];
  return [{ ...ANY_OTHER_ROUTE, name: `${method} ${route}` }, owner];
}

/** Discord's limits other than the global one. They run on real time, as a client's waits do. */
export class RouteLimits {
  readonly #world: World;
  readonly #speed: number;
  readonly #windows = new Map<string, { used: number; resetAt: number }>();

  /** Every window passes `speed` times as fast as at Discord, so `Infinity` lifts the limits. */
  constructor(world: World, speed: number) {
    this.#world = world;
    this.#speed = speed;
  }

  /** How many shards may log in together. A client waits 5 real seconds between groups, whatever the speed. */
  get maxConcurrency(): number {
    return this.#speed === Infinity ? 16 : LOGINS.requests;
  }

  takeLogin(): boolean {
    return !this.#take(LOGINS, "").isOver;
  }

  /** Counts a request. Gives its headers, and the refusal when it is one too many. */
  take(request: LoggedRequest): { headers: Record<string, string>; refusal?: Answer } {
    const bucket = this.#speed === Infinity ? undefined : bucketOf(request);
    if (!bucket) return { headers: {} };
    const [limit] = bucket;
    const { isOver, remaining, resetAfterMs } = this.#take(...bucket);
    const headers = {
      "x-ratelimit-bucket": Buffer.from(limit.name).toString("hex"),
      "x-ratelimit-limit": String(limit.requests),
      "x-ratelimit-remaining": String(remaining),
      "x-ratelimit-reset": ((Date.now() + resetAfterMs) / 1000).toFixed(3),
      "x-ratelimit-reset-after": (resetAfterMs / 1000).toFixed(3),
    };
    request.foretold = isOver;
    request.remaining = remaining;
    return { headers, refusal: isOver ? tooManyRequests(resetAfterMs, "user") : this.#takeUnannounced(request) };
  }

  /** The limits that no header foretells. */
  #takeUnannounced({ method, route, params }: LoggedRequest): Answer | undefined {
    if (route === "/users/@me/channels") return this.#take(DM_OPENINGS, "").isOver ? apiError(40003) : undefined;
    const via = this.#world.interactions.get(params.webhook_token ?? "");
    const channel = via?.channel ?? this.#world.channels.get(params.channel_id ?? "");
    if (via && method === "POST") {
      const { isOver, resetAfterMs } = this.#take(FOLLOW_UPS, via.channel.id);
      return isOver ? tooManyRequests(resetAfterMs, "shared") : undefined;
    }
    const edited = method === "PATCH" && channel?.messages.get(params.message_id ?? via?.originalId ?? "");
    if (!edited || this.#world.now() - edited.createdAt <= OLD_MESSAGE_MS) return undefined;
    const { isOver, resetAfterMs } = this.#take(OLD_EDITS, edited.channelId);
    return isOver ? tooManyRequests(resetAfterMs, "user", apiError(30046).body) : undefined;
  }

  #take({ name, requests, windowMs }: Limit, owner: string): Use {
    const now = performance.now();
    const key = `${name} ${owner}`;
    let window = this.#windows.get(key);
    if (!window || now >= window.resetAt) {
      if (this.#windows.size >= SWEEP_FROM)
        for (const [other, { resetAt }] of this.#windows) if (now >= resetAt) this.#windows.delete(other);
      window = { used: 0, resetAt: now + windowMs / this.#speed };
      this.#windows.set(key, window);
    }
    const isOver = ++window.used > requests;
    // A sum of floats can be a hair too large, which must not be rounded up to another millisecond.
    const resetAfterMs = Math.ceil(Number((window.resetAt - now).toFixed(5)));
    return { isOver, remaining: Math.max(0, requests - window.used), resetAfterMs };
  }
}
