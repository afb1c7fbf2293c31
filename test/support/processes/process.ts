import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFailed, onTestFinished } from "vitest";
import type { StandIn } from "../../../playground/stand-in/index.ts";
import { until } from "../until.ts";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export type Settings = Record<string, string | undefined>;

const SETTING = /^(DISCORD_|SHARD_|BACKUP_|REDIS_URL$|DATA_DIR$|DECKS_DIR$|PORT$|LOG_LEVEL$|NODE_ENV$|PRIVACY_URL$)/;

/** A folder that goes when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "whenabouts-process-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * Starts `whenabouts`, or another `command`, with these settings only: the developer's own, and their `.env`, do not
 * apply. It is killed when the test ends.
 */
export function launch(
  args: string[],
  settings: Settings = {},
  { command = [process.execPath, join(ROOT, "bin/whenabouts.js")], cwd = scratchFolder() } = {},
) {
  const inherited = Object.entries(process.env).filter(([name]) => !SETTING.test(name));
  const [file = "", ...first] = command;
  const child = spawn(file, [...first, ...args], { cwd, env: { ...Object.fromEntries(inherited), ...settings } });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  let hasEnded = false;
  const ended = new Promise<{ code: number | null } & typeof output>((resolve, reject) => {
    child.on("error", reject).on("close", (code) => {
      hasEnded = true;
      resolve({ code, ...output });
    });
  });
  const signal = (name: NodeJS.Signals) => {
    child.kill(name);
    return ended;
  };
  onTestFinished(async () => void (await signal("SIGKILL")));
  return {
    pid: child.pid,
    stdin: child.stdin,
    output,
    ended,
    signal,
    /** Waits for the pattern on standard output or in the log. */
    printed: (pattern: RegExp, patienceMs?: number) =>
      until(
        `the program prints ${pattern}`,
        () => {
          const match = pattern.exec(output.stdout + output.stderr);
          if (!match && hasEnded) throw new Error(`The program ended:\n${output.stdout}${output.stderr}`);
          return match;
        },
        patienceMs,
      ),
  };
}

export const settingsFor = ({ token, apiUrl }: StandIn): Settings => ({
  DISCORD_TOKEN: token,
  DISCORD_API_URL: apiUrl,
});

/**
 * The real program as a bot of the stand-in, once it is ready. Without `REDIS_URL` or `DATA_DIR` it has an embedded
 * store of its own in `dataDir`, which lasts through restarts. `firstLife` is another program to run until the first.
 */
export async function startProcess(discord: StandIn, more: Settings = {}, firstLife?: string) {
  const dataDir = more.DATA_DIR ?? scratchFolder();
  const settings = { ...settingsFor(discord), DATA_DIR: dataDir, ...more };
  let current = launch([], settings, firstLife ? { command: [process.execPath, firstLife] } : {});
  const lives = [current];
  const ready = () => current.printed(/Whenabouts is running/);
  await ready();
  const logs = () => lives.flatMap(({ output }) => output.stderr.split("\n")).filter(Boolean);
  onTestFailed(() => console.error(logs().slice(-20).join("\n")));
  return {
    dataDir,
    settings,
    get current() {
      return current;
    },
    /** Of all its lives. */
    logs,
    /** The lines at level error or above, and any that the logger did not write. */
    errors: () => logs().filter((line) => !/^\{"level":[1-4]0,/.test(line)),
    /** kill -9. */
    kill: () => current.signal("SIGKILL"),
    stop: () => current.signal("SIGTERM"),
    /** Comes back, after a kill -9 if it is still running. */
    async restart() {
      await current.signal("SIGKILL");
      current = launch([], settings);
      lives.push(current);
      await ready();
    },
  };
}

export type BotProcess = Awaited<ReturnType<typeof startProcess>>;
