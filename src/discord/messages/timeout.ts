import { setMaxListeners } from "node:events";

/**
 * Aborts the call and rejects after this long: discord.js sleeps through a rate limit whatever the signal says.
 * `AbortSignal.timeout` cannot be called off, so it would keep every finished request in memory and then abort it.
 */
export function withTimeout<T>(ms: number, call: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  // discord.js leaves a listener for each attempt, and Node warns at 11. They all go when this call ends.
  setMaxListeners(Infinity, controller.signal);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      controller.abort(new DOMException(`No answer within ${ms} ms`, "TimeoutError"));
      reject(controller.signal.reason);
    }, ms).unref();
    call(controller.signal)
      .finally(() => clearTimeout(timer))
      .then(resolve, reject);
  });
}
