import { randomUUID } from "node:crypto";
import type { WebSocket } from "ws";
import { z } from "zod";
import type { Guild } from "./model.ts";
import type { RouteLimits } from "./rest/route-limits.ts";
import { wireGuildCreate, wireUser } from "./wire.ts";
import { shardOf, type World } from "./world.ts";

const CUSTOM_STATUS = 4;
const GUILDS_INTENT = 1;
const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);
const KNOWN_INTENTS = 0b11_0011_0001_1111_1111_1111_1111;
const REPLAY_LIMIT = 4000;
const LOGINS_A_DAY = 1000;

const identify = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
  presence: z
    .object({
      since: z.int().nullable(),
      activities: z.array(z.object({ name: z.string(), type: z.int().min(0).max(5), state: z.string().nullish() })),
      status: z.enum(["online", "dnd", "idle", "invisible", "offline"]),
      afk: z.boolean(),
    })
    .optional(),
});
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });
const payload = z.discriminatedUnion("op", [
  z.object({ op: z.literal(1) }),
  z.object({ op: z.literal(2), d: identify }),
  z.object({ op: z.literal(3) }),
  z.object({ op: z.literal(6), d: resume }),
]);

interface Session {
  readonly id: string;
  readonly shard: [id: number, count: number];
  readonly intents: number;
  /** The newest frames, kept for a resume; the last has the number `sequence`. */
  readonly sent: string[];
  sequence: number;
  socket?: WebSocket;
}

function serves({ shard: [id, count] }: Session, guild: Guild | undefined): boolean {
  return id === (guild ? shardOf(guild.id, count) : 0);
}

function send(session: Session, event: string, data: object): void {
  const frame = JSON.stringify({ op: 0, t: event, s: ++session.sequence, d: data });
  if (session.sent.push(frame) > 2 * REPLAY_LIMIT) session.sent.splice(0, REPLAY_LIMIT);
  session.socket?.send(frame);
}

function decode(frame: string): z.infer<typeof payload> | undefined {
  try {
    return payload.parse(JSON.parse(frame));
  } catch {
    return undefined;
  }
}

export class Gateway {
  /** What the member list shows under the bot's name. */
  customStatus: string | undefined;
  /** What is left of the day's logins, and how long that day still lasts. */
  readonly logins = { remaining: LOGINS_A_DAY, resetAfterMs: 24 * 60 * 60_000 };
  readonly #world: World;
  readonly #limits: RouteLimits;
  readonly #sessions = new Map<string, Session>();

  constructor(world: World, limits: RouteLimits) {
    this.#world = world;
    this.#limits = limits;
    world.on("dispatch", (event, data, guild) => {
      for (const session of this.#sessions.values()) {
        const wanted = event === "INTERACTION_CREATE" || session.intents & GUILDS_INTENT;
        if (wanted && serves(session, guild)) send(session, event, data);
      }
    });
  }

  get url(): string {
    return this.#world.origin.replace("http", "ws");
  }

  /** As `GET /gateway/bot` gives it. */
  get information(): object {
    const { remaining, resetAfterMs: reset_after } = this.logins;
    const max_concurrency = this.#limits.maxConcurrency;
    return { url: this.url, session_start_limit: { total: LOGINS_A_DAY, remaining, reset_after, max_concurrency } };
  }

  /** The shard ids that have a live connection. */
  connectedShards(): number[] {
    return [...this.#sessions.values()].filter((s) => s.socket).map(({ shard }) => shard[0]);
  }

  isListening(guild: Guild | undefined): boolean {
    return [...this.#sessions.values()].some((s) => s.socket && serves(s, guild));
  }

  /** Closes connections. Events are kept for the resume, unless `resumable` is false. */
  drop({ shard, resumable = true }: { shard?: number; resumable?: boolean } = {}): void {
    for (const session of this.#sessions.values()) {
      if (shard !== undefined && session.shard[0] !== shard) continue;
      session.socket?.close(resumable ? 4000 : 4009);
      session.socket = undefined;
      if (!resumable) this.#sessions.delete(session.id);
    }
  }

  accept(socket: WebSocket): void {
    let session: Session | undefined;
    socket.on("message", (frame) => {
      const message = decode(String(frame));
      if (!message) socket.close(4002, "Error while decoding payload.");
      else if (message.op === 1) socket.send(JSON.stringify({ op: 11 }));
      else if (message.op === 3) session || socket.close(4003, "Not authenticated.");
      else if (session) socket.close(4005, "Already authenticated.");
      else if (message.d.token.replace(/^Bot /, "") !== this.#world.token) {
        socket.close(4004, "Authentication failed.");
      } else if (message.op === 2) session = this.#identify(socket, message.d);
      else session = this.#resume(socket, message.d);
      this.#world.changed();
    });
    socket.on("close", (code) => {
      if (session?.socket !== socket) return;
      session.socket = undefined;
      if (code === 1000 || code === 1001) this.#sessions.delete(session.id);
      this.#world.changed();
    });
    socket.on("error", () => socket.terminate());
    socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 41_250 } }));
  }

  #identify(socket: WebSocket, { shard, intents, presence }: z.infer<typeof identify>): Session | undefined {
    // Past the day's logins, Discord resets the token.
    if (this.logins.remaining === 0) return void socket.close(4004, "Authentication failed.");
    this.logins.remaining--;
    if (!this.#limits.takeLogin()) return void socket.send(JSON.stringify({ op: 9, d: false }));
    if (shard[0] < 0 || shard[0] >= shard[1]) return void socket.close(4010, "Invalid shard.");
    if (intents & ~KNOWN_INTENTS) return void socket.close(4013, "Invalid intent(s).");
    if (intents & PRIVILEGED_INTENTS) return void socket.close(4014, "Disallowed intent(s).");
    for (const old of this.#sessions.values()) {
      if (!old.socket && old.shard[0] === shard[0]) this.#sessions.delete(old.id);
    }
    this.customStatus = presence?.activities.find(({ type }) => type === CUSTOM_STATUS)?.state ?? undefined;
    const world = this.#world;
    const session: Session = { id: randomUUID(), shard, intents, sent: [], sequence: 0, socket };
    const guilds = world.botGuilds().filter((guild) => serves(session, guild));
    this.#sessions.set(session.id, session);
    send(session, "READY", {
      v: 10,
      shard,
      user: wireUser(world, world.bot),
      application: { id: world.bot.id, flags: 0 },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
    });
    for (const guild of intents & GUILDS_INTENT ? guilds : []) {
      if (!guild.unavailable) send(session, "GUILD_CREATE", wireGuildCreate(world, guild));
    }
    return session;
  }

  #resume(socket: WebSocket, { session_id, seq }: z.infer<typeof resume>): Session | undefined {
    const session = this.#sessions.get(session_id);
    if (!session || session.sequence - seq > session.sent.length) {
      return void socket.send(JSON.stringify({ op: 9, d: false }));
    }
    if (seq > session.sequence) return void socket.close(4007, "Invalid seq.");
    session.socket?.terminate();
    session.socket = socket;
    const missed = session.sent.slice(session.sent.length - (session.sequence - seq));
    for (const frame of missed) socket.send(frame);
    send(session, "RESUMED", {});
    return session;
  }
}
