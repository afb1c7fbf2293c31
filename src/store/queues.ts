import { StoreUnavailable } from "./store.ts";

/** Runs the work for each key in order, so that a process does not conflict with itself. */
export class Queues {
  readonly #lasts = new Map<string, Promise<unknown>>();

  /** If the store does not answer, all the waiting work fails at once. */
  run<T>(key: string, work: () => Promise<T>): Promise<T> {
    const afterFailure = (error: unknown): Promise<T> =>
      error instanceof StoreUnavailable ? Promise.reject(new StoreUnavailable(false, { cause: error })) : work();
    const queued = this.#lasts.get(key)?.then(work, afterFailure) ?? work();
    const leave = (): void => {
      if (this.#lasts.get(key) === queued) this.#lasts.delete(key);
    };
    this.#lasts.set(key, queued);
    queued.then(leave, leave);
    return queued;
  }
}
