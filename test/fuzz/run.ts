import { fork } from "node:child_process";
import { on } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MAX_HEAP_MEGABYTES } from "../../src/decks/import/limits.ts";

const FAULTS_PER_TARGET = 10;

/** `next` gives the child's next message. Once the child has died, that is the cause as a fault. */
async function startChild(targets: URL, folder: string) {
  const child = fork(new URL("./child.ts", import.meta.url), [targets.href, folder], {
    execArgv: [`--max-old-space-size=${MAX_HEAP_MEGABYTES}`, "--import=tsx"],
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
  let stderr = "";
  child.stderr.on("data", (text) => {
    stderr += text;
  });
  const closed = new Promise((resolve) => child.on("close", resolve));
  child.on("close", () => child.emit("message", { died: true, fault: /FATAL ERROR.*/.exec(stderr)?.[0] ?? stderr }));
  const messages = on(child, "message");
  const next = async () => (await messages.next()).value[0];
  const { counts, fault } = await next();
  if (!counts) throw new Error(`The targets did not load: ${fault}`);
  return {
    counts,
    async attempt(request) {
      child.send(request);
      const begun = await next();
      return begun.shown === undefined ? begun : { ...begun, ...(await next()) };
    },
    stop: () => (child.kill("SIGKILL") ? closed : undefined),
  };
}

/**
 * Gives each target its equal part of `seconds`, or without those its fixed count of inputs. An input depends only on
 * the seed, its target and its number, so `input` tries that one alone.
 */
export async function fuzz({ seed, seconds, only, input, targets = new URL("./targets/index.ts", import.meta.url) }) {
  const folder = mkdtempSync(join(tmpdir(), "whenabouts-fuzz-"));
  let child: Awaited<ReturnType<typeof startChild>>;
  try {
    child = await startChild(targets, folder);
    const known = Object.keys(child.counts);
    const names = only ?? known;
    if (!names.every((name) => known.includes(name))) throw new Error(`The targets are ${known.join(", ")}`);
    const results = [];
    for (const target of names) {
      const result = { target, inputs: 0, accepted: 0, slowestMs: 0, faults: [] };
      const end = Date.now() + (seconds * 1000) / names.length;
      const goesOn = () => {
        if (input !== undefined) return result.inputs === 0;
        return seconds ? Date.now() < end : result.inputs < child.counts[target];
      };
      while (goesOn() && result.faults.length < FAULTS_PER_TARGET) {
        const number = input ?? result.inputs;
        const { shown, accepted, ms = 0, fault, died } = await child.attempt({ target, seed, number });
        result.inputs++;
        if (accepted) result.accepted++;
        result.slowestMs = Math.max(result.slowestMs, Math.round(ms));
        if (died || fault)
          result.faults.push(`--target ${target} --seed ${seed} --input ${number}\n${shown}\n${fault}`);
        if (died) child = await startChild(targets, folder);
      }
      results.push(result);
    }
    return results;
  } finally {
    await child?.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
