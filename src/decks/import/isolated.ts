import { fork } from "node:child_process";
import type { Deck } from "../deck.ts";
import { type DeckFile, type Imported, refused } from "./imported.ts";
import { MAX_HEAP_MEGABYTES, MAX_SECONDS } from "./limits.ts";
import { error } from "./problems.ts";

interface Caps {
  readonly seconds?: number;
  readonly heapMegabytes?: number;
}

type Task = { readonly file: DeckFile } | { readonly deck: Deck; readonly pictures: ReadonlyMap<string, Uint8Array> };
type Failure = "too-slow" | "stopped";

/** All that the child needs of our environment. The bot's token is not among it. */
const PASSED_ON = /^(PATH|TMPDIR|TEMP|TMP|SYSTEMROOT|LD_LIBRARY_PATH|TSX_.*|ESBUILD_.*)$/i;

/** A process, not a thread: a picture decoder that crashes or hoards native memory takes only itself down. */
function inChild<Result>(
  task: Task,
  { seconds = MAX_SECONDS, heapMegabytes = MAX_HEAP_MEGABYTES }: Caps,
): Promise<Result | Failure> {
  return new Promise((resolve, reject) => {
    const child = fork(new URL("./child.js", import.meta.url), {
      execArgv: [`--max-old-space-size=${heapMegabytes}`],
      env: Object.fromEntries(Object.entries(process.env).filter(([name]) => PASSED_ON.test(name))),
      serialization: "advanced",
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    const finish = (result: Result | Failure): void => {
      clearTimeout(timer);
      child.kill("SIGKILL");
      resolve(result);
    };
    const timer = setTimeout(() => finish("too-slow"), seconds * 1000);
    child.on("message", (message) => {
      // A child that dies while the file is on its way is reported by its "close".
      if (message === "ready") child.send(task, () => {});
      else finish(message as Result);
    });
    child.on("close", () => finish("stopped"));
    child.on("error", (cause) => {
      clearTimeout(timer);
      reject(cause);
    });
  });
}

/** `importDeck` under a cap on memory and time. */
export async function importDeckIsolated({ name, data, choice }: DeckFile, caps: Caps = {}): Promise<Imported> {
  const result = await inChild<Imported>({ file: { name, data, choice } }, caps);
  return typeof result === "string" ? refused(error(0, result, { seconds: caps.seconds ?? MAX_SECONDS })) : result;
}

/** `exportDeck`, without holding up the games. */
export async function exportDeckIsolated(deck: Deck, pictures: ReadonlyMap<string, Uint8Array>): Promise<DeckFile> {
  const result = await inChild<DeckFile>({ deck, pictures }, {});
  if (typeof result === "string") throw new Error(`An export failed: ${result}`);
  return result;
}
