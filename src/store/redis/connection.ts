import type { Socket } from "node:net";
import { Cluster, Command, type Redis } from "ioredis";
import type { Logger } from "pino";
import { WrongKind } from "../arguments.ts";
import { StoreUnavailable } from "../store.ts";
import type { Client } from "./client.ts";
import type { Script } from "./scripts.ts";

/** Leaves a caller time to answer a click within Discord's 3 seconds. */
const TIMEOUT_MS = 1800;
/** Smaller than a busy turn of the event loop, so that Redis works on one batch while the next is built. */
const BATCH_BYTES = 16_384;
const SLOTS_REFRESH_MS = 250;
const QUIET_MS = 60_000;

/** A command that knows whether it left this process, and shares a system call with its neighbours. */
class Request extends Command {
  sent = false;
  abandoned = false;

  override toWritable(socket: Socket): string | Buffer {
    // Its caller was told that nothing happened. The queue of replies still needs one for it.
    if (this.abandoned) return "*1\r\n$4\r\nPING\r\n";
    this.sent = true;
    if (socket.writableCorked === 0) {
      socket.cork();
      process.nextTick(() => socket.uncork());
    } else if (socket.writableLength >= BATCH_BYTES) {
      socket.uncork();
      socket.cork();
    }
    return super.toWritable(socket);
  }
}

interface SendOptions {
  readonly writes?: boolean;
  readonly to?: Client;
}

class NoScript extends Error {}

/** Sends commands with a deadline, and turns ioredis's failures into the store's. */
export class Connection {
  readonly #client: Client;
  readonly #log: Logger | undefined;
  #inFlight = 0;
  #onIdle: (() => void) | undefined;
  #closing: Promise<void> | undefined;
  #warnedAt = -Infinity;
  #refreshedAt = -Infinity;

  constructor(client: Client, log: Logger | undefined) {
    this.#client = client;
    this.#log = log;
    client.on("error", (error: Error) => this.#warn(error.message));
    client.on("ready", () => {
      if (this.#warnedAt > -Infinity) log?.info("Redis is connected again");
      this.#warnedAt = -Infinity;
    });
  }

  send<Reply>(name: string, args: string[], { writes = false, to = this.#client }: SendOptions = {}): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const request = new Request(name, args, { replyEncoding: "utf8" });
      const finish = (): boolean => {
        if (request.abandoned) return false;
        request.abandoned = true;
        clearTimeout(timer);
        if (--this.#inFlight === 0 && this.#onIdle) setImmediate(this.#onIdle);
        return true;
      };
      const fail = (error: Error): void => {
        if (finish()) reject(this.#translate(error, writes && request.sent));
      };
      // After a stall of this process the reply may be waiting unread, so the sockets get one more turn.
      const timer = setTimeout(() => setImmediate(fail, new Error("Redis did not answer in time")), TIMEOUT_MS);
      this.#inFlight++;
      request.promise.then((reply) => finish() && resolve(reply), fail);
      to.sendCommand(request);
    });
  }

  /** `args` is the number of keys, the keys, then the arguments. */
  async run<Reply>(script: Script, args: string[], options?: SendOptions): Promise<Reply> {
    try {
      return await this.send("evalsha", [script.sha, ...args], options);
    } catch (error) {
      // Redis has said that it ran nothing, so this is no repeat.
      if (error instanceof NoScript) return this.send("eval", [script.lua, ...args], options);
      throw error;
    }
  }

  /** The server that holds a key, for commands that name none. */
  holderOf(key: string): Redis {
    const client = this.#client;
    if (!(client instanceof Cluster)) return client;
    const address = client.slots[new Command("get", [key]).getSlot() ?? -1]?.[0];
    const node = client.nodes("master").find(({ options }) => `${options.host}:${options.port}` === address);
    if (!node) throw this.#translate(new Error("No node of the cluster holds the partition"), false);
    return node;
  }

  /** Lets the commands in flight finish. */
  close(): Promise<void> {
    this.#closing ??= new Promise((resolve) => {
      this.#onIdle = () => {
        if (this.#inFlight > 0) return;
        this.#onIdle = undefined;
        this.#client.disconnect();
        resolve();
      };
      this.#onIdle();
    });
    return this.#closing;
  }

  #translate({ name, message }: Error, sentWrites: boolean): Error {
    if (message.startsWith("NOSCRIPT")) return new NoScript();
    if (message.includes("WRONGTYPE")) return new WrongKind();
    this.#warn(message);
    if (this.#client instanceof Cluster) this.#findNodes(this.#client);
    // A refusal (full, read-only, loading) comes before the first write. The cause is a copy, because ioredis's error
    // carries the command's arguments, which would put hidden dates in a log.
    return new StoreUnavailable(sentWrites && name !== "ReplyError", { cause: new Error(message) });
  }

  /** A dead master sends no redirection to the replica that took over. */
  #findNodes(cluster: Cluster): void {
    if (this.#closing || cluster.status !== "ready" || performance.now() - this.#refreshedAt < SLOTS_REFRESH_MS) return;
    this.#refreshedAt = performance.now();
    cluster.refreshSlotsCache((error) => {
      // Every known node is gone, but the names in the URL may lead to new ones.
      if (error && !this.#closing && cluster.status === "ready") cluster.disconnect(true);
    });
  }

  #warn(reason: string): void {
    if (this.#closing || performance.now() - this.#warnedAt < QUIET_MS) return;
    this.#warnedAt = performance.now();
    if (/^(ERR .*)?OOM /.test(reason))
      this.#log?.warn("No move can be saved: Redis is out of memory. Games wait, and nothing is lost");
    else this.#log?.warn({ reason }, "Redis is unavailable");
  }
}
