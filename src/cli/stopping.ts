import { within } from "../within.ts";

/** Supervisors commonly kill after 10 seconds. What is not finished by then is due work for the next start. */
const PATIENCE_MS = 7500;
const LAST_MOMENT_MS = 8500;

/** Waits for the work, but leaves time to close the store before the process is ended. */
export const whileThereIsTime = (work: Promise<unknown>): Promise<unknown> => within(PATIENCE_MS, work);

/** From here on SIGTERM and SIGINT ask the program to stop. A repeat changes nothing: under npm, Ctrl-C comes twice. */
export function listenForStop(): AbortSignal {
  const controller = new AbortController();
  const stop = (): void => {
    controller.abort();
    setTimeout(() => process.exit(), LAST_MOMENT_MS);
  };
  process.on("SIGTERM", stop).on("SIGINT", stop);
  return controller.signal;
}
