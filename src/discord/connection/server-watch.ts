import {
  type Client,
  GatewayDispatchEvents as Dispatch,
  type GatewayGuildCreateDispatchData,
  type GatewayGuildDeleteDispatchData,
  type GatewayReadyDispatchData,
  Routes,
} from "discord.js";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { z } from "zod";
import { ServerRoll } from "../../privacy/servers.ts";
import { due, type JobHandler } from "../../store/due/due-work.ts";
import { partitionOf, type Store } from "../../store/store.ts";
import { HOUR, SECOND } from "../../time.ts";
import { shardsOf } from "./client.ts";

const RETRY_MS = 5 * SECOND;
const guildsSchema = z.array(z.object({ id: z.string() }));

/** Follows which servers the bot is in. It reads the gateway's own events: the client's cache misses some removals. */
export class ServerWatch {
  readonly #client: Client;
  readonly #store: Store;
  readonly #log: Logger;
  readonly #present = new Set<string>();
  readonly #usedWithoutBot = new LRUCache<string, number>({ max: 1000 });
  /** Changes to the stored list of servers, in order. Each is kept until the store has taken it. */
  readonly #notes: ((roll: ServerRoll) => Promise<void>)[] = [];
  readonly #retry = setInterval(() => this.#flush(), RETRY_MS).unref();
  #roll: ServerRoll | undefined;
  #flushed = Promise.resolve();

  constructor(client: Client, store: Store, log: Logger) {
    this.#client = client;
    this.#store = store;
    this.#log = log;
    client.ws.on(Dispatch.Ready, (data: GatewayReadyDispatchData, shard: number) => this.#onReady(data, shard));
    client.ws.on(Dispatch.GuildCreate, ({ id }: GatewayGuildCreateDispatchData) => {
      if (!this.#present.has(id)) this.#note((roll) => roll.noteAdded(id));
      this.#present.add(id);
    });
    client.ws.on(Dispatch.GuildDelete, ({ id, unavailable }: GatewayGuildDeleteDispatchData) => {
      if (unavailable) return;
      this.#present.delete(id);
      this.#note((roll) => roll.noteRemoved(id));
    });
  }

  /** Nothing is deleted before Discord has said once more that the bot is not in the server. */
  readonly job: JobHandler = async (job) => {
    const server = job.home;
    const roll = this.#roll;
    const putOff = (at?: number): Promise<boolean> => this.#store.commit(partitionOf(server), [], [due(job, at)]);
    // A job of another bot that has used this store is dropped. That bot files it again when it next connects.
    if (roll?.bot !== job.id) {
      await putOff();
      return;
    }
    const isMember = await this.#isMember(server).catch((err: unknown) =>
      this.#log.warn({ err, server }, "Discord did not say whether the bot is in a server, so its data is kept"),
    );
    if (isMember === undefined) await putOff(this.#store.now() + HOUR);
    else await (isMember ? roll.noteAdded(server) : roll.forget(server));
  };

  /** The bot's user id, which is also its application's. Empty until a shard has connected. */
  get botId(): string {
    return this.#roll?.bot ?? "";
  }

  /** Whether the bot is a member of a server on one of this process's shards. */
  has(server: string): boolean {
    return this.#present.has(server);
  }

  /** A server that has only the commands sends no event when it removes them, so its data expires after its last use. */
  noteUse(server: string): void {
    const now = this.#store.now();
    if (this.has(server) || now - (this.#usedWithoutBot.get(server) ?? -Infinity) < HOUR) return;
    this.#usedWithoutBot.set(server, now);
    this.#note((roll) => roll.noteRemoved(server));
  }

  idle(): Promise<void> {
    return this.#flushed;
  }

  stop(): void {
    clearInterval(this.#retry);
  }

  async #isMember(server: string): Promise<boolean> {
    const query = new URLSearchParams({ after: String(BigInt(server) - 1n), limit: "1" });
    return guildsSchema.parse(await this.#client.rest.get(Routes.userGuilds(), { query }))[0]?.id === server;
  }

  #onReady({ application, guilds }: GatewayReadyDispatchData, shard: number): void {
    const isOfShard = (server: string): boolean => shardsOf(this.#client).of(server) === shard;
    const present = new Set(guilds.map(({ id }) => id));
    for (const server of this.#present) if (isOfShard(server)) this.#present.delete(server);
    for (const server of present) this.#present.add(server);
    this.#roll ??= new ServerRoll(this.#store, application.id);
    this.#note((roll) => roll.reconcile(present, isOfShard));
    if (shard === 0) this.#note((roll) => roll.adoptUnlisted());
  }

  #note(note: (roll: ServerRoll) => Promise<void>): void {
    this.#notes.push(note);
    this.#flush();
  }

  #flush(): void {
    const writeAll = async (): Promise<void> => {
      for (let note = this.#notes[0]; note && this.#roll; note = this.#notes[0]) {
        await note(this.#roll);
        this.#notes.shift();
      }
    };
    this.#flushed = this.#flushed
      .then(writeAll)
      .catch((err: unknown) => this.#log.debug({ err }, "A change of servers is not stored yet"));
  }
}
