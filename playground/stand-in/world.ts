import { randomBytes } from "node:crypto";
import { EventEmitter } from "node:events";
import { extname, parse } from "node:path";
import type { Attachment, Channel, Guild, Interaction, Notification, Upload, User } from "./model.ts";
import { ACK_WINDOW_MS, ChannelType } from "./model.ts";
import type { ScheduledEvent } from "./scheduled-events.ts";
import type { RegisteredCommand } from "./schemas/commands.ts";

const DISCORD_EPOCH = 1_420_070_400_000;
const TOKEN_LIFE_MS = 15 * 60_000;
const CONTENT_TYPES: Record<string, string> = {
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".gif": "image/gif",
  ".webp": "image/webp",
  ".csv": "text/csv; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".json": "application/json; charset=utf-8",
  ".zip": "application/zip",
};

type NewChannel = Omit<Channel, "id" | "overwrites" | "messages" | "forcesEphemeral">;

/** Everything that the stand-in knows. `dispatch` carries gateway events. */
export class World extends EventEmitter<{
  change: [];
  dispatch: [event: string, data: object, guild: Guild | undefined];
}> {
  readonly token = randomBytes(24).toString("base64url");
  readonly users = new Map<string, User>();
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  readonly attachments = new Map<string, Attachment>();
  readonly scheduledEvents = new Map<string, ScheduledEvent>();
  /** By token, oldest first. */
  readonly interactions = new Map<string, Interaction>();
  /** By server id, or "global". */
  readonly commands = new Map<string, RegisteredCommand[]>();
  /** What the developer portal has set, as `GET /applications/@me` gives it. */
  readonly application: Record<string, unknown> = {};
  /** Oldest first. */
  readonly notifications: Notification[] = [];
  readonly bot: User;
  readonly now: () => number;
  readonly ackWindowMs: number;
  origin = "";
  /** Gateway events carry only what a client cannot do without. */
  sparse = false;
  readonly #dms = new Map<string, Channel>();
  // Clients expect 17 to 19 digits, whatever the clock says.
  #lastId = 10n ** 17n;
  #changePending = false;

  constructor(now: () => number, ackWindowMs = ACK_WINDOW_MS) {
    super();
    this.setMaxListeners(0);
    this.now = now;
    this.ackWindowMs = ackWindowMs;
    this.bot = { id: this.nextId(), name: "Whenabouts", locale: "en-US", dmsClosed: true };
  }

  /** A snowflake; with `shard`, one that falls on that shard of that many. */
  nextId(shard?: readonly [id: number, count: number]): string {
    const fromClock = BigInt(Math.floor(this.now() - DISCORD_EPOCH)) << 22n;
    this.#lastId = fromClock > this.#lastId ? fromClock : this.#lastId + 1n;
    if (shard) {
      const [id, count] = shard;
      const steps = (id - shardOf(String(this.#lastId), count) + count) % count;
      this.#lastId += BigInt(steps) << 22n;
    }
    return String(this.#lastId);
  }

  /** Wakes listeners once per turn of the event loop, however much changed. */
  changed(): void {
    if (this.#changePending) return;
    this.#changePending = true;
    setImmediate(() => {
      this.#changePending = false;
      this.emit("change");
    });
  }

  /** Tells the bot, if it is in that server. */
  announce(event: string, data: object, guild: Guild | undefined): void {
    if (!guild || this.reaches(guild)) this.emit("dispatch", event, data, guild);
    this.changed();
  }

  reaches(guild: Guild): boolean {
    return guild.members.has(this.bot.id) && !guild.unavailable;
  }

  botGuilds(): Guild[] {
    return [...this.guilds.values()].filter((guild) => guild.members.has(this.bot.id));
  }

  sharesGuild(user: User): boolean {
    for (const { members } of this.guilds.values()) {
      if (members.has(user.id) && members.has(this.bot.id)) return true;
    }
    return false;
  }

  createChannel(fields: NewChannel, id = this.nextId()): Channel {
    const channel: Channel = {
      ...fields,
      id,
      overwrites: new Map(),
      messages: new Map(),
      forcesEphemeral: false,
    };
    this.channels.set(id, channel);
    channel.guild?.channels.add(channel);
    return channel;
  }

  dm(recipient: User): Channel {
    const channel =
      this.#dms.get(recipient.id) ?? this.createChannel({ type: ChannelType.dm, name: this.bot.name, recipient });
    this.#dms.set(recipient.id, channel);
    return channel;
  }

  /** Gives an upload its address and a plain name. It is served once it is put in `attachments`. */
  attachment({ name: given, data }: Upload, description?: string): Attachment {
    const name = given
      .replaceAll(" ", "_")
      .normalize("NFD")
      .replace(/[^\w.-]/g, "");
    const title = name === given ? undefined : parse(given).name;
    const id = this.nextId();
    const url = `${this.origin}/attachments/${id}/${name}`;
    const contentType = CONTENT_TYPES[extname(name).toLowerCase()] ?? "application/octet-stream";
    return { id, name, data, url, contentType, description, title };
  }

  tokenIsDead(interaction: Interaction): boolean {
    return this.now() - interaction.createdAt > TOKEN_LIFE_MS;
  }

  remember(interaction: Interaction): void {
    for (const old of this.interactions.values()) {
      if (!this.tokenIsDead(old)) break;
      this.interactions.delete(old.token);
    }
    this.interactions.set(interaction.token, interaction);
  }
}

export function shardOf(guildId: string, count: number): number {
  return Number((BigInt(guildId) >> 22n) % BigInt(count));
}
