import { parentPort } from "node:worker_threads";
import type { Drawing } from "./drawing.ts";
import { render } from "./render.ts";
import type { FromWorker, ToWorker } from "./worker-messages.ts";

const send = (message: FromWorker): void => parentPort?.postMessage(message);

interface Job {
  /** What to call when a photo arrives, by its hash. */
  readonly awaited: Map<string, (data: Uint8Array | undefined) => void>;
  readonly controller: AbortController;
}

const jobs = new Map<number, Job>();

async function paint(id: number, drawing: Drawing): Promise<void> {
  const awaited: Job["awaited"] = new Map();
  const controller = new AbortController();
  /** Two cards can have the same photo. */
  const asked = new Map<string, Promise<Uint8Array | undefined>>();
  jobs.set(id, { awaited, controller });
  try {
    const painted = await render(
      drawing,
      {
        photo(hash) {
          const photo =
            asked.get(hash) ??
            new Promise<Uint8Array | undefined>((resolve) => {
              awaited.set(hash, resolve);
              send({ kind: "photo", id, hash });
            });
          asked.set(hash, photo);
          return photo;
        },
        progressed: () => send({ kind: "progressed" }),
        omitted: (error) => send({ kind: "omitted", error }),
      },
      controller.signal,
    );
    send({ kind: "painted", id, painted });
  } catch (error) {
    send(controller.signal.aborted ? { kind: "cancelled", id } : { kind: "failed", id, error });
  } finally {
    jobs.delete(id);
    for (const resolve of awaited.values()) resolve(undefined);
  }
}

parentPort?.on("message", (message: ToWorker) => {
  if (message.kind === "paint") void paint(message.id, message.drawing);
  else if (message.kind === "cancel") jobs.get(message.id)?.controller.abort();
  else jobs.get(message.id)?.awaited.get(message.hash)?.(message.data);
});
send({ kind: "ready" });
