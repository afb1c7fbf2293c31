import { type Refusal, refuse } from "../../engine/rules.ts";
import { MINUTE } from "../../time.ts";

export const FILE_QUEUE = { perServer: 5, servers: 100, longestWait: 10 * MINUTE } as const;

/**
 * Uploads and exports run one at a time, so that many cost the memory of one, and servers take turns. With forty files
 * of 9 MB sent at once from one server, the bot went from 124 to 165 MB, and another server's file was answered in under
 * 2 seconds (the real program against the stand-in, on two busy cores).
 */
export class FileQueue {
  readonly #now: () => number;
  /** Each server's jobs. The first job of the first server is running. */
  readonly #lines = new Map<string, (() => Promise<void>)[]>();

  constructor(now: () => number) {
    this.#now = now;
  }

  /** The work should fetch what it needs itself, so that waiting takes no memory. */
  run<T>(server: string, work: () => Promise<T>): Promise<T | Refusal> {
    const noRoom = this.refuseIfFull(server);
    if (noRoom) return Promise.resolve(noRoom);
    const line = this.#lines.get(server) ?? [];
    const isIdle = this.#lines.size === 0;
    // After 15 minutes Discord takes no answer, and the work needs some of them.
    const lastStart = this.#now() + FILE_QUEUE.longestWait;
    return new Promise((resolve, reject) => {
      const attempt = async (): Promise<T | Refusal> => (this.#now() > lastStart ? this.#tooBusy() : work());
      this.#lines.set(server, [...line, () => attempt().then(resolve, reject)]);
      if (isIdle) void this.#takeTurns();
    });
  }

  refuseIfFull(server: string): Refusal | undefined {
    const line = this.#lines.get(server);
    const isFull = line ? line.length >= FILE_QUEUE.perServer : this.#lines.size >= FILE_QUEUE.servers;
    return isFull ? this.#tooBusy() : undefined;
  }

  #tooBusy(): Refusal {
    return refuse("files-waiting", { retryAt: this.#now() + MINUTE });
  }

  /** A map's iterator also visits what is added meanwhile, so a server that is put back comes round again. */
  async #takeTurns(): Promise<void> {
    for (const [server, [job]] of this.#lines) {
      await job?.();
      const rest = this.#lines.get(server)?.slice(1) ?? [];
      this.#lines.delete(server);
      if (rest.length > 0) this.#lines.set(server, rest);
    }
  }
}
