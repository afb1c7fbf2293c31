import { randomBytes } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import { z } from "zod";
import { DocumentKind, ofBot } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { SECOND } from "../../time.ts";

/** How long a request keeps its place after its answer: Discord's second, and a little for clocks that differ. */
const AFTER_ANSWER = SECOND + 20;
/** The places of a process that died come free after this long. */
const WITHOUT_ANSWER = 5 * SECOND;
/** After the store has failed, a process keeps to its own share for this long. */
const WITHOUT_STORE = 5 * SECOND;
const LOOK_AGAIN_MS = 20;

/** Live games go first, then whatever else someone is waiting for. Nobody is waiting for an announcement. */
export const URGENCIES = ["live", "usual", "announcement"] as const;
export type Urgency = (typeof URGENCIES)[number];
/** Carries a request's urgency through discord.js to the budget. It is not sent on to Discord. */
export const URGENCY_HEADER = "X-Urgency";
/** Announcements leave some places free, so that a board finds one at once, also in another process. */
const ANNOUNCEMENTS_SHARE = 0.7;
/** Ends the id of an announcement's place, so that any process can tell it from the others. */
const ANNOUNCEMENT_MARK = "!";

/** Until when each recent request holds its place. */
type Places = Map<string, number>;

const documents = new DocumentKind(1, z.object({ places: z.record(z.string(), z.number()) }), { whenDamaged: "drop" });
const ADDRESS = ofBot("budget");

interface Change {
  readonly answered: readonly string[];
  /** The most urgent first. */
  readonly wanted: readonly { readonly id: string; readonly urgency: Urgency }[];
}

function update(places: Places, { answered, wanted }: Change, limit: number, now: number): void {
  places.forEach((until, id) => {
    if (until <= now) places.delete(id);
  });
  for (const id of answered) places.set(id, now + AFTER_ANSWER);
  for (const { id, urgency } of wanted) {
    if (places.size >= limit * (urgency === "announcement" ? ANNOUNCEMENTS_SHARE : 1)) break;
    places.set(id, now + WITHOUT_ANSWER);
  }
}

interface Sharing {
  readonly store: Store;
  /** The part of the limit that this process keeps to while the store is down. */
  readonly share: number;
}

/**
 * Discord's global limit, as so many places. A request holds one from before it is sent until a second after its
 * answer, so no second can see more requests than there are places, however they are delayed on the way. Processes
 * that share the limit keep the places in the store, and any of them may take all that the others leave.
 */
export class Budget {
  readonly limit: number;
  readonly #sharing: Sharing | undefined;
  readonly #name = randomBytes(4).toString("base64url");
  readonly #waiting = new Map<string, { id: string; urgency: Urgency; go: () => void }>();
  readonly #answered: string[] = [];
  readonly #own: Places = new Map();
  #shared: Places = new Map();
  #requests = 0;
  #isServing = false;
  #aloneUntil = 0;

  constructor(limit: number, sharing?: Sharing) {
    this.limit = limit;
    this.#sharing = sharing;
  }

  /** Whether a request that someone is waiting for has no place yet. */
  get hasQueue(): boolean {
    return [...this.#waiting.values()].some(({ urgency }) => urgency !== "announcement");
  }

  get share(): number {
    return this.#sharing?.share ?? 1;
  }

  /** The part of the places that is held or waited for, as this process last saw them. Announcements do not count. */
  get load(): number {
    const held = (places: Places, now: number): string[] =>
      [...places].flatMap(([id, until]) => (until > now ? id : []));
    const shared = this.#sharing ? held(this.#shared, this.#sharing.store.now()) : [];
    const ids = [...held(this.#own, performance.now()), ...shared, ...this.#waiting.keys()];
    return ids.filter((id) => !id.endsWith(ANNOUNCEMENT_MARK)).length / this.limit;
  }

  /** Sends when a place is free: by urgency, and then first come first served. */
  async spend<T>(send: () => Promise<T>, signal?: AbortSignal | null, urgency: Urgency = "usual"): Promise<T> {
    signal?.throwIfAborted();
    const id = `${this.#name}.${(this.#requests++).toString(36)}${urgency === "announcement" ? ANNOUNCEMENT_MARK : ""}`;
    await new Promise<void>((resolve, reject) => {
      this.#waiting.set(id, { id, urgency, go: resolve });
      signal?.addEventListener("abort", () => {
        if (this.#waiting.delete(id)) reject(signal.reason);
      });
      void this.#serve();
    });
    try {
      return await send();
    } finally {
      this.#answered.push(id);
      void this.#serve();
    }
  }

  async #serve(): Promise<void> {
    if (this.#isServing) return;
    this.#isServing = true;
    while (this.#waiting.size > 0 || this.#answered.length > 0) {
      const wanted = URGENCIES.flatMap((level) =>
        [...this.#waiting.values()].filter(({ urgency }) => urgency === level),
      );
      const change = { answered: [...this.#answered], wanted };
      const places = await this.#apply(change);
      if (places) this.#answered.splice(0, change.answered.length);
      const granted = change.wanted.filter(({ id }) => places?.has(id));
      for (const { id, go } of granted) {
        go();
        this.#waiting.delete(id);
      }
      // Processes compete for the places that come free. The pause is random, so that none is always the last to look.
      if (!places || granted.length < change.wanted.length) await pause(LOOK_AGAIN_MS * (0.5 + Math.random()));
    }
    this.#isServing = false;
  }

  /** Nothing when another process wrote first. */
  async #apply(change: Change): Promise<Places | undefined> {
    if (this.#sharing && performance.now() >= this.#aloneUntil) {
      try {
        return await this.#applyIn(this.#sharing.store, change);
      } catch {
        // The store logs its own trouble, and answers that are under way must still go out.
        this.#aloneUntil = performance.now() + WITHOUT_STORE;
      }
    }
    const limit = Math.max(1, Math.floor(this.limit * this.share));
    update(this.#own, change, limit, performance.now());
    return this.#own;
  }

  async #applyIn(store: Store, change: Change): Promise<Places | undefined> {
    const { value, check } = await documents.load(store, ADDRESS);
    const places: Places = new Map(Object.entries(value?.places ?? {}));
    update(places, change, this.limit, store.now());
    this.#shared = places;
    if (change.answered.length === 0 && !change.wanted.some(({ id }) => places.has(id))) return places;
    const write = documents.put(ADDRESS, { places: Object.fromEntries(places) }, 2 * WITHOUT_ANSWER);
    return (await store.commit(ADDRESS.partition, [check], [write])) ? places : undefined;
  }
}
