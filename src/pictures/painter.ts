import { Worker } from "node:worker_threads";
import type { Logger } from "pino";
import { cached } from "./cache.ts";
import { type Drawing, type FindPhoto, isHand, type Painter } from "./drawing.ts";
import type { FromWorker, Rendered, ToWorker } from "./worker-messages.ts";

const WORKER = new URL("./start-worker.js", import.meta.url);
/** How long a picture waits for a silent worker. It counts from when that is ready, so the first is not lost to its start. */
const PATIENCE_MS = 2000;
/**
 * While the worker is getting on with a queue, a picture waits up to this many times as long. A board can wait, since
 * the turn's clock starts only once it is shown. A hand cannot, since its DM is given up after 5 seconds.
 */
const MOST_PATIENCE = { hand: 2, other: 5 } as const;
/** A worker that owes a picture and says nothing for this long is stuck, or will never start. */
const STUCK_MS = 10_000;
const LONGEST_QUEUE = 256;
const LONGEST_REST_MS = 60_000;
const CACHE_BYTES = 1_000_000;

interface Job {
  readonly id: number;
  readonly mostMs: number;
  readonly photo: FindPhoto;
  readonly resolve: (painted: Rendered | undefined) => void;
  timer?: NodeJS.Timeout;
}

/** Paints in one worker thread, which starts with the first picture and is replaced if it fails. */
export function createPainter(log: Logger, { script = WORKER, patienceMs = PATIENCE_MS } = {}): Painter {
  /** Pictures that the worker owes, even those that nobody waits for any more. */
  const jobs = new Map<number, Job>();
  let worker: Worker | undefined;
  let watchdog: NodeJS.Timeout | undefined;
  let ready = false;
  let closed = false;
  let lastId = 0;
  let failures = 0;
  let restUntil = 0;
  let heardAt = 0;

  const send = (message: ToWorker): void => worker?.postMessage(message);

  function startClock(job: Job): void {
    const latest = performance.now() + job.mostMs;
    job.timer = setTimeout(function check() {
      const left = Math.min(heardAt + patienceMs, latest) - performance.now();
      if (left > 0) {
        job.timer = setTimeout(check, left);
        return;
      }
      log.warn({ queued: jobs.size }, "A picture took too long");
      send({ kind: "cancel", id: job.id });
      job.resolve(undefined);
    }, patienceMs);
  }

  function settle(id: number, painted?: Rendered): void {
    const job = jobs.get(id);
    jobs.delete(id);
    clearTimeout(job?.timer);
    job?.resolve(painted);
    resetWatchdog();
  }

  function resetWatchdog(): void {
    clearTimeout(watchdog);
    if (jobs.size === 0) return;
    watchdog = setTimeout(() => fail(worker, new Error("The worker stopped answering")), STUCK_MS);
    // Until the pictures' own clocks run, nothing else may be keeping their callers' process alive.
    if (ready) watchdog.unref();
  }

  async function stop(): Promise<void> {
    const stopped = worker;
    worker = undefined;
    ready = false;
    for (const id of [...jobs.keys()]) settle(id);
    await stopped?.terminate();
  }

  function fail(failed: Worker | undefined, err: unknown): void {
    if (failed !== worker) return;
    log.error({ err }, "The picture worker failed");
    // The first failure is forgiven at once; a worker that cannot run is not started for every move.
    restUntil = performance.now() + Math.min(LONGEST_REST_MS, 1000 * (2 ** failures - 1));
    failures += 1;
    void stop();
  }

  async function sendPhoto(id: number, hash: string): Promise<void> {
    try {
      send({ kind: "photo", id, hash, data: await jobs.get(id)?.photo(hash) });
    } catch (err) {
      log.warn({ err }, "A photo could not be read");
      send({ kind: "photo", id, hash, data: undefined });
    }
  }

  function receive(message: FromWorker): void {
    heardAt = performance.now();
    switch (message.kind) {
      case "ready":
        ready = true;
        jobs.forEach(startClock);
        resetWatchdog();
        break;
      case "progressed":
        resetWatchdog();
        break;
      case "photo":
        void sendPhoto(message.id, message.hash);
        break;
      case "painted":
        failures = 0;
        settle(message.id, message.painted);
        break;
      case "cancelled":
        settle(message.id);
        break;
      case "failed":
        log.error({ err: message.error }, "A picture could not be drawn");
        settle(message.id);
        break;
      case "omitted":
        log.warn({ err: message.error }, "A card is drawn without its picture");
    }
  }

  function start(): Worker {
    // Listing the machine's fonts takes memory, and the canvas falls back on them without a list.
    const env = { ...process.env, DISABLE_SYSTEM_FONTS_LOAD: "1" };
    // The process's own flags, such as a test runner's loaders, are not meant for the worker.
    const started = new Worker(script, { execArgv: [], env, resourceLimits: { maxYoungGenerationSizeMb: 2 } });
    started.on("message", (message: FromWorker) => started === worker && receive(message));
    started.on("error", (error) => fail(started, error));
    started.on("exit", (code) => fail(started, new Error(`The worker exited with code ${code}`)));
    started.unref();
    return started;
  }

  async function paint(drawing: Drawing, photo: FindPhoto): Promise<Rendered | undefined> {
    if (closed || jobs.size >= LONGEST_QUEUE || performance.now() < restUntil) return undefined;
    const id = ++lastId;
    try {
      worker ??= start();
      send({ kind: "paint", id, drawing });
    } catch (err) {
      log.error({ err }, "A picture could not be sent to the worker");
      return undefined;
    }
    return new Promise((resolve) => {
      const job: Job = { id, mostMs: patienceMs * MOST_PATIENCE[isHand(drawing) ? "hand" : "other"], photo, resolve };
      jobs.set(id, job);
      if (ready) startClock(job);
      if (jobs.size === 1) resetWatchdog();
    });
  }

  const paintOnce = cached(paint, CACHE_BYTES);
  return {
    paint: async (drawing, photo) => (closed ? undefined : paintOnce(drawing, photo)),
    close() {
      closed = true;
      return stop();
    },
  };
}
