import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { NO_LIMITS, type StandIn, startStandIn } from "../../playground/stand-in/index.ts";
import type { Tables } from "../../src/tables/tables.ts";
import { withTables } from "./tables.ts";
import { processorMsOf, rssMbOf } from "./usage.ts";

/** A version of the product, with the code that can read its store. */
export interface Version {
  readonly program: URL;
  readonly withTables: typeof withTables;
}

const THIS_VERSION: Version = { program: new URL("../../bin/whenabouts.js", import.meta.url), withTables };
const IDLE_BOT = new URL("../peers/idle-bot.js", import.meta.url);

interface Limits {
  /** Requests a second. */
  readonly globalLimit: number;
  readonly hasRouteLimits: boolean;
}

export const ALL_LIMITS: Limits = { globalLimit: 50, hasRouteLimits: true };
/** For games that move faster than people would, and than one channel allows. */
export const GLOBAL_LIMIT: Limits = { globalLimit: 50, hasRouteLimits: false };
export const NO_LIMIT: Limits = { globalLimit: 1_000_000, hasRouteLimits: false };

/** A late acknowledgement is measured, and is no reason to stop. */
const TOO_LATE = 10062;

export interface Running {
  readonly discord: StandIn;
  /** Resident memory, worker threads included. */
  rssMb(): Promise<number>;
  /** Processor time since its start, over all threads. */
  processorMs(): Promise<number>;
}

export interface Product extends Running {
  /** For reading the bot's store. */
  readonly tables: Tables;
}

/** A bot in a process of its own, with a stand-in of its own. The developer's settings and `.env` do not apply. */
async function withBot<T>(
  script: URL,
  { globalLimit, hasRouteLimits }: Limits,
  settings: Record<string, string>,
  use: (bot: Running) => Promise<T>,
): Promise<T> {
  const discord = await startStandIn({ ...(hasRouteLimits ? {} : NO_LIMITS), globalLimit, openApi: "" });
  const cwd = mkdtempSync(join(tmpdir(), "whenabouts-bench-"));
  const { PATH, TMPDIR, NODE_ENV, BOT_NODE_FLAGS } = process.env;
  const env = { PATH, TMPDIR, NODE_ENV, DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, ...settings };
  const args = [...(BOT_NODE_FLAGS?.split(" ") ?? []), fileURLToPath(script)];
  const child = spawn(process.execPath, args, { cwd, env, stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(child, "close");
  const removeAll = (): void => {
    child.kill("SIGKILL");
    rmSync(cwd, { recursive: true, force: true });
  };
  process.once("exit", removeAll);
  const { pid = assert.fail("The bot did not start") } = child;
  try {
    await Promise.race([once(child.stdout, "data"), closed.then(() => assert.fail("The bot did not start"))]);
    const result = await use({ discord, rssMb: () => rssMbOf(pid), processorMs: () => processorMsOf(pid) });
    const refused = discord.refusals.filter(({ code }) => code !== TOO_LATE).map(({ error }) => error);
    assert.deepEqual(refused, [], "Discord would have refused a call");
    return result;
  } finally {
    child.kill("SIGTERM");
    await closed;
    process.off("exit", removeAll);
    removeAll();
    await discord.close();
  }
}

export const withProduct = <T>(
  limits: Limits,
  use: (product: Product) => Promise<T>,
  version = THIS_VERSION,
): Promise<T> =>
  version.withTables((tables, redis) => {
    const settings = { REDIS_URL: redis.url, LOG_LEVEL: "warn", DISCORD_GLOBAL_LIMIT: String(limits.globalLimit) };
    return withBot(version.program, limits, settings, (bot) => use({ ...bot, tables }));
  });

export const withIdleBot = <T>(use: (bot: Running) => Promise<T>): Promise<T> =>
  withBot(IDLE_BOT, GLOBAL_LIMIT, {}, use);
